"""Figures for the lessons on random layouts."""

from puzzles.lessons.sampling.figures.exact import (
    descent,
    kept_tosses,
    numbered,
    rejection,
    weighted_tree,
)
from puzzles.lessons.sampling.figures.flips import (
    bias_chart,
    chances,
    dice,
    expected_tally,
    last_step,
    moves,
    panel_counts,
    probability_tree,
    steps,
)
from puzzles.lessons.sampling.figures.rooms import (
    exact_settling,
    family,
    one_line,
    rounds,
    twins,
    two_rooms,
    two_starts,
    vertex_cases,
)
from puzzles.lessons.sampling.figures.trees import blank_tree, countdown, counted_tree, heaps

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
