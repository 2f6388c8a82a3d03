"""Questions on drawing a grid with few squares."""

from puzzles.squares import (
    Drawing,
    Square,
    all_squares,
    fewest,
    undrawn,
)
from puzzles.teaching.answers import Outlines
from puzzles.teaching.asking import Question


def draw_best(rows: int, cols: int) -> Question:
    """Draw the whole grid with the fewest squares."""
    best = fewest(rows, cols).drawing.squares
    return Question(Outlines(rows, cols, (), len(best), best), puzzle="squares")


def new_segments(n: int, *drawn: tuple[int, int, int]) -> list[int]:
    """For each square that fits, how many segments it would add to those of the squares drawn."""
    left = set(undrawn(Drawing(n, n, tuple(map(Square._make, drawn)))))
    return [len(left.intersection(square.segments())) for square in all_squares(n, n)]
