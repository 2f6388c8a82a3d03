"""The comic grid's questions on pictures, and the numbers that its blanks need, by topic."""

from puzzles.lessons.layouts.asks.by_computer import found_second, laid
from puzzles.lessons.layouts.asks.by_hand import endings, shared_places
from puzzles.lessons.layouts.asks.columns import (
    fold_joins,
    follow,
    join_count,
    joins,
    mixtures,
    state_count,
    tally,
)
from puzzles.lessons.layouts.asks.converse import floors, next_row
from puzzles.lessons.layouts.asks.cutting import (
    cut_sum,
    cuttable,
    first_cuts,
    right_across,
    sure_cut,
    with_cuts,
)
from puzzles.lessons.layouts.asks.gluing import extra_cell, on_seams
from puzzles.lessons.layouts.asks.keeping import (
    fitting,
    images_without_lines,
    no_line,
    same_gap,
    starting,
)
from puzzles.lessons.layouts.asks.question import broken_pages, repeats
from puzzles.lessons.layouts.asks.turns import (
    beside_square,
    fixed,
    in_classes,
    moves_between,
    odd_one_out,
    size,
    sizes,
    ticks,
    with_pieces,
)
from puzzles.lessons.layouts.asks.vertex_rule import repair, same_panel, suspects, tap_faults
from puzzles.lessons.layouts.figures.gluing import about, cut_stages, trap_ends
from puzzles.lessons.layouts.figures.matches import census_steps, named_symmetries, one_of_each_size
from puzzles.lessons.layouts.figures.overlaps import beside_tall, set_sizes, with_more_cuts
from puzzles.lessons.layouts.figures.pushing import fold_ways
from puzzles.lessons.layouts.figures.trimming import plan_steps

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
