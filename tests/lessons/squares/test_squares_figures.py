"""Read the geometry back out of the pictures, and check that it says what the captions do."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from puzzles import squares
from puzzles.errors import PuzzleError
from puzzles.lessons.squares import figures, pictures, widgets
from puzzles.render import svg
from puzzles.squares import STRATEGIES, Drawing

FIGURES = [name for name in figures.__all__ if name.islower()]


def pictures_in(markup):
    return [ElementTree.fromstring(one) for one in re.findall(r"<svg.*?</svg>", str(markup))]


def outlines(picture):
    """The (x, y, width, height) of each coloured outline."""
    return [
        tuple(float(rect.get(key)) for key in ("x", "y", "width", "height"))
        for rect in picture.iter("rect")
        if re.fullmatch(r"s\d", rect.get("class"))
    ]


def cell_of(picture, cols):
    return float(re.search(r"h([\d.]+)", picture.find("path").get("d"))[1]) / cols


def read_back(picture, rows, cols):
    """The drawing that a picture's outlines show. Sides outside the border belong to it."""
    cell, found = cell_of(picture, cols), []
    for x, y, width, height in outlines(picture):
        left, right = max(0, round(x / cell)), min(cols, round((x + width) / cell))
        top, bottom = max(0, round(y / cell)), min(rows, round((y + height) / cell))
        assert right - left == bottom - top
        found.append((top, left, right - left))
    return Drawing(rows, cols, found)


