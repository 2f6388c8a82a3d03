"""Widgets for turning and flipping layouts."""

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.layouts.notation import read
from puzzles.layouts.symmetry import MIRROR, QUARTER_TURN, SYMMETRIES
from puzzles.lessons.layouts.widgets.pages import (
    blanks,
    further_uses,
    key_of,
    on_paper,
    read_pages,
    sketch,
)
from puzzles.render.widget import widget


def tile(*texts: str) -> Markup:
    """Turn and flip a square layout, or each of a few, and collect what it shows."""
    pages = read_pages(texts or ("AAB;AAB;CDE",))
    if any(page.rows != page.cols for page in pages):
        raise PuzzleError("a tile must be square, so that it can take a quarter turn")
    return widget(
        "tile",
        key=key_of(pages),
        title="Turn it and flip it",
        fallback=on_paper(pages, "Trace the layout. Then turn the paper, and flip it over."),
        data={"pages": list(map(sketch, pages)), "turn": QUARTER_TURN[1:], "flip": MIRROR[1:]},
        uses=further_uses("tiles.js", "tile.js"),
    )


def ticks() -> Markup:
    """Draw 3×3 layouts, and see the matches of each layout in their classes."""
    examples = map(read, ("AAB;AAB;CDE", "AAB;AAC;DEF", "ABC;ADC;AEC", "ABC;DEF;GHI"))
    data = {"moves": [move[1:] for move in SYMMETRIES], "examples": list(map(sketch, examples))}
    return widget(
        "ticks",
        title="Draw a layout",
        fallback=blanks("Draw a layout and the rest of its class. Count the matches of each."),
        data=data,
        uses=further_uses("editor.js", "tiles.js", "ticks.js"),
    )
