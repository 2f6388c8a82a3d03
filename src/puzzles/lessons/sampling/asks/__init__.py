"""The questions on random layouts, and the numbers that their blanks need, by topic."""

from puzzles.lessons.sampling.asks.flips import before, counters, heaps, needed, open_moves
from puzzles.lessons.sampling.asks.measuring import (
    RIVAL,
    coins_and_dice,
    dice,
    dice_cells,
    likeliest,
    one_in,
    slips,
    surplus,
)
from puzzles.lessons.sampling.asks.numbering import (
    next_move,
    on_the_way,
    skipped,
    unranked,
    why_next,
)
from puzzles.lessons.sampling.asks.redrawing import (
    beside,
    chains,
    family,
    forced,
    keep,
    rubbed_line,
    rubbed_out,
    still_empty,
)
from puzzles.lessons.sampling.asks.rounds import (
    all_heads,
    chances_after,
    chances_at_meeting,
    pooled,
    unlucky,
    walls_from,
)
from puzzles.lessons.sampling.asks.weighting import completions, fair_room, nodes, product

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
