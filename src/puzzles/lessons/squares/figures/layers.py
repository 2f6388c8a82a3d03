"""Drawings shown a few squares at a time, in true ink, so that each picture is still a grid."""

from collections import Counter
from itertools import chain

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.lessons.squares.figures.beyond import family
from puzzles.lessons.squares.pictures import draw_ink, layers
from puzzles.render import live
from puzzles.render.html import card, figure, group, listed, plural, row
from puzzles.squares import highs
from puzzles.squares.cover import undrawn
from puzzles.squares.model import Drawing, all_squares
from puzzles.squares.search import all_fewest
from puzzles.squares.strategies import STRATEGIES

_BOLD = "Each picture adds the bold squares."


def _built_up(drawing: Drawing, width: float, grow: bool = False) -> Markup:
    so_far, cards = Drawing(drawing.rows, drawing.cols), []
    for layer in layers(drawing.squares):
        picture = draw_ink(so_far, width / drawing.cols, layer)
        so_far = so_far.adding(*layer)
        cards.append(card(picture, plural(len(so_far.squares), "square")))
    return row(cards, tight=True, grow=grow)


def built_up(name: str = "outside-in", n: int = 5, width: float = 120) -> Markup:
    """A strategy's drawing, a few squares at a time. Three pictures or fewer fill a line."""
    drawing = STRATEGIES[name].drawing(n)
    return figure(_built_up(drawing, width, len(layers(drawing.squares)) <= 3), caption=_BOLD)


def best_built_up(rows: int = 3, cols: int = 5, width: float = 120) -> Markup:
    """A best drawing of a small grid, a few squares at a time."""
    drawing = highs.solve(rows, cols).drawing
    return figure(_built_up(drawing, width), caption=f"A best drawing of {rows}×{cols}. {_BOLD}")


def best_kinds(n: int = 4) -> Markup:
    """Every best drawing of the n×n grid, leaving out turns and mirror images."""
    families = [family(drawing) for drawing in all_fewest(n, n)]
    groups = [
        group(f"{plural(families.count(kind), 'drawing')} like this", _built_up(kind, 52))
        for kind in sorted(set(families))
    ]
    return figure(
        *groups,
        caption=f"The best drawings of {n}×{n}, with turns and mirror images counted together. "
        + _BOLD,
    )


def browse_best(n: int = 5) -> Markup:
    """As `best_kinds`, with a slider that shows one kind at a time."""
    kinds = sorted(Counter(map(family, all_fewest(n, n))).items())

    def frame(kind: int) -> Markup:
        drawing, count = kinds[kind - 1]
        alike = f"With its turns and mirror images, this makes {plural(count, 'best drawing')}"
        return figure(_built_up(drawing, 76), caption=f"{alike} of {n}×{n}.")

    numbers = range(1, len(kinds) + 1)
    return live.figure(frame, kind=numbers, labels={"kind": "Kind"}, paper=[{"kind": 1}])


def off_corner(n: int = 5) -> Markup:
    """A best drawing with a square that sits in no corner."""
    for drawing in all_fewest(n, n):
        for top, left, side in drawing.squares:
            if not {top, left} <= {0, n - side}:
                words = f"A best drawing of {n}×{n}. Which square of side {side} is in no corner?"
                return figure(_built_up(drawing, 76), caption=words)
    raise PuzzleError(f"every best drawing of {n}×{n} has all its squares in corners")


def greedy(n: int = 3) -> Markup:
    """Each square in turn draws as many new segments as any could. A tie goes to the largest."""
    so_far, cards = Drawing(n, n), []
    while left := set(undrawn(so_far)):
        gains = {s: len(left.intersection(s.segments())) for s in all_squares(n, n)}
        square = max(gains, key=lambda s: (gains[s], s.side))
        cards.append(card(draw_ink(so_far, 76 / n, [square]), f"{gains[square]} new"))
        so_far = so_far.adding(square)
    return figure(row(cards, tight=True), caption=f"Greed takes {plural(len(cards), 'square')}.")


def openings(n: int = 6) -> Markup:
    """How each strategy begins: its first step in grey, and its second in bold."""
    cards = []
    for strategy in STRATEGIES.values():
        first, second, *_ = strategy.steps(n)
        cards.append(card(draw_ink(Drawing(n, n, first), 114 / n, second), strategy.title))
    return figure(row(cards), caption="The first two steps of each strategy. Can you finish them?")


def all_partners(n: int = 4, name: str = "two-corners") -> Markup:
    """Partners of every size, where two corners or an alternating strategy puts them."""
    drawn = STRATEGIES[name].drawing(n).squares
    upper = {square.side: square for square in drawn if square.row == 0}
    lower = {square.side: square for square in drawn if square.row > 0}
    pairs = [(upper[side], lower[n - side]) for side in range(1, n)]
    cards = [
        card(
            draw_ink(Drawing(n, n, tuple(chain(*pairs[:done]))), 76 / n, pair),
            listed(square.side for square in pair),
        )
        for done, pair in enumerate(pairs)
    ]
    return figure(row(cards, grow=True), caption=f"Partners on the {n}×{n} grid, and their sides.")
