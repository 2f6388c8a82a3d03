"""Numbers for "A rule for any grid"."""

from decimal import Decimal

from puzzles.layouts import growth
from puzzles.lessons.layouts.figures.gluing import seam_places


def on_seams(n: int, k: int) -> int:
    """How many places lie on the seams between k×k blocks of side n."""
    return len(seam_places(n, k))


def extra_cell(rows: int, cols: int = 8) -> Decimal:
    """How many times as much a new column is worth when it is one cell taller than `rows`."""
    return growth.column_factor(rows + 1, cols) / growth.column_factor(rows, cols)
