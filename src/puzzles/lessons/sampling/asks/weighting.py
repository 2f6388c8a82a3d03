"""Questions about weighting each move by its completions."""

from functools import reduce
from itertools import accumulate, pairwise

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.lessons.sampling.pictures import draw_board
from puzzles.sampling import coin_flip, redraw, tree
from puzzles.teaching.asking import Option, Question, choose


def fair_room(side: int = 32, seed: int = 1) -> Question:
    """Choose which of two rooms was cut nearly fairly, and not by coin flips."""
    flips = coin_flip.sample(side, side, Chance(seed))
    fair = redraw.sample(side, side, Chance(seed))
    says = (
        f"Room A has {len(flips.panels)} panels, and room B has {len(fair.panels)}. "
        "On 2×2, which kind of layout did the coins favour?"
    )
    return choose(
        [
            Option("Room A", False, says, draw_board(flips, 7 * side)),
            Option("Room B", True, picture=draw_board(fair, 7 * side)),
        ]
    )


def nodes(layout: str) -> list[tree.Node]:
    """The nodes on the way to a layout, from the root."""
    made = layouts.read(layout)
    moves = [step.move for step in coin_flip.trace(made)[1:]]
    return list(accumulate(moves, tree.Node.branch, initial=tree.root(made.rows, made.cols)))


def completions(rows: int, cols: int, *moves: coin_flip.Move) -> int:
    """How many layouts begin with these moves, after the first cell."""
    return reduce(tree.Node.branch, moves, tree.root(rows, cols)).completions


def product(layout: str) -> str:
    """The weighted chances along a layout's path, written out and not cancelled."""
    counts = pairwise(node.completions for node in nodes(layout))
    return " × ".join(f"{after}/{before}" for before, after in counts)
