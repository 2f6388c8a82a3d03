"""Figures for "Spot the fault": one vertex at a time, and why no layout has a fault."""

from collections.abc import Set

from markupsafe import Markup

from puzzles.layouts.model import Cell, Panel, cells
from puzzles.layouts.notation import read
from puzzles.layouts.walls import Wall, faults, inner_vertices, inner_walls, walls_at, walls_of
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.html import card, figure, row
from puzzles.render.svg import Picture

_SKETCH = walls_of(read("AABC;DEBC;DFGG;HHGG")) - {Wall(2, 3, False)}
_STOPS = list(inner_vertices(4, 4))


def window(stop: int = 1) -> Markup:
    """A sketch on 4×4, hidden but for the four cells round one vertex. Stops count from 1."""
    (r, c), cell = _STOPS[stop - 1], 38
    seen = _SKETCH.intersection(walls_at((r, c)))
    pane = [((c - 1) * cell, (r - 1) * cell, 2 * cell, 2 * cell)]
    body = (
        svg.boxes([(0, 0, 4 * cell, 4 * cell)], "shade grid-line", 1)
        + svg.boxes(pane, "paper accent-line", 1.5)
        + svg.grid(4, 4, cell)
        + svg.lines(pictures.segments(seen, cell), "ink-line", 4)
    )
    words = f"Four cells of a covered 4 by 4 grid, with {pictures.describe_walls(seen)}."
    return figure(Picture(4 * cell, 4 * cell, body, words), caption="The window shows four cells.")


def telltale() -> int:
    """The one stop at which the window shows a fault."""
    [vertex] = faults(4, 4, _SKETCH)
    return _STOPS.index(vertex) + 1


def uncovered() -> Markup:
    """The sketch that the window looks at, whole."""
    [(r, c)] = wrong = faults(4, 4, _SKETCH)
    picture = pictures.draw_walls(4, 4, _SKETCH, 32, wrong, tinted=region(4, _SKETCH, (r, c)))
    return figure(picture, caption="The whole sketch. The coloured piece is not a rectangle.")


def _between(wall: Wall) -> set[Cell]:
    """The two cells that a place lies between."""
    r, c, vertical = wall
    return {(r, c), (r, c - 1) if vertical else (r - 1, c)}


def region(side: int, walls: Set[Wall], start: Cell) -> set[Cell]:
    """The cells of a square grid that can be reached from one without crossing a wall."""
    doors = [_between(place) for place in inner_walls(side, side) if place not in walls]
    reached = {start}
    while more := {cell for door in doors if door & reached for cell in door} - reached:
        reached |= more
    return reached


def _fence(inside: Set[Cell]) -> frozenset[Wall]:
    return frozenset(place for place in inner_walls(4, 4) if len(_between(place) & inside) == 1)


# The corner is at the middle of 4×4. Two ways of adding walls to it, each with its choices.
_STAR, _CORNER = (2, 2), frozenset({Wall(1, 2, True), Wall(2, 1, False)})
FENCES = {
    "none": frozenset(),
    "tight": _fence({(1, 2), (2, 1), _STAR}),
    "square": _fence(set(cells(2, 2, 1, 1))),
    "wide": _fence(set(cells(3, 3, 1, 1))),
}
BOXES = {"none": frozenset(), "small": _fence({(1, 1)}), "large": _fence(set(cells(2, 2)))}


def rescue(fence: frozenset[Wall] = FENCES["tight"], box: frozenset[Wall] = frozenset()) -> Markup:
    """A corner among other walls, with what is wrong with the piece that bends round it."""
    walls, cell = _CORNER | fence | box, 42
    piece = region(4, walls, _STAR)
    (top, left), (bottom, right) = min(piece), max(piece)
    rectangle = piece == set(Panel(top, left, bottom - top + 1, right - left + 1).cells())
    picture = pictures.draw_walls(4, 4, walls, cell, [_STAR], tinted=piece)
    return figure(
        _starred(picture, _STAR, cell),
        caption="✗ The star's piece is a rectangle, but the corner's walls have it on both sides."
        if rectangle
        else "✗ The star's piece is not a rectangle.",
    )


def _starred(picture: Picture, star: Cell, cell: float) -> Picture:
    r, c = star
    sign = svg.text((c + 0.55) * cell, (r + 0.55) * cell, "★", size=cell / 2)
    return picture.adding(sign, f"A star is in row {r + 1}, column {c + 1}.")


def swallowed(fault: str = "corner") -> Markup:
    """The proof that no layout has a "corner", or a "crack", in three pictures."""
    up, _, _, left = walls_at((1, 1))
    walls, block, cell = {"corner": {up, left}, "crack": {up}}[fault], set(cells(2, 2)), 38

    def step(tinted: Set[Cell]) -> Picture:
        return _starred(pictures.draw_walls(2, 2, walls, cell, tinted=tinted), (1, 1), cell)

    inside = svg.lines(pictures.segments(walls, cell), "bad-line", 6)
    steps = {
        "No wall parts these three.": step(block - {(0, 0)}),
        "A rectangle takes all four.": step(block),
        "✗ Same panel on both sides.": step(block).adding(inside, "The walls are inside it."),
    }
    return figure(
        row((card(picture, words) for words, picture in steps.items()), grow=True),
        caption=f"The four cells round a {fault}. The star's panel is coloured.",
    )


def lone_wall() -> Markup:
    """A crack on 3×3, where the places that do not touch it are undecided."""
    star, cell = (1, 1), 44
    unknown = set(inner_walls(3, 3)).difference(walls_at(star))
    picture = pictures.draw_walls(3, 3, {walls_at(star)[0]}, cell, [star], unknown)
    return figure(_starred(picture, star, cell), caption="One wall is left at the ringed vertex.")
