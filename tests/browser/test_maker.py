"""The page maker, and its copy of the method against Python's."""

from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from puzzles import layouts
from puzzles.layouts import Layout, Panel

from ..layouts.test_rules import DOMINOES, keeps, some_rules

PAGE = "layouts/maker.html"
FINISH = "const finish = job => { for (;;) { const s = job.next(); if (s.done) return s.value } };"


def for_scripts(size, rules):
    names = {"minSide": "min_side", "maxSide": "max_side", "minArea": "min_area"}
    names |= {"maxArea": "max_area", "panels": "panels", "noLine": "no_line_across"}
    return {"rows": size[0], "cols": size[1]} | {k: int(rules.get(v, 0)) for k, v in names.items()}


def as_layout(size, panels):
    return Layout(*size, tuple(Panel(*box) for box in panels))


def test_the_browser_counts_numbers_and_fills_as_python_does(visit):
    page = visit(PAGE)
    cases = [*map(some_rules, range(60)), ((8, 8), {"min_side": 2, "no_line_across": True})]
    for size, rules in [*cases, ((12, 12), DOMINOES), ((4, 8), {"max_area": 4, "panels": 12})]:
        total, last = page.evaluate(
            f"rules => {{ {FINISH} const m = finish(Keeping.memory(rules, 7e6));"
            "return [String(m.total), m.total ? m.layout(m.total / 2n) : null] }",
            for_scripts(size, rules),
        )
        assert int(total) == layouts.count(*size, **rules)
        if last:
            known = layouts.remembering.memory(*size, layouts.Rules(**rules))
            assert as_layout(size, last) == known.layout(known.total // 2)
    for size, rules in ((60, 60), DOMINOES), ((25, 31), {"min_side": 2, "max_side": 5}):
        rules = rules | {"no_line_across": True}
        known, panels = page.evaluate(
            f"r => {{ {FINISH} return [Keeping.memory(r, 7e6), Filling.sample(r)].map(finish) }}",
            for_scripts(size, rules),
        )
        found = as_layout(size, panels)
        assert known is None and keeps(found, **rules)
        assert layouts.read(layouts.to_json(found)) == found


def type_in(player, label, text):
    box = player.root.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Tab")
    return box


def copied(player, button="Copy text"):
    player.press(button)
    return layouts.read(player.root.locator("textarea").input_value())


def test_from_a_preset_to_files_paper_a_link_and_the_sandbox(play):
    player = play(PAGE, "maker", "touch")
    page, about = player.page, player.root.locator(".gp-about")
    player.press("Game board")
    expect(about).to_have_text("9943 layouts keep these rules. Each pick is exactly fair.")
    player.press(player.root.locator(".gp-picks button").last)
    chosen = copied(player)
    assert keeps(chosen, min_side=2, no_line_across=True) and chosen == copied(player, "Copy CSS")
    for kind, start in (
        ("SVG", b'<svg xmlns="http://www.w3.org/2000/svg" width="210mm"'),
        ("PNG", b"\x89PNG"),
    ):
        with page.expect_download() as saved:
            player.press(f"Save {kind}")
        assert Path(saved.value.path()).read_bytes().startswith(start)
    player.select("Paper", "1")
    [sheet] = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert (sheet.mediabox.width, sheet.mediabox.height) == pytest.approx((612, 792), abs=1)
    assert sheet.extract_text() == ""
    link = player.link()
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(link)
    expect(about).to_contain_text("9943")
    assert copied(player) == chosen
    player.press(player.root.get_by_role("link", name="Change it in the sandbox"))
    assert layouts.read(page.locator(".gp-output textarea").input_value()) == chosen
    page.get_by_role("button", name="Mirror").click()
    mirrored = layouts.read(page.locator(".gp-output textarea").input_value())
    assert len(PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 1
    page.get_by_role("link", name="Print it in the page maker").click()
    expect(page.locator(".gp-page")).to_be_in_viewport()
    assert copied(player) == mirrored


def test_a_job_leaves_typing_alone_and_ends_before_anything_is_saved(play):
    player = play(PAGE, "maker")
    player.press("Game board")
    type_in(player, "Rows", "40")
    player.page.keyboard.type("60")
    expect(player.root.locator(".gp-about")).to_contain_text("not equally likely")
    expect(player.root.get_by_label("Columns", exact=True)).to_have_value("60")
    assert copied(player).cols == 60


def test_the_picks_of_one_deal_differ(play):
    player = play(PAGE, "maker")
    for label, text in ("Rows", "2"), ("Columns", "2"), ("Panels", ""):
        type_in(player, label, text)
    for _ in range(3):
        player.press("New picks")
        picks = player.root.locator(".gp-picks:not([aria-busy]) button")
        expect(picks).to_have_count(6)
        assert len(set(picks.evaluate_all("all => all.map(each => each.value)"))) == 6


def test_hard_impossible_and_mistyped_rules(play):
    player = play(PAGE, "maker")
    about = player.root.locator(".gp-about")
    before = copied(player)
    type_in(player, "Panels", "13")
    expect(about).to_have_text("There is no layout that keeps these rules. Relax “Panels”.")
    expect(player.root.get_by_role("button", name="Save SVG")).to_be_disabled()
    expect(type_in(player, "Rows", "61")).to_have_value("4")
    assert "from 1 to 60" in player.status
    type_in(player, "Panels", "6")
    assert copied(player) == before
    type_in(player, "Rows", "30")
    type_in(player, "Columns", "30")
    type_in(player, "Panels", "300")
    expect(about).to_contain_text("too many layouts to count by panels")
    type_in(player, "Panels", "")
    expect(about).to_contain_text("not equally likely")
    assert keeps(copied(player), max_area=4) and copied(player).rows == 30
    expect(player.root.get_by_text("Change it in the sandbox")).to_be_hidden()


def test_a_link_of_version_1_opens(play):
    player = play(PAGE, "maker")
    text = "2-3-0-0-0-0-3-0-1-10-2-1-0-2-3-122112"
    player.page.evaluate("text => location.hash = Saved.fragment('maker', 1, text)", text)
    expect(player.root.get_by_label("Margin, mm")).to_have_value("10")
    assert layouts.to_text(copied(player)) == "AAB;CCB"
