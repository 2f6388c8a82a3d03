"""The pictures of the proof that n×n takes 2(n − 1) squares."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from puzzles.lessons.squares.pictures import draw, draw_ink, draw_spokes, marked
from puzzles.render import svg
from puzzles.render.html import card, figure, plural, row
from puzzles.render.svg import Picture
from puzzles.squares.cover import undrawn
from puzzles.squares.model import Drawing, Square, spokes
from puzzles.squares.strategies import STRATEGIES, pair


def to_beat(n: int = 5) -> Markup:
    """The alternating drawing, as a record that the reader is asked to beat."""
    drawing = STRATEGIES["outside-in"].drawing(n)
    return figure(
        draw(drawing, 200 // n),
        caption=f"The record so far: {len(drawing.squares)} squares, by the alternating strategy.",
    )


def crossing() -> Markup:
    """One crossing, drawn by four squares and by two, in two ways."""
    cell = 19
    ways = {
        "Four squares": [Square(r, c, 1) for r in (1, 2) for c in (1, 2)],
        "Two, corner to corner": [Square(1, 1, 1), Square(2, 2, 1)],
        "Two, straight through": [Square(1, 0, 2), Square(2, 1, 2)],
    }
    cards = []
    for label, squares in ways.items():
        picture = draw_ink(Drawing(4, 4), cell, squares)
        ring = svg.circle(2 * cell, 2 * cell, 9, "ink-line", 1.5)
        cards.append(card(picture.adding(ring, "A ring marks the central vertex."), label))
    return figure(row(cards), caption="Three ways to draw all four segments at the ringed vertex.")


def egg_boxes(eggs: int = 32, most: int = 6) -> Markup:
    """Eggs packed as tightly as they can be, in boxes of two rows."""
    across, cards = (most + 1) // 2, []
    for packed in range(0, eggs, most):
        held = min(most, eggs - packed)
        body = svg.boxes([(0, 0, 20 * across + 4, 44)], "ink-line", 1.5)
        for hole in range(most):
            paint = "f0 s4" if hole < held else "grid-line"
            body += svg.circle(12 + 20 * (hole % across), 12 + 20 * (hole // across), 7, paint, 1)
        words = f"A box for {most} eggs that holds {held}."
        cards.append(card(Picture(20 * across + 4, 44, body, words), packed + held))
    return figure(row(cards, tight=True), caption="The eggs packed so far, if every box is filled.")


def the_spokes(n: int = 5) -> Markup:
    """The segments that touch the border without lying on it."""
    return figure(
        draw_spokes(n, n, min(36, 216 / n)),
        caption=f"The {n}×{n} grid has {len(spokes(n, n))} spokes, {n - 1} on each side.",
    )


def spoke_cases(n: int = 5, counted: bool = True) -> Markup:
    """Each way that a square can meet the border and, if `counted`, the spokes that it draws."""
    cases = {
        "Touches no side": Square(1, 1, n - 3),
        "Touches one side": Square(0, 1, n - 2),
        "Sits in a corner": Square(0, 0, n - 2),
        "Fills the grid": Square(0, 0, n),
    }
    if not counted:
        plain = (
            card(draw_spokes(n, n, 110 / n, [square], beads=False), label)
            for label, square in cases.items()
        )
        return figure(row(plain), caption="Four kinds of square. The spokes are shaded.")
    cards = [
        card(
            draw_spokes(n, n, 120 / n, [square]),
            label,
            plural(len(spokes(n, n).intersection(square.segments())), "spoke"),
        )
        for label, square in cases.items()
    ]
    return figure(row(cards), caption="A bead marks each spoke that the square draws.")


def line_by_line(n: int = 6) -> Markup:
    """How the four-corners strategy draws each kind of horizontal line, on an even grid."""
    drawing, low = STRATEGIES["four-corners"].drawing(n), n // 2 + 1
    cases = {
        "Below the middle": (low, low),
        "Above the middle": (n - low, low),
        **({} if n % 2 else {"The middle": (n // 2, n // 2)}),
        "The border": (0, n - 1),
    }
    cards = []
    for label, (line, side) in cases.items():
        squares = [s for s in drawing.squares if s.side == side and line in (s.row, s.row + side)]
        cards.append(card(_on_line(n, line, squares), label, f"Line {line}, side {side}"))
    return figure(
        row(cards),
        caption=f"The {n}×{n} grid. Two squares are enough for each shaded line.",
    )


def _on_line(n: int, line: int, squares: Sequence[Square]) -> Picture:
    cell = 114 / n
    picture = draw_ink(Drawing(n, n), cell, squares)
    strip = f"M0 {line * cell:g}m-5 -6h{n * cell + 10:g}v12h{-n * cell - 10:g}z"
    band = svg.element("path", "f0 s4", d=strip, fill_opacity=0.45, stroke_width=0.8)
    words = f"Together they draw all of line {line}, counting down from 0."
    return replace(picture.adding(band, words), margin=7)


def shaded_spokes(rows: int = 3, cols: int = 5) -> Markup:
    """The spokes of any grid, uncounted."""
    picture = draw_spokes(rows, cols, min(48, 240 / cols))
    return figure(picture, caption=f"The spokes of the {rows}×{cols} grid.")


def two_and_three() -> Markup:
    """2(n − 1) corner squares miss some border of 2×2, but finish 3×3."""
    cell = 40
    two, three = Drawing(2, 2, pair(2, 1, 0)), STRATEGIES["four-corners"].drawing(3)
    gaps = undrawn(two)
    missed = marked(draw(two, cell), cell, gaps, "Beads mark the undrawn border.")
    cards = [
        card(missed, f"{plural(len(gaps), 'segment')} missed"),
        card(draw(three, cell), "Nothing missed"),
    ]
    return figure(
        row(cards),
        caption="Both drawings have every spoke. Only on 3×3 do the squares also close the border.",
    )
