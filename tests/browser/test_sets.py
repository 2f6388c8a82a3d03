"""A teacher's set: choosing it, its link, and opening it again."""

import json
import re
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from puzzles.teaching import pool

VERSION_1 = "#play=assignment.1.10~layouts.strips.1.2~squares.finish.2.2%3A9B.mzb"
VERSION_2 = (
    "#play=assignment.2.101k3f9x2~layouts.strips.1~spot.2.17~%2Flayouts%2Fquestion.html"
    "~squares.finish.1%3A9B%20%28%C5%BB%29%3A%2050%25%3F%20a%26b.abc%0ADue%0Asoon.h99"
)
SET_2 = {
    "id": "k3f9x2",
    "items": [
        {"family": "layouts.strips.1", "start": 1},
        {"family": "layouts.spot.2", "start": 17},
        {"lesson": "layouts/question.html"},
        {"family": "squares.finish.1", "start": 1},
    ],
    "title": "9B (Ż): 50%? a&b.abc",
    "instructions": "Due\nsoon",
    "solutions": True,
    "marks": False,
    "varied": True,
}
MANGLINGS = [
    lambda link: link + ").",
    lambda link: link + "?utm_source=mail.app&x=50%",
    lambda link: link + "&fbclid=IwAR.abc.def",
    lambda link: link.replace("play=", "play%3D").replace("~", "%7E"),
    lambda link: link.replace("%", "%25"),
    lambda link: link.replace("%3A", ":").replace("%20", " ").replace("%2F", "/"),
    lambda link: "#" + quote(quote(link[1:], safe=""), safe=""),
    lambda link: f"https://safe.example/?url={quote('https://a.example/p.html' + link)}&data=05",
]


def read(page, link):
    return page.evaluate(f"link => Links.read(link, {pool.catalogue()})", link)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def pupils_link(page):
    return page.get_by_label("Link for your pupils").input_value()


@pytest.mark.brief
def test_links_of_both_versions_are_pinned_and_survive_mail(visit):
    page = visit("teachers/assign.html")
    assert page.evaluate("set => Links.write(set)", SET_2) == VERSION_2
    first = read(page, VERSION_1)
    assert (first["id"], first["title"], first["marks"]) == ("w86ye5", "9B", False)
    assert [item["family"] for item in first["items"]] == ["layouts.strips.1", "squares.finish.2"]
    widget = page.evaluate("Saved.fragment('sandbox', 1, 'AB/CD 100%25')")
    for mangle in MANGLINGS:
        assert read(page, mangle(VERSION_2)) == SET_2
        assert read(page, mangle(VERSION_1)) == first
        assert page.evaluate("link => Saved.parse(link).text", mangle(widget)) == "AB/CD 100%25"
    wrapped = f"> Here: <https://a.example/p.html{VERSION_2[:50]}\r\n> {VERSION_2[50:]}>\r\n> Bye"
    assert read(page, wrapped) == SET_2
    cut = f"links => links.map(link => Links.read(link, {pool.catalogue()}))"
    assert set(page.evaluate(cut, [VERSION_2[:n] for n in range(2, len(VERSION_2))])) == {"damaged"}
    for version, text in (3, "x"), (2, "111abcdef~dominoes.count.1"):
        link = page.evaluate(
            "([v, text]) => Saved.fragment('assignment', v, text)", [version, text]
        )
        assert read(page, link) == "newer"


def test_the_page_for_a_missing_address_mends_an_encoded_hash(visit, site):
    page = visit("teachers/assign.html")
    script = (
        f'<script src="{page.url.split("teachers/")[0]}assets/puzzles/render/saved.js"></script>'
    )
    assert "assets/puzzles/render/saved.js" in (site / "404.html").read_text()
    page.route(
        re.compile(r"html%23"), lambda route: route.fulfill(body=script, content_type="text/html")
    )
    page.goto(page.url + quote(VERSION_1), wait_until="commit")
    expect(page.get_by_label("Title")).to_have_value("9B")


