"""The widgets in which the reader counts: case by case, and as the search does it."""

import re

import pytest
from playwright.sync_api import expect

by_touch_and_keys = pytest.mark.parametrize("hand", ["touch", "keyboard"])
SIDES = "Top", "Right", "Bottom", "Left"
VERTICES = "Top left", "Top right", "Bottom left", "Bottom right"


def offer(player, setting, ways, settings):
    for name, wall in zip(SIDES, setting, strict=True):
        side = player.button(f"{name} wall")
        if side.get_attribute("aria-pressed") != str(wall == "1").lower():
            player.press(side)
    for name, digit in zip(VERTICES, ways, strict=True):
        vertex = player.button(re.compile(f"{name} vertex"))
        while vertex.inner_text() != digit:
            player.press(vertex)
    player.press(str(settings))
    player.press("Add the case")
    return player.status


@by_touch_and_keys
def test_six_cases_of_the_readers_own_add_up_to_322(play, hand):
    player = play("layouts/by-hand.html", "centre", hand)
    assert "some turns of this look the same" in offer(player, "1111", "3333", 4)
    assert "Case added" in offer(player, "1111", "3333", 1)
    assert "Top left vertex: not 3. Just one side" in offer(player, "0111", "3333", 4)
    assert "more than 2 settings" in offer(player, "0111", "2233", 2)
    assert "Case added" in offer(player, "0111", "2233", 4)
    assert "Case 2 counts this already, turned round" in offer(player, "1110", "2233", 4)
    for row in ("0110", "1223", 4), ("0010", "1122", 4), ("0000", "1111", 1):
        assert "Case added" in offer(player, *row)
    expect(player.root).to_contain_text("14 of 16 settings")
    player.press("Hint")
    assert "two opposite walls" in player.status
    assert "cover every setting" in offer(player, "1010", "2222", 2)
    totals = player.root.locator(".gp-cases strong").all_inner_texts()
    assert list(map(int, totals)) == [81, 144, 48, 16, 1, 32]
    assert "centre.1.1010-2222-2-1111-0111-0110-0010-0000-1010." in player.link()


@by_touch_and_keys
def test_the_reader_backtracks_through_2_by_2(play, hand):
    player = play("layouts/by-computer.html", "backtrack", hand)
    cells = {"a": (0.5, 0.5), "b": (0.5, 1.5), "c": (1.5, 0.5), "d": (1.5, 1.5)}

    def go(moves):
        for move in moves:
            player.press("Back up") if move == "<" else player.tap(cells[move])
        return player.status

    assert "over empty cells only" in go("aa")
    assert "that is layout 1" in go("bcd")
    assert "The grid is full. Back up" in go("a")
    assert "you would miss 1 panel" in go("<<<")
    assert "tried the 1×1 panel" in go("c")
    assert "backtrack.1.aa-a-aa-aaa-aaaa." in player.link()
    assert "that is layout 7" in go("d<<dc<<<" + "bcd<<d<<" + "cbd<<d")
    assert "8 layouts, and no repeat" in go("<<d")
    assert player.root.locator(".gp-tree text").all_text_contents() == list("12345678")
