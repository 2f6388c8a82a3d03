"""Questions on the lower bound: how much one square can draw."""

from itertools import chain, combinations, count

from puzzles.squares import (
    Drawing,
    Segment,
    Square,
    all_squares,
    spokes,
    undrawn,
)


def spokes_drawn(rows: int, cols: int, *squares: tuple[int, int, int]) -> int:
    """How many spokes some squares draw between them. Each is (row, col, side)."""
    drawing = Drawing(rows, cols, tuple(map(Square._make, squares)))
    return len(spokes(rows, cols).difference(undrawn(drawing)))


def most_spokes(rows: int, cols: int) -> int:
    """The greatest number of spokes that one square can draw."""
    return max(spokes_drawn(rows, cols, square) for square in all_squares(rows, cols))


def only_the_border_spans(n: int) -> bool:
    """Whether the border is the only square that touches both the left and the right of n×n."""
    return [s for s in all_squares(n, n) if s.col == 0 and s.side == n] == [Square(0, 0, n)]


def for_a_crossing() -> int:
    """The fewest squares that draw all four segments at the centre of 4×4."""
    arms = {Segment(1, 2, True), Segment(2, 2, True), Segment(2, 1, False), Segment(2, 2, False)}
    draws = [arms.intersection(square.segments()) for square in all_squares(4, 4)]
    return next(
        many
        for many in count(1)
        if any(set(chain(*some)) == arms for some in combinations(draws, many))
    )
