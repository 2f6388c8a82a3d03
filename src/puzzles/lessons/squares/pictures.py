"""Pictures of one drawing, finished or not: the parts from which figures and exercises are made.

A square is an outline with sharp corners, and is never filled: only its edge draws anything.
`draw_ink` shows what a pen would leave, with the newest squares in colour on the grid's own lines.
A finished drawing in true ink is only a grid, so lessons show one a few squares at a time, in
`layers`. Where one picture must hold them all, `draw` sets each square just inside its lines and
moves sides that share a line into lanes, so that each can be followed even without colour.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from puzzles.lessons.squares.lanes import lanes
from puzzles.render import svg
from puzzles.render.html import plural
from puzzles.render.svg import Picture
from puzzles.render.theme import LINES
from puzzles.squares.cover import times_drawn
from puzzles.squares.model import Drawing, Segment, Square, spokes

FINE = 12  # on cells smaller than this many pixels there is no room for lanes


def draw(drawing: Drawing, cell: float | None = None, labels: Sequence[str] = ()) -> Picture:
    """A drawing whose squares can be told apart. Labels go with `drawing.squares`, in order.

    Without a `cell` size, one is chosen that suits a picture saved on its own.
    """
    rows, cols, squares = drawing.rows, drawing.cols, drawing.squares
    cell = cell or max(2, min(48, 1600 // max(rows, cols)))
    if cell < FINE:
        return _draw_fine(drawing, cell)
    width = min(2.6, 0.7 + cell / 24)
    areas = _in_lanes(drawing, cell, gap=width + min(2, cell / 18))
    colours = _colours(squares)
    body = _paper(rows, cols, cell) + "".join(
        _outline(area, colour, width) for area, colour in zip(areas, colours, strict=True)
    )
    words = describe(drawing, labels)
    if labels:
        body += "".join(map(_badge, _label_places(drawing, areas), labels, colours))
    beyond = [max(-x, -y, x + w - cols * cell, y + h - rows * cell) for x, y, w, h in areas]
    return Picture(cols * cell, rows * cell, body, words, margin=3 + max([0, *beyond]))


def draw_ink(
    drawing: Drawing, cell: float = 24, new: Sequence[Square] = (), under: str = ""
) -> Picture:
    """What a pen leaves: drawn segments solid, undrawn ones dotted. New squares stand out.

    Any shapes `under` lie on the paper, beneath the ink.
    """
    rows, cols, width = drawing.rows, drawing.cols, svg.wall_width(cell)
    old = [area(square, cell) for square in drawing.squares]
    body = _paper(rows, cols, cell) + under
    if not new:
        body += svg.boxes(old, "ink-line", width)
        return Picture(cols * cell, rows * cell, body, describe(drawing), margin=4)
    body += svg.boxes(old, "muted-line", 0.7 * width) + _highlight(new, cell)
    words = f"{describe(drawing)} Added in bold: {describe_squares(sorted(new))}."
    return Picture(cols * cell, rows * cell, body, words, margin=4)


def draw_spokes(
    rows: int, cols: int, cell: float = 24, squares: Sequence[Square] = (), beads: bool = True
) -> Picture:
    """A grid with its spokes shaded, and some squares, with a bead on each spoke that they draw."""
    rim, blank = spokes(rows, cols), Drawing(rows, cols)
    body = _paper(rows, cols, cell) + shaded(rim, cell) + _highlight(squares, cell)
    words = f"{describe(blank.adding(*squares))} Its {len(rim)} spokes are shaded."
    picture = Picture(cols * cell, rows * cell, body, words, margin=5)
    hit = rim.intersection(times_drawn(blank.adding(*squares)))
    if not (hit and beads):
        return picture
    return marked(picture, cell, hit, f"Beads mark the {len(hit)} drawn.", "ink")


def layers(squares: Iterable[Square]) -> list[list[Square]]:
    """The squares, largest first, each in the first layer where it overlaps no other."""

    def cells(square: Square) -> set[tuple[int, int]]:
        top, left, side = square
        return set(product(range(top, top + side), range(left, left + side)))

    order = sorted(squares, key=lambda square: -square.side)
    found: list[list[Square]] = [[] for _ in order]
    for square in order:
        next(
            layer for layer in found if all(cells(square).isdisjoint(cells(s)) for s in layer)
        ).append(square)
    return list(filter(None, found))


def shaded(segments: Iterable[Segment], cell: float) -> str:
    """A band on each segment, cut short so that two which meet can be counted."""
    bands = ""
    for x1, y1, x2, y2 in strokes(segments, cell):
        wide, tall = max(0.76 * (x2 - x1), cell / 4), max(0.76 * (y2 - y1), cell / 4)
        place = {"x": (x1 + x2 - wide) / 2, "y": (y1 + y2 - tall) / 2, "rx": cell / 8}
        bands += svg.element(
            "rect", "f0 s4", "", **place, width=wide, height=tall, stroke_width=0.8
        )
    return bands


def marked(
    picture: Picture, cell: float, marks: Iterable[Segment], meaning: str, paint: str = "bad"
) -> Picture:
    """The picture with a bead on some segments. The meaning is a sentence for its description."""
    radius = min(5, max(3, cell / 7))
    beads = "".join(
        svg.circle((x1 + x2) / 2, (y1 + y2) / 2, radius, f"{paint} paper-line", 1)
        for x1, y1, x2, y2 in strokes(marks, cell)
    )
    return replace(picture.adding(beads, meaning), margin=max(picture.margin, radius + 1))


def area(square: Square, cell: float) -> svg.Box:
    """Where a square is drawn."""
    return square.col * cell, square.row * cell, square.side * cell, square.side * cell


def strokes(segments: Iterable[Segment], cell: float) -> list[svg.Segment]:
    """Where segments are drawn."""
    return [
        (col * cell, row * cell, (col + (not vertical)) * cell, (row + vertical) * cell)
        for row, col, vertical in sorted(segments)
    ]


def describe(drawing: Drawing, labels: Sequence[str] = ()) -> str:
    """A drawing in words, fully enough to draw it again if its squares are few."""
    grid, squares = f"{drawing.rows} by {drawing.cols} grid", drawing.squares
    if not squares:
        return f"An undrawn {grid}."
    return f"A {grid} with {plural(len(squares), 'square')}: {describe_squares(squares, labels)}."


def describe_squares(squares: Sequence[Square], labels: Sequence[str] = ()) -> str:
    """Squares in words, each placed by its top-left cell; or, if they are many, their sizes."""
    if len(squares) > 12 and not labels:
        least, most = min(s.side for s in squares), max(s.side for s in squares)
        return f"all of side {most}" if least == most else f"of sides from {least} to {most}"
    names = [f"{label}, " for label in labels] or [""] * len(squares)
    return "; ".join(
        f"{name}side {side} at row {row + 1}, column {col + 1}"
        for name, (row, col, side) in zip(names, squares, strict=True)
    )


def _paper(rows: int, cols: int, cell: float) -> str:
    """A blank grid, its border dotted like the other lines: that has to be drawn too."""
    across = [(0.0, row * cell, cols * cell, row * cell) for row in range(rows + 1)]
    down = [(col * cell, 0.0, col * cell, rows * cell) for col in range(cols + 1)]
    dots = f"0.1 {cell / max(3, round(cell / 5)) - 0.1:.2f}"
    paper = svg.boxes([(0, 0, cols * cell, rows * cell)], "paper")
    return paper + svg.lines(across + down, "grid-line", 1.2 if cell < 24 else 1.5, dots)


def _outline(box: svg.Box, colour: int, width: float) -> str:
    shape = dict(zip(("x", "y", "width", "height"), box, strict=True))
    return svg.element(
        "rect", f"s{colour}", "", **shape, stroke_width=width, stroke_linejoin="miter"
    )


def _highlight(squares: Sequence[Square], cell: float) -> str:
    """Squares in bold colours. A segment that several draw is striped with all their colours."""
    width, body = svg.wall_width(cell) + 1.4, ""
    pens: dict[Segment, set[int]] = defaultdict(set)
    for square, colour in zip(squares, _colours(squares), strict=True):
        body += _outline(area(square, cell), colour, width)
        for segment in square.segments():
            pens[segment].add(colour)
    stripes = defaultdict(list)
    for segment, colours in pens.items():
        if len(colours) > 1:
            ((x, y, _, _),), step = strokes([segment], cell), cell / (2 * len(colours))
            for turn, colour in enumerate(2 * sorted(colours)):
                down = x - width / 2, y + turn * step, width, step
                across = x + turn * step, y - width / 2, step, width
                stripes[colour].append(down if segment.vertical else across)
    return body + "".join(svg.boxes(boxes, f"k{colour}") for colour, boxes in stripes.items())


def _colours(squares: Sequence[Square]) -> list[int]:
    """Colours in turn, from the largest square down. Unit squares are plain enough to share one."""
    larger = sorted({square for square in squares if square.side > 1}, key=lambda s: (-s.side, s))
    turn = {square: place for place, square in enumerate(larger)}
    return [turn.get(square, len(larger)) % LINES for square in squares]


def _in_lanes(drawing: Drawing, cell: float, gap: float) -> list[svg.Box]:
    """Each square's box, just inside its lines, with its sides in lanes that are `gap` apart."""
    boxes, inset = [], gap / 2
    for square, moves in zip(drawing.squares, lanes(drawing), strict=True):
        x, y, w, h = area(square, cell)
        left, right, top, bottom = (gap * move for move in moves)
        boxes.append(
            (x + left + inset, y + top + inset, w + right - left - gap, h + bottom - top - gap)
        )
    return boxes


