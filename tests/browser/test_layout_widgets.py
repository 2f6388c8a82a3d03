"""The comic grid's widgets, played through by mouse, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from puzzles import layouts
from puzzles.lessons.layouts import pictures

QUESTION, SANDBOX = "layouts/question.html", "layouts/sandbox.html"


def middle(wall):
    return (wall.row + 0.5, wall.col) if wall.vertical else (wall.row, wall.col + 0.5)


def keep_each(player, some):
    standing = frozenset()
    for layout in some:
        walls = layouts.walls_of(layout)
        player.tap(*map(middle, sorted(walls ^ standing)))
        player.press("Keep it")
        standing = walls


def test_find_all_8(play, hand):
    player = play(QUESTION, "collection-2x2", hand)
    keep_each(player, layouts.all_layouts(2, 2))
    assert "All 8 are here!" in player.status
    assert player.root.locator(".gp-tray").get_by_role("img").count() == 8


def test_one_of_each_kind_does_not_answer_the_question(play):
    player = play(QUESTION, "collection-2x2")
    same = player.root.get_by_role("checkbox")
    kinds = layouts.classes(layouts.all_layouts(2, 2))
    player.press(same)
    keep_each(player, (members[0] for members in kinds))
    assert "Untick" in player.status
    assert player.root.get_attribute("data-solved") is None
    question = player.page.locator("[data-ask=widget]")
    question.get_by_role("button", name="Show me").click()
    expect(player.root.locator(".gp-score")).to_have_text("★ 8 of 8")


def test_find_all_17_kinds_and_then_all_34(play):
    player = play(QUESTION, "collection-2x3")
    kinds = layouts.classes(layouts.all_layouts(2, 3))
    same = player.root.get_by_role("checkbox")
    player.press(same)
    keep_each(player, (members[0] for members in kinds))
    assert "All 17 are here!" in player.status
    player.press(same)
    assert player.status == "17 found. Is there another?"
    player.drag((0.5, 0.5), (1.5, 2.5))
    keep_each(player, (layout for members in kinds for layout in members[1:]))
    assert "All 34 are here!" in player.status


@pytest.mark.brief
def test_the_home_page_is_playable_without_scrolling(play):
    player = play("index.html", "collection", "touch", width=360)
    expect(player.board).to_be_in_viewport(ratio=1)
    expect(player.button("Keep it")).to_be_in_viewport(ratio=1)


def test_a_repeat_is_spotted_and_so_is_a_turn_when_asked(play):
    player = play(QUESTION, "collection-2x2")
    player.tap((1, 0.5), (1, 1.5))
    player.press("Keep it")
    player.press("Keep it")
    assert "already: it is number 1 in your tray" in player.status
    player.press(player.root.get_by_role("checkbox"))
    player.tap((1, 0.5), (1, 1.5), (0.5, 1), (1.5, 1))
    player.press("Keep it")
    assert "a turn or mirror of number 1" in player.status
    player.press("Show total")
    expect(player.root.locator(".gp-score")).to_have_text("1 of 4")


@pytest.mark.parametrize("page", ["index.html", QUESTION])
def test_the_total_is_hidden_until_it_is_asked_for(play, page):
    player = play(page, "collection-2x2")
    slots = player.root.locator(".gp-tray li")
    for button in "Keep it", "Hint":
        player.press(button)
        assert "1 of ?" in player.root.inner_text()
        assert not re.search("[78]", player.root.inner_text())
    expect(slots).to_have_count(2)
    player.press("Show total")
    expect(slots).to_have_count(8)
    player.page.reload()
    expect(slots).to_have_count(2)


def test_a_fault_is_marked_and_named_only_when_asked(play):
    player = play(QUESTION, "collection-2x2")
    ring = player.board.locator(".gp-ring")
    for wall, first, name in ((0.5, 1), "stops", "A crack"), ((1, 0.5), "L-shape", "A corner"):
        player.tap(wall)
        player.press("Keep it")
        assert "not a layout" in player.status
        assert first in player.status
        assert ring.count() == 0
        player.press("Why not?")
        assert name in player.status
        assert ring.count() == 1


def test_hints_lead_to_the_missing_layout(play):
    player = play(QUESTION, "collection-2x2")
    keep_each(player, (one for one in layouts.all_layouts(2, 2) if one != layouts.read("AB;AC")))
    for words in "a new layout with 3 panels", "turn or mirror find", "2 by 1 at row 1, column 1":
        player.press("Hint")
        assert words in player.status


def test_draw_a_pinwheel_and_export_it(play, hand):
    player, pinwheel = play(SANDBOX, "sandbox", hand), layouts.read("AAAB;CDDB;CEEE")
    player.select("Rows", "3")
    player.press("Reset")
    for row, col, height, width in pinwheel.panels:
        player.drag((row + 0.5, col + 0.5), (row + height - 0.5, col + width - 0.5))
    player.press("Check")
    assert "5 panels. The 3×4 grid has 3164 layouts" in player.status
    for name, write in (
        ("CSS", layouts.to_css),
        ("JSON", layouts.to_json),
        ("Text", layouts.to_text),
    ):
        player.press(name)
        assert player.root.locator("textarea").input_value() == write(pinwheel)
    with player.page.expect_download() as download:
        player.press("Save SVG")
    assert download.value.path().read_text() == pictures.draw(pinwheel, 48).standalone()


def test_8_by_8_needs_no_drag_and_suits_a_finger(play):
    player = play(SANDBOX, "sandbox", "touch")
    player.select("Rows", "8")
    player.select("Columns", "8")
    player.press("Check")
    assert "A layout with 7 panels" in player.status  # growing the grid stretched the layout
    assert player.pixel((0, 1))[0] - player.pixel((0, 0))[0] >= 36
    player.press("Tap cells")
    player.tap((7.5, 7.5), (0.5, 0.5))
    player.press("Tap walls")
    player.tap((7, 7.5))
    player.press("Save SVG")
    assert "A crack" in player.status
    assert "row 7, column 7" in player.status


def test_find_a_pinwheel_in_the_gallery_and_open_it(play, hand):
    player = play("layouts/by-computer.html", "gallery", hand)
    tiles = player.root.locator(".gp-tile")
    tiles.first.scroll_into_view_if_needed()
    expect(tiles.locator("svg")).to_have_count(322)
    player.select("Show", "uncut")
    expect(tiles).to_have_count(2)
    player.press(tiles.first)
    assert "5 panels; centre with four walls. Turns and mirrors make 1 other" in player.status
    expect(player.root.locator(".gp-family").get_by_role("img")).to_have_count(2)
    player.press(player.root.get_by_role("link", name="Open in the sandbox"))
    expect(player.page.locator("textarea")).to_have_value(re.compile("AAB;CDB;CEE|ABB;ACD;EED"))


@pytest.mark.parametrize("hand", ["touch", "mouse"])
def test_a_gallery_link_scrolls_to_its_tile(play, hand):
    link = "gallery-3x3.1.symmetry--100011111111.ziz"
    player = play(f"layouts/by-computer.html#play={link}", "gallery", hand)
    chosen = player.root.locator('.gp-tile[aria-pressed="true"]')
    expect(chosen).to_be_in_viewport(ratio=0.9)
    player.page.evaluate("location.hash = Saved.fragment('gallery-3x3', 1, '--000000000000')")
    expect(chosen).to_have_attribute("aria-label", re.compile("Layout 322"))
    expect(chosen).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1920, 1080)])
def test_the_whole_gallery_fills_a_projector(play, width, height):
    player = play("layouts/by-computer.html", "gallery", width=width, height=height)
    player.press("Full screen")
    last = player.root.locator(".gp-tile").last
    expect(last).to_be_in_viewport(ratio=0.9)
    assert last.bounding_box()["y"] > 0.65 * height


def test_the_gallery_groups_as_the_lessons_count(play):
    player = play("layouts/by-computer.html", "gallery")

    def sizes(facet):
        player.select("Group by", facet)
        groups = player.root.locator(".gp-tiles")
        return groups.evaluate_all("all => all.map(g => g.querySelectorAll('button').length)")

    assert sizes("panels") == [1, 4, 18, 48, 92, 96, 50, 12, 1]
    assert sorted(sizes("centre")) == [1, 16, 32, 48, 81, 144]
    assert sizes("cuts") == [320, 2]
    assert sorted(sizes("symmetry")) == [1] * 2 + [2] * 4 + [4] * 18 + [8] * 30
    player.select("Show", "p5")
    assert sizes("cuts") == [90, 2]


def test_the_gallery_is_one_tab_stop_with_arrow_keys_inside(play):
    player = play("layouts/by-computer.html", "gallery", "keyboard")
    tiles, press = player.root.locator(".gp-tile"), player.page.keyboard.press
    player.root.get_by_role("combobox", name="Show").focus()
    for key in "Tab", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp":
        press(key)
    expect(tiles.nth(1)).to_be_focused()
    press("End")
    expect(tiles.last).to_be_focused()
    press("Tab")
    expect(player.button("Undo")).to_be_focused()


def test_grow_the_matrix_to_the_two_page_spread(play, hand):
    player = play("layouts/transfer-matrix.html", "matrix", hand)
    shown = player.root.locator(".gp-family").get_by_role("img")
    player.press("4, upper to upper")
    expect(shown).to_have_count(4)
    player.press("Add a column")
    player.press("14, both to neither")
    player.press("Next pictures")
    expect(shown).to_have_count(6)
    expect(player.root).to_contain_text("14 = 8×1 + 2×1 + 2×1 + 1×2")
    for _ in range(3):
        player.press("Add a column")
    assert "add up to 314,662." in player.status


def test_the_last_power_is_exact_and_fits_a_phone(play):
    player = play("layouts/transfer-matrix.html", "matrix", "touch")
    player.page.evaluate("location.hash = Saved.fragment('matrix-3', 1, '20-0-0-0')")
    expect(player.root.locator(".gp-totals")).to_contain_text(f"{layouts.count(3, 20):,}")
    expect(player.button("Add a column")).to_be_disabled()
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
