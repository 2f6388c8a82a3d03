"""The glossary that lessons and sheets share, and the words that belong to every puzzle.

A glossary maps a label, which is one or more words between commas, to a Term. A lesson names it by
any of them, as in `[vertices](term:)`. A sheet shows only the picture, for pupils who read little
English, and does so when its questions have a word that begins like one of the label's: "flip,
mirror" is shown for "flipping" and for "mirrored". A bare Picture serves sheets alone.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from puzzles.render import svg
from puzzles.render.assets import shipped
from puzzles.render.html import join
from puzzles.render.svg import Picture, Point
from puzzles.render.widget import tags


@dataclass(frozen=True)
class Term:
    """What a word means. Neither part may give a lesson's answer away.

    The entries that are `on_sheets` are pinned, so that a sheet prints as it always has.
    """

    sentence: str
    picture: Picture
    on_sheets: bool = False


Glossary = Mapping[str, Term | Picture]

CELL = 14
SIDE = 3 * CELL

_FLAG = ((0, 24), (0, 0), (13, 6), (0, 12))


def pattern(label: str) -> str:
    """A regular expression that finds where a text uses one of a label's words."""
    return rf"\b(?:{'|'.join(label.rstrip('?').split(', '))})"


def for_sheets(own: Glossary) -> dict[str, Picture]:
    """The pictures that a puzzle's sheets may show, by label."""
    return {
        label: entry if isinstance(entry, Picture) else entry.picture
        for label, entry in {**common(), **own}.items()
        if isinstance(entry, Picture) or entry.on_sheets
    }


def definitions(terms: Mapping[str, Term]) -> Markup:
    """The entries of a page's terms, and the script that shows one on a tap."""
    entry = Markup(
        '<template data-entry="{0}"><span style="width:{1:.1f}em">{2}</span>'
        "<div><b>{0}</b> {3}</div></template>"
    )
    entries = (
        entry.format(name, (each.picture.width + 6) / 9, each.picture, each.sentence)
        for name, each in terms.items()
    )
    return join([*entries, tags(shipped("teaching", "terms.css", "terms.js"))])


def common() -> Glossary:
    """The parts of a grid, and what a question may ask a pupil to do."""
    box = svg.boxes([(7, 7, 28, 28)], "paper ink-line", 1.5)
    pencil = path([(12, 34), (15, 24), (35, 4), (42, 11), (22, 31), (12, 34), (0, 34)])
    counted = "".join(
        svg.circle(7 + 14 * i, 13, 5, "muted") + svg.text(7 + 14 * i, 31, i + 1) for i in range(3)
    )
    return {
        "grid": Term(
            "Equal cells in rows and columns. Its size is given as rows × columns.",
            on_grid("", "A grid of three rows and three columns."),
            on_sheets=True,
        ),
        "cell": Term(
            "One of the smallest boxes of a grid.",
            on_grid(dark(1, 1, 1, 1), "One cell of a grid is dark."),
            on_sheets=True,
        ),
        "row": Term(
            "A line of cells from left to right.",
            on_grid(dark(1, 0, 1, 3), "A line of cells from left to right is dark."),
            on_sheets=True,
        ),
        "column": Term(
            "A line of cells from top to bottom.",
            on_grid(dark(0, 1, 3, 1), "A line of cells from top to bottom is dark."),
            on_sheets=True,
        ),
        "how many?": icon(counted, "Three dots, counted 1, 2, 3."),
        "draw, sketch": icon(pencil + path([(15, 24), (22, 31)]), "A pencil draws a line."),
        "tick": icon(box + path([(13, 22), (19, 29), (30, 13)], 3), "A box with a tick in it."),
    }


def moves() -> Glossary:
    """Turning and flipping, shown on a flag."""
    upright = path((2 + x, 9 + y) for x, y in _FLAG)
    turned = path((64 - y, 15 + x) for x, y in _FLAG)
    flipped = path((40 - x, 9 + y) for x, y in _FLAG)
    mirror = svg.lines([(21, 0, 21, SIDE)], "muted-line", 1.2, "3 3")
    mirrored = icon(upright + mirror + flipped, "A flag and its mirror image.")
    turning = upright + arrow(20, 21, 14) + turned
    return {
        "turn": Term(
            "Spinning something about its centre, without lifting it.",
            Picture(66, SIDE, turning, "A flag, then turned onto its side."),
            on_sheets=True,
        ),
        "flip, mirror": mirrored,
        "mirror": Term("Swapping the two sides of a line, as a mirror on it would.", mirrored),
    }


def icon(body: str, description: str) -> Picture:
    """A picture of the glossary's size."""
    return Picture(SIDE, SIDE, body, description)


def beside(parts: Iterable[Picture | str], description: str) -> Picture:
    """Pictures of the glossary's size in a line, with signs such as → among them."""
    body, left = "", 0.0
    for part in parts:
        body += svg.text(left + 6, SIDE / 2, part) if isinstance(part, str) else part.at(left, 0)
        left += 5 + (12 if isinstance(part, str) else part.width)
    return Picture(left - 5, SIDE, body, description)


def arrow(x: float, y: float, length: float) -> str:
    """An arrow that points right from (x, y)."""
    tip = x + length
    return path([(x, y), (tip, y)], 1.2) + path([(tip - 4, y - 4), (tip, y), (tip - 4, y + 4)], 1.2)


def on_grid(body: str, description: str) -> Picture:
    """Shapes over a lightly ruled 3×3 grid."""
    cells = [(col * CELL, row * CELL, CELL, CELL) for row in range(3) for col in range(3)]
    return icon(svg.boxes(cells, "paper grid-line", 0.6) + body, description)


def dark(row: int, col: int, height: int, width: int) -> str:
    """A block of cells, picked out."""
    return svg.boxes([(col * CELL, row * CELL, width * CELL, height * CELL)], "muted")


def bold(*ends: svg.Segment) -> str:
    """Lines picked out. Their ends are counted in cells."""
    lines = ((a * CELL, b * CELL, c * CELL, d * CELL) for a, b, c, d in ends)
    return svg.lines(lines, "ink-line", 3.5)


def path(points: Iterable[Point], width: float = 1.8) -> str:
    """A line through these points."""
    first, *rest = points
    return svg.lines(
        [(*a, *b) for a, b in zip([first, *rest], rest, strict=False)], "ink-line", width
    )
