"""Figures for "Straight cuts" and "Counting the cuts": three ways to cut, and their counts."""

from collections.abc import Collection
from itertools import combinations, pairwise
from math import prod

from markupsafe import Markup

from puzzles.layouts.counting import count
from puzzles.layouts.cuts import Cut, count_guillotine, count_pq, is_guillotine, straight_cuts
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import Layout, Panel
from puzzles.layouts.notation import read
from puzzles.layouts.walls import walls_of
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.charts import line_chart
from puzzles.render.html import card, figure, group, percent, plural, row, table
from puzzles.render.svg import Picture

_THREE = {
    "p×q": "AABC;DDEF;DDEF;GGHI",
    "guillotine": "AABB;AACD;EFFF;EGGH",
    "arbitrary": "AAAB;CDEB;CFFB;CGGG",
}


def three_kinds(named: bool = True) -> Markup:
    """A p×q layout, a guillotine layout, and one that straight cuts cannot make."""
    labels = _THREE if named else "ABC"
    return figure(
        row(
            (
                card(pictures.draw(read(text), 19), label)
                for label, text in zip(labels, _THREE.values(), strict=True)
            ),
            grow=True,
        ),
        caption="Three kinds of layout, from the strictest to the freest."
        if named
        else "Three layouts of a 4×4 sheet.",
    )


def cutting_steps(text: str = _THREE["guillotine"]) -> Markup:
    """A layout made round by round, with one straight cut in each piece that has one."""
    layout, cell = read(text), 24
    pieces = [Panel(0, 0, layout.rows, layout.cols)]
    steps: list[Markup] = []
    while cuts := {p: found[0] for p in pieces if (found := straight_cuts(layout, p))}:
        before = pictures.draw_panels(
            layout.rows, layout.cols, pieces, cell, ["paper"] * len(pieces)
        )
        marks = svg.lines([along(cut, p, cell) for p, cut in cuts.items()], "s1", 3, "5 6")
        words = f"Dashes mark {plural(len(cuts), 'new cut')}."
        steps.append(card(before.adding(marks, words), f"Round {len(steps) + 1}"))
        pieces = sorted(half for p in pieces for half in (cuts[p].split(p) if p in cuts else [p]))
    steps.append(card(pictures.draw(Layout(layout.rows, layout.cols, tuple(pieces)), cell), "Done"))
    return figure(row(steps), caption="Each dashed cut goes right across the piece that it is in.")


def along(cut: Cut, piece: Panel, cell: float) -> svg.Segment:
    """Where a cut across a piece is drawn."""
    x, y, line = piece.col * cell, piece.row * cell, cut.line * cell
    if cut.vertical:
        return line, y, line, y + piece.height * cell
    return x, line, x + piece.width * cell, line


def other_first_cut(text: str = "AABC;AADD;EFGG;EFHI") -> Markup:
    """A layout that can be started in two ways, and a piece that one of them leaves."""
    layout, cell = read(text), 26
    whole = Panel(0, 0, layout.rows, layout.cols)
    yours, *_, planned = straight_cuts(layout)
    fills = ["f6" if panel[yours.vertical] < yours.line else "paper" for panel in layout.panels]
    page = pictures.draw(layout, cell, fills)

    def shown(cut: Cut, name: str) -> Markup:
        line = [along(cut, whole, cell)]
        dashes = svg.lines(line, "paper-line", 6) + svg.lines(line, "s1", 4, "5 7")
        words = f"A dashed cut runs {'down' if cut.vertical else 'across'} it."
        return card(page.adding(dashes, words), name)

    return figure(
        row([shown(planned, "the plan"), shown(yours, "your cut")], grow=True),
        caption="Two ways to begin. The piece that you pick up is shaded.",
    )


def first_cuts(*choices: tuple[tuple[int, bool], ...], counted: bool = True) -> Markup:
    """A 3×3 page after each choice of cuts right across it. A cut is (line, vertical)."""
    pages = [_blocks([Cut(*cut) for cut in each]) for each in choices]
    if counted:
        caption = "In each piece is the number of ways to finish it."
        return figure(row(_counted(each, 30) for each in pages), caption=caption)
    drawn = (pictures.draw_panels(3, 3, each, 30, ["f8"] * len(each)) for each in pages)
    return figure(
        row(map(card, drawn, "ABCD"), grow=True), caption="Each piece may be cut further."
    )