def _label_places(drawing: Drawing, areas: Sequence[svg.Box]) -> list[svg.Point]:
    """For each square, a spot just inside a corner that as few other squares as possible share."""
    ends = [(0, 0), (0, 1), (1, 0), (1, 1)]
    corners = [[(r + i * s, c + j * s, i, j) for i, j in ends] for r, c, s in drawing.squares]
    crowd = Counter(corner for four in corners for corner in four)
    places = []
    for four, (x, y, w, h) in zip(corners, areas, strict=True):
        corner = min(four, key=crowd.__getitem__)
        crowd[corner] += len(corners)  # taken
        *_, low, right = corner
        places.append((x + (w - 10 if right else 10), y + (h - 10 if low else 10)))
    return places


def _badge(place: svg.Point, label: str, colour: int) -> str:
    return svg.circle(*place, 8.5, f"k{colour}") + svg.text(*place, label, "paper", 12, bold=True)


def _draw_fine(drawing: Drawing, cell: float) -> Picture:
    """A huge drawing: hairline squares, each with a dot on its four corners."""
    rows, cols = drawing.rows, drawing.cols
    areas = [area(square, cell) for square in drawing.squares]
    corners = {(x + i, y + j) for x, y, w, h in areas for i in (0, w) for j in (0, h)}
    body = svg.boxes([(0, 0, cols * cell, rows * cell)], "paper")
    coloured = list(zip(areas, _colours(drawing.squares), strict=True))
    for colour in range(LINES):
        body += svg.boxes((box for box, its in coloured if its == colour), f"s{colour}", cell / 7)
    body += svg.lines(((x, y, x, y) for x, y in sorted(corners)), "ink-line", max(2, cell / 2))
    return Picture(cols * cell, rows * cell, body, describe(drawing), margin=4)
