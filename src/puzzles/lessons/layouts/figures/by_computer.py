"""Figures for "Counting by computer": the search, and everything that it finds."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from math import ceil, sqrt

from markupsafe import Markup

from puzzles.layouts.listing import all_layouts, first_panels
from puzzles.layouts.model import Cell, Panel, cells
from puzzles.layouts.notation import read
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.comic import comic_page
from puzzles.render import svg
from puzzles.render.charts import bar_chart
from puzzles.render.html import card, figure, listed, row, sign
from puzzles.render.svg import Picture

HELD_UP = "ABBC;ADEC;FDEG;FHHG"  # the layout that the artist tests the search with
_PLACED = (Panel(0, 0, 2, 1), Panel(0, 1, 1, 2))
_FREE = set(cells(3, 3)).difference(*(panel.cells() for panel in _PLACED))


def one_page(text: str = "AAB;AAB;CCC") -> Markup:
    """One layout, as a page of the comic."""
    return figure(row([comic_page(read(text), 26)], grow=True), caption="One of her pages.")


def in_order(order: str = "ABC", down: int = 2) -> Markup:
    """So many panels of a page put down, in the order of their letters."""
    panels = dict(zip("ABC", read("AAB;AAB;CCC").panels, strict=True))
    placed = {panels[letter]: letter for letter in order[:down]}
    picture = pictures.labelled(pictures.draw_panels(3, 3, list(placed), 40), 40, placed)
    return figure(picture, caption=f"{', then '.join(order[:down]) or 'The empty grid'}.")


def replay(down: int = 4) -> Markup:
    """The first panels of the page that the artist holds up, numbered as the search lays them."""
    layout, cell = read(HELD_UP), 38
    placed = layout.panels[:down]
    picture = _part_built(layout.rows, placed, cell)
    return figure(
        pictures.labelled(picture, cell, {panel: i for i, panel in enumerate(placed, 1)}),
        caption="The next panel covers the dot." if down < len(layout.panels) else "It is built.",
    )


def fork() -> Markup:
    """One fork of the search on 2×2, and its two branches."""
    placed = (Panel(0, 0, 1, 2),)
    branches = (_part_built(2, (*placed, panel), 26) for panel in first_panels(_free(2, placed)))
    return figure(
        row([card(_part_built(2, placed, 26), "fork"), sign("→"), *map(card, branches, "12")]),
        caption="A fork, and the first step of each path from it.",
    )


def search_step(step: int = 12) -> Markup:
    """The search on 3×3 after so many steps, each of which puts a panel down or takes one off."""

    def visit(placed: tuple[Panel, ...]) -> Iterator[tuple[tuple[Panel, ...], str]]:
        free = _free(3, placed)
        yield placed, "Put down the next panel to try." if placed else "Start with the empty grid."
        for panel in first_panels(free) if free else ():
            yield from visit((*placed, panel))
            yield placed, "Back up: take off the last panel."

    steps = list(islice(visit(()), step + 1))
    placed, deed = steps[-1]
    found = sum(not _free(3, each) for each, _ in steps)
    return figure(
        _part_built(3, placed, 44),
        caption=deed if _free(3, placed) else f"The grid is full: that is layout {found}.",
    )


def _free(side: int, placed: tuple[Panel, ...]) -> set[Cell]:
    return set(cells(side, side)).difference(*(panel.cells() for panel in placed))


def _part_built(side: int, placed: tuple[Panel, ...], cell: float) -> Picture:
    return _with_dot(side, side, placed, _free(side, placed), cell)


def first_gap() -> Markup:
    """A part-built layout, with a dot on its first empty cell."""
    picture = _with_dot(3, 3, _PLACED, _FREE, 44)
    return figure(picture, caption="The dot marks the first empty cell.")


def choices() -> list[Panel]:
    """The panels that can go on the dot of `first_gap`."""
    return list(first_panels(_FREE))


def next_panel(start: bool = True) -> Markup:
    """Each panel that fits on the dot of `first_gap`; with `start`, under that picture."""
    options = [pictures.draw_panels(3, 3, (*_PLACED, panel), 16) for panel in choices()]
    above = [_with_dot(3, 3, _PLACED, _FREE, 30), row([sign("↓")])]
    return figure(
        *above * start,
        row(options),
        caption="The dot is the first empty cell. " * start
        + f"Just {len(options)} panels can start there.",
    )


def tree_start() -> Markup:
    """The root of the search on 2×2, from which to draw the tree with a pencil."""
    return figure(
        _with_dot(2, 2, (), set(cells(2, 2)), 30),
        caption="Draw a branch for each panel that can start on the dot. On each new grid, dot the "
        "first empty cell and branch again, until every grid is full.",
    )


def _with_dot(
    rows: int, cols: int, placed: tuple[Panel, ...], free: set[Cell], cell: float
) -> Picture:
    picture = pictures.draw_panels(rows, cols, placed, cell)
    if not free:
        return picture
    r, c = min(free)
    dot = svg.circle((c + 0.5) * cell, (r + 0.5) * cell, cell / 6, "ink")
    return picture.adding(dot, f"A dot marks row {r + 1}, column {c + 1}.")


def search_tree(rows: int = 2, cols: int = 2) -> Markup:
    """The whole search on a small grid, as a tree that grows to the right."""
    cell, gap = 17, 19
    width, height, leaves = cols * cell, rows * cell, count(1)

    def branch(placed: tuple[Panel, ...], free: set[Cell], y: float) -> tuple[str, float]:
        """The shapes from this step on, and the y at which the next branch may start."""
        x = len(placed) * (width + gap)
        shapes = _with_dot(rows, cols, placed, free, cell).at(x, y)
        if not free:
            number = svg.text(
                x + width + 7, y + height / 2, next(leaves), anchor="start", bold=True
            )
            return shapes + number, y + height + 10
        below, fork, middle = y, x + width + gap / 2, height / 2
        for panel in first_panels(free):
            elbow = [
                (x + width + 2, y + middle, fork, y + middle),
                (fork, y + middle, fork, below + middle),
                (fork, below + middle, x + width + gap - 2, below + middle),
            ]
            more, below = branch((*placed, panel), free - set(panel.cells()), below)
            shapes += svg.lines(elbow, "muted-line", 1.3) + more
        return shapes, below

    body, bottom = branch((), set(cells(rows, cols)), 0)
    found = next(leaves) - 1
    words = (
        f"A tree from the empty {rows} by {cols} grid. Each step adds one panel on the first empty "
        f"cell, and the branches end in the {found} layouts."
    )
    return figure(
        Picture(rows * cols * (width + gap) + width + 22, bottom - 10, body, words),
        caption=f"The whole search on {rows}×{cols}. Each step right adds a panel on the dot; "
        "the finished layouts are numbered as they are found.",
    )


def gallery(rows: int = 3, cols: int = 3) -> Markup:
    """Every layout of a small grid, in the order in which the search finds them."""
    drawn = [pictures.draw(layout, 9.9) for layout in all_layouts(rows, cols)]
    return figure(
        row(drawn, tight=True),
        caption=f"All {len(drawn)} layouts of the {rows}×{cols} grid, in the order that the search "
        "finds them. Each panel takes the colour of its top-left cell.",
    )


@cache
def poster() -> Picture:
    """Every 3×3 layout on one sheet, in about the proportions of A-size paper."""
    found = list(all_layouts(3, 3))
    across, cell, pitch, top = ceil(sqrt(1.6 * len(found))), 13, 50, 84
    width = across * pitch - (pitch - 3 * cell)
    height = top + ceil(len(found) / across) * pitch + 26
    title = f"All {len(found)} ways to cut a nine-panel page"
    body = svg.text(0, 26, title, size=44, anchor="start", bold=True)
    for i, layout in enumerate(found):
        body += pictures.draw(layout, cell).at(i % across * pitch, top + i // across * pitch)
    note = "Each panel takes the colour of its top-left cell. Can you find the pinwheels?"
    body += svg.text(0, height - 6, note, "muted", 15, "start")
    body += svg.text(width, height - 6, "Grid Puzzles", "ink", 15, "end", bold=True)
    return Picture(width, height, body, title, margin=44)


def by_panels(rows: int = 3, cols: int = 3) -> Markup:
    """How many of the listed layouts have each number of panels."""
    tally = dict(sorted(Counter(len(each.panels) for each in all_layouts(rows, cols)).items()))
    commonest = max(tally, key=lambda panels: tally[panels])
    chart = bar_chart(
        {"layouts": tally},
        x_label="panels",
        y_label="layouts",
        labelled=True,
        description=f"Bars for 1 to {rows * cols} panels, of heights {listed(tally.values())}.",
    )
    return figure(
        chart,
        caption=f"The {rows}×{cols} layouts by number of panels. The commonest is {commonest}.",
    )
