"""The search as a reader does it, and the gallery of all that it finds.

step    a node of the search tree: the panels put down so far
facet   a way to sort the gallery into groups
"""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from puzzles.layouts.cases import (
    cases,
    centre_case,
)
from puzzles.layouts.cuts import is_guillotine
from puzzles.layouts.listing import first_panels
from puzzles.layouts.model import Cell, Layout, Panel, cells
from puzzles.layouts.symmetry import classes, symmetries
from puzzles.lessons.layouts import figures
from puzzles.lessons.layouts.widgets.stock import few_layouts, uses, wall_bits
from puzzles.render.assets import shipped
from puzzles.render.html import plural
from puzzles.render.widget import widget


def backtrack() -> Markup:
    """Be the search on 2×2: fill the first empty cell, back up, and grow the tree."""
    return widget(
        "backtrack",
        title="Be the program",
        fallback=figures.tree_start(),
        data={"side": 2, "steps": list(_steps("", (), set(cells(2, 2))))},
        uses=shipped("layouts", "counters.css", "pictures.js", "backtrack.js"),
    )


def _steps(path: str, placed: tuple[Panel, ...], free: set[Cell]) -> Iterator[dict[str, object]]:
    """This step and all that follow. A path has a letter for the choice made at each fork."""
    yield {"path": path, "panels": placed, "gap": min(free, default=None)}
    for choice, panel in enumerate(first_panels(free) if free else ()):
        yield from _steps(path + "abcd"[choice], (*placed, panel), free - set(panel.cells()))


def gallery(rows: int = 3, cols: int = 3) -> Markup:
    """Every layout of a grid, to filter and group; choosing one shows its turns and mirrors."""
    layouts = few_layouts(rows, cols, most=400)
    data = {
        "rows": rows,
        "cols": cols,
        "layouts": [wall_bits(layout) for layout in layouts],
        "facets": _facets(layouts),
        "symmetries": symmetries(rows, cols),
    }
    sandbox_address = Markup('<a hidden data-sandbox href="/layouts/sandbox.md"></a>')
    return widget(
        "gallery",
        key=f"{rows}x{cols}",
        title=f"All {len(layouts)} layouts of {rows}×{cols}",
        fallback=figures.gallery(rows, cols) + sandbox_address,
        data=data,
        uses=uses("gallery.js", colouring=max(rows, cols) > 3),
    )


def _facets(layouts: list[Layout]) -> dict[str, object]:
    """Links name a facet and a group's key, so both must stay as they are."""

    def facet(title: str, labels: dict[str, str], key: Callable[[Layout], str]) -> object:
        keys = list(map(key, layouts))
        used = [each for each in labels if each in keys]
        groups = [{"key": each, "label": labels[each]} for each in used]
        return {"title": title, "groups": groups, "of": list(map(used.index, keys))}

    sizes = range(1, len(layouts[0].panels) + 1)
    facets = {
        "panels": facet(
            "Panels",
            {f"p{size}": plural(size, "panel") for size in sizes},
            lambda layout: f"p{len(layout.panels)}",
        )
    }
    if (layouts[0].rows, layouts[0].cols) == (3, 3):
        facets["centre"] = facet(
            "Centre cell",
            {case.name.replace(" ", "_"): f"Centre with {case.name}" for case in cases()},
            lambda layout: centre_case(layout).replace(" ", "_"),
        )
    facets["cuts"] = facet(
        "Straight cuts",
        {"cut": "Made by straight cuts", "uncut": "Not made by straight cuts"},
        lambda layout: "cut" if is_guillotine(layout) else "uncut",
    )
    families = list(enumerate(classes(layouts), start=1))
    family_of = {layout: f"c{number}" for number, members in families for layout in members}
    facets["symmetry"] = facet(
        "Symmetry",
        {f"c{number}": f"Class {number}" for number, _ in families},
        family_of.__getitem__,
    )
    return facets