def beads(picture, cols):
    cell = cell_of(picture, cols)
    halves = [
        [round(2 * float(c.get(k)) / cell) for k in ("cy", "cx")] for c in picture.iter("circle")
    ]
    return {(y // 2, x // 2, y % 2 == 1) for y, x in halves}


@pytest.mark.parametrize(
    "drawing",
    [s.drawing(n) for s in STRATEGIES.values() for n in (5, 8)] + [squares.construct(4, 9)],
)
def test_every_square_is_shown_in_place_and_no_two_sides_touch(drawing):
    (picture,) = pictures_in(pictures.draw(drawing, 30).__html__())
    assert read_back(picture, drawing.rows, drawing.cols) == drawing
    boxes, stroke = outlines(picture), float(picture.find("rect").get("stroke-width"))
    low, _, wide, tall = map(float, picture.get("viewBox").split())
    for x, y, w, h in boxes:
        assert low < min(x, y)
        assert x + w < low + wide
        assert y + h < low + tall
    level = [(y + dy, x, x + w) for x, y, w, h in boxes for dy in (0, h)]
    upright = [(x + dx, y, y + h) for x, y, w, h in boxes for dx in (0, w)]
    for a, b in [*combinations(level, 2), *combinations(upright, 2)]:
        if min(a[2], b[2]) - max(a[1], b[1]) > 15:
            assert abs(a[0] - b[0]) > stroke + 1


@pytest.mark.parametrize("size", [(1000, 1000), (133, 133), (2, 10_000)])
def test_a_huge_drawing_makes_a_picture_of_modest_size(size):
    picture = pictures.draw(squares.construct(*size))
    assert picture.width * picture.height <= 2000**2
    assert len(picture.body) < 2_000_000


def test_labels_are_text_and_stand_apart():
    drawing = STRATEGIES["two-corners"].drawing(3)
    (picture,) = pictures_in(pictures.draw(drawing, 40, ["<", "&", "C", "D", "E"]).__html__())
    assert [text.text for text in picture.iter("text")] == ["<", "&", "C", "D", "E"]
    places = [complex(float(c.get("cx")), float(c.get("cy"))) for c in picture.iter("circle")]
    assert min(abs(a - b) for a, b in combinations(places, 2)) > 17


@pytest.mark.parametrize("name", STRATEGIES)
def test_the_steps_add_up_to_the_finished_drawing(name):
    *steps, total = (read_back(p, 6, 6) for p in pictures_in(figures.step_by_step(name, 6)))
    assert [set(step.squares) for step in steps] == list(map(set, STRATEGIES[name].steps(6)))
    assert total == STRATEGIES[name].drawing(6)


def test_the_cases_mark_exactly_the_spokes_drawn():
    counts = []
    for picture in pictures_in(figures.spoke_cases(5)):
        (square,) = read_back(picture, 5, 5).squares
        assert beads(picture, 5) == squares.spokes(5, 5).intersection(square.segments())
        assert sum(rect.get("class") == "f0 s4" for rect in picture.iter("rect")) == 16
        counts.append(len(beads(picture, 5)))
    assert counts == [0, 2, 2, 0]
    assert len(beads(*pictures_in(figures.tall_square(3, 5)), 5)) == 4


@pytest.mark.parametrize("n", [5, 6])
def test_each_shaded_line_is_drawn_by_two_squares_of_the_construction(n):
    cases = pictures_in(figures.line_by_line(n))
    assert len(cases) == 4 - n % 2
    for picture in cases:
        line = round(float(re.match(r"M0 ([\d.]+)", picture[-1].get("d"))[1]) / cell_of(picture, n))
        shown = read_back(picture, n, n)
        assert len(shown.squares) == 2
        assert set(shown.squares) <= set(STRATEGIES["four-corners"].drawing(n).squares)
        assert all(squares.times_drawn(shown)[line, col, False] for col in range(n))


def test_each_way_draws_the_whole_crossing():
    ways = [read_back(picture, 4, 4) for picture in pictures_in(figures.crossing())]
    assert [len(way.squares) for way in ways] == [4, 2, 2]
    arms = {(1, 2, True), (2, 2, True), (2, 1, False), (2, 2, False)}
    assert all(arms <= set(squares.times_drawn(way)) for way in ways)


def test_the_beads_on_2x2_are_its_gaps():
    two, three = pictures_in(figures.two_and_three())
    assert beads(two, 2) == set(squares.undrawn(read_back(two, 2, 2))) != set()
    assert squares.is_complete(read_back(three, 3, 3))


def test_the_gallery_holds_every_best_drawing_once():
    shown = [read_back(picture, 5, 5) for picture in pictures_in(figures.all_best(5))]
    assert sorted(shown) == squares.all_fewest(5, 5)


@pytest.mark.parametrize(
    ("markup", "size", "count"),
    [
        (lambda: figures.built_up("outside-in", 5), (5, 5), 8),
        (lambda: figures.built_up("two-corners", 3), (3, 3), 5),
        (lambda: figures.best_built_up(7, 9), (7, 9), 13),
        (lambda: figures.greedy(3), (3, 3), 5),
    ],
)
def test_a_drawing_is_built_up_from_squares_that_do_not_overlap(markup, size, count):
    layers = [read_back(picture, *size).squares for picture in pictures_in(markup())]
    whole = Drawing(*size, sum(layers, ()))
    assert squares.is_complete(whole) and len(whole.squares) == count
    for layer in layers:
        cells = [(r + i, c + j) for r, c, s in layer for i in range(s) for j in range(s)]
        assert len(cells) == len(set(cells))


def test_the_kinds_of_best_drawing_add_up_to_them_all():
    for n, total in (4, 4), (5, 27):
        assert sum(map(int, re.findall(r"(\d+) drawings? like", figures.best_kinds(n)))) == total


def test_partners_leave_only_two_corners_of_the_border():
    layers = [read_back(picture, 4, 4).squares for picture in pictures_in(figures.all_partners(4))]
    gaps = squares.undrawn(Drawing(4, 4, sum(layers, ())))
    assert set(gaps) == {(0, 3, False), (0, 4, True), (3, 0, True), (4, 0, False)}


@pytest.mark.parametrize("n", range(4, 9))
def test_alternating_partners_draw_the_whole_grid(n):
    shown = pictures_in(figures.all_partners(n, "outside-in"))
    drawn = sum((read_back(picture, n, n).squares for picture in shown), ())
    assert len(drawn) == 2 * (n - 1) and squares.is_complete(Drawing(n, n, drawn))


def test_a_best_drawing_can_have_a_square_in_no_corner():
    drawn = sum((read_back(each, 5, 5).squares for each in pictures_in(figures.off_corner(5))), ())
    assert len(drawn) == 8 and squares.is_complete(Drawing(5, 5, drawn))
    assert any(0 < row < 5 - side or 0 < col < 5 - side for row, col, side in drawn)
    with pytest.raises(PuzzleError, match="all its squares in corners"):
        figures.off_corner(4)


def test_the_tables():
    def line(markup, title):
        cells = re.search(rf'"row">{title}</th>(.*?)</tr>', markup)[1]
        return re.sub(r"<.*?>", " ", cells).split()

    assert line(figures.rectangle_table(), 5) == ["5", "8", "6", "8", "8", "9", "10", "11"]
    assert line(figures.ratio_table(10), "Two corners") == ["0.550", "0.048", "0.190", "19", "400"]
    assert line(figures.limit_table(), "Four corners") == ["1/3", "0", "0"]


@pytest.mark.parametrize("name", FIGURES)
def test_each_figure_has_a_caption_and_described_pictures_that_fit_a_phone(name):
    markup = str(getattr(figures, name)())
    assert re.search(r"<figcaption>.{15}", markup)
    for label, width in re.findall(r'<svg[^>]* aria-label="(.*?)" width="(.*?)"', markup):
        assert len(label) > 20
        assert float(width) <= svg.PHONE


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: figures.step_by_step("spiral"), "no 'spiral'"),
        (lambda: figures.ratio_chart("ink"), "no 'ink'"),
        (lambda: widgets.game(11, 11), "not 11×11"),
        (lambda: widgets.painting(2), "from 3 to 10"),
        (lambda: widgets.strategies(3), "from 4 to 10"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(PuzzleError, match=cause):
        call()
