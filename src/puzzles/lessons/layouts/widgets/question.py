"""The hunt for every layout of a small grid."""

from collections import Counter

from markupsafe import Markup

from puzzles.layouts.model import Layout
from puzzles.layouts.symmetry import classes
from puzzles.layouts.walls import Wall
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.widgets.stock import few_layouts, uses, wall_bits
from puzzles.render.html import card, figure, listed, plural, row
from puzzles.render.widget import widget


def collection(rows: int = 2, cols: int = 2) -> Markup:
    """Draw layouts and keep them in a tray. The total is hidden until it is found or asked for."""
    families = classes(few_layouts(rows, cols, most=150))
    entries = {
        wall_bits(layout): {
            "family": family,
            "panels": len(layout.panels),
            "pieces": _pieces(layout),
        }
        for family, members in enumerate(families)
        for layout in members
    }
    cut = {Wall(1, col, False) for col in range(cols)}
    bent = {Wall(1, 0, False), Wall(0, 1, True)}
    examples = [(cut, "a layout"), (bent, "not a layout"), (set(), "your turn")]
    cell = 78 // cols
    fallback = figure(
        row(card(pictures.draw_walls(rows, cols, walls, cell), words) for walls, words in examples),
        caption=f"Cut a {rows}×{cols} grid along its dotted lines so that every piece is a "
        "rectangle. How many different ways can you draw?",
    )
    return widget(
        "collection",
        key=f"{rows}x{cols}",
        title=f"Find every {rows}×{cols} layout",
        fallback=fallback,
        data={"rows": rows, "cols": cols, "layouts": entries},
        uses=uses("editor.js", "collection.js", colouring=max(rows, cols) > 3),
    )


def _pieces(layout: Layout) -> str:
    """The panels by size, largest first: "1 panel of 1×2 and 2 single cells"."""
    sizes = Counter((panel.height, panel.width) for panel in layout.panels)
    return listed(
        plural(many, "single cell") if h * w == 1 else f"{plural(many, 'panel')} of {h}×{w}"
        for (h, w), many in sorted(sizes.items(), key=lambda size: -size[0][0] * size[0][1])
    )
