"""The two tools for a page of your own: the sandbox and the page maker."""

from string import ascii_letters, digits

from markupsafe import Markup

from puzzles import sampling
from puzzles.layouts import remembering
from puzzles.layouts.counting import count
from puzzles.layouts.notation import read, to_text
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.comic import comic_page
from puzzles.lessons.layouts.widgets.stock import SANDBOX_SIDE, uses, wall_bits
from puzzles.render import theme
from puzzles.render.assets import shipped
from puzzles.render.html import figure, row
from puzzles.render.widget import widget
from puzzles.sampling import filling

_SAVED_CELL = 48  # pixels: the sandbox saves the same SVG file as `puzzles show`
_NO_RULES = dict.fromkeys(("minSide", "maxSide", "minArea", "maxArea", "panels", "noLine"), 0)
_LOOK = {"paper": 0, "margin": 12, "gutter": 3, "colour": 1, "square": 0}
_PRESETS = {
    "Comic page": {"rows": 4, "cols": 3, "maxArea": 4, "panels": 6, "gutter": 4, "colour": 0},
    "Photo wall": {"rows": 4, "cols": 6, "minArea": 2, "maxArea": 6, "maxSide": 3, "noLine": 1},
    "Game board": {"rows": 8, "cols": 8, "minSide": 2, "noLine": 1, "gutter": 0, "square": 1},
}


def sandbox(maker: str = "") -> Markup:
    """Draw any layout up to 8×8, and export it as SVG, text, CSS or JSON.

    `maker` is the page with the page maker, if the site has one: a button sends the layout there.
    """
    start = read("AAAB;CDDB;CDDE;FFGE")
    sides = range(1, SANDBOX_SIDE + 1)
    fallback = figure(
        row([pictures.draw(start, 32), pictures.draw_walls(start.rows, start.cols, set(), 32)]),
        caption=f"The layout {to_text(start)}, with a letter for each panel, and a grid for yours.",
    )
    data = {
        "start": {"rows": start.rows, "cols": start.cols, "walls": wall_bits(start)},
        "counts": [[str(count(rows, cols)) for cols in sides] for rows in sides],
        "css": theme.picture_css("light"),
        "cell": _SAVED_CELL,
        "look": _LOOK,
    }
    scripts = uses("editor.js", "sheet.js", "maker.css", "sandbox.js", colouring=True)
    if maker:
        fallback += Markup('<a hidden data-maker href="{}"></a>').format(maker)
    return widget("sandbox", title="Draw a layout", fallback=fallback, data=data, uses=scripts)


def maker() -> Markup:
    """Set rules for the panels, see fair picks, and save, print or share one."""
    usual = _NO_RULES | {"gutter": 3, "colour": 1, "square": 0}
    presets = {name: usual | own for name, own in _PRESETS.items()}
    shown = list(sampling.sample(4, 3, 3, seed=3, max_area=4, panels=6))
    first, letters = shown[0], digits + ascii_letters
    sizes = "".join(letters[panel.height] + letters[panel.width] for panel in first.panels)
    page = {"paper": 0, "margin": 12, "height": first.rows, "width": first.cols, "sizes": sizes}
    fallback = figure(
        row(comic_page(layout, 26) for layout in shown),
        caption="Three fair picks of six panels, none over four cells. With JavaScript, or with "
        "the puzzles command, you can set your own rules.",
    )
    scripts = (
        "rules.js",
        "pictures.js",
        "keeping.js",
        "filling.js",
        "picking.js",
        "sheet.js",
        "maker.js",
    )
    return widget(
        "maker",
        title="Make a page",
        fallback=fallback + Markup('<a hidden data-sandbox href="/layouts/sandbox.md"></a>'),
        data={
            "start": presets["Comic page"] | page,
            "presets": presets,
            "most": remembering.MOST_WORK,
            "side": filling.LONGEST_SIDE,
            "sandbox": SANDBOX_SIDE,
            "css": theme.picture_css("light"),
        },
        uses=[*shipped("render", "colouring.js"), *shipped("layouts", "maker.css", *scripts)],
    )
