"""The words of fewest squares, each with a sentence and a picture."""

from puzzles.render import svg
from puzzles.teaching.glossary import CELL, SIDE, Glossary, Term, bold, icon, on_grid, path


def glossary() -> Glossary:
    """Each word with its entry."""
    square = bold((0, 0, 2, 0), (2, 0, 2, 2), (2, 2, 0, 2), (0, 2, 0, 0))
    border = svg.boxes([(0, 0, SIDE, SIDE)], "ink-line", 3.5)
    spokes = bold((1, 0, 1, 1), (2, 2, 3, 2))
    side = svg.boxes([(7, 0, 2 * CELL, 2 * CELL)], "ink-line", 1) + bold((0.5, 2, 2.5, 2))
    gap = path([(14, 35), (7, 35), (7, 7), (35, 7), (35, 35), (28, 35)], 3)
    partners = svg.boxes([(0, 0, CELL, CELL), (CELL, CELL, 2 * CELL, 2 * CELL)], "ink-line", 3)
    at_least = svg.lines([(0, 21, SIDE, 21)], "ink-line", 1) + svg.circle(16, 21, 4, "ink")
    at_least += path([(16, 21), (SIDE, 21), (35, 15), (SIDE, 21), (35, 27)], 3)
    return {
        "square": Term(
            "The outline of a square, drawn along the grid's lines. Its inside is not drawn.",
            on_grid(square, "The bold outline of a square on a grid."),
            on_sheets=True,
        ),
        "side": Term(
            "One edge of a square. Its length is counted in cells.",
            icon(side + svg.text(21, 38, 2, size=12), "One side of a square, 2 cells long."),
            on_sheets=True,
        ),
        "segment": Term(
            "A piece of grid line, one cell long.",
            on_grid(bold((1, 1, 2, 1)), "A bold line, one cell long."),
            on_sheets=True,
        ),
        "border": Term(
            "The line round the outside of the whole grid.",
            on_grid(border, "The outside edge of a grid is bold."),
            on_sheets=True,
        ),
        "corner": Term(
            "A point where two edges of the grid, or of a square, meet.",
            on_grid(svg.circle(1, 1, 4, "ink"), "A dot where two edges of a grid meet."),
            on_sheets=True,
        ),
        "spoke": Term(
            "A segment inside the grid that has one end on the border.",
            on_grid(spokes, "Two bold segments lead in from the border."),
            on_sheets=True,
        ),
        "partner": Term(
            "Two squares in opposite corners are partners if their sides add up to the grid's. "
            "Together they draw one whole line across and one down.",
            on_grid(partners, "Two squares in opposite corners meet at a point."),
        ),
        "ink": Term(
            "The length that the pen travels, in segments. A segment drawn twice counts twice.",
            on_grid(square + svg.text(CELL, CELL, 8, size=12), "A square of side 2 uses 8."),
        ),
        "lower bound": Term(
            "A number that the answer cannot be below. The answer may still be larger.",
            icon(at_least, "A number line, bold from one point onwards."),
        ),
        "undrawn, gap": icon(
            gap + svg.circle(21, 35, 6, "muted-line", 1), "A ring marks a gap in an outline."
        ),
    }
