"""What the moving figures of the first lessons show, held against the listing."""

import re
from itertools import islice, product

from puzzles import layouts
from puzzles.layouts import cases
from puzzles.layouts.walls import wall_sets, walls_at
from puzzles.lessons.layouts import figures, pictures
from puzzles.lessons.layouts.figures import by_computer, tempting, vertex_rule

from .test_asks import every
from .test_figures import drawn_layouts, text


def labels(html):
    return re.findall(r'aria-label="([^"]*)"', str(html))


def walls_in(label):
    found = re.findall(r"(left of|above) row (\d) column (\d)", label.partition(".")[0])
    return frozenset(layouts.Wall(int(r) - 1, int(c) - 1, at == "left of") for at, r, c in found)


def test_the_book_has_six_different_layouts():
    assert len(set(map(layouts.read, figures.question.BOOK))) == 6


def test_each_shorter_strip_stands_beside_two_longer_ones():
    for cells in range(2, 6):
        placed = re.findall(r'translate\((\d+) (\d+)\)">(.*?)</g>', figures.one_more_cell(cells))
        assert len({(x, y) for x, y, _ in placed}) == 3 * 2 ** (cells - 2)
        assert len({y for _, y, _ in placed}) == 2 ** (cells - 2)
        assert len({body for x, _, body in placed if x != "0"}) == 2 ** (cells - 1)


def test_the_poster_is_tested_with_five_different_layouts():
    assert len({labels(figures.poster_test(test))[0] for test in range(1, 6)}) == 5


def test_the_96_pictures_repeat():
    frames = [
        figures.ninety_six(*each)
        for each in product(tempting.ROWS.values(), tempting.BLOCKS.values())
    ]
    shown = [body for each in frames for body in re.findall(r"<g [^>]*>(.*?)</g>", each)[1:]]
    assert len(shown) == 96
    assert len(set(shown)) == tempting.really_different() < 96


def test_each_bound_counts_what_its_argument_says():
    places, block = layouts.inner_walls(3, 3), set(walls_at((1, 1)))
    flat = {wall for wall in places if not wall.vertical}
    stacks = sum(flat <= walls or set(places) - flat <= walls for walls in every(3, 3))
    good = every(2, 2)
    sound = sum(walls & block in good for walls in wall_sets(places))
    assert list(tempting.BOUNDS.values()) == [(81, None), (127, None), (127, 4096), (127, 2048)]
    assert (stacks, sound) == (127, 2048)
    assert "30 ✗ 300 ? 3000 ? 30,000 ✗" in text(figures.closing_in("yes or no"))


def test_the_window_shows_a_fault_at_one_stop():
    def fine(stop):
        down, across = divmod(stop - 1, 3)
        seen = walls_in(labels(figures.window(stop))[0])
        return {(r - down, c - across, vertical) for r, c, vertical in seen} in every(2, 2)

    assert [stop for stop in range(1, 10) if not fine(stop)] == [vertex_rule.telltale()]


def test_no_rescue_mends_the_corner_and_both_failures_are_seen():
    tries = [
        figures.rescue(*each)
        for each in product(vertex_rule.FENCES.values(), vertex_rule.BOXES.values())
    ]
    assert len(tries) == 12
    for each in tries:
        assert layouts.faults(4, 4, walls_in(labels(each)[0]))[2, 2] == "corner"
    assert {"not a rectangle" in each for each in tries} == {True, False}


def test_a_region_of_a_layout_is_its_panel():
    for layout in islice(layouts.all_layouts(3, 3), 0, None, 7):
        for panel in layout.panels:
            found = vertex_rule.region(3, layouts.walls_of(layout), panel[:2])
            assert found == set(panel.cells())


def test_the_four_sliders_make_each_layout_with_a_walled_centre_once():
    made = [next(drawn_layouts(figures.hero(*ways), 3, 3)) for ways in product((1, 2, 3), repeat=4)]
    walled = [each for each in layouts.all_layouts(3, 3) if cases.centre_case(each) == "four walls"]
    assert sorted(made) == sorted(walled)


def test_a_setting_and_its_layout_come_back_after_four_turns():
    seen = [tuple(map(walls_in, labels(figures.turned_setting(turns)))) for turns in range(5)]
    assert seen[4] == seen[0] and len({setting for setting, _ in seen}) == 4
    for setting, walls in seen:
        assert walls in every(3, 3) and walls & cases.CENTRE == setting and len(setting) == 3


def test_the_search_fills_the_grid_in_the_order_of_the_listing():
    full = [each for each in map(figures.search_step, range(20)) if "full" in each]
    listed = islice(layouts.all_layouts(3, 3), 4)
    assert [labels(each)[0] for each in full] == [pictures.draw(x).description for x in listed]
    assert "layout 4" in full[-1]


def test_the_replay_ends_in_the_layout_held_up():
    assert list(drawn_layouts(figures.replay(8), 4, 4)) == [layouts.read(by_computer.HELD_UP)]


def test_half_a_floor_is_a_crack_or_a_corner():
    assert "✗ crack ✗ corner" in text(figures.half_floors())
