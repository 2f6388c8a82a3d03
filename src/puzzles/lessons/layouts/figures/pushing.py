"""Columns joined one at a time: the fold of a spread, a push, and where the ratios go."""

from itertools import pairwise, product

from markupsafe import Markup

from puzzles.layouts import count, recurrence, transfer
from puzzles.layouts.model import Panel
from puzzles.layouts.notation import read
from puzzles.layouts.walls import Wall, faults, walls_of
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures.columns import PAIRS, line_walls, push_picture
from puzzles.lessons.layouts.figures.trimming import block
from puzzles.render import svg
from puzzles.render.html import figure, listed, number
from puzzles.render.svg import Picture

_CELL = 34


def fold_ways() -> dict[str, tuple[bool, ...]]:
    """Every way to wall the three places of the fold, for a slider."""

    def name(way: tuple[bool, ...]) -> str:
        walled = [at for at, wall in zip(("top", "middle", "bottom"), way, strict=True) if wall]
        return "all three" if all(way) else listed(walled or ["none"])

    return {name(way): way for way in sorted(product((True, False), repeat=3), key=sum)}


def spread_walls(pair: str, way: tuple[bool, ...]) -> set[Wall]:
    """The walls of the pair of pages "A" or "B", with these walls on the fold."""
    left, right = map(read, PAIRS["AB".index(pair)])
    moved = {wall._replace(col=wall.col + 3) for wall in walls_of(right)}
    return set(walls_of(left) | moved | line_walls(way, 3))


def fold(pair: str = "B", way: tuple[bool, ...] = (True, False, False)) -> Markup:
    """Two pages with some walls on the fold between them, and a ring round each fault."""
    walls = spread_walls(pair, way)
    wrong = faults(3, 6, walls)
    drawn = pictures.draw_walls(3, 6, walls, _CELL, wrong)
    chosen = svg.lines(pictures.segments(line_walls(way, 3), _CELL), "accent-line", 5)
    crease = svg.lines([(3 * _CELL, -4, 3 * _CELL, 3 * _CELL)], "accent-line", 1.5, "3 5")
    body = drawn.adding(crease + chosen).at(0, 16) + svg.text(3 * _CELL, 4, "fold", "accent", 12)
    named = [f"a {name}" for name in wrong.values()]
    verdict = f"Not a layout: it has {listed(named)}." if wrong else "This is a layout."
    return figure(
        Picture(drawn.width, drawn.height + 16, body, drawn.description),
        caption=f"Pair {pair}. {verdict}",
    )


def near_fold() -> Markup:
    """A spread, with only the walls that reach its fold drawn boldly."""
    walls = spread_walls("A", (False,) * 3)
    near = {wall for wall in walls if wall.col in (2, 3) and not wall.vertical}
    whole = [(0, 0, 6 * _CELL, 3 * _CELL)]
    body = (
        svg.boxes(whole, "paper")
        + svg.boxes([(2 * _CELL, 0, 2 * _CELL, 3 * _CELL)], "f8")
        + svg.lines(pictures.segments(walls - near, _CELL), "grid-line", 1)
        + svg.lines([(3 * _CELL, 0, 3 * _CELL, 3 * _CELL)], "accent-line", 2, "4 5")
        + svg.lines(pictures.segments(near, _CELL), "ink-line", 4)
        + svg.boxes(whole, "ink-line", 2)
        + "".join(svg.circle(3 * _CELL, r * _CELL, 5, "accent") for r in (1, 2))
    )
    words = "A spread. Only the walls across the two columns beside the fold touch its vertices."
    return figure(
        Picture(6 * _CELL, 3 * _CELL, body, words),
        caption="The faint walls touch neither vertex of the fold, so they cannot spoil a join.",
    )


def pushed(cols: int = 3) -> Markup:
    """The push that makes the two counts for two rows and this many columns, with its sums."""
    [before, after] = ([*map(sum, transfer.power(2, n - 1))] for n in (cols - 1, cols))
    split, opened = (
        " + ".join(f"{many}×{ways}" for many, ways in zip(before, line, strict=True))
        for line in transfer.matrix(2)
    )
    sums = f"Split: {split} = {after[0]}.", f"Open: {opened} = {after[1]}.", f"Total: {sum(after)}."
    return figure(
        push_picture(before, after, (f"2×{cols - 1}", f"2×{cols}")),
        caption=" ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in sums),
    )


