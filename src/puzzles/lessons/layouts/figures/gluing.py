"""Figures for "A rule for any grid": trap a cell's worth by gluing and cutting, and measure it."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal

from markupsafe import Markup

from puzzles.layouts import Layout, Panel, Wall, count, growth, inner_walls, unrank, walls_of
from puzzles.layouts.model import cells
from puzzles.layouts.notation import read
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures.trimming import block, trimmed
from puzzles.render import svg
from puzzles.render.colouring import colour_map
from puzzles.render.html import bare_table, figure, number, plural, power
from puzzles.render.svg import Picture
from puzzles.render.theme import FILLS

POSTER = read("AABBBC;AADDEC;FGHHEC;FGHHII;JJJJKL;MNNOKL")
_CELL, _APART = 28, 28
_BLOCKS = [Panel(3 * row, 3 * col, 3, 3) for row, col in cells(2, 2)]


def cell_worth(n: int = 3) -> Markup:
    """A square grid with a cell's worth written in each cell. They multiply to its count."""
    worth, cell = f"{growth.worth(n):.2f}", 36
    body = svg.boxes([(c * cell, r * cell, cell, cell) for r, c in cells(n, n)], "f8 grid-line", 1)
    for r, c in cells(n, n):
        body += svg.text((c + 0.5) * cell, (r + 0.5) * cell, worth, size=12)
    body += svg.text(208, 56, number(count(n, n)), size=22, bold=True)
    body += svg.text(208, 80, "layouts" if n > 1 else "layout")
    product = f"{power(worth, n * n)} ≈ {number(count(n, n))}"
    words = f"A {n} by {n} grid with {worth} in each cell. It has {plural(count(n, n), 'layout')}."
    return figure(
        Picture(260, max(4, n) * cell, body, words),
        caption=f"Multiply all the worths: {product}.",
    )


def seam_places(n: int, k: int) -> list[Wall]:
    """The places that lie between blocks, when k×k blocks of side n make up a grid."""
    places = inner_walls(k * n, k * n)
    return [place for place in places if (place.col if place.vertical else place.row) % n == 0]


def _four(blocks: list[Picture], apart: bool, marks: str, words: str) -> Picture:
    """Four blocks, touching or not, always about the same centre."""
    gap, side = _APART * apart, 6 * _CELL + _APART
    edge = (_APART - gap) / 2
    body = "".join(
        each.at(edge + col * (3 * _CELL + gap), edge + row * (3 * _CELL + gap))
        for each, (row, col) in zip(blocks, cells(2, 2), strict=True)
    )
    described = " ".join([words, *(each.description for each in blocks)])
    return Picture(side, side, body + Picture(0, 0, marks, "").at(edge, edge), described)


def glue(choice: int = 1, glued: bool = True) -> Markup:
    """Four 3×3 layouts, apart or glued into one of 6×6 with walls all along the seams."""
    chosen = (unrank(3, 3, (53 * choice + 79 * i) % count(3, 3)) for i in range(4))
    blocks = [
        pictures.draw(layout, _CELL, [fill] * len(layout.panels))
        for layout, fill in zip(chosen, ("f0", "f6", "f4", "f5"), strict=True)
    ]
    seams = svg.lines(pictures.segments(seam_places(3, 2), _CELL), "accent-line", 5)
    words = "One 6×6 layout, with walls all along its seams." if glued else "Four 3×3 layouts."
    return figure(_four(blocks, not glued, seams * glued, words), caption=words)


def cut_stages() -> dict[str, int]:
    """The stages of cutting a layout into blocks, for a slider."""
    return {"whole": 0, "seams marked": 1, "cut apart": 2}


