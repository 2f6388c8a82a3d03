"""Figures for "Keeping the rules": fair picks among the layouts that keep them."""

from collections import Counter

from markupsafe import Markup

from puzzles import layouts, sampling
from puzzles.layouts import Layout, Panel
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.html import card, figure, group, plural, row
from puzzles.render.svg import Picture
from puzzles.render.theme import FILLS


def fair_boards(side: int = 8) -> Markup:
    """Three fair picks, with the panels that are not thin picked out."""
    picks = sampling.sample(side, side, 3, seed=1)
    caption = "Three fair picks. Every panel is thin, except the shaded ones."
    return figure(row(_thick_shaded(each, 84 / side) for each in picks), caption=caption)


def press(number: int = 1, side: int = 8) -> Markup:
    """One of a series of fair picks, with the panels that are not thin picked out."""
    [pick] = sampling.sample(side, side, seed=number)
    thin = sum(min(p.height, p.width) == 1 for p in pick.panels)
    return figure(
        _thick_shaded(pick, 144 / side),
        caption=f"This pick has {plural(thin, 'thin panel')}. The others are shaded.",
    )


def _thick_shaded(layout: Layout, cell: float) -> Picture:
    fills = ["f2" if min(p.height, p.width) > 1 else "paper" for p in layout.panels]
    return pictures.draw(layout, cell, fills)


def building(done: int = 0, layout: str = "AAABBB;AAABBB;CCDDEE;CCDDEE;CCFFFF;CCFFFF") -> Markup:
    """A layout after some of its panels, with a dot on the first empty cell."""
    made, cell = layouts.read(layout), 26
    fills = [f"f{n % FILLS}" for n in range(done)]
    picture = pictures.draw_panels(made.rows, made.cols, made.panels[:done], cell, fills)
    if done == len(made.panels):
        return figure(picture, caption="The layout is finished, and no panel is thin.")
    top, left, *_ = made.panels[done]
    dot = svg.circle((left + 0.5) * cell, (top + 0.5) * cell, 4, "ink")
    return figure(
        picture.adding(dot, f"A dot marks row {top + 1}, column {left + 1}."),
        caption="The dot is the first empty cell. The next panel has its top-left cell there.",
    )


def by_first_panel(side: int = 4, min_side: int = 2) -> Markup:
    """Every layout that keeps the rule, grouped by its first panel."""
    every = list(layouts.all_layouts(side, side, min_side=min_side))

    def shown(first: Panel) -> Markup:
        own = (each for each in every if each.panels[0] == first)
        drawn = (pictures.draw(one, 12, ["f0"] + ["paper"] * len(one.panels[1:])) for one in own)
        return group(f"{first.height}×{first.width}", row(drawn, tight=True))

    return figure(
        row(map(shown, openings(side, min_side))),
        caption=f"All {len(every)} layouts that keep the rule, grouped by the shaded first panel.",
    )


def openings(side: int = 4, min_side: int = 2) -> dict[Panel, int]:
    """Each first panel that can be finished, and in how many ways."""
    return Counter(each.panels[0] for each in layouts.all_layouts(side, side, min_side=min_side))


def first_panels(side: int = 4, min_side: int = 2) -> Markup:
    """The first panels of a small grid, each with its number of finishes."""
    cards = (
        card(
            pictures.draw_panels(side, side, [panel], 15),
            f"{panel.height}×{panel.width}",
            plural(ways, "way"),
        )
        for panel, ways in openings(side, min_side).items()
    )
    return figure(
        row(cards), caption="Each first panel that can be finished, and in how many ways."
    )


def all_without_lines(side: int = 3) -> Markup:
    """Every layout of a small square with no line across."""
    found = list(layouts.all_layouts(side, side, no_line_across=True))
    caption = (
        f"The only {len(found)} of the {layouts.count(side, side)} with no line from edge to edge."
    )
    return figure(row(pictures.draw(each, 27) for each in found), caption=caption)
