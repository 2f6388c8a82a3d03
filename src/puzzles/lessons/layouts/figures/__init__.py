"""The comic grid's figures, one module for each lesson."""

from puzzles.lessons.layouts.figures.by_computer import (
    by_panels,
    first_gap,
    gallery,
    next_panel,
    one_page,
    search_tree,
    tree_start,
)
from puzzles.lessons.layouts.figures.by_hand import (
    bent_page,
    blank_cases,
    case_check,
    corner_choices,
    one_setting,
    proof_steps,
    six_cases,
    suspects,
    vertex_patterns,
)
from puzzles.lessons.layouts.figures.columns import (
    matrix,
    matrix_pictures,
    matrix_power,
    one_vertex,
    push,
    recurrence_check,
    seams,
    spread,
    states,
    three_columns,
    totals,
)
from puzzles.lessons.layouts.figures.counts import (
    big_page,
    cell_factors,
    class_table,
    growth_chart,
    one_more_column,
    rectangle_table,
    rule_errors,
    square_table,
)
from puzzles.lessons.layouts.figures.cutting import (
    cut_choices,
    cut_table,
    cutting_steps,
    first_cuts,
    guillotine_share,
    other_first_cut,
    pinwheels,
    three_kinds,
)
from puzzles.lessons.layouts.figures.question import (
    all_wall_sets,
    allowed,
    blank_grid,
    numbered_walls,
    pages,
    repeats,
    short_poster,
    stacked,
    strips,
    three_strips,
    tossed,
)
from puzzles.lessons.layouts.figures.turns import (
    burnside,
    census,
    class_sizes,
    eight_moves,
    fixed_layouts,
    fixed_table,
    odd_one_out,
    sheets,
    tick_table,
    tied_vertices,
    unfinished,
)

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