def cut_apart(stage: int = 2) -> Markup:
    """A 6×6 layout: whole, with its seams marked, or in four blocks and a record of the seams."""
    fills = [f"f{colour}" for colour in colour_map(POSTER.owners(), FILLS)]
    seams, side = seam_places(3, 2), 6 * _CELL + _APART
    if stage < 2:
        dashes = svg.lines(pictures.segments(seams, _CELL), "accent-line", 4, "3 8")
        drawn = pictures.draw(POSTER, _CELL, fills).adding(dashes * stage)
        whole = Picture(side, side, drawn.at(_APART / 2, _APART / 2), drawn.description)
        captions = "A 6×6 layout that gluing cannot make.", "Some panels lie across the seams."
        return figure(whole, caption=captions[stage])

    def coloured(area: Panel) -> Picture:
        owners = POSTER.owners()
        kept = [fills[owners[p.row][p.col]] for p in sorted(trimmed(POSTER.panels, area))]
        return pictures.draw(block(POSTER, area), _CELL, kept)

    def spread(place: Wall) -> svg.Segment:
        line = place.row if place.vertical else place.col
        start, middle = line * _CELL + _APART * (line >= 3) + 5, side / 2
        end = start + _CELL - 10
        return (middle, start, middle, end) if place.vertical else (start, middle, end, middle)

    walled = walls_of(POSTER).intersection(seams)
    marks = svg.lines(map(spread, sorted(walled)), "accent-line", 5)
    marks += svg.lines((spread(p) for p in seams if p not in walled), "muted-line", 2, "0.1 4.4")
    words = "Four 3×3 layouts. Between them, a bar marks each place that had a wall."
    return figure(_four(list(map(coloured, _BLOCKS)), True, marks, words), caption=words)


def blocks(n: int = 3, k: int = 3, shared: bool = False) -> Markup:
    """A grid of k×k blocks of side n, with a bar on each place of a seam.

    If `shared`, one block is picked out with the places on its right and bottom sides.
    """
    side = 204
    cell = side / (k * n)

    def bars(places: list[Wall], paint: str) -> str:
        x = cell / 5
        ends = zip(sorted(places), pictures.segments(places, cell), strict=True)
        short = [
            (a, b + x, c, d - x) if p.vertical else (a + x, b, c - x, d) for p, (a, b, c, d) in ends
        ]
        return svg.lines(short, paint, min(4, cell / 4))

    tinted = [(0, 0)] if shared else [(r, c) for r, c in cells(k, k) if (r + c) % 2]
    own = [p for p in seam_places(n, k) if (p.row if p.vertical else p.col) < n >= max(p[:2])]
    body = (
        svg.boxes([(0, 0, side, side)], "paper")
        + svg.boxes([(c * n * cell, r * n * cell, n * cell, n * cell) for r, c in tinted], "f8")
        + svg.grid(k * n, k * n, cell)
        + svg.boxes([(0, 0, side, side)], "ink-line", 2)
        + bars(seam_places(n, k), "grid-line" if shared else "accent-line")
        + bars(own, "accent-line") * shared
    )
    words = f"{k} rows of {k} blocks, each of side {n}. Each bar is one place on a seam."
    if shared:
        words = "Give each block the places along its right side and its bottom side."
    return figure(Picture(side, side, body, words), caption=words)


def trap_ends(n: int) -> str:
    """The ends of the trap that blocks of side n give, rounded outwards: "2.00 and 2.85"."""
    low, high = growth.trap(n)
    step = Decimal("0.01")
    return f"{low.quantize(step, ROUND_FLOOR)} and {high.quantize(step, ROUND_CEILING)}"


def trap(n: int = 18, most: int = 18) -> Markup:
    """The traps from blocks of side 1 to n, one under another, over a number line."""

    def bar(side: int) -> svg.Segment:
        low, high = (10 + 80 * (float(end) - 1) for end in growth.trap(side))
        return low, 8 * side - 4, high, 8 * side - 4

    axis, (left, y, right, _) = 8 * most + 6, bar(n)
    body = (
        svg.boxes([(left, y, right - left, axis - y)], "f6")
        + svg.lines(map(bar, range(1, n)), "grid-line", 3)
        + svg.lines([bar(n)], "accent-line", 5)
        + svg.lines([(10, axis, 250, axis)], "ink-line", 1.5)
        + svg.lines([(x, axis - 4, x, axis + 4) for x in range(10, 251, 40)], "ink-line", 1.5)
        + "".join(svg.text(10 + 80 * i, axis + 16, i + 1) for i in range(4))
    )
    words = f"Blocks of side {n} trap a cell's worth between {trap_ends(n)}."
    described = f"Bars over a number line, each shorter than the last. {words}"
    return figure(Picture(260, axis + 26, body, described), caption=words)


