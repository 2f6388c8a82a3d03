"""The words of the comic grid, each with a sentence and a picture."""

from puzzles.layouts import Layout, Panel
from puzzles.layouts.walls import Wall
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.svg import Picture
from puzzles.teaching.glossary import (
    CELL,
    SIDE,
    Glossary,
    Term,
    arrow,
    beside,
    bold,
    icon,
    moves,
    on_grid,
    path,
)

_PANELS = (Panel(0, 0, 1, 2), Panel(0, 2, 1, 1), Panel(1, 0, 2, 1), Panel(1, 1, 2, 2))
_FILLS = ("f0", "f2", "f3", "f1")


def glossary() -> Glossary:
    """Each word with its entry."""
    return {**_parts(), **moves(), **_faults(), **_order(), **_symmetry()}


def _parts() -> Glossary:
    layout = pictures.draw(Layout(3, 3, _PANELS), CELL, ["paper"] * 4)
    panel = pictures.draw(Layout(3, 3, _PANELS), CELL, ["paper"] * 3 + ["muted"])
    strip = svg.boxes([(col * CELL, CELL, CELL, CELL) for col in range(4)], "paper ink-line", 1)
    rings = "".join(svg.circle(3, y, 3.5, "ink-line", 1.5) for y in (8, 20))
    blades = path([(6, 10), (20, 19)]) + path([(6, 18), (20, 9)])
    line = svg.lines([(18, CELL, 72, CELL)], "ink-line", 1.2, "3 3")
    scissors = rings + blades + line + layout.at(24, 0)
    cut = Picture(72, SIDE, scissors, "Scissors cut right across a layout.")
    across = "A cut along walls that goes straight across a piece, from one edge to the other."
    dashes = svg.lines([(CELL, 1, CELL, SIDE)], "ink-line", 2.5, "2.5 4.5")
    place = svg.lines([(CELL, CELL, CELL, 2 * CELL)], "accent-line", 2.5, "1 4")
    return {
        "layout": Term(
            "One way to cut a whole grid into rectangles, along its lines.", layout, on_sheets=True
        ),
        "panel": Term(
            "One of the rectangles of a layout. It may cover one cell or many.",
            icon(panel.body, "One rectangle of a layout is dark."),
            on_sheets=True,
        ),
        "wall": Term(
            "A cut one cell long. In a layout, it has a different panel on each side.",
            on_grid(bold((1, 1, 1, 2)), "A bold line, one cell long, inside a grid."),
            on_sheets=True,
        ),
        "vertex, vertices": Term(
            "A point inside the grid where two grid lines cross. The plural is vertices.",
            on_grid(svg.circle(CELL, CELL, 4.5, "ink"), "A dot where lines cross."),
            on_sheets=True,
        ),
        "dashed": on_grid(dashes, "A line made of dashes."),
        "strip": Term(
            "Cells side by side in a single row.",
            Picture(4 * CELL, SIDE, strip, "One row of four cells."),
            on_sheets=True,
        ),
        "cut": Term(across, cut, on_sheets=True),
        "straight cut": Term(across, cut),
        "place": Term(
            "The line between two neighbouring cells, where a wall may go or be left out.",
            on_grid(place, "A dotted line between two cells."),
        ),
    }


def _faults() -> Glossary:
    down, left = Wall(0, 1, True), Wall(1, 0, False)
    return {
        "crack": Term(
            "A wall that stops in the middle of a piece, without meeting another wall.",
            pictures.draw_walls(2, 2, {down}, SIDE / 2, marks=[(1, 1)]),
        ),
        "corner": Term(
            "A vertex where the cut line turns and no other wall joins it, so a piece bends round.",
            pictures.draw_walls(2, 2, {down, left}, SIDE / 2, marks=[(1, 1)]),
        ),
    }


def _order() -> Glossary:
    numbers = "".join(
        svg.text((n % 3 + 0.5) * CELL, (n // 3 + 0.5) * CELL, n + 1, size=9) for n in range(9)
    )
    begun = pictures.draw_panels(3, 3, [Panel(0, 0, 2, 1), Panel(0, 1, 1, 2)], CELL, _FILLS[:2])
    dot = svg.circle(1.5 * CELL, 1.5 * CELL, 3.5, "accent")
    passed = svg.boxes([(0, 0, CELL, SIDE), (CELL, 0, CELL, CELL)], "f3")
    edge = path([(2 * CELL, 0), (2 * CELL, CELL), (CELL, CELL), (CELL, SIDE)], 2.5)
    return {
        "reading order": Term(
            "The order in which you read English: the top row from left to right, then the next.",
            on_grid(numbers, "The cells of a grid are numbered row by row."),
        ),
        "first empty cell": Term(
            "The first cell that no panel covers yet, going row by row and from left to right.",
            begun.adding(dot, "A dot marks the first empty cell."),
        ),
        "sweep": Term(
            "A way to count that crosses the grid a small step at a time, and remembers only "
            "the edge of the part that it has passed.",
            on_grid(passed + edge + arrow(21, 28, 16), "An edge moves across a grid."),
        ),
    }


def _symmetry() -> Glossary:
    def drawn(*panels: Panel) -> Picture:
        return pictures.draw(Layout(3, 3, tuple(sorted(panels))), CELL, ["f3"] * len(panels))

    layout = drawn(*_PANELS)
    mirrored = drawn(*(Panel(p.row, 3 - p.col - p.width, p.height, p.width) for p in _PANELS))
    turned = drawn(*(Panel(p.col, 3 - p.row - p.height, p.width, p.height) for p in _PANELS))
    even = drawn(Panel(0, 0, 1, 3), Panel(1, 0, 2, 1), Panel(1, 1, 2, 1), Panel(1, 2, 2, 1))
    mirror = svg.lines([(SIDE / 2, -2, SIDE / 2, SIDE + 2)], "accent-line", 1.5, "3 3")
    same = beside([even.adding(mirror), "=", even], "A layout and its mirror image are the same.")
    return {
        "symmetry, symmetries": Term(
            "A turn or a mirror that puts the grid back on its own outline. "
            "Leaving the grid alone counts as one too.",
            beside([layout, "→", turned], "A layout, and the same one after a quarter turn."),
        ),
        "leaves unchanged, leave unchanged, unchanged": Term(
            "A symmetry leaves a layout unchanged if every wall lands where a wall was before.",
            same,
        ),
        "match": Term("A layout together with a symmetry that leaves it unchanged.", same),
        "class": Term(
            "A layout together with all the layouts that turns and mirrors make from it.",
            beside([layout, turned, mirrored, "…"], "A layout, turned, mirrored, and so on."),
        ),
    }
