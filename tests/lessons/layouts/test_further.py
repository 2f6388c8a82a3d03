"""The going-further lessons' questions and figures, against cell-by-cell work and known values."""

import re
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from puzzles import layouts
from puzzles.errors import PuzzleError
from puzzles.layouts.symmetry import HALF_TURN, QUARTER_TURN
from puzzles.lessons.layouts import asks, figures, widgets

from ...layouts.test_symmetry import BY_NUMPY
from .test_figures import text

DOCS = Path(__file__).parents[3] / "docs" / "layouts"


def right(question):
    return [option.name for option in question.options if option.right]


def moved(text, move):
    grid = BY_NUMPY[move](np.array([list(line) for line in text.split(";")]))
    return layouts.read(";".join(map("".join, grid)))


def test_the_odd_one_out_and_why_the_others_are_not():
    asked = asks.odd_one_out()
    assert right(asked) == ["C"]
    assert asked.options[0].says == "The half turn makes A into B, so they are the same sheet."


@pytest.mark.parametrize("start", ["AAB;CDE;FGG", "AAB;AAC;DEF", "ABC;ADC;AEC", "AAB;CDB;CEE"])
def test_the_moves_between_two_pages_are_those_that_move_the_letters(start):
    for move in BY_NUMPY:
        end = moved(start, move)
        expected = [name for name in BY_NUMPY if moved(start, name) == end]
        assert right(asks.moves_between(start, layouts.to_text(end))) == expected


def test_a_wrong_move_is_told_where_a_piece_goes():
    says = asks.moves_between("AAB;CDE;FGG", "AAB;CDE;FGG").options[1].says
    assert says.endswith("the panel lying at the top left is standing at the top right.")


def test_the_census_and_the_ticks():
    assert asks.sizes() == {8: 30, 4: 18, 2: 4, 1: 2}
    assert list(map(len, asks.with_pieces((2, 2), (1, 2)))) == [8, 8]
    assert [asks.fixed(QUARTER_TURN, case) for case in ("four walls", "no walls")] == [3, 1]
    assert [asks.fixed(HALF_TURN, c) for c in ("four walls", "two opposite walls")] == [9, 8]
    assert (sum(asks.ticks(3, 3)), sum(asks.ticks(2, 3))) == (8 * 54, 4 * 17)


@pytest.mark.parametrize(("rows", "cols"), [(2, 1), (2, 2), (2, 3), (2, 4), (3, 3)])
def test_a_tally_sorts_the_listing_by_its_last_column(rows, cols):
    ends = [
        tuple((row, cols - 1, False) in layouts.walls_of(page) for row in range(1, rows))
        for page in layouts.all_layouts(rows, cols)
    ]
    states = product((True, False), repeat=rows - 1)
    assert asks.tally(rows, cols) == list(map(ends.count, states))


def test_joins_and_recurrences():
    assert right(asks.joins(True, False)) == ["both walls"]
    assert right(asks.joins(False, False)) == ["no wall", "both walls"]
    assert (asks.follow(2, [34, 148]), asks.follow(3, [1, 10, 100])) == (650, 1001)
    assert asks.mixtures()[5, 2] == "That makes 23w + 13g."
    assert (6, 7) not in asks.mixtures()


def test_cuts():
    assert right(asks.sure_cut()) == ["right of column 2"]
    assert asks.with_cuts((1, True)) == 4 * 34
    assert asks.with_cuts((1, True), (2, True)) == 4**3
    assert asks.first_cuts("ABC;DEF;DEF") == 3
    assert asks.cut_sum() == "544 − 256 + 32 − 1"


def test_the_pages_under_the_blade_are_as_the_replies_say():
    calls = re.findall(r"widgets\.blade\((.*)\)\)", (DOCS / "straight-cuts.md").read_text("utf-8"))
    first, a, b, c = map(layouts.read, re.findall(r"[A-Z;]{5,}", " ".join(calls)))
    assert list(map(layouts.is_guillotine, (first, a, b, c))) == [True, True, False, True]
    only = [[(3, True)], [(1, False)], [(3, True)]]
    assert list(map(layouts.straight_cuts, (a, b, c))) == only


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        (figures.push, "5 ×1 ×2 3"),
        (figures.second_push, "4x+y ? ×1 ×2 x+2y ?"),
        (figures.one_more_column, "3×3 322 → 3×4 3164"),
        (lambda: figures.cell_factors(3), "3×3 × 2.279"),
        (lambda: figures.rule_errors((3, 3), (3, 4), k=8), "3×3 5.6% 3×4 4.5%"),
        (lambda: figures.fixed_table(2, 3), "no move 34"),
        (lambda: figures.first_cuts([(1, True)]), "4 34"),
    ],
)
def test_figures_state_the_known_values(figure, words):
    assert re.search(".*".join(map(re.escape, words.split())), text(figure()))


@pytest.mark.parametrize(
    ("name", "texts"), [("tile", ["AAB;CDB"]), ("blade", ["A"] * 5), ("blade", ["AAAAAAA"])]
)
def test_a_widget_refuses_what_it_cannot_show(name, texts):
    with pytest.raises(PuzzleError):
        getattr(widgets, name)(*texts)
