"""A layout's path through the tree of moves, as the lessons' questions need it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from itertools import accumulate, pairwise
from math import prod

from puzzles import layouts
from puzzles.render.html import plural
from puzzles.sampling import coin_flip, tree


def nodes(layout: str) -> list[tree.Node]:
    """The nodes on the way to a layout, from the root."""
    made = layouts.read(layout)
    moves = [step.move for step in coin_flip.trace(made)[1:]]
    return list(accumulate(moves, tree.Node.branch, initial=tree.root(made.rows, made.cols)))


def completions(rows: int, cols: int, *moves: coin_flip.Move) -> int:
    """How many layouts begin with these moves, after the first cell."""
    return reduce(tree.Node.branch, moves, tree.root(rows, cols)).completions


def skipped(layout: str) -> Iterator[int]:
    """The size of each block of layouts that a layout's path skips. They add up to its rank."""
    for node, taken in pairwise(nodes(layout)):
        yield from (branch.completions for branch in node.branches[: node.branches.index(taken)])


def product(layout: str) -> str:
    """The weighted chances along a layout's path, written out and not cancelled."""
    counts = pairwise(node.completions for node in nodes(layout))
    return " × ".join(f"{after}/{before}" for before, after in counts)


def dice(side: int) -> int:
    """How many dice are on the path to a square room of single cells."""
    return sum(len(step.moves) == 3 for step in coin_flip.walk(side, side, lambda *_: "new"))


def coins_and_dice(coins: int, rolls: int) -> str:
    """The choices on a path, in words: "2 coins and 1 die"."""
    return f"{plural(coins, 'coin')} and {plural(rolls, 'die', 'dice')}"


def slips(layout: str) -> dict[int | Fraction, str]:
    """Likely wrong chances for a layout under coin flips, each with what it shows."""
    ways = [len(step.moves) for step in coin_flip.trace(layouts.read(layout))]
    coins, rolls = ways.count(2), ways.count(3)
    found: dict[int | Fraction, str] = {
        Fraction(1, 2**a * 3**b): f"That is {coins_and_dice(a, b)}. Count again."
        for a in range(len(ways) + 1)
        for b in range(len(ways) + 1 - a)
    }
    added = Fraction(1, 2 * coins + 3 * rolls)
    found.setdefault(added, "That adds the 2s and 3s. Each one divides again.")
    found[prod(ways)] = "The layout comes once in that many runs. Write its chance as a fraction."
    del found[Fraction(1, prod(ways))]
    return found
