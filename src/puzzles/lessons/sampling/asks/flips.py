"""Questions about the coin-flip sampler's moves, and the counters that follow them."""

from fractions import Fraction
from math import lcm, prod

from puzzles import layouts
from puzzles.lessons.sampling.move_tree import ends
from puzzles.lessons.sampling.pictures import draw_steps
from puzzles.render.svg import Picture
from puzzles.sampling import coin_flip, tree
from puzzles.sampling.coin_flip import Step
from puzzles.teaching.asking import Option, Question, choose

_WHY = {
    ("new", True): "A new panel can start on any empty cell.",
    ("widen", True): "The panel on the left began in this row, so it can widen.",
    ("widen", False): "The panel on the left began in a higher row. Widening would make an L.",
    ("grow", True): "The dot is under the left end of the panel above, so that panel can grow.",
    ("grow", False): "The dot is not under the left end of the panel above, so that cannot grow.",
}


def before(layout: str, row: int, col: int, cell: float = 44) -> Picture:
    """A layout as far as it is drawn on reaching a cell, counted from 1. A dot marks that cell."""
    made = layouts.read(layout)
    done = [step for step in coin_flip.trace(made) if step.cell < (row - 1, col - 1)]
    return draw_steps(made.rows, made.cols, done, cell, (row - 1, col - 1))


def open_moves(layout: str, row: int, col: int) -> Question:
    """Tick the moves open at an inner cell, on the way to a layout."""
    step = _visits(layout)[row - 1, col - 1]
    options = (
        Option(move, move in step.moves, _WHY[move, move in step.moves])
        for move in ("new", "widen", "grow")
    )
    return choose(options, several=True)


def needed(layout: str, row: int, col: int) -> Question:
    """Tick each move at a cell that keeps a target layout within reach."""
    step = _visits(layout)[row - 1, col - 1]
    harm = {
        "new": "That walls this cell off from the rest of its panel, and no move rubs a wall out.",
        "widen": "That joins this cell to the panel on its left. In the target they are apart.",
        "grow": "That joins this cell to the panel above. In the target they are apart.",
    }
    says = harm | {step.move: "Look at the target’s panel on this cell. Where did it begin?"}
    return choose((Option(move, move == step.move, says[move]) for move in step.moves), True)


def chance(node: tree.Node) -> Fraction:
    """The chance that coin flips reach a node."""
    return Fraction(1, prod(len(step.moves) for step in node.steps))


def counters() -> int:
    """The fewest counters that coin flips share out with none cut."""
    return lcm(*(chance(end.node).denominator for end in ends()))


def heaps() -> list[int]:
    """How many of those counters reach each end."""
    return [int(counters() * chance(end.node)) for end in ends()]


def _visits(layout: str) -> dict[tuple[int, int], Step]:
    return {step.cell: step for step in coin_flip.trace(layouts.read(layout))}
