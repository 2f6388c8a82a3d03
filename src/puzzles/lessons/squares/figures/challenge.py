"""The rules, and the smallest grids."""

from dataclasses import replace

from markupsafe import Markup

from puzzles.lessons.squares.pictures import draw, draw_ink
from puzzles.render import svg
from puzzles.render.html import card, figure, plural, row
from puzzles.render.svg import Picture
from puzzles.squares.measures import ink
from puzzles.squares.model import Drawing, Square
from puzzles.squares.search import all_fewest
from puzzles.squares.strategies import STRATEGIES


def rules() -> Markup:
    """What may be drawn, and what may not."""
    cell, grid = 19, Drawing(4, 4)

    def wrong(outline: str, words: str) -> Picture:
        blank = draw_ink(grid, cell)
        shape = svg.element("path", "bad-line", d=outline, stroke_width=2.4, stroke_dasharray="5 5")
        return replace(blank, body=blank.body + shape, description=words)

    oblong = f"M{cell} {cell}h{3 * cell}v{2 * cell}h{-3 * cell}z"
    tilted = f"M{2 * cell} 0l{2 * cell} {2 * cell}l{-2 * cell} {2 * cell}l{-2 * cell} {-2 * cell}z"
    cards = [
        card(draw_ink(grid, cell, [Square(0, 0, 3), Square(2, 2, 2)]), "✓ Squares may overlap"),
        card(wrong(oblong, "A 2 by 3 rectangle on a 4 by 4 grid."), "✗ Not a square"),
        card(wrong(tilted, "A tilted square across a 4 by 4 grid."), "✗ Not on the lines"),
    ]
    return figure(
        row(cards),
        caption="A square may be any size that fits inside the grid. Only its outline counts.",
    )


def small_grids(largest: int = 5) -> Markup:
    """A best drawing of each square grid up to a size."""
    cards = []
    for n in range(1, largest + 1):
        clearest = min(all_fewest(n, n), key=ink)
        count = plural(len(clearest.squares), "square").replace(" ", "\N{NO-BREAK SPACE}")
        cards.append(card(draw(clearest, 26), f"{n}×{n}", count))
    return figure(
        row(cards),
        caption="Best drawings. Sides that share a line are set a little apart, so that you can "
        "follow each square.",
    )


def five_or_four() -> Markup:
    """A drawing of 3×3 with no square to spare, beside a better one."""
    drawings = STRATEGIES["two-corners"].drawing(3), *all_fewest(3, 3)
    return figure(
        row(card(draw(d, 34), plural(len(d.squares), "square")) for d in drawings),
        caption="Neither drawing has a square to spare, yet one is better. Sides are "
        "set a little apart so that you can follow each square.",
    )
