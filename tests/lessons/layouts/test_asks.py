"""The comic grid's questions on pictures, held against the listing and not the vertex rule."""

import re
from collections import Counter
from itertools import islice
from math import prod

import pytest

from puzzles import layouts
from puzzles.layouts import Wall, cases
from puzzles.layouts.walls import wall_sets
from puzzles.lessons.layouts import asks, figures, pictures, widgets

from .test_widgets import data


def every(rows, cols):
    return {layouts.walls_of(layout) for layout in layouts.all_layouts(rows, cols)}


def drawn(picture):
    """The solid walls of a picture, read from its description."""
    solid = picture.description.partition(".")[0]
    found = re.findall(r"(left of|above) row (\d) column (\d)", solid)
    return frozenset(Wall(int(r) - 1, int(c) - 1, side == "left of") for side, r, c in found)


def right(question):
    return list(question.answer.right)


def test_the_sort_shows_all_16_patterns_and_the_broken_ones_are_right():
    options = asks.broken_pages().options
    assert len({drawn(option.picture) for option in options}) == 16
    assert {drawn(option.picture) for option in options if not option.right} == every(2, 2)


def test_just_one_suspect_is_a_layout():
    good = [layouts.walls_of(layouts.read("ABBB;ACDE;FFDE;GHHE"))]
    options = asks.suspects().options
    assert [drawn(option.picture) for option in options if option.right] == good
    assert {"bends" in option.says for option in options if not option.right} == {True, False}


def test_what_is_not_a_repeat_is_each_different_image_once():
    options = asks.repeats("ABC;DEF;GGG").options
    shown = [option.picture for option in options]
    assert [option.right for option in options] == [p in shown[:i] for i, p in enumerate(shown)]
    assert (len(shown), len(set(shown))) == (8, 4)


def test_the_short_poster_has_81_different_layouts_and_lacks_the_one_named():
    shown = re.findall(r"<g [^>]*>(.*?)</g>", str(figures.short_poster(81)))
    bodies = {pictures.draw(each, 5.5).body: each for each in layouts.all_layouts(3, 3)}
    assert len(shown) == len({bodies[body] for body in shown} - {layouts.read("ABC;DDD;EFG")}) == 81


@pytest.mark.parametrize("seed", range(10))
def test_a_vertex_is_a_fault_when_the_four_cells_round_it_are_no_layout(seed):
    question = asks.tap_faults(seed)
    for option in question.options:
        col, row = (round(n / 64) for n in option.place)
        near = {Wall(r - row + 1, c - col + 1, v) for r, c, v in drawn(question.picture)}
        assert option.right == (near & set(layouts.inner_walls(2, 2)) not in every(2, 2))
        assert option.right == ("fine" not in option.says)


def test_one_stroke_mends_two_faults():
    question = asks.repair("AAA;BBC;DEC", Wall(1, 1, False))
    walls = drawn(question.picture)
    mends = [wall for wall in layouts.inner_walls(3, 3) if walls ^ {wall} in every(3, 3)]
    assert right(question) == list(map(pictures.name_wall, mends)) == ["Above row 2, column 2"]
    assert len(layouts.faults(3, 3, walls)) == 2


def test_the_star_takes_the_whole_block():
    wanted = ["Row 1, column 1", "Row 1, column 2", "Row 2, column 1"]
    question = asks.same_panel()
    assert right(question) == wanted
    assert drawn(question.picture) == {Wall(0, 1, True), Wall(1, 0, False)}


def test_the_converse_agrees_with_every_layout_that_has_the_strip():
    top = [Wall(0, col, True) for col in range(1, 5)]
    having = [walls for walls in every(2, 5) if walls & set(top) == {top[0], top[3]}]

    def floor(walls):
        return ", ".join("wall" if Wall(1, col, False) in walls else "open" for col in (1, 2, 3))

    for option in asks.floors().options:
        shown = option.picture.description.rpartition(": ")[2].rstrip(".")
        assert option.right == (shown in map(floor, having))
    [below] = {
        tuple(pictures.name_wall(wall) for wall in sorted(walls) if wall.row and wall.vertical)
        for walls in having
        if "wall" not in floor(walls)
    }
    assert asks.next_row().answer.right == below


def test_the_steps_of_the_count_by_hand():
    assert set(right(asks.shared_places())) == set(map(pictures.name_wall, cases.CENTRE))
    assert [len(right(asks.endings(walls))) for walls in (2, 1, 0)] == [3, 2, 1]
    assert set(figures.by_hand.slips()) == {241, 178, 290, 274, 306, 321, 150, 16}


def test_each_setting_of_the_centre_has_as_many_pages_as_its_ways_multiply_to():
    sides = cases.TOP, cases.RIGHT, cases.BOTTOM, cases.LEFT
    listed = Counter("".join("01"[side in walls] for side in sides) for walls in every(3, 3))
    settings = data(widgets.centre())["settings"]
    assert {key: prod(map(int, each["ways"])) for key, each in settings.items()} == listed
    for each in settings.values():
        assert each["turns"] == sum(other["name"] == each["name"] for other in settings.values())


def test_the_trees_tips_are_the_layouts_in_the_order_of_the_listing():
    tips = [step["panels"] for step in data(widgets.backtrack())["steps"] if not step["gap"]]
    assert tips == [list(map(list, layout.panels)) for layout in layouts.all_layouts(2, 2)]


def test_the_steps_of_the_search():
    assert right(asks.laid("ABBC;ADEC;FDEG;FHHG", 5)) == ["The 2 by 1 panel at row 2, column 3"]
    [second] = islice(layouts.all_layouts(3, 3), 1, 2)
    assert (right(asks.found_second()), layouts.to_text(second)) == (["C"], "ABC;DEF;GHH")
    begun = (0, 0, 2, 1), (0, 1, 1, 2)
    thirds = {each.panels[2] for each in layouts.all_layouts(3, 3) if each.panels[:2] == begun}
    assert set(figures.by_computer.choices()) == thirds


def test_flat_and_upright_strips_make_127_pages():
    flat, upright = ({w for w in layouts.inner_walls(3, 3) if w.vertical == v} for v in (0, 1))
    stacked = {walls | flat for walls in wall_sets(upright)}
    standing = {walls | upright for walls in wall_sets(flat)}
    assert stacked | standing <= every(3, 3)
    assert len(stacked | standing) == 2 * layouts.count(1, 3) ** 3 - 1 == 127


def test_only_the_starts_that_share_a_gap_have_as_many_ways_to_finish():
    boards = [set(board.panels) for board in layouts.all_layouts(4, 4, min_side=2)]
    question, ways = asks.same_gap(), {}
    for option in question.options:
        found = re.findall(r"(\d) by (\d) at row (\d), column (\d)", option.picture.description)
        start = {(int(r) - 1, int(c) - 1, int(h), int(w)) for h, w, r, c in found}
        ways[option.name] = sum(start <= board for board in boards)
    assert [name for name in ways if Counter(ways.values())[ways[name]] > 1] == right(question)
