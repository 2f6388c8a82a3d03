"""Layouts with several first cuts: which lines must be cuts, and how each is counted once."""

from collections.abc import Iterable
from itertools import combinations

from markupsafe import Markup

from puzzles.layouts.cuts import Cut, straight_cuts
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import Layout, Panel
from puzzles.layouts.notation import read, to_text
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures.cutting import along, layouts_by_cuts
from puzzles.render import svg
from puzzles.render.html import figure, group, plural, row, table
from puzzles.render.svg import Picture

TALL = Panel(0, 0, 2, 2)
_SETS = "single cuts", "pairs", "threes", "all four"


def beside_tall() -> dict[str, str]:
    """The 2×4 layouts that begin with one tall panel, numbered for a slider."""
    found = (layout for layout in all_layouts(2, 4) if TALL in layout.panels)
    return {str(n): to_text(layout) for n, layout in enumerate(found, 1)}


def tall_panel(text: str = "AABC;AADD") -> Markup:
    """A layout of two rows, with its first panel shaded."""
    layout = read(text)
    fills = ["f0" if panel == TALL else "paper" for panel in layout.panels]
    return figure(pictures.draw(layout, 40, fills), caption="The shaded panel stays as it is.")


def _dashed(layout: Layout, cuts: Iterable[Cut], cell: float) -> Picture:
    whole, cuts = Panel(0, 0, layout.rows, layout.cols), list(cuts)
    lines = [along(cut, whole, cell) for cut in cuts]
    marks = svg.lines(lines, "paper-line", 4) + svg.lines(lines, "s1", 3, "3 5")
    named = (f"{'after column' if cut.vertical else 'under row'} {cut.line}" for cut in cuts)
    drawn = pictures.draw(layout, cell, ["paper"] * len(layout.panels))
    return drawn.adding(marks, f"Dashed cuts: {', '.join(named) or 'none'}.")


def each_cut(text: str = "ABC;DEF;DEF", caption: str = "Each straight cut.") -> Markup:
    """A layout once for each straight cut that it has, with that cut dashed."""
    layout = read(text)
    return figure(row(_dashed(layout, [cut], 22) for cut in straight_cuts(layout)), caption=caption)


def with_more_cuts() -> dict[str, str]:
    """3×3 layouts with more and more straight cuts, for a slider."""
    texts = "ABB;ACD;ACD", "AAB;CCD;CCD", "ABC;DEF;DEF", "ABC;DEF;GHI"
    return {plural(len(straight_cuts(read(text))), "cut"): text for text in texts}


def set_sizes() -> dict[str, int]:
    """The stages of inclusion and exclusion on 3×3, for a slider."""
    return {name: size for size, name in enumerate(_SETS, 1)}


def counted_once(text: str = "ABC;DEF;DEF", size: int = 2) -> Markup:
    """The sets of so many of a layout's cuts, and how often it has been counted after them."""
    layout = read(text)
    sets = [list(combinations(straight_cuts(layout), n)) for n in range(1, size + 1)]
    terms = [len(each) * (-1) ** i for i, each in enumerate(sets)]
    sums = " ".join(f"{'+−'[i % 2]} {abs(term)}" for i, term in enumerate(terms))[2:]
    title = f"{_SETS[size - 1].capitalize()}: {'added' if size % 2 else 'taken away'}"
    return figure(
        group(
            f"{title} {plural(len(sets[-1]), 'time')}",
            row(_dashed(layout, cuts, 20) for cuts in sets[-1] or [()]),
        ),
        caption=f"Times counted so far: {sums}{f' = {sum(terms)}' * (size > 1)}.",
    )


def partners(text: str = "ABC;DEF;DEF") -> Markup:
    """Every set of a layout's cuts, over its partner: the same set with one more cut."""
    layout, body = read(text), ""
    chosen, *others = straight_cuts(layout)
    sets = [each for n in range(len(others) + 1) for each in combinations(others, n)]
    for i, cuts in enumerate(sets):
        for y, each in (0, cuts), (84, (chosen, *cuts)):
            sign = "+1" if len(each) % 2 else "−1" if each else "not used"
            body += _dashed(layout, each, 17).at(68 * i, y)
            body += svg.text(68 * i + 25.5, y + 64, sign, size=13, bold=bool(each))
    words = "Each set of cuts stands over its partner, which has the horizontal cut as well."
    return figure(Picture(68 * len(sets) - 17, 158, body, words), caption=words)


def cut_totals() -> Markup:
    """For sets of one to four cuts of 3×3, the layouts that have them, added up over the sets."""
    return table(
        ["Sets of cuts", "Sets", "Layouts counted"],
        ([name, len(ways), sum(ways)] for name, ways in zip(_SETS, layouts_by_cuts(), strict=True)),
        "Each total adds up, set by set, the layouts that have every cut of the set.",
    )
