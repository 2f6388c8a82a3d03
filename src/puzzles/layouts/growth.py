"""Estimate the count of any grid from three exact counts. The rule is checked, and not proved.

    count(m, n) ≈ C · B^(m+n) · A^(mn)

If that were exact, a new column beside k rows would multiply the count by B·A^k, and one beside
k + 1 rows by A times as much. So k×k, k×(k+1) and (k+1)×(k+1) give A, then B, then C.
"""

from decimal import Decimal
from typing import NamedTuple

from puzzles.layouts.counting import count


class Rule(NamedTuple):
    """The three constants. They are Decimals, since an estimate soon outgrows a float."""

    a: Decimal
    b: Decimal
    c: Decimal

    def estimate(self, rows: int, cols: int) -> Decimal:
        """About how many layouts a grid has. The shorter its short side, the worse this is."""
        return self.c * self.b ** (rows + cols) * self.a ** (rows * cols)

    def error(self, rows: int, cols: int) -> Decimal:
        """How far the estimate is from the exact count, as a share of it."""
        return abs(self.estimate(rows, cols) / count(rows, cols) - 1)


def worth(n: int) -> Decimal:
    """What a cell of n×n is worth: the factor that, taken once for each cell, gives the count."""
    return Decimal(count(n, n)) ** (1 / Decimal(n * n))


def trap(n: int) -> tuple[Decimal, Decimal]:
    """Proved bounds on a cell's worth for every side that n divides, and so on its limit.

    Any layouts of the n×n blocks glue into a layout. Any layout is known from what it leaves in
    the blocks and from the seams, which have fewer than 2n places for each block.
    """
    return worth(n), worth(n) * 4 ** (1 / Decimal(n))


def column_factor(rows: int, cols: int) -> Decimal:
    """What one more column multiplies a grid's count by."""
    return Decimal(count(rows, cols + 1)) / count(rows, cols)


def fit(k: int) -> Rule:
    """The rule that is exact on k×k, k×(k+1) and (k+1)×(k+1)."""
    a = column_factor(k + 1, k) / column_factor(k, k)
    b = column_factor(k, k) / a**k
    return Rule(a, b, count(k, k) / (b ** (2 * k) * a ** (k * k)))