def test_a_set_is_made_then_reopened_and_changed_on_another_computer(visit):
    page = visit("teachers/assign.html")
    page.get_by_role("checkbox", name="Strips").check()
    press(page, "Fewest squares")
    page.get_by_role("checkbox", name="Mind the gaps").check()
    press(page, "Lessons")
    page.locator(".gp-preview input[value$='.html']").first.check()
    press(page, "Move up: question 2")
    press(page, "Another version: question 2")
    page.get_by_label("Title").fill("9B <i>")
    page.get_by_label("Give each pupil their own variant").check()
    link = pupils_link(page)
    made = read(page, link)
    assert made["items"][:2] == [
        {"family": "squares.gaps.1", "start": 1},
        {"family": "layouts.strips.1", "start": 2},
    ]
    assert made["items"][2]["lesson"].startswith("squares/")
    assert made["varied"]
    page.get_by_role("link", name="Print it as sheets").click()
    expect(page.locator(".gp-order > li")).to_have_count(3)
    page.get_by_role("link", name="Set it as homework").click()
    page.reload()
    assert pupils_link(page) == link

    page = visit("teachers/assign.html", from_disk=True, storage=False)
    page.get_by_label("Paste a link").fill(link[:-9])
    press(page, "Open")
    expect(page.locator(".gp-shelf")).to_contain_text("cut short")
    page.get_by_label("Paste a link").fill(link)
    page.keyboard.press("Enter")
    page.get_by_text("Show the key").click()
    page.get_by_label("Key to variant").select_option("7")
    expected = pool.variants("squares.gaps.1")[6], pool.variants("layouts.strips.1")[7]
    expect(page.locator(".gp-answers .gp-right p")).to_have_text([str(e.answer) for e in expected])
    press(page, "Remove: question 1")
    press(page, "Correct that assignment")
    assert read(page, pupils_link(page)) == made | {"items": made["items"][1:]}
    expect(page.get_by_role("alert")).to_contain_text("cannot save your sets")
    press(page, "Undo")
    press(page, "Undo")
    assert read(page, pupils_link(page)) == made


def test_kept_sets_are_pinned_and_one_from_a_newer_site_is_not_dropped(visit):
    kept = json.dumps([VERSION_2, "#play=assignment.9.unknown.000"])
    page = visit("teachers/assign.html")
    page.evaluate("kept => { localStorage['grid-puzzles:sets:1'] = kept }", kept)
    page.reload()
    assert read(page, pupils_link(page)) == SET_2
    press(page, "New set")
    now = json.loads(page.evaluate("localStorage['grid-puzzles:sets:1']"))
    assert [each["link"] for each in now[1:]] == json.loads(kept)


def test_no_set_is_lost_to_another_class_an_old_link_or_a_second_tab(visit):
    page = visit("teachers/assign.html" + VERSION_1)
    first = read(page, pupils_link(page))
    assert first["id"] == read(page, VERSION_1)["id"]
    page.get_by_role("checkbox", name="Seeing double").check()
    press(page, "Correct that assignment")
    changed = pupils_link(page)
    page.reload()
    assert pupils_link(page) == changed
    page.evaluate("link => { location.hash = link }", VERSION_1)
    expect(page.locator(".gp-shelf")).to_contain_text("both are now kept")
    press(page, "Drop the changes")
    assert pupils_link(page) == changed

    other = page.context.new_page()
    other.goto(page.url)
    press(page, "Use for another class")
    copy = read(page, pupils_link(page))
    assert copy["id"] != first["id"]
    assert copy["items"] == read(page, changed)["items"]
    press(other, "New set")
    other.get_by_role("checkbox", name="Strips").check()
    sets = page.get_by_label("Your sets")
    expect(sets.locator("option")).to_have_count(3)
    sets.select_option(first["id"])
    assert pupils_link(page) == changed
    press(page, "Delete set")
    expect(sets.locator("option")).to_have_count(2)
    press(page, "Undo")
    assert pupils_link(page) == changed


def week_one(visit):
    page = visit("teachers/assign.html")
    page.get_by_role("checkbox", name="Strips").check()
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("Give each pupil their own variant").check()
    press(page, "Copy link")
    return page, pupils_link(page)


