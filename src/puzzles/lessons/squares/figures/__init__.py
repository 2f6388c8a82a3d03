"""The figures and tables of the fewest-squares lessons."""

from puzzles.lessons.squares.figures.beyond import (
    TABLE_SIDE,
    all_best,
    one_best,
    rectangle_table,
    tall_square,
)
from puzzles.lessons.squares.figures.challenge import five_or_four, rules, small_grids
from puzzles.lessons.squares.figures.comparing import (
    chessboard,
    finished,
    limit_table,
    ratio_bars,
    ratio_chart,
    ratio_table,
    retracing,
    step_by_step,
)
from puzzles.lessons.squares.figures.frames import (
    alternating_steps,
    best_so_far,
    checkerboard_missed,
    four_corners,
    partners,
    partners_so_far,
    plan_so_far,
    sliding_square,
    top_corners,
)
from puzzles.lessons.squares.figures.layers import (
    all_partners,
    best_built_up,
    best_kinds,
    browse_best,
    built_up,
    greedy,
    off_corner,
    openings,
)
from puzzles.lessons.squares.figures.proof import (
    crossing,
    egg_boxes,
    line_by_line,
    shaded_spokes,
    spoke_cases,
    the_spokes,
    to_beat,
    two_and_three,
)
from puzzles.lessons.squares.figures.two_rows import middle_line, two_rows, two_rows_missed

__all__ = ["TABLE_SIDE"] + [name for name, thing in sorted(globals().items()) if callable(thing)]
