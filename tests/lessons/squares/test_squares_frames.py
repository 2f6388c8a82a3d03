"""What the live figures show, and the counts behind the formulas, against plain arithmetic."""

import re

import pytest

from puzzles import squares
from puzzles.lessons.squares import asks, figures, pictures, practice
from puzzles.lessons.squares.figures.frames import whole_lines
from puzzles.render import svg
from puzzles.squares import STRATEGIES, Drawing, Square

from .test_squares_figures import beads, cell_of, outlines, pictures_in, read_back


def ticks(markup):
    return markup.count('class="good-line"')


def test_bold_squares_lie_on_the_grids_lines_unfilled_and_unrounded():
    four = STRATEGIES["four-corners"].steps(5)[0]
    (picture,) = pictures_in(pictures.draw_ink(Drawing(5, 5), 20, four).__html__())
    assert outlines(picture) == [(20 * c, 20 * r, 20 * s, 20 * s) for r, c, s in four]
    assert len(list(picture.iter("rect"))) == 4
    assert not any(rect.get("rx") for rect in picture.iter("rect"))


@pytest.mark.parametrize("n", range(3, 9))
def test_partners_finish_one_line_each_way_and_top_squares_one_from_halfway(n):
    for side in range(1, n):
        (picture,) = pictures_in(figures.partners(side, n))
        assert whole_lines(read_back(picture, n, n)) == [(False, side), (True, side)]
        frame = figures.top_corners(side, n)
        assert ticks(frame) == (2 * side >= n) == ("the whole of" in frame)
        assert 2 * side >= n or f"miss {n - 2 * side} segment" in frame


def test_each_process_ends_as_its_lesson_says():
    assert [ticks(figures.plan_so_far(step)) for step in (2, 4, 6)] == [4, 8, 12]
    assert "4 segments still" in figures.partners_so_far(3)
    assert "7 squares, with every segment" in figures.partners_so_far(4)
    assert "8 squares, with every segment" in figures.plan_so_far(4, "outside-in", 5)
    assert "11 squares, with every segment" in figures.plan_so_far(6, "two-corners", 6)
    assert "every segment" in figures.alternating_steps(5, 6)
    assert [ticks(figures.alternating_steps(6, 7, stay)) for stay in (0, 3)] == [0, 12]
    assert "Add two squares of side 6." in figures.plan_so_far(1)
    assert "Add two squares of sides 1 and 3." in figures.partners_so_far(1)
    assert "Add a square of side 4." in figures.partners_so_far(4)
    drawn = [beads(*pictures_in(figures.best_so_far(step)), 9) for step in range(1, 14)]
    assert list(map(len, drawn)) == [4] + [2] * 12
    assert set().union(*drawn) == squares.spokes(7, 9)
    assert "draws 4 spokes" in figures.best_so_far(1)
    assert "13 squares, with every segment" in figures.best_so_far(13)


@pytest.mark.parametrize("size", [(5, 5), (3, 5)])
def test_a_sliding_square_stays_inside_and_has_a_bead_for_each_spoke_counted(size):
    for row, col, side in squares.all_squares(*size):
        frame = figures.sliding_square(side, col + 1, row, *size)
        (picture,) = pictures_in(frame)
        (square,) = read_back(picture, *size).squares
        assert square == (row, min(col + 1, size[1] - side), side)
        drawn = squares.spokes(*size).intersection(square.segments())
        assert beads(picture, size[1]) == drawn and f"draws {len(drawn)} spoke" in frame


@pytest.mark.parametrize("n", range(3, 9))
def test_the_pictures_add_up_to_a_best_drawing(n):
    for rows, frame, count in (
        (n, figures.four_corners(n), 2 * n - 2),
        (2, figures.two_rows(n), (3 * n + 1) // 2),
    ):
        shown = [s for each in pictures_in(frame) for s in read_back(each, rows, n).squares]
        assert len(shown) == count and squares.is_complete(Drawing(rows, n, shown))


def test_one_segment_is_left_in_each_column_and_the_checkerboard_misses_half_the_border():
    (picture,) = pictures_in(figures.two_rows_missed(12))
    bands = [rect for rect in picture.iter("rect") if rect.get("class") == "f0 s4"]
    columns = [float(band.get("x")) // cell_of(picture, 12) for band in bands]
    assert sorted(columns) == list(range(12))
    missed = beads(*pictures_in(figures.checkerboard_missed(6)), 6)
    assert len(missed) == 12 and missed < set(Square(0, 0, 6).segments())


def test_the_kinds_to_browse_add_up_to_every_best_drawing():
    frames = figures.browse_best(5).partition("<template>")[2]
    assert sum(map(int, re.findall(r"makes (\d+) best", frames))) == 27


def test_the_eggs_and_the_bars():
    eggs = [
        len(each.findall("circle[@class='f0 s4']")) for each in pictures_in(figures.egg_boxes())
    ]
    assert eggs == [6, 6, 6, 6, 6, 2]
    shown = re.findall(r">(\d\.\d+)</text>", figures.ratio_bars(6))
    assert shown[:2] == [f"{84 / 96:.3f}", f"{84 / 120:.3f}"] and len(shown) == 9


@pytest.mark.parametrize("size", [(3, 3), (4, 4), (2, 5), (6, 6)])
def test_a_model_drawing_shows_each_square_once_and_fits_a_phone(size):
    answer = asks.draw_best(*size).answer
    picture = practice.picture(answer)
    assert len(outlines(*pictures_in(picture.__html__()))) == answer.most
    assert picture.width + 2 * picture.margin <= svg.PHONE


@pytest.mark.parametrize("n", range(4, 12))
def test_the_counts(n):
    assert (asks.record(n), asks.spoke_count(n)) == (2 * n - 2, 4 * n - 4)
    assert asks.big_sizes(n) == sum(n < 2 * side < 2 * n for side in range(n))
    assert asks.checkerboard_squares(n) == (n * n + 1) // 2 + 1
    assert (asks.two_corners_squares(n), asks.left_for_the_border(n)) == (2 * n - 1, 4)
    assert (asks.segment_count(n), asks.alternating_ink(n)) == (2 * n * (n + 1), 4 * n * (n - 1))
    assert (asks.for_the_middle_line(n), asks.two_rows_record(n)) == (n, n + (n + 1) // 2)
    assert asks.only_the_border_spans(n)
    assert asks.over_the_rule(3, 5) == {0, 1}
