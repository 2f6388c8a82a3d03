"""The pupil's page: answering, sharing a computer, and handing in."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from puzzles.teaching import bank, pool, practice, printed

from .pupils import IDS, PAGE, RESULTS, SUBMIT, assign, hand_in, marks, paste, press, sign_in, work
from .test_sheets import FAMILIES

VERSION_1 = (
    "#play=assignment.1.11~layouts.missing.1.2~sampling.tree.1.2~squares.finish.2.2"
    "~squares.tight-proof.3.2%3A9B%20%3Cb%3Ehomework.ov3"
)
STRIPS, TREE, PROOF = "layouts.strips.1", "sampling.tree.1", "squares.tight-proof.3"
UNFOLD = "for (const box of document.querySelectorAll('details')) box.open = true"


def first_box(page, family=STRIPS):
    return page.locator(f'[data-exercise^="{family}."] input').first


@pytest.mark.brief
def test_every_offered_answer_is_accepted_and_every_listed_mistake_explained(visit):
    page = sign_in(assign(visit(PAGE), *FAMILIES), "Ann")
    cases, expected = [], []
    for each in (bank.by_id(f"{family}.{pool.FIRST_SEED}") for family in FAMILIES):
        if '"kind":"paper"' in practice.card(each):
            continue
        cases.append((each.id, work(each.answer, each.answer)))
        expected.append(("good", ""))
        spotted = [m for m in each.mistakes if not isinstance(m.given, str)]
        spotted += [m for m in each.replies[-2:] if all(m.given != s.given for s in spotted)]
        for mistake in spotted:
            cases.append((each.id, work(mistake.given, each.answer)))
            blank = getattr(mistake.given, "right", None) == ()
            reveals = mistake.reveals.replace("*", "")
            expected.append(("", "at least one") if blank else ("bad", reveals))
    got = page.evaluate(SUBMIT, cases)
    assert [
        (case, said)
        for case, said, (tone, words) in zip(cases, got, expected, strict=True)
        if said[0] != tone or words not in said[1]
    ] == []


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (1280, "dark")])
def test_a_version_1_link_opens_accessibly_with_no_navigation(visit, width, scheme):
    page = visit(PAGE + VERSION_1, width=width, color_scheme=scheme)
    page.get_by_label("Your name").wait_for()
    assert Axe().run(page).response["violations"] == []
    sign_in(page, "Sam")
    assert page.locator("h1").inner_text() == "9B <b>homework"
    assert page.locator(".gp-exercise").evaluate_all(IDS) == re.findall(r"~([\w.-]+)", VERSION_1)
    assert page.locator("a, nav").count() == 0
    page.locator(".gp-exercise input").first.fill("7")
    for button in page.get_by_role("button", name=re.compile("Check|Compare|Hand in")).all():
        button.click()
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert Axe().run(page).response["violations"] == []


def test_every_offered_exercise_opens_from_disk_and_fits_a_phone(visit):
    page = sign_in(assign(visit(PAGE, width=320, from_disk=True), *FAMILIES), "Ann")
    page.evaluate(UNFOLD)
    wide = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.dataset.exercise)"
    assert page.locator(".gp-exercise").evaluate_all(wide) == []


def test_the_text_to_send_is_named_numbered_and_never_stale(visit):
    page = visit(PAGE, permissions=["clipboard-read", "clipboard-write"])
    assign(
        page, STRIPS, PROOF, TREE, title="Żółw <i>", instructions="By <b>Monday", solutions=False
    )
    assert page.locator(".gp-instructions").inner_text() == "By <b>Monday"
    page.get_by_label("Your name").fill(" . ")
    press(page, "Start")
    expect(page.get_by_text("Type your name first")).to_be_visible()
    assert page.locator(".gp-exercise").count() == 0
    sign_in(page, "Zoë <3")
    assert set(page.locator(".gp-exercise summary").all_inner_texts()) == {"Hint 1", "Hint 2"}
    page.get_by_text("Hint 1").first.click()
    first_box(page).fill("1")
    page.keyboard.press("Enter")
    text = hand_in(page)
    titles = page.locator(".gp-exercise h3").all_inner_texts()
    assert text.startswith(
        f"Hand-in from Zoë <3\nŻółw <i>\n\n1. {titles[0]}\n   Answer: (a) layouts: 1\n"
        f"   Result: not right yet\n   Opened: Hint 1\n2. {titles[1]}\n"
        f"   Nothing typed: it may be on paper\n3. {titles[2]}\n   Not answered\n"
    )
    steps = """heads => heads.map(h => [null, "::before"]
        .map(part => getComputedStyle(h, part).counterIncrement).filter(step => step !== "none"))"""
    assert page.locator(".gp-exercise h3").evaluate_all(steps) == [["exercise 1"]] * 3
    press(page, "Copy")
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == text
    first_box(page).fill("2")
    expect(page.get_by_text("Copied.")).to_be_hidden()
    expect(page.get_by_label("Text to send")).to_be_hidden()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert page.get_by_text("Answer: (a) layouts: 2").first.is_visible()
    assert not page.locator(".gp-exercise").first.is_visible()
    page.emulate_media(media="screen")

    # The teacher changes the set: the answers to what she left are still there.
    assign(page, "layouts.spot.1", STRIPS, title="Mended", marks=False)
    press(page, "Carry on as Zoë <3")
    expect(first_box(page)).to_have_value("2")
    assert page.get_by_role("button", name="Check").count() == 0
    assert "Result" not in hand_in(page)


def test_pupils_who_share_a_browser_never_get_or_lose_each_others_work(visit):
    page = assign(visit(PAGE, clock=True), STRIPS)
    name = page.get_by_label("Your name")
    sign_in(page, "Ann")
    first_box(page).fill("11")

    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_text("Carry on as Ann, or someone else?")).to_be_visible()
    assert other.locator(".gp-exercise").count() == 0
    press(other, "Someone else")
    sign_in(other, "Ben")
    expect(first_box(other)).to_have_value("")
    first_box(other).fill("22")
    expect(page.get_by_text("Carry on as Ben, or someone else?")).to_be_visible()  # the open tab
    other.close()

    press(page, "Carry on as Ben")
    name.fill("Cy")  # over Ben's name
    expect(first_box(page)).to_be_hidden()
    press(page, "Someone else")
    expect(name).to_have_value("Cy")
    press(page, "Start")
    expect(first_box(page)).to_have_value("")
    first_box(page).fill("33")
    name.fill("Cyril")
    press(page, "The same pupil: correct my name")

    for pupil, answer in {"Ann": "11", "Ben": "22", "Cyril": "33"}.items():
        page.reload()
        page.get_by_text("Find my work").click()
        press(page, f"Carry on as {pupil}")
        expect(first_box(page)).to_have_value(answer)

    press(page, "Not you?")
    press(page, "Someone else")
    name.fill("cyril")
    press(page, "Start")
    press(page, "Carry on as Cyril")  # "Was it you?"
    expect(first_box(page)).to_have_value("33")

    sign_in(assign(page, STRIPS, id="week02"), "Ann")
    expect(first_box(page)).to_have_value("")

    assign(page, STRIPS)
    press(page, "Carry on as Cyril")
    page.clock.fast_forward("21:00")
    expect(page.get_by_text("Carry on as Cyril, or someone else?")).to_be_visible()


UNTOUCHED = ("not answered", "for you to mark", "optional, not tried")


@pytest.mark.parametrize("how", [{"from_disk": True}, {"storage": False}], ids=["disk", "blocked"])
def test_a_lesson_is_worked_as_that_pupil_and_marked_like_exercises(visit, how):
    lesson = "sampling/is-it-fair.html"
    page = assign(visit(PAGE, **how), STRIPS, lesson)
    sign_in(page, "Ann")
    press(page, "Open the lesson")
    frame = page.frame_locator("iframe")
    frame.locator("[data-ask]").first.wait_for()
    inside = page.frames[1]
    inside.wait_for_load_state()
    inside.evaluate("Lesson.showAll()")
    right = frame.locator('[data-ask="numbers"]:visible').first
    shown = frame.locator('[data-ask="choice"]:visible').first
    id = right.get_attribute("data-exercise")
    for gap in right.locator(".gp-gap").all():
        gap.locator("input").fill(gap.locator(".gp-told").text_content())
    press(right, "Check")
    press(shown, "Show me")
    expect(page.locator(".gp-over-bar")).to_contain_text(re.compile(r"1 of \d+ answered, 1 shown"))
    press(page, "Back to hand in")
    text = hand_in(page)

    teacher = visit(RESULTS, **how)
    paste(teacher, text)
    _, once, *outcomes = marks(teacher, 1)["Ann"]
    assert once == "1"
    done = sorted(each for each in outcomes if each not in UNTOUCHED)
    assert done == ["opened the answer, used Show me", "right at once"]
    if "storage" in how:
        return
    press(page, "Next pupil")
    press(page, "Someone else")
    sign_in(page, "Ben")
    press(page, "Open the lesson")
    expect(frame.locator(f'[data-exercise="{id}"] input').first).to_have_value("")
    page.goto(page.frames[1].url)  # the browser's own progress
    expect(page.locator(f'[data-exercise="{id}"] input').first).to_have_value("")


def test_a_link_that_cannot_be_opened_says_why_and_leaves_work_alone(visit, address):
    page = visit(PAGE + VERSION_1)
    sign_in(page, "Sam")
    stored = page.evaluate("({...localStorage})")
    links = {
        VERSION_1[:-20]: "damaged",
        VERSION_1.replace("1.11~", "1.01~"): "damaged",
        "#%": "damaged",
        page.evaluate("Saved.fragment('assignment', 99, 'x')"): "newer",
        page.evaluate("Saved.fragment('assignment', 1, '11~dominoes.count.1.2')"): "newer",
        "": "whole link",
    }
    for link, words in links.items():
        page.goto("about:blank")
        page.goto(address + PAGE + link)
        assert words in page.get_by_role("alert").inner_text()
        assert page.evaluate("({...localStorage})") == stored


def test_it_works_in_a_sandboxed_frame_where_storage_throws(visit, address):
    page = visit(PAGE)
    page.set_content(
        f'<iframe sandbox="allow-scripts" width=600 height=600 src="{address}{PAGE}{VERSION_1}">'
    )
    frame = page.frame_locator("iframe")
    sign_in(frame, "Sam")
    assert "cannot save" in frame.locator(".gp-pupil").inner_text()
    parts = bank.by_id("sampling.tree.1.2").answer.parts
    for label, value in parts:
        frame.get_by_label(label).fill(str(value))
    frame.get_by_label(parts[0][0]).press("Enter")
    assert "Result: correct" in hand_in(frame)
    press(frame, "Copy")
    frame.get_by_label("Your proof").press("Control+V")
    assert "9B <b>homework" in frame.get_by_label("Your proof").input_value()


def test_a_lesson_has_one_numbering_and_its_folded_question_is_in_no_total(visit):
    page = assign(visit(PAGE, from_disk=True), STRIPS, "squares/proof.html")
    sign_in(page, "Ann")
    press(page, "Open the lesson")
    frame = page.frame_locator("iframe")
    folded = frame.locator("details [data-ask][data-number]")
    number = folded.get_attribute("data-number")
    numbered = "all => all.map(each => each.dataset.number)"
    numbers = frame.locator("[data-number]").evaluate_all(numbered)
    assert numbers == [f"2.{n}" for n in range(1, len(numbers) + 1)]
    press(page, "Back to hand in")
    results = visit(RESULTS)
    paste(results, hand_in(page))
    total, _, *outcomes = marks(results, 1)["Ann"]
    assert outcomes.count("optional, not tried") == 1
    assert total == f"0/{len(outcomes) - 1}"
    expect(results.get_by_role("columnheader", name=f"({number})")).to_be_visible()

    teacher = visit(f"teachers/assign.html#{page.url.split('#')[1]}", before="print = () => {}")
    teacher.get_by_text("Show the key").click()
    press(teacher, "Print key")
    rows = teacher.locator(".gp-paper .gp-lesson-answer")
    expect(rows.locator("> b")).to_have_text(numbers)
    answer = rows.nth(numbers.index(number)).locator("> div").text_content()

    press(page, "Open the lesson")
    page.frames[1].evaluate("Lesson.showAll()")
    folded.evaluate("root => { root.closest('details').open = true }")
    folded.locator("input").fill(answer)
    press(folded, "Check")
    expect(page.locator(".gp-over-bar")).to_contain_text(
        f"0 of {len(numbers) - 1} answered, 1 optional answered"
    )
    press(page, "Back to hand in")
    paste(results, hand_in(page))
    expect(results.locator('.gp-marks td[title="right at once"]')).to_have_count(1)
    assert marks(results, 1)["Ann"][0] == total


SEEDED = "let seed = 1; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647"


def test_32_pupils_on_their_own_devices_get_different_sets_that_one_key_marks(visit):
    families = STRIPS, "layouts.repeat.1", "squares.gaps.1", "sampling.tree.1"
    # Without storage, no pupil's draw can take account of another's.
    page = assign(visit(PAGE, storage=False, before=SEEDED), *families, varied=True)
    page.on("dialog", lambda dialog: dialog.accept())
    teacher = visit(f"teachers/assign.html#{page.url.split('#')[1]}", before="print = () => {}")
    expect(teacher.get_by_text("seldom get the same set")).to_be_visible()
    teacher.get_by_text("Show the key").click()
    press(teacher, "Print key")
    rows = teacher.locator(".gp-paper tbody tr")
    expect(rows).to_have_count(pool.VARIANTS)
    key = rows.evaluate_all("all => all.map(row => [...row.cells].map(cell => cell.textContent))")
    papers = set()
    for n in range(32):
        sign_in(page, f"Pupil {n}")
        ids = page.locator(".gp-exercise").evaluate_all(IDS)
        labels = page.locator(".gp-level").all_text_contents()
        for place, (id, label) in enumerate(zip(ids, labels, strict=True), 1):
            row = key[int(label.removeprefix("Variant ")) - 1]
            assert row[place] == printed.brief(bank.by_id(id).answer)
        papers.add(tuple(ids))
        page.locator(".gp-who button").dispatch_event("click")
    assert len(papers) == 32

    for _ in families[1:]:
        teacher.get_by_role("button", name="Remove: question 2").click()
    expect(teacher.get_by_text("about 31 will get the same set")).to_be_visible()


def test_a_half_answered_question_is_still_to_do(visit):
    page = sign_in(assign(visit(PAGE), STRIPS), "Ann")
    page.get_by_label("(a) layouts").fill("1")
    expect(page.locator(".gp-handing")).to_contain_text("Still to do: 1.")
    page.get_by_label("(b) with 2 panels").fill("1")
    expect(page.locator(".gp-handing")).not_to_contain_text("Still to do")


def outcomes(page):
    """Hand in, and give what the record says of each question."""
    told = "text => HandIn.decode(HandIn.find(text).codes[0]).parts.flatMap(p => p.entries)"
    return [entry["told"] for entry in page.evaluate(told, hand_in(page))]


def answer_rightly(page, family):
    root = page.locator(f'[data-exercise^="{family}."]')
    answer = bank.by_id(root.get_attribute("data-exercise")).answer
    for box, text in zip(root.locator("input").all(), work(answer, answer)["texts"], strict=True):
        box.fill(text)


def open_help(page, family, name):
    page.locator(f'[data-exercise^="{family}."] [data-help="{name}"] > summary').click()
    noted = "([id, name]) => Practice.all.findLast(e => e.root.dataset.exercise.startsWith(id))"
    page.wait_for_function(f"{noted}.record.opened.includes(name)", arg=[family, name])


def test_reading_the_answer_costs_the_mark_only_if_it_came_first_in_any_language(visit):
    page = sign_in(assign(visit(PAGE), STRIPS, TREE, marks=False), "Ann")
    page.locator("summary").evaluate_all("all => all.forEach(e => { e.textContent = 'Antwort' })")
    answer_rightly(page, STRIPS)
    open_help(page, STRIPS, "Answer")
    assert page.locator("[data-mark]").count() == 0  # Check is off, so nothing says "right"
    open_help(page, TREE, "Answer")
    answer_rightly(page, TREE)
    assert outcomes(page) == ["once", "shown"]


def test_hand_in_names_each_answer_that_cannot_be_read_and_no_wrong_one(visit):
    page = sign_in(assign(visit(PAGE), TREE, STRIPS, marks=False), "Ann")
    first_box(page, TREE).fill("999")
    page.get_by_label("(a) layouts").fill("<b>lots or so")
    assert hand_in(page)
    expect(page.locator(".gp-handing li")).to_have_text(["Question 2: <b>lots or so"])
    page.get_by_label("(a) layouts").fill("1")
    hand_in(page)
    expect(page.get_by_text("cannot be read")).to_be_hidden()


def test_variants_are_fixed_from_the_name_on_whatever_is_corrected(visit):
    page = sign_in(assign(visit(PAGE), STRIPS, TREE, varied=True), "Ann")
    dealt = page.locator(".gp-exercise").evaluate_all(IDS)
    for correction in {"title": "Mended", "varied": True}, {"varied": False}:
        assign(page, STRIPS, TREE, **correction)
        press(page, "Carry on as Ann")
        assert page.locator(".gp-exercise").evaluate_all(IDS) == dealt


def test_work_that_a_release_kept_with_no_name_is_not_offered_to_the_next_pupil(visit):
    page = sign_in(assign(visit(PAGE), STRIPS), "Ann")
    first_box(page).fill("11")
    page.evaluate("key => Saved.store(key, [{...Saved.load(key)[0], name: ''}])", "pupils:2:week01")
    page.reload()
    sign_in(page, "Ben")
    expect(first_box(page)).to_have_value("")
    press(page, "Not you?")
    page.get_by_text("Find my work").click()
    press(page, "The work with no name is mine")
    sign_in(page, "Ann")
    expect(first_box(page)).to_have_value("11")


FILL_UP = """() => { for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`x${n}`, "x".repeat(size)) } catch { size >>= 1 }
} }"""


def test_saved_is_said_only_while_the_work_is_saved(visit):
    page = sign_in(assign(visit(PAGE), STRIPS), "Ann")
    saved, warning = page.get_by_text("Your work is saved"), page.get_by_text("Not saved.")
    expect(saved).to_contain_text("may delete it")
    page.evaluate(FILL_UP)
    first_box(page).fill("11")
    expect(saved).to_be_hidden()
    expect(warning).to_be_in_viewport()
    page.evaluate("localStorage.removeItem('x0')")
    first_box(page).fill("12")
    expect(saved).to_be_visible()
    expect(warning).to_be_hidden()


def test_a_skipped_prediction_is_not_shown_and_a_set_lesson_ends_at_hand_in(visit):
    page = sign_in(assign(visit(PAGE), "layouts/question.html"), "Ann")
    press(page, "Open the lesson")
    frame = page.frame_locator("iframe")
    frame.locator(".gp-lesson-foot").wait_for()
    page.frames[1].evaluate("Lesson.showAll()")
    press(frame.locator('[data-ask="guess"]').first, "Skip")
    expect(page.locator(".gp-whose .gp-note")).to_have_text(
        re.compile(r"^0 of \d+ answered, 1 skipped$")
    )
    assert frame.get_by_role("link", name=re.compile("Next|Just the answer")).count() == 0
    assert frame.get_by_role("textbox", name="Search").count() == 0
    press(frame, "Go on to Hand in")
    expect(page.locator("dialog")).to_be_hidden()


def test_an_embedded_page_warns_that_its_work_may_not_outlast_the_browser(visit, address):
    page = visit(PAGE)
    page.set_content(f'<iframe width=600 height=600 src="{address}{PAGE}{VERSION_1}">')
    frame = sign_in(page.frame_locator("iframe"), "Sam")
    expect(frame.get_by_text("Your work is saved")).to_contain_text("as soon as it is closed")
