"""Widgets for making layouts with straight cuts."""

from markupsafe import Markup

from puzzles.layouts.cuts import is_guillotine
from puzzles.layouts.listing import all_layouts
from puzzles.lessons.layouts.widgets.pages import (
    blanks,
    further_uses,
    key_of,
    on_paper,
    read_pages,
    sketch,
)
from puzzles.render.widget import widget


def blade(*texts: str) -> Markup:
    """Cut a layout, or each of a few, into its panels with straight cuts."""
    pages = read_pages(texts or ("AABB;AACD;EFFF;EGGH",))
    return widget(
        "blade",
        key=key_of(pages),
        title="The guillotine",
        fallback=on_paper(pages, "Number your cuts. Each must go right across its piece."),
        data={"pages": list(map(sketch, pages))},
        uses=further_uses("guillotine.js", "blade.js"),
    )


def jam() -> Markup:
    """Draw a 3×3 layout that straight cuts cannot make."""
    answer = next(layout for layout in all_layouts(3, 3) if not is_guillotine(layout))
    return widget(
        "jam",
        title="Draw a layout",
        fallback=blanks("Grids for your tries. Every panel must be a rectangle."),
        data={"answer": sketch(answer)},
        uses=further_uses("editor.js", "guillotine.js", "jam.js"),
    )
