"""Exercises on part-drawn layouts: in how many ways can one be finished?"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from puzzles.chance import Chance
from puzzles.layouts.listing import covers
from puzzles.layouts.model import Cell, Panel, cells
from puzzles.lessons.layouts.exercises.stock import CELL, THUMB, size, some_cover
from puzzles.lessons.layouts.pictures import draw_panels
from puzzles.render import svg
from puzzles.render.html import listed, plural
from puzzles.render.svg import Picture
from puzzles.teaching.answers import Number
from puzzles.teaching.exercise import Card, Mistake, Row, Task, row
from puzzles.teaching.phrases import added, multiplied

Panels = tuple[Panel, ...]


class Start(NamedTuple):
    """A part-drawn layout."""

    rows: int
    cols: int
    panels: Panels

    def free(self) -> set[Cell]:
        """The cells that no panel covers yet."""
        return set(cells(self.rows, self.cols)).difference(*(p.cells() for p in self.panels))

    def branches(self) -> dict[Panel, list[Panels]]:
        """Each panel that fits on the first free cell, with the completions that begin with it."""
        found: dict[Panel, list[Panels]] = {}
        for cover in _covers(frozenset(self.free())):
            found.setdefault(cover[0], []).append(cover)
        return found

    def draw(self, more: Panels = (), cell: float = THUMB) -> Picture:
        """The panels so far, hatched so that they show on paper too, and some more."""
        fills = ["shade"] * len(self.panels) + ["f8"] * len(more)
        picture = draw_panels(self.rows, self.cols, self.panels + more, cell, fills)
        strokes = [
            ((c + 0.3) * cell, (r + 0.7) * cell, (c + 0.7) * cell, (r + 0.3) * cell)
            for panel in self.panels
            for r, c in panel.cells()
        ]
        frame = svg.boxes([(0, 0, picture.width, picture.height)], "ink-line", svg.wall_width(cell))
        shading = svg.lines(strokes, "muted-line", 1) + frame
        starts = listed(f"row {p.row + 1} column {p.col + 1}" for p in self.panels)
        return picture.adding(shading, f"The shaded panels start at {starts}.")


def start(rows: int, cols: int, free: int, ways: range, chance: Chance, pieces: int = 1) -> Start:
    """A start with so many free cells, in so many pieces, each with a number of ways in range."""
    while True:
        apart = chance.choice(_regions(rows, cols, free, pieces))
        if all(len(_covers(frozenset(piece))) in ways for piece in apart):
            return Start(rows, cols, some_cover(set(cells(rows, cols)).difference(*apart), chance))


@cache
def _regions(rows: int, cols: int, free: int, pieces: int) -> list[list[set[Cell]]]:
    split = (_pieces(set(chosen)) for chosen in combinations(cells(rows, cols), free))
    return [apart for apart in split if len(apart) == pieces]


@cache
def _covers(free: frozenset[Cell]) -> list[Panels]:
    return sorted(covers(set(free)))


def by_first_panel(begun: Start, names: Iterable[str]) -> Row:
    """Every completion, in groups by the panel on the first free cell. Each group has a name."""
    named = zip(begun.branches().values(), names, strict=False)
    return Row(tuple(Card(begun.draw(cover), name) for group, name in named for cover in group))


def _pieces(free: set[Cell]) -> list[set[Cell]]:
    """The free cells, gathered into pieces that share no side."""
    pieces: list[set[Cell]] = []
    for r, c in sorted(free):
        touching = [piece for piece in pieces if piece & {(r - 1, c), (r, c - 1)}]
        pieces = [piece for piece in pieces if piece not in touching]
        pieces.append({(r, c)}.union(*touching))
    return sorted(pieces, key=min)


_PROMPT = (
    "The shaded panels are fixed. In how many ways can the rest of the grid be cut into panels?"
)


def completions(level: int, chance: Chance) -> Task:
    """Count the completions of one free piece, by listing; or of two, by multiplying."""
    return _one_piece(chance) if level == 1 else _two_pieces(chance)


def _one_piece(chance: Chance) -> Task:
    begun = start(3, 3, 4, range(4, 9), chance)
    groups = begun.branches()
    counts = [len(group) for group in groups.values()]
    tally = listed(f"{plural(len(g), 'way')} with a {size(p)} panel" for p, g in groups.items())
    return Task(
        prompt=(_PROMPT + " Sketch each way once.",),
        figure=(row([begun.draw(cell=CELL)]),),
        hints=(
            "Take the first empty cell, reading along the rows. Which panels could cover it?",
            "For each of those panels in turn, in how many ways can you fill what is left?",
        ),
        answer=Number(sum(counts)),
        solution=(
            "Sort the ways by the panel that covers the first empty cell, reading along the "
            f"rows, so that none is missed or drawn twice. That gives {tally}. "
            f"In all, {added(counts)}.",
            by_first_panel(begun, map(size, groups)),
        ),
        mistakes=(
            Mistake(
                Number(sum(counts) - 1), "This misses one, often the one made of single cells."
            ),
            Mistake(
                Number(len(counts)), "This counts the choices for the first panel and stops there."
            ),
            Mistake(
                Number(sum(counts) + 1), "This allows a piece that bends, or draws one way twice."
            ),
        ),
        grids=(begun.draw(cell=CELL),) * 10,
    )


def _two_pieces(chance: Chance) -> Task:
    begun = start(3, 4, 8, range(3, 11), chance, pieces=2)
    ways = [sorted(covers(piece)) for piece in _pieces(begun.free())]
    counts = list(map(len, ways))
    return Task(
        prompt=(_PROMPT,),
        figure=(row([begun.draw(cell=CELL)]),),
        hints=(
            "The empty cells form two pieces. Can any panel lie in both?",
            "Once you know the ways for each piece, do you add them or multiply?",
        ),
        answer=Number(prod(counts)),
        solution=(
            "The empty cells form two pieces that share no side. One can be cut in "
            f"{counts[0]} ways:",
            row(map(begun.draw, ways[0])),
            f"The other can be cut in {counts[1]} ways:",
            row(map(begun.draw, ways[1])),
            f"Any way for the first goes with any way for the second: {multiplied(counts)}.",
        ),
        mistakes=(
            Mistake(
                Number(sum(counts)), "This adds the two counts, though both pieces must be cut."
            ),
        ),
        lines=3,
    )