def between_sides(n: int = 3, k: int = 2) -> Markup:
    """A grid whose side is no multiple of n, between the two nearest that are."""
    cell, small, large = 20, k * n, (k + 1) * n
    edge = [(r, c) for r, c in cells(small + 1, small + 1) if small in (r, c)]
    inner = block(POSTER, Panel(0, 0, small, small))
    panels = sorted([*inner.panels, *(Panel(r, c, 1, 1) for r, c in edge)])
    fills = ["f0" if panel[:2] in edge else "f6" for panel in panels]
    body = svg.boxes([(0, 0, large * cell, large * cell)], "paper muted-line", 1.5, "4 4")
    body += svg.grid(large, large, cell)
    body += pictures.draw(Layout(small + 1, small + 1, tuple(panels)), cell, fills).body
    words = (
        f"Single cells turn any layout of {small}×{small} into one of {small + 1}×{small + 1}. "
        f"More of them turn that into one of {large}×{large}."
    )
    return figure(Picture(large * cell, large * cell, body, words), caption=words)


def column_worth(rows: int = 4, cols: int = 8, most: int = 6) -> Markup:
    """A long grid that gains a column, and what that multiplies its count by."""
    cell, factor = 20, f"{growth.column_factor(rows, cols):.2f}"
    body = pictures.draw_walls(rows, cols, set(), cell).body
    body += svg.boxes([(cols * cell, r * cell, cell, cell) for r in range(rows)], "f0 ink-line", 1)
    body += svg.text((cols + 1.4) * cell, 10, f"× {factor}", size=16, anchor="start", bold=True)
    words = f"A new column of {plural(rows, 'cell')} multiplies the count by {factor}."
    described = f"A {rows} by {cols} grid and one more column. {words}"
    return figure(Picture(266, most * cell, body, described), caption=words)


def _rounded(many: Decimal, digits: int) -> str:
    """A count in full if it is short, and otherwise as so many digits times a power of ten."""
    if many < 10**7:
        return number(round(many))
    front, exponent = f"{many:.{digits - 1}e}".split("e")
    return f"{front} × {power(10, int(exponent))}".replace(" ", "\N{NO-BREAK SPACE}")


def about(rows: int, cols: int, k: int = 16) -> str:
    """What the rule that is fitted at k×k gives for a grid, to three digits."""
    return _rounded(growth.fit(k).estimate(rows, cols), 3)


def rule_at(rows: int = 6, cols: int = 6, k: int = 16) -> Markup:
    """A grid, with its exact count, the rule's estimate and the error."""
    rule, cell = growth.fit(k), min(18, 108 / max(rows, cols))

    areas = [(54 - cols * cell / 2, 54 - rows * cell / 2, cols * cell, rows * cell)]
    x, y, width, height = areas[0]
    lines = [(x, y + r * cell, x + width, y + r * cell) for r in range(rows)]
    lines += [(x + c * cell, y, x + c * cell, y + height) for c in range(cols)]
    body = svg.boxes(areas, "f8") + svg.lines(lines, "grid-line", 0.5)
    body += svg.boxes(areas, "ink-line", 1.5)
    counts = [
        ["True count", _rounded(Decimal(count(rows, cols)), 6)],
        ["The rule", _rounded(rule.estimate(rows, cols), 6)],
    ]
    return figure(
        Picture(108, 108, body, f"A {rows} by {cols} grid."),
        bare_table([f"{rows}×{cols}", "Layouts"], counts, "The rule against the true count"),
        caption=f"The rule is out by {Context(prec=2).multiply(100, rule.error(rows, cols)):f}%.",
    )