def second_push() -> Markup:
    """The counts for two rows after one push from x and y, about to be pushed again."""
    once = [f"{x}x+{y}y".replace("1", "") for x, y in transfer.matrix(2)]  # 1y is written y
    return figure(
        push_picture(once, "??", ("one push", "two pushes")),
        caption="Multiply along each line, and add what arrives.",
    )


def frieze(cols: int = 5, text: str = "AABCC;DEBFG") -> Markup:
    """The first columns of a long layout, over the count for each length so far."""
    whole, cell = read(text), 46
    layout = block(whole, Panel(0, 0, whole.rows, cols))
    counts = [count(whole.rows, n) for n in range(1, cols + 1)]
    body = pictures.draw(layout, cell, [f"f{(p.col + 4 * p.row) % 8}" for p in layout.panels]).body
    for n, many in enumerate(counts):
        body += svg.text((n + 0.5) * cell, 2 * cell + 16, many, size=16, bold=n == cols - 1)
    words = f"A frieze of {whole.rows} by {cols} cells. The counts so far are {listed(counts)}."
    return figure(
        Picture(whole.cols * cell, 2 * cell + 26, body, words),
        caption=f"One of the {counts[-1]} layouts of {whole.rows}×{cols}.",
    )


def mixture(seconds: int = 4, firsts: int = 4) -> Markup:
    """So many second totals less so many first ones, as bars of x and y against the third."""
    second, third = ([*map(sum, transfer.power(2, pushes))] for pushes in (1, 2))
    made, unit = [seconds * each - firsts for each in second], 7.5
    body = ""
    for i, (letter, have, want) in enumerate(zip("xy", made, third, strict=True)):
        y, goal = 18 + 50 * i, 34 + want * unit
        bars = [(34 + step * unit, y, unit, 22) for step in range(have)]
        body += svg.text(28, y + 11, f"{have}{letter}", anchor="end", bold=True)
        body += svg.boxes(bars, f"{'f4' if have == want else 'f6'} grid-line", 0.6)
        body += svg.lines([(goal, y - 4, goal, y + 26)], "ink-line", 2.5)
        body += svg.text(goal, y - 12, f"third: {want}{letter}", size=12)
    words = f"{seconds} × second − {firsts} × first = {made[0]}x + {made[1]}y."
    aim = f"The third total is {third[0]}x + {third[1]}y."
    return figure(Picture(264, 96, body, f"{words} {aim}"), caption=words)


def ratio_line(cols: int = 7) -> Markup:
    """The ratios for three rows, on a number line that zooms in on 10 as they near it."""
    counts = [count(3, n) for n in range(1, cols + 1)]
    *earlier, ratio = (after / before for before, after in pairwise(counts))
    least = max(abs(ratio - 10), recurrence.growth(3) - 10)
    reach = next(each for each in (0.025, 0.1, 0.25, 1, 2) if each > least)

    def x(value: float) -> float:
        return 130 + 110 * (value - 10) / reach

    ticks = [10 - reach, 10, 10 + reach]
    body = svg.lines([(10, 40, 250, 40), *((x(t), 34, x(t), 46) for t in ticks)], "ink-line", 1.5)
    body += "".join(svg.text(x(t), 58, f"{t:g}", size=13, bold=t == 10) for t in ticks)
    for each in earlier:
        if abs(each - 10) < reach:
            body += svg.circle(x(each), 40, 4, "paper accent-line", 1.5)
    body += svg.circle(x(ratio), 40, 6, "accent")
    body += svg.text(x(ratio), 18, f"{ratio:.4f}", "accent", bold=True)
    words = f"A number line from {ticks[0]:g} to {ticks[2]:g}, with a dot at {ratio:.4f}."
    return figure(
        Picture(260, 68, body, words),
        caption=f"The ratio is {number(counts[-1])} ÷ {number(counts[-2])}.",
    )
