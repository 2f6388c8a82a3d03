"""Figures for "Is the rule enough?": a grid where it is not, and the proof's growing region."""

from itertools import pairwise

from markupsafe import Markup

from puzzles.layouts.model import Panel, cells
from puzzles.layouts.walls import Wall, fault, inner_vertices, pattern_at
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.html import card, figure, listed, row
from puzzles.render.svg import Picture

_ROWS, _COLS = 5, 5
_TOP, _LEFT = 1, 1  # the region's first cell

# Each stage of the proof: the height and width known to be in the region, its walls, a caption.
STAGES = {
    "first cell": (1, 1, "", "The cells are numbered in reading order."),
    "two walls": (1, 1, "top left", "The grey cells come earlier, so they are outside the region."),
    "strip": (1, 3, "top left right", "The first strip is walled on top and at each end."),
    "second row": (2, 3, "top left right", "There is no floor, so both sides carry on down."),
    "third row": (3, 3, "top left right", "Again there is no floor, so both sides carry on."),
    "floor": (3, 3, "top left right bottom", "This floor is whole, so it closes a rectangle."),
}


def bitten(bite: int = 2) -> Markup:
    """A 4×4 grid with one straight cut, less a square of so many cells a side at its top right."""
    cell, edge = 36, 4 - bite
    outline = [(0, 0), (edge, 0), (edge, bite), (4, bite), (4, 4), (0, 4), (0, 0)]
    border = [(a * cell, b * cell, c * cell, d * cell) for (a, b), (c, d) in pairwise(outline)]
    inside = [(r, c) for r, c in inner_vertices(4, 4) if c < edge or r > bite]
    piece = [(cell, 0, (edge - 1) * cell, 4 * cell), (cell, bite * cell, 3 * cell, edge * cell)]
    body = (
        svg.boxes([(0, 0, cell, 4 * cell)], "f6")
        + svg.boxes(piece, "f0")
        + svg.grid(4, edge, cell)
        + Picture(4 * cell, edge * cell, svg.grid(edge, 4, cell), "").at(0, bite * cell)
        + svg.lines([*border, (cell, 0, cell, 4 * cell)], "ink-line", 2.5)
        + "".join(svg.circle(c * cell, r * cell, 4, "ink") for r, c in inside)
    )
    less = f", without the {bite} by {bite} block at its top right" * (bite > 0)
    words = f"A 4 by 4 grid{less}. One cut parts off the first column."
    return figure(Picture(4 * cell, 4 * cell, body, words), caption="The dots are the vertices.")


def growing(stage: str = "strip") -> Markup:
    """What the proof knows of a region at one of its STAGES."""
    height, width, sides, caption = STAGES[stage]
    return figure(_known(Panel(_TOP, _LEFT, height, width), sides.split()), caption=caption)


def open_top() -> Markup:
    """The first strip, before its top is known to be walled."""
    picture = _known(Panel(_TOP, _LEFT, 1, 3), ["left", "right"], dashed=True)
    return figure(picture, caption="This strip has three cells, but it could have any number.")


def half_floors(cell: float = 24) -> Markup:
    """The two things that can happen where a strip's floor stops partway along."""
    strip = {Wall(0, 1, True), Wall(0, 4, True), Wall(1, 1, False)}
    cards = []
    for walls in strip, strip | {Wall(1, 2, True)}:
        lines = [*pictures.segments(walls, cell), (cell, 0, 4 * cell, 0)]
        kind = fault(pattern_at((1, 2), walls))
        body = (
            svg.boxes([(0, 0, 5 * cell, 2 * cell)], "paper")
            + svg.boxes([(cell, 0, 3 * cell, cell)], "f0")
            + svg.grid(2, 5, cell)
            + svg.lines(lines, "ink-line", 3)
            + svg.circle(2 * cell, cell, cell / 3, "bad-line", 2)
        )
        words = f"A strip with a floor under its first cell only. The floor ends in a {kind}."
        cards.append(card(Picture(5 * cell, 2 * cell, body, words), f"✗ {kind}"))
    return figure(row(cards), caption="A floor that stops partway along.")


def _known(part: Panel, sides: list[str], dashed: bool = False, cell: float = 32) -> Picture:
    """A block of the region with some sides walled. If `dashed`, only its first cell has a top."""
    x, y, w, h = part.col * cell, part.row * cell, part.width * cell, part.height * cell
    edges = {
        "top": (x, y, x + w, y),
        "left": (x, y, x, y + h),
        "right": (x + w, y, x + w, y + h),
        "bottom": (x, y + h, x + w, y + h),
    }
    earlier = [(0, 0, _COLS * cell, y), (0, y, x, cell)]
    numbers = (
        svg.text((c + 0.5) * cell, (r + 0.5) * cell, i, size=12)
        for i, (r, c) in enumerate(cells(_ROWS, _COLS), 1)
    )
    body = (
        svg.boxes([(0, 0, _COLS * cell, _ROWS * cell)], "paper grid-line", 1)
        + svg.boxes(earlier if sides else [], "shade")
        + svg.boxes([(x, y, w, h)], "f0")
        + svg.grid(_ROWS, _COLS, cell)
        + svg.lines([(x + cell, y, x + w, y)] * dashed, "accent-line", 3, "4 6")
        + svg.lines([edges[side] for side in sides] + [(x, y, x + cell, y)] * dashed, "ink-line", 4)
        + "".join(numbers)
    )
    walled = f", walled on its {listed(sides)}" if sides else ""
    words = (
        f"A {_ROWS} by {_COLS} grid, numbered in reading order. A {part.height} by {part.width} "
        f"block is coloured, starting at cell {_TOP * _COLS + _LEFT + 1}{walled}."
    )
    return Picture(_COLS * cell, _ROWS * cell, body, words)
