"""Figures for "Column by column" and "A shortcut": the transfer matrix and its recurrence."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise

from markupsafe import Markup

from puzzles.layouts import recurrence, transfer
from puzzles.layouts.model import Layout, Panel
from puzzles.layouts.notation import read
from puzzles.layouts.transfer import State
from puzzles.layouts.walls import Wall, from_walls, walls_of
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.comic import comic_page
from puzzles.render import svg
from puzzles.render.html import (
    bare_table,
    card,
    figure,
    group,
    listed,
    number,
    plural,
    row,
    sign,
    table,
)
from puzzles.render.svg import Picture
from puzzles.teaching.phrases import added

PAIRS = ("AAA;BBC;DDC", "AAB;CCB;CCD"), ("AAB;AAC;DDE", "ABB;ACC;ACC")


def spread() -> Markup:
    """A two-page spread in which panels cross the fold."""
    page = comic_page(read("AABBBC;DEEEEC;DFFGHH"), 42)
    fold = svg.lines([(page.width / 2, 0, page.width / 2, page.height)], "ink-line", 1, "4 4")
    return figure(
        page.adding(fold),
        caption="Two facing pages share one 3×6 grid. The dashed line is the fold.",
    )


def seams() -> Markup:
    """Two pairs of pages, and every way to join each pair along the fold."""
    return figure(
        row(_joined(read(left), read(right)) for left, right in PAIRS),
        caption="Two pairs of pages, and every way to wall the fold between them.",
    )


def _joined(left: Layout, right: Layout) -> Markup:
    """Two pages over all their spreads. Each page has a colour, and so has what crosses over."""
    fold = left.cols

    def fill(panel: Panel) -> str:
        return "f6" if panel.col >= fold else "f0" if panel.col + panel.width <= fold else "f4"

    both = walls_of(left) | {wall._replace(col=wall.col + fold) for wall in walls_of(right)}
    ways = transfer.joins(_state(left, fold - 1), _state(right, 0))
    rows, cols = left.rows, fold + right.cols
    spreads = (from_walls(rows, cols, both | line_walls(way, fold)) for way in ways)
    pages = [pictures.draw(x, 17, [f] * len(x.panels)) for x, f in ((left, "f0"), (right, "f6"))]
    return group(
        f"These join in {plural(len(ways), 'way')}",
        row([pages[0], sign("+"), pages[1]]),
        row([sign("↓")]),
        row(pictures.draw(each, 17, list(map(fill, each.panels))) for each in spreads),
    )


def _state(layout: Layout, col: int) -> State:
    walls = walls_of(layout)
    return tuple(Wall(row, col, False) in walls for row in range(1, layout.rows))


def line_walls(join: Sequence[bool], col: int) -> set[Wall]:
    """The walls that a join puts on the line to the left of a column."""
    return {Wall(row, col, True) for row, there in enumerate(join) if there}


def column_walls(state: State, col: int) -> set[Wall]:
    """The walls across a column that is in this state."""
    return {Wall(row, col, False) for row, there in enumerate(state, 1) if there}


def _name(state: State) -> str:
    if len(state) == 1:
        return "split" if state[0] else "open"
    if len(state) == 2:
        return ("neither", "lower", "upper", "both")[2 * state[0] + state[1]]
    return "".join("1" if there else "0" for there in state) or "plain"


def _icon(state: State, cell: float = 12) -> Picture:
    drawn = pictures.draw_walls(len(state) + 1, 1, column_walls(state, 0), cell)
    return replace(drawn, description=f"A column in the state “{_name(state)}”.")


def states(rows: int = 3) -> Markup:
    """Every state that a column can be in."""
    found = transfer.states(rows)
    return figure(
        row(card(_icon(state, 26), _name(state)) for state in found),
        caption=f"The {len(found)} states of a column with {rows} rows.",
    )


def push(cols: int | None = 2, letters: str = "wg", labelled: bool = True) -> Markup:
    """The two counts for two rows, before a push. With None, they are letters."""
    counts = next(islice(recurrence.tallies(2), cols - 1, None)) if cols else letters
    titles = (f"{cols} columns", f"{cols + 1} columns") if cols else ("now", "next")
    return figure(
        push_picture(counts, "??", titles, labelled),
        caption="Each line multiplies a count by the number of ways to join those two columns.",
    )


def push_picture(
    counts: Sequence[object],
    results: Sequence[object],
    titles: Sequence[str],
    labelled: bool = True,
) -> Picture:
    """Lines from the two counts for two rows to the next two, perhaps `labelled` with joins."""
    every, step = transfer.states(2), transfer.matrix(2)
    before, after = titles
    body = svg.text(40, 6, before) + svg.text(220, 6, after)
    for i, state in enumerate(every):
        y = 48 + 76 * i
        for j, ways in enumerate(step[i]):
            end = 48 + 76 * j + 12 * (i - j)
            body += svg.lines([(82, y + 12 * (j - i), 174, end)], f"s{j}", 1 + ways * 0.6)
            body += svg.circle(174, end, 4, f"k{j}")
            x, rise = (128, 13) if i == j else (106, 2 if i else -2)
            height = y + rise * (2 * i - 1) + 13 * (j - i)
            body += (
                svg.text(x + 4 * (i != j), height, f"×{ways}", f"k{j}", 15, bold=True) * labelled
            )
        for x, words in (0, counts[i]), (180, results[i]):
            body += svg.boxes([(x, y - 24, 80, 48)], "shade grid-line", 1)
            body += _icon(state, 16).at(x + 10, y - 16)
            body += svg.text(x + 53, y, words, size=20 if len(str(words)) < 4 else 14, bold=True)
    words = f"{counts[0]} layouts end in a split column, and {counts[1]} in an open one."
    return Picture(260, 150, body, f"{words} Lines carry both to each state of the next column.")


def _matrix_table(rows: int, entries: Sequence[Sequence[object]], label: str) -> Markup:
    every = transfer.states(rows)
    lines = ([_icon(state), *line] for state, line in zip(every, entries, strict=True))
    return bare_table(["", *(card(_icon(state), _name(state)) for state in every)], lines, label)


def matrix(rows: int = 3) -> Markup:
    """The transfer matrix."""
    return figure(
        _matrix_table(rows, transfer.matrix(rows), "The transfer matrix"),
        caption="The transfer matrix. Find the left column's state down the side, and the right "
        "column's along the top. The entry counts the ways to wall the line between them.",
    )


def matrix_pictures(rows: int = 3) -> Markup:
    """Each entry of the transfer matrix, as the two-column layouts that it counts."""

    def entry(left: State, right: State) -> Markup:
        sides = column_walls(left, 0) | column_walls(right, 1)
        ways = transfer.joins(left, right)
        drawn = (pictures.draw_choice(rows, 2, sides | line_walls(way, 1), 11) for way in ways)
        return row(drawn, tight=True)

    every = transfer.states(rows)
    entries = [[entry(left, right) for right in every] for left in every]
    return figure(
        _matrix_table(rows, entries, "The pictures behind the transfer matrix"),
        caption="The matrix, with each number replaced by what it counts. Together these are the "
        f"{number(transfer.count_by_matrix(rows, 2))} layouts of {rows}×2.",
    )


def three_columns() -> Markup:
    """One entry of the matrix's square, as a sum over the middle column's state."""
    every, step = transfer.states(3), transfer.matrix(3)
    first, last = 0, 1
    products = [step[first][middle] * step[middle][last] for middle in range(len(every))]

    def way(middle: int) -> Markup:
        into, out = step[first][middle], step[middle][last]
        icons = [_icon(every[i], 14) for i in (first, middle, last)]
        chain = row([icons[0], sign(str(into)), icons[1], sign(str(out)), icons[2]])
        return group(f"{into} × {out} = {products[middle]}", chain)

    return figure(
        row(map(way, range(len(every)))),
        caption=f"From “{_name(every[first])}” to “{_name(every[last])}” through each middle "
        f"state: {added(products)} layouts.",
    )


def matrix_power(exponent: int = 2, rows: int = 3) -> Markup:
    """A power of the transfer matrix, and the sum of its entries."""
    entries = transfer.power(rows, exponent)
    return figure(
        _matrix_table(rows, entries, f"The transfer matrix to the power {exponent}"),
        caption=f"The matrix to the power {exponent} sorts the {rows}×{exponent + 1} layouts by "
        f"first and last column. Its entries add up to {number(sum(map(sum, entries)))}.",
    )


def totals(rows: int = 3, most: int = 8) -> Markup:
    """The counts for more and more columns, and the ratio of each to the one before."""
    counts = [sum(tally) for tally in islice(recurrence.tallies(rows), most)]
    ratios = ["", *(f"{b / a:.4f}" for a, b in pairwise(counts))]
    return table(
        ["Grid", "Layouts", "Ratio"],
        ([f"{rows}×{n}", *line] for n, line in enumerate(zip(counts, ratios, strict=True), 1)),
        f"Layouts with {rows} rows. Each ratio is the count divided by the one before.",
    )


def recurrence_check(rows: int = 3) -> Markup:
    """The first few tallies by last state, which obey the recurrence state by state."""
    weights = recurrence.coefficients(rows)
    *before, last = islice(recurrence.tallies(rows), len(weights) + 1)
    [mixed] = transfer.multiply([weights[::-1]], before)
    lines: list[list[object]] = [[n, *t] for n, t in enumerate([*before, last], 1)]
    recipe = listed(
        f"{c} × line {len(weights) - k}".replace("-", "−") for k, c in enumerate(weights)
    )
    return table(
        ["n", *map(_name, transfer.states(rows))],
        [*lines, ["rule", *mixed]],
        f"Layouts of n columns, by the state of the last. The bottom line adds up {recipe}.",
    )


def one_vertex() -> Markup:
    """The frontier of the sweep, just before and just after it passes one vertex."""
    return figure(
        row([_frontier(2), sign("→"), _frontier(3)]),
        caption="The sweep remembers only the places that cross its frontier, drawn thick. Passing "
        "the ringed vertex swaps two of them for two new ones.",
    )


def _frontier(next_row: int, rows: int = 4, cols: int = 4, cell: float = 28) -> Picture:
    """The sweep is on the vertical line 2, and has passed the vertices above `next_row`."""
    open_places = [Wall(r, 2 if r < next_row else 1, False) for r in range(1, rows)]
    open_places.append(Wall(next_row - 1, 2, True))
    turn = (next_row - 0.5) * cell
    done = [(0, 0, 2.5 * cell, turn), (0, turn, 1.5 * cell, rows * cell - turn)]
    whole = [(0, 0, cols * cell, rows * cell)]
    body = (
        svg.boxes(whole, "paper")
        + svg.boxes(done, "f0")
        + svg.grid(rows, cols, cell)
        + svg.boxes(whole, "ink-line", 2)
        + svg.lines(pictures.segments(open_places, cell), "accent-line", 5)
        + svg.circle(2 * cell, 2 * cell, 6, "paper ink-line", 2)
    )
    words = (
        f"The finished part of a grid is shaded. Its stepped edge crosses {len(open_places)} "
        f"places for walls, and has {'passed' if next_row > 2 else 'not passed'} the ringed vertex."
    )
    return Picture(cols * cell, rows * cell, body, words)
