"""Pictures of one layout, finished or not: the parts from which figures and exercises are made."""

from collections.abc import Iterable, Mapping, Sequence, Set

from puzzles.layouts.model import Cell, Layout, Panel
from puzzles.layouts.walls import Vertex, Wall, faults, from_walls
from puzzles.render import svg
from puzzles.render.colouring import colour_map
from puzzles.render.html import listed, plural
from puzzles.render.svg import Picture
from puzzles.render.theme import FILLS

FINE = 10  # cells smaller than this many pixels are drawn without the dotted grid


def draw(layout: Layout, cell: float = 24, fills: Sequence[str] | None = None) -> Picture:
    """A layout. Up to 3×3 a panel takes its top-left cell's colour; beyond, neighbours differ."""
    if fills is None and max(layout.rows, layout.cols) > 3:
        fills = [f"f{colour}" for colour in colour_map(layout.owners(), FILLS)]
    return draw_panels(layout.rows, layout.cols, layout.panels, cell, fills)


def draw_panels(
    rows: int,
    cols: int,
    panels: Sequence[Panel],
    cell: float = 24,
    fills: Sequence[str] | None = None,
) -> Picture:
    """Some panels on a grid, each with its fill class. Cells that none covers are left blank."""
    areas = [(p.col * cell, p.row * cell, p.width * cell, p.height * cell) for p in panels]
    by_fill: dict[str, list[svg.Box]] = {}
    for area, fill in zip(areas, fills or map(corner_fill, panels), strict=True):
        by_fill.setdefault(fill, []).append(area)
    whole = (0, 0, cols * cell, rows * cell)
    unfinished = sum(p.height * p.width for p in panels) < rows * cols
    body = (
        svg.boxes([whole] * unfinished, "paper grid-line", 1)
        + "".join(svg.boxes(same, fill) for fill, same in by_fill.items())
        + (svg.grid(rows, cols, cell) if cell >= FINE else "")
        + svg.boxes(areas, "ink-line", svg.wall_width(cell))
    )
    return Picture(cols * cell, rows * cell, body, describe(rows, cols, panels))


def draw_walls(
    rows: int,
    cols: int,
    walls: Set[Wall],
    cell: float = 24,
    marks: Iterable[Vertex] = (),
    undecided: Set[Wall] = frozenset(),
    tinted: Set[Cell] = frozenset(),
) -> Picture:
    """Any set of walls, layout or not. Marked vertices are ringed, undecided walls dashed."""
    marks, width = list(marks), svg.wall_width(cell)
    whole = [(0, 0, cols * cell, rows * cell)]
    body = (
        svg.boxes(whole, "paper")
        + svg.boxes([(c * cell, r * cell, cell, cell) for r, c in sorted(tinted)], "f0")
        + svg.grid(rows, cols, cell)
        + svg.lines(
            segments(undecided, cell), "accent-line", width, f"{cell / 7:.2f} {cell / 7:.2f}"
        )
        + svg.lines(segments(walls, cell), "ink-line", width)
        + svg.boxes(whole, "ink-line", width)
        + "".join(svg.circle(c * cell, r * cell, cell / 3.6, "bad-line", 2) for r, c in marks)
    )
    words = f"A {rows} by {cols} grid with {describe_walls(walls)}."
    if undecided:
        words += f" Still undecided: {describe_walls(undecided)}."
    if tinted:
        words += f" A piece of {plural(len(tinted), 'cell')} is coloured."
    for row, col in marks:
        words += f" A ring marks the bottom right corner of row {row}, column {col}."
    return Picture(cols * cell, rows * cell, body, words)


def draw_choice(rows: int, cols: int, walls: Set[Wall], cell: float = 24) -> Picture:
    """A set of walls, judged: in colour if it is a layout, and with its faults ringed if not."""
    if wrong := faults(rows, cols, walls):
        return draw_walls(rows, cols, walls, cell, marks=wrong)
    return draw(from_walls(rows, cols, walls), cell)


def labelled(picture: Picture, cell: float, labels: Mapping[Panel, object]) -> Picture:
    """The picture with a word or number in the middle of some panels."""
    size = min(18, max(12, cell / 2))
    words = "".join(
        svg.text((p.col + p.width / 2) * cell, (p.row + p.height / 2) * cell, label, size=size)
        for p, label in labels.items()
    )
    return picture.adding(words)


def corner_fill(panel: Panel) -> str:
    """The colour that belongs to a panel's top-left cell."""
    return f"f{(3 * panel.row + panel.col) % FILLS}"


def segments(walls: Iterable[Wall], cell: float) -> list[svg.Segment]:
    """Where walls are drawn."""
    return [
        (col * cell, row * cell, (col + (not vertical)) * cell, (row + vertical) * cell)
        for row, col, vertical in sorted(walls)
    ]


def middle(wall: Wall, cell: float) -> svg.Point:
    """Where the middle of a wall is drawn."""
    [(x1, y1, x2, y2)] = segments([wall], cell)
    return (x1 + x2) / 2, (y1 + y2) / 2


def name_wall(wall: Wall) -> str:
    """A place for a wall, named by a cell beside it, as a board names it."""
    return f"{'Left of' if wall.vertical else 'Above'} row {wall.row + 1}, column {wall.col + 1}"


def describe(rows: int, cols: int, panels: Sequence[Panel]) -> str:
    """Panels in words, fully enough to draw them again if they are few."""
    opening = f"A {rows} by {cols} grid with {plural(len(panels), 'panel')}"
    covered = sum(p.height * p.width for p in panels) == rows * cols
    named = [p for p in panels if p.height * p.width > 1 or not covered]
    if len(named) > 12:
        big = max(named, key=lambda p: p.height * p.width)
        return f"{opening}; the largest is {big.height} by {big.width}."
    places = [f"{p.height} by {p.width} at row {p.row + 1}, column {p.col + 1}" for p in named]
    if len(named) < len(panels):
        places.append(plural(len(panels) - len(named), "single cell"))
    return f"{opening}: {'; '.join(places)}." if places else f"An empty {rows} by {cols} grid."


def describe_walls(walls: Set[Wall]) -> str:
    """Walls in words, each named by a cell beside it."""
    places = [
        f"{'left of' if vertical else 'above'} row {row + 1} column {col + 1}"
        for row, col, vertical in sorted(walls)
    ]
    return f"{plural(len(walls), 'inner wall')}: {listed(places)}" if walls else "no inner walls"
