"""Questions about what rounds of redrawing do to a room."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from statistics import mean

import numpy as np

from puzzles import layouts
from puzzles.layouts import Layout
from puzzles.lessons.layouts.pictures import draw
from puzzles.lessons.sampling.asks.redrawing import family
from puzzles.sampling import coin_flip, settling
from puzzles.sampling.redraw import Walls, one_round
from puzzles.teaching.asking import Option, Question, choose


def pooled(layout: str = "AB;AB") -> Fraction:
    """A layout's chance, if coin flips make it and then its horizontal line is redrawn."""
    return mean(map(coin_flip.chance, family(layout)))


def all_heads(layout: str = "AAB;AAC;DDC") -> Question:
    """Choose what a layout becomes in a round whose every coin says "wall"."""
    start = layouts.read(layout)
    rows, cols = start.rows, start.cols
    every, had = set(layouts.inner_walls(rows, cols)), set(layouts.walls_of(start))
    ends = {
        "A": (
            had | {w for w in every if not w.vertical},
            "That is half way. The vertical lines come next.",
        ),
        "B": (every, ""),
        "C": (had, "A chain that is not forced follows its coin, and every coin says wall."),
    }
    return choose(
        Option(name, walls == every, says, draw(layouts.from_walls(rows, cols, walls), 22))
        for name, (walls, says) in ends.items()
    )


def unlucky(n: int) -> Fraction:
    """The chance that none of n rounds on 2×2 has every coin say "wall"."""
    return (1 - Fraction(1, 2 ** len(layouts.inner_walls(2, 2)))) ** n


def walls_from(layout: Layout) -> Walls:
    """A layout, ready to be redrawn."""
    owners = np.array(layout.owners())[..., None]
    return Walls(owners[1:] != owners[:-1], owners[:, 1:] != owners[:, :-1])


def chances_after(rounds: int, full: bool = False) -> dict[Layout, float]:
    """Each 2×2 layout's chance after a fixed number of rounds, from no walls or every wall."""
    every = list(layouts.all_layouts(2, 2))
    start = every.index(Walls.filled(2, 2, full).layout())
    return _by_panels(np.linalg.matrix_power(settling.transitions(2, 2), rounds)[start])


def chances_at_meeting() -> dict[Layout, float]:
    """Each 2×2 layout's chance of being the one in which a full and an empty twin first meet."""
    every = list(layouts.all_layouts(2, 2))
    faces = np.array(list(product((False, True), repeat=4))).T  # every fall of the coins at once
    coins, falls = Walls(faces[None, :2], faces[2:, None]), faces.shape[1]
    ends = []
    for layout in every:
        after = one_round(Walls(*(part.repeat(falls, 2) for part in walls_from(layout))), coins)
        ends.append([every.index(after.layout(fall)) for fall in range(falls)])
    # From a pair, they meet in the next round, or go on to another pair: found = meet + go × found.
    pairs = list(product(range(len(every)), repeat=2))
    meet, go = np.zeros((len(pairs), len(every))), np.zeros((len(pairs), len(pairs)))
    for at, (one, other) in enumerate(pairs):
        for a, b in zip(ends[one], ends[other], strict=True):
            if a == b:
                meet[at, a] += 1 / falls
            else:
                go[at, pairs.index((a, b))] += 1 / falls
    full, empty = (every.index(Walls.filled(2, 2, wall).layout()) for wall in (True, False))
    return _by_panels(np.linalg.solve(np.eye(len(pairs)) - go, meet)[pairs.index((full, empty))])


def _by_panels(chances: Iterable[float]) -> dict[Layout, float]:
    found = zip(layouts.all_layouts(2, 2), map(float, chances), strict=True)
    return dict(sorted(found, key=lambda item: len(item[0].panels)))
