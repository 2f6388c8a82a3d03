"""Questions on the converse: walls that keep the vertex rule make rectangles."""

from collections.abc import Set

from puzzles.layouts.walls import (
    Vertex,
    Wall,
    fault,
    pattern_at,
    wall_sets,
)
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.svg import Picture
from puzzles.teaching.asking import Option, Question, choose, tap
from puzzles.teaching.phrases import LETTERS

_WIDE = 3  # cells in the strip that the converse follows; it starts at row 0, column 1
_TOP = {Wall(0, col, False) for col in range(1, _WIDE + 1)}
_SIDES = {Wall(0, 1, True), Wall(0, _WIDE + 1, True)}


def floors() -> Question:
    """Tick each floor under a strip that can keep the rule, whatever walls hang below it."""
    places = [Wall(1, col, False) for col in range(1, _WIDE + 1)]

    def can_keep(vertex: Vertex, floor: Set[Wall]) -> bool:
        below = wall_sets([Wall(*vertex, True)])
        return any(not fault(pattern_at(vertex, floor | more)) for more in below)

    def option(letter: str, floor: Set[Wall]) -> Option:
        fine = all(can_keep((1, col), floor) for col in range(2, _WIDE + 1))
        says = (
            f"In {letter}, does anything go wrong at a vertex partway along the strip?"
            if fine
            else f"In {letter}, the floor stops partway along. That end is a crack, or a corner "
            "if a wall hangs from it."
        )
        return Option(letter, fine, says, picture=_strip(floor, 22))

    shown = [places[:1], places, places[::2], places[1:], [], places[1:2]]
    return choose(list(map(option, LETTERS, map(set, shown))), several=True)


def next_row() -> Question:
    """Under a strip with no floor, tap each place that the rule gives a wall."""
    cell, places = 54, [Wall(1, col, True) for col in range(1, _WIDE + 2)]

    def option(wall: Wall) -> Option:
        vertex = wall.row, wall.col
        outside = [Wall(1, 0, False), Wall(1, _WIDE + 1, False)]
        needed = all(fault(pattern_at(vertex, _SIDES | more)) for more in wall_sets(outside))
        says = (
            "If a side of the strip stopped here, its end would be a crack or a corner."
            if needed
            else "A wall between the sides would stand alone at its top end: a crack."
        )
        return Option(pictures.name_wall(wall), needed, says, place=pictures.middle(wall, cell))

    return tap(_strip(set(), cell, set(places)), list(map(option, places)), several=True)


def _strip(floor: Set[Wall], cell: float, undecided: Set[Wall] = frozenset()) -> Picture:
    """A strip, walled above and at both ends, with the row beneath it."""
    cols = _WIDE + 2
    body = (
        svg.boxes([(0, 0, cols * cell, 2 * cell)], "paper")
        + svg.boxes([(cell, 0, _WIDE * cell, cell)], "f0")
        + svg.grid(2, cols, cell)
        + svg.lines(pictures.segments(undecided, cell), "accent-line", 3, "5 7")
        + svg.lines(pictures.segments(_TOP | _SIDES | floor, cell), "ink-line", 3)
    )
    under = ", ".join("wall" if Wall(1, c + 1, False) in floor else "open" for c in range(_WIDE))
    words = f"A strip in columns 2 to {_WIDE + 1}, walled above and at each end. Under it: {under}."
    return Picture(cols * cell, 2 * cell, body, words)
