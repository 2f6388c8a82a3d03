"""Figures that move in "Counting by hand": a vertex's places, its ways, and a setting turned."""

from markupsafe import Markup

from puzzles.layouts.cases import BOTTOM, CENTRE, LEFT, RIGHT, TOP, finishes
from puzzles.layouts.notation import read
from puzzles.layouts.walls import Vertex, Wall, from_walls, inner_vertices, walls_at, walls_of
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.html import card, figure, listed, plural, row

_SIDES = {"top": TOP, "right": RIGHT, "bottom": BOTTOM, "left": LEFT}
_NAMES = ("top left", "top right", "bottom left", "bottom right")
VERTICES = dict(zip(_NAMES, inner_vertices(3, 3), strict=True))


def places_of(vertex: Vertex = (1, 1)) -> Markup:
    """The 3×3 grid, with the four places that touch one vertex marked."""
    cell = 46
    grid = pictures.draw_walls(3, 3, set(), cell, undecided=set(walls_at(vertex)))
    dots = (
        svg.circle(c * cell, r * cell, 8 if (r, c) == vertex else 4, "ink")
        for r, c in VERTICES.values()
    )
    return figure(grid.adding("".join(dots)), caption="The dashed places touch the big dot.")


def hero(a: int = 1, b: int = 1, c: int = 1, d: int = 1) -> Markup:
    """The layout with a walled centre whose vertices, in reading order, finish in these ways."""
    cell, chosen = 48, zip(VERTICES.values(), (a, b, c, d), strict=True)
    outer = {wall for vertex, way in chosen for wall in finishes(vertex, CENTRE)[way - 1]}
    layout = from_walls(3, 3, CENTRE | outer)
    star = svg.text(1.5 * cell, 1.5 * cell, "★", size=24)
    return figure(
        pictures.draw(layout, cell).adding(star),
        caption=f"A layout with {plural(len(layout.panels), 'panel')}.",
    )


def _quarter_turn(wall: Wall) -> Wall:
    """Where a clockwise quarter turn of the 3×3 grid takes a wall."""
    r, c, vertical = wall
    return Wall(c, 3 - r - vertical, not vertical)


def turned_setting(turns: int = 0) -> Markup:
    """A layout after so many quarter turns, beside its setting, which has three walls."""
    walls, cell = set(walls_of(read("ABB;CDE;CDF"))), 36
    for _ in range(turns):
        walls = set(map(_quarter_turn, walls))
    centre = walls & CENTRE
    sides = [name for name, wall in _SIDES.items() if wall in centre]
    bold = svg.lines(pictures.segments(centre, cell), "ink-line", 5)
    shown = {"the setting": centre, "one of its layouts": walls}
    return figure(
        row(
            card(pictures.draw_walls(3, 3, each, cell, tinted={(1, 1)}).adding(bold), words)
            for words, each in shown.items()
        ),
        caption=f"Walls at the {listed(sides)}.",
    )