def titles(page):
    return page.get_by_label("Your sets").locator("option")


def test_an_assignment_is_fixed_until_she_says_what_her_changes_are(visit):
    page, link = week_one(visit)
    first = read(page, link)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.get_by_label("Title").press_sequentially(" b", delay=1)
    page.get_by_label("Title").fill("Week 1")  # changed back by hand, so nothing is asked
    assert pupils_link(page) == link
    page.get_by_label("Title").fill("Week 2")
    page.reload()
    expect(page.get_by_label("Link for your pupils")).to_be_hidden()
    expect(titles(page)).to_have_text(
        ["Week 2 (1 question, changed)", "Week 1 (1 question, given out)"]
    )
    assert Axe().run(page).response["violations"] == []

    press(page, "Correct that assignment")
    assert read(page, pupils_link(page)) == first | {"title": "Week 2"}
    expect(titles(page)).to_have_count(1)
    press(page, "Undo")
    press(page, "Begin a new assignment")
    assert read(page, pupils_link(page))["id"] != first["id"]
    page.get_by_role("checkbox", name="Seeing double").check()  # this one is not given out yet
    expect(page.get_by_label("Link for your pupils")).to_be_visible()
    page.get_by_label("Your sets").select_option(first["id"])
    assert pupils_link(page) == link


def test_a_correction_leaves_the_numbers_of_drawn_variants_as_they_were(visit):
    page, link = week_one(visit)
    expect(page.get_by_role("button", name="Another version")).to_be_hidden()
    page.get_by_role("link", name="Print it as sheets").click()
    press(page, "Another version: question 1")
    page.get_by_role("link", name="Set it as homework").click()
    press(page, "Correct that assignment")
    assert pupils_link(page) == link


def test_sets_from_two_computers_merge_alike_in_either_order_and_only_once(visit):
    def restore(page, data):
        assert page.evaluate("data => Sets.restore(data)", data)
        return page.evaluate("Sets.backup()")

    school, home = visit("teachers/assign.html"), visit("teachers/assign.html")
    school.get_by_role("checkbox", name="Strips").check()
    school.get_by_label("Title").fill("Week 1")
    restore(home, school.evaluate("Sets.backup()"))
    press(school, "Copy link")
    home.reload()
    home.get_by_label("Title").fill("Week one")
    theirs, ours = school.evaluate("Sets.backup()"), home.evaluate("Sets.backup()")
    merged = restore(school, ours)
    assert merged == restore(home, theirs) == restore(home, ours) == restore(home, merged)
    for rubbish in None, {}, [VERSION_2], [*theirs, {"link": 7}]:
        assert not home.evaluate("data => Sets.restore(data)", rubbish)
    assert home.evaluate("Sets.backup()") == merged
    home.reload()
    expect(titles(home)).to_have_text(
        ["Week 1 (1 question, given out)", "Week one (1 question, changed)"]
    )


def test_an_untitled_set_is_listed_by_its_first_lesson(visit):
    page = visit("teachers/assign.html")
    press(page, "Lessons")
    lesson = page.locator(".gp-preview .gp-check").first
    lesson.click()
    expect(titles(page)).to_have_text([f"{lesson.inner_text()}… (1 question)"])


@pytest.mark.parametrize(
    ("name", "width", "scheme"), [("sheets", 320, "light"), ("assign", 1280, "dark")]
)
def test_the_tools_are_accessible_and_load_only_the_families_in_the_set(visit, name, width, scheme):
    page = visit(f"teachers/{name}.html{VERSION_1}", width=width, color_scheme=scheme)
    page.get_by_text("Show the key").click()
    expect(page.locator(".gp-answers > li")).to_have_count(2)
    page.locator(".gp-answers summary").first.click()
    page.locator(".gp-preview summary").first.click()
    sources = " ".join(page.evaluate("[...document.scripts].map(script => script.src)"))
    families = set(re.findall(r"pool/(\w+\.[\w-]+\.\d)\.js", sources))
    assert families == {"layouts.strips.1", "squares.finish.2"}
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert Axe().run(page).response["violations"] == []
