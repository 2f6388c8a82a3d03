"""The drawings that exercises start from, judged by the solver's plain checker."""

import pytest

from puzzles.chance import Chance
from puzzles.lessons.squares.exercises.stock import tidy
from puzzles.squares.cover import needless, undrawn


@pytest.mark.parametrize("size", [(3, 3), (4, 5), (6, 6)])
def test_a_tidy_drawing_is_complete_and_has_no_needless_square(size):
    for seed in range(20):
        drawing = tidy(*size, Chance(seed))
        assert not undrawn(drawing) and not needless(drawing)
