"""Questions on grids that are not square."""

from itertools import product

from puzzles.squares import Segment, all_squares, fewest


def for_the_middle_line(cols: int) -> int:
    """A lower bound on the squares that draw the line between two rows."""
    middle = {Segment(1, col, False) for col in range(cols)}
    most = max(len(middle.intersection(square.segments())) for square in all_squares(2, cols))
    return -(-cols // most)


def over_the_rule(least: int, most: int = 8) -> set[int]:
    """By how much the fewest squares exceed rows + columns − 2, for sides in this range."""
    sides = range(least, most + 1)
    return {fewest(m, n).count - (m + n - 2) for m, n in product(sides, sides)}
