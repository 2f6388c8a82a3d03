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
from puzzles.lessons.sampling.figures.forgetting import (
    closing_in,
    levelling,
    lucky_round,
    shared_coins,
    stopped_early,
    worst_cases,
)
from puzzles.lessons.sampling.figures.numbering import ranked_path, rerolls, two_dice, zoom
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
from puzzles.lessons.sampling.figures.runs import (
    choices,
    extremes,
    needed_moves,
    run,
    turned,
    two_paths,
)
from puzzles.lessons.sampling.figures.tosses import (
    after_rounds,
    chains,
    every_toss,
    one_try,
    tossed_line,
)
from puzzles.lessons.sampling.figures.trees import (
    blank_tree,
    countdown,
    counted_tree,
    heaps,
    levelled,
    rival_heaps,
)
from puzzles.lessons.sampling.figures.weights import cancelled, narrowing, top_fork

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
