"""The comic grid's figures, one module for each lesson."""

from puzzles.lessons.layouts.figures.by_computer import (
    by_panels,
    first_gap,
    fork,
    gallery,
    in_order,
    next_panel,
    one_page,
    replay,
    search_step,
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
from puzzles.lessons.layouts.figures.converse import bitten, growing, half_floors, open_top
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
from puzzles.lessons.layouts.figures.gluing import (
    between_sides,
    blocks,
    cell_worth,
    column_worth,
    cut_apart,
    glue,
    rule_at,
    trap,
)
from puzzles.lessons.layouts.figures.keeping import (
    all_without_lines,
    building,
    by_first_panel,
    fair_boards,
    first_panels,
    press,
)
from puzzles.lessons.layouts.figures.matches import (
    census_step,
    dealt,
    mirror_pairs,
    symmetric_walls,
    trips,
    turned,
    turned_sheet,
    unchanged_by_case,
)
from puzzles.lessons.layouts.figures.overlaps import (
    counted_once,
    cut_totals,
    each_cut,
    partners,
    tall_panel,
)
from puzzles.lessons.layouts.figures.pushing import (
    fold,
    frieze,
    mixture,
    near_fold,
    pushed,
    ratio_line,
    second_push,
)
from puzzles.lessons.layouts.figures.question import (
    all_wall_sets,
    allowed,
    blank_grid,
    book,
    numbered_walls,
    one_more_cell,
    pages,
    repeats,
    short_poster,
    stacked,
    strips,
    three_strips,
    tossed,
)
from puzzles.lessons.layouts.figures.settings import hero, places_of, turned_setting
from puzzles.lessons.layouts.figures.tempting import (
    closing_in,
    made_both_ways,
    ninety_six,
    not_on_poster,
    one_block,
    poster_test,
)
from puzzles.lessons.layouts.figures.trimming import (
    replay_plan,
    right_across,
    three_fates,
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
from puzzles.lessons.layouts.figures.vertex_rule import (
    lone_wall,
    rescue,
    swallowed,
    uncovered,
    window,
)

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