def pinwheels() -> Markup:
    """The 3×3 layouts that straight cuts cannot make."""
    found = [layout for layout in all_layouts(3, 3) if not is_guillotine(layout)]
    return figure(
        row((pictures.draw(layout, 36) for layout in found), grow=True),
        caption=f"The {len(found)} pinwheels. Every line across the grid runs into a panel.",
    )


def _sets_of_cuts(size: int) -> list[list[Panel]]:
    """For each set of so many cuts right across 3×3, the pieces that it leaves."""
    lines = [Cut(line, vertical) for vertical in (True, False) for line in (1, 2)]
    return [_blocks(chosen) for chosen in combinations(lines, size)]


def layouts_by_cuts() -> list[list[int]]:
    """For sets of one to four cuts of 3×3, how many guillotine layouts have each set."""
    return [
        [prod(count_guillotine(p.height, p.width) for p in each) for each in _sets_of_cuts(size)]
        for size in range(1, 5)
    ]


def cut_choices() -> Markup:
    """Inclusion and exclusion on 3×3: each set of cuts, and how many layouts have them all."""
    parts, total = [], 0
    for size, ways in enumerate(layouts_by_cuts(), 1):
        blocks = _sets_of_cuts(size)
        total += sum(ways) if size % 2 else -sum(ways)
        title = f"{plural(size, 'cut')}: {'add' if size % 2 else 'take away'} {sum(ways)}"
        parts.append(group(title, row(map(card, map(_counted, blocks), ways))))
    return figure(
        *parts,
        caption="In each piece is its number of guillotine layouts, and under each picture "
        f"is their product. Adding and taking away leaves {total}.",
    )


def _blocks(cuts: Collection[Cut]) -> list[Panel]:
    """The pieces that cuts right across a 3×3 page leave, in reading order."""
    rows = [0, *(line for line in (1, 2) if Cut(line, False) in cuts), 3]
    cols = [0, *(line for line in (1, 2) if Cut(line, True) in cuts), 3]
    return [
        Panel(top, left, bottom - top, right - left)
        for top, bottom in pairwise(rows)
        for left, right in pairwise(cols)
    ]


def _counted(blocks: list[Panel], cell: float = 18) -> Picture:
    ways = {p: count_guillotine(p.height, p.width) for p in blocks}
    drawn = pictures.draw_walls(3, 3, walls_of(Layout(3, 3, tuple(blocks))), cell)
    return pictures.labelled(drawn, cell, ways)


def cut_table(most: int = 5, least: int = 2) -> Markup:
    """The three kinds of layout, counted side by side."""
    sizes = [(m, n) for m in range(least, most + 1) for n in (m, m + 1) if n <= most]
    return table(
        ["Grid", "p×q", "Guillotine", "Arbitrary"],
        ([f"{m}×{n}", count_pq(m, n), count_guillotine(m, n), count(m, n)] for m, n in sizes),
        "In a p×q layout, every line crosses the whole grid. “Arbitrary” counts all the layouts.",
    )


def guillotine_share(most: int = 18) -> Markup:
    """The share of n×n layouts that straight cuts can make."""
    shares = {n: count_guillotine(n, n) / count(n, n) for n in range(1, most + 1)}
    minority = next((n for n, share in shares.items() if share < 1 / 2), None)
    words = f"At {most}×{most} it is about 1 in {float(f'{1 / shares[most]:.2g}'):,.0f}."
    if minority:
        words = (
            f"It drops below half at {minority}×{minority}, to {percent(shares[minority])}. {words}"
        )
    chart = line_chart(
        {"guillotine": list(shares.items())},
        x_label="n, for an n×n grid",
        y_label="share that are guillotine",
        description=f"A curve that starts level at 100% and then falls towards zero. {words}",
        percent=True,
    )
    return figure(chart, caption=f"The guillotine share of all layouts. {words}")
