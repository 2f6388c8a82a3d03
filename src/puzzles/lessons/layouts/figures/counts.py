"""Tables and charts of how many layouts large grids have."""

from dataclasses import replace
from decimal import Context
from math import log10

from markupsafe import Markup

from puzzles.layouts import count, count_up_to_symmetry, growth, inner_walls
from puzzles.layouts.notation import read
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.comic import comic_page
from puzzles.render import svg
from puzzles.render.charts import line_chart
from puzzles.render.html import card, figure, number, row, sign, table


def rectangle_table(most: int = 6) -> Markup:
    """The number of layouts of every grid up to a given size."""
    sides = range(1, most + 1)
    return table(
        ["Rows", *sides],
        ([rows, *(count(rows, cols) for cols in sides)] for rows in sides),
        "Layouts of small grids, with the number of columns along the top.",
    )


def square_table(most: int = 18, published: int = 12, least: int = 1) -> Markup:
    """The number of layouts of n×n, marking the rows up to `published` as known to the OEIS."""

    def digits(n: int) -> Markup:
        groups = Markup(",<wbr>").join(f"{count(n, n):,}".split(","))
        return Markup('<span class="gp-digits">{}</span>').format(groups)

    lines = ([n, "✓" if n <= published else "–", digits(n)] for n in range(least, most + 1))
    return table(
        ["n", "OEIS", "Layouts of n×n"],
        lines,
        "Every count is exact. A ✓ marks those that the OEIS, an encyclopedia of number "
        "sequences, confirms.",
    )


def class_table(most: int = 6) -> Markup:
    """The classes of n×n, and how near the average class comes to holding eight layouts."""
    counts = ((n, count(n, n), count_up_to_symmetry(n, n)) for n in range(1, most + 1))
    return table(
        ["Grid", "Classes", "Average size"],
        ([f"{n}×{n}", classes, f"{layouts / classes:.4f}"] for n, layouts, classes in counts),
        "Classes by Burnside's lemma, and the average number of layouts in a class.",
    )


def growth_chart(most: int = 18) -> Markup:
    """How fast the number of layouts of n×n grows, beside the number of sets of walls."""
    sides = range(1, most + 1)
    series = {
        "all sets of walls": [(n, len(inner_walls(n, n)) * log10(2)) for n in sides],
        "layouts": [(n, log10(count(n, n))) for n in sides],
    }
    walls, layouts = (int(points[-1][1]) + 1 for points in series.values())
    words = (
        f"At n = {most}, the number of sets of walls has {walls} digits, "
        f"and the number of layouts has {layouts}."
    )
    chart = line_chart(
        series,
        x_label="n, for an n×n grid",
        y_label="the count, as a power of ten",
        description=f"Two curves that bend upwards like parabolas, and draw apart. {words}",
    )
    return figure(chart, caption=f"A height of 50 means 1 followed by 50 zeros. {words}")


def big_page(text: str = "AABCCCDE;AAFFGHHE;IJJKGLMM") -> Markup:
    """A comic page on a larger grid."""
    layout = read(text)
    return figure(comic_page(layout, 32), caption=f"A page of {layout.rows}×{layout.cols} cells.")


def one_more_column(rows: int = 3, cols: int = 3) -> Markup:
    """A grid and its count, before and after it gains a column."""
    cell = 22

    def shown(width: int) -> Markup:
        grid = pictures.draw_walls(rows, width, set(), cell)
        areas = [(c * cell, r * cell, cell, cell) for r in range(rows) for c in range(cols, width)]
        body = grid.body + svg.boxes(areas, "f0 ink-line", 1)
        drawn = replace(grid, body=body, description=f"A {rows} by {width} grid.")
        return card(
            drawn, f"{rows}×{width}", Markup("<b>{}</b>").format(number(count(rows, width)))
        )

    return figure(
        row([shown(cols), sign("→"), shown(cols + 1)]),
        caption="Under each grid is its number of layouts.",
    )


def cell_factors(*sides: int) -> Markup:
    """What one cell multiplies the count by, as larger and larger grids measure it."""
    return table(
        ["From", "Estimate of the limit"],
        ([f"{k}×{k}", f"× {growth.fit(k).a:.6f}"] for k in sides),
        "Each estimate compares a new column beside that grid with one that is a cell taller.",
    )


def rule_errors(*sizes: tuple[int, int], k: int = 16) -> Markup:
    """How far the rule that is fitted at k×k is from some exact counts."""
    rule = growth.fit(k)
    return table(
        ["Grid", "The rule is out by"],
        ([f"{m}×{n}", f"{Context(prec=2).multiply(100, rule.error(m, n)):f}%"] for m, n in sizes),
        "The rule, with its constants unrounded, against the exact counts.",
    )
