"""Counts measured on real grids and drawings, to which a reader's formula in n is held."""

from fractions import Fraction

from puzzles.squares import STRATEGIES, all_segments, fewest, ink, ratio_limits, spokes


def record(n: int) -> int:
    """The fewest squares that draw n×n."""
    return fewest(n, n).count


def two_rows_record(n: int) -> int:
    """The fewest squares that draw 2×n."""
    return fewest(2, n).count


def spoke_count(n: int) -> int:
    """How many spokes n×n has."""
    return len(spokes(n, n))


def segment_count(n: int) -> int:
    """How many segments n×n has, with its border."""
    return len(all_segments(n, n))


def big_sizes(n: int) -> int:
    """How many sizes of square go in all four corners of n×n."""
    return sum(len(step) == 4 for step in STRATEGIES["four-corners"].steps(n))


def squares_of(strategy: str, n: int) -> int:
    """How many squares a strategy takes on n×n."""
    return len(STRATEGIES[strategy].drawing(n).squares)


def ink_of(strategy: str, n: int) -> int:
    """How much ink a strategy uses on n×n."""
    return ink(STRATEGIES[strategy].drawing(n))


def needed_limit(strategy: str) -> Fraction:
    """What a strategy's needed ÷ ink tends to."""
    return ratio_limits(STRATEGIES[strategy]).needed_per_drawn


def checkerboard_squares(n: int) -> int:
    """How many squares the checkerboard takes on n×n."""
    return squares_of("checkerboard", n)


def two_corners_squares(n: int) -> int:
    """How many squares two corners takes on n×n."""
    return squares_of("two-corners", n)


def alternating_ink(n: int) -> int:
    """How much ink alternating uses on n×n."""
    return ink_of("outside-in", n)
