"""The questions on fewest squares, and the numbers that their blanks need, by topic."""

from puzzles.lessons.squares.asks.challenge import draw_best, new_segments
from puzzles.lessons.squares.asks.comparing import (
    alternating,
    checkerboard_misses,
    left_for_the_border,
    switch_to_skip,
)
from puzzles.lessons.squares.asks.construction import (
    in_every_best,
    lines_from_the_top,
    two_for_the_spokes,
)
from puzzles.lessons.squares.asks.counts import (
    alternating_ink,
    big_sizes,
    checkerboard_squares,
    ink_of,
    needed_limit,
    record,
    segment_count,
    spoke_count,
    squares_of,
    two_corners_squares,
    two_rows_record,
)
from puzzles.lessons.squares.asks.proof import (
    for_a_crossing,
    most_spokes,
    only_the_border_spans,
    spokes_drawn,
)
from puzzles.lessons.squares.asks.rectangles import for_the_middle_line, over_the_rule

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
