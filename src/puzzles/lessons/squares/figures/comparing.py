"""The strategies, step by step and side by side."""

from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.lessons.squares.pictures import area, draw, draw_ink, strokes
from puzzles.render import svg
from puzzles.render.charts import line_chart
from puzzles.render.html import card, figure, plural, row, table
from puzzles.render.svg import Picture
from puzzles.squares.cover import times_drawn
from puzzles.squares.measures import Ratios, ink, ratio_limits, ratios
from puzzles.squares.model import Drawing, all_segments
from puzzles.squares.strategies import STRATEGIES

_RATIOS = dict(
    zip(Ratios._fields, ["Needed ÷ ink", "Squares ÷ ink", "Squares ÷ cells"], strict=True)
)
# The two alternating orders give one drawing, or its mirror image, so they are measured as one.
_MEASURED = {strategy.title.partition(",")[0]: strategy for strategy in STRATEGIES.values()}


def step_by_step(name: str = "four-corners", n: int = 6, together: bool = True) -> Markup:
    """One strategy, a step at a time, and then, if wanted, all its squares together."""
    if name not in STRATEGIES:
        raise PuzzleError(f"the strategies are {', '.join(STRATEGIES)}; there is no {name!r}")
    strategy, so_far, cards = STRATEGIES[name], Drawing(n, n), []
    steps = strategy.steps(n)
    cell = (78 if len(steps) > 4 else 120) // n
    for number, step in enumerate(steps, 1):
        cards.append(card(draw_ink(so_far, cell, step), f"Step {number}"))
        so_far = so_far.adding(*step)
    total = card(draw(so_far, 150 // n), f"All {plural(len(so_far.squares), 'square')}")
    return figure(
        row(cards),
        total if together else "",
        caption=f"{strategy.title}, on {n}×{n}. Each step’s new squares are bold.",
    )


def chessboard(n: int = 6) -> Markup:
    """A grid with every other cell shaded, and nothing drawn."""
    cell, blank = 168 / n, draw_ink(Drawing(n, n), 168 / n)
    black = [square for square in STRATEGIES["checkerboard"].drawing(n).squares if square.side == 1]
    body = blank.body + svg.boxes((area(square, cell) for square in black), "grid")
    words = f"A {n} by {n} grid, coloured like a chessboard. The top-left cell is shaded."
    return figure(
        replace(blank, body=body, description=words), caption="Every other cell is shaded."
    )


def finished(n: int = 6) -> Markup:
    """The finished drawing of every strategy."""
    cards = [
        card(draw(s.drawing(n), 102 // n), s.title, plural(len(s.drawing(n).squares), "square"))
        for s in STRATEGIES.values()
    ]
    return figure(row(cards), caption=f"Each strategy's drawing of the {n}×{n} grid.")


def retracing(n: int = 8, counted: bool = True) -> Markup:
    """Where the ink goes: each segment is as thick as the number of times it is drawn."""
    cards = []
    for title in "Checkerboard", "Alternating":
        drawing = _MEASURED[title].drawing(n)
        facts = plural(len(drawing.squares), "square"), f"{ink(drawing)} units of ink"
        cards.append(card(_weighted(drawing, 108 / n), title, *facts * counted))
    return figure(
        row(cards),
        caption=f"The {n}×{n} grid. The more often a segment is drawn, the thicker it is shown.",
    )


def _weighted(drawing: Drawing, cell: float) -> Picture:
    drawn = times_drawn(drawing)
    body = "".join(
        svg.lines(
            strokes((segment for segment in drawn if drawn[segment] == times), cell),
            "s1" if times > 1 else "ink-line",
            1.5 * times - 0.3,
        )
        for times in sorted(set(drawn.values()))
    )
    again = sum(times > 1 for times in drawn.values())
    words = (
        f"A {drawing.rows} by {drawing.cols} grid in which {again} segments are drawn more than "
        f"once, and none more than {max(drawn.values())} times."
    )
    blank = draw_ink(Drawing(drawing.rows, drawing.cols), cell)
    return replace(blank, body=blank.body + body, description=words, margin=8)


def ratio_table(n: int = 10, counts: bool = True) -> Markup:
    """The three ratios, measured on each strategy's drawing; with `counts`, squares and ink."""
    lines = []
    for title, strategy in _MEASURED.items():
        drawing = strategy.drawing(n)
        more = [len(drawing.squares), ink(drawing)] * counts
        lines.append([_narrow(title), *map(_decimal, ratios(drawing)), *more])
    return table(
        ["Strategy", *_RATIOS.values(), *["Squares", "Ink"] * counts],
        lines,
        f"Measured on the drawings of the {n}×{n} grid, which needs "
        f"{len(all_segments(n, n))} segments.",
    )


def _narrow(title: str) -> str:
    """The title with soft hyphens, so that all three ratios fit beside it on a phone."""
    return title.replace("board", "\N{SOFT HYPHEN}board").replace("nating", "\N{SOFT HYPHEN}nating")


def _decimal(ratio: Fraction) -> str:
    return f"{float(ratio):.3f}"


def ratio_bars(n: int = 10) -> Markup:
    """The three ratios of three strategies on one grid, as bars on a scale from 0 to 1."""
    titles, left, full = ("Checkerboard", "Alternating", "Four corners"), 98, 132
    measured = [ratios(_MEASURED[title].drawing(n)) for title in titles]
    body, words = "", []
    for block, (ratio, name) in enumerate(_RATIOS.items()):
        body += svg.text(0, 86 * block + 8, name, anchor="start", bold=True)
        for line, (title, values) in enumerate(zip(titles, measured, strict=True)):
            y, value = 86 * block + 28 + 19 * line, getattr(values, ratio)
            colour = list(_MEASURED).index(title)  # as in `ratio_chart`
            body += svg.text(left - 6, y, title, size=12, anchor="end")
            body += svg.boxes([(left, y - 7, full, 14)], "shade")
            body += svg.boxes([(left, y - 7, full * float(value), 14)], f"k{colour}")
            body += svg.text(left + full + 5, y, _decimal(value), size=12, anchor="start")
            words.append(f"{name}, {title}: {_decimal(value)}.")
    return figure(
        Picture(274, 248, body, " ".join(words)),
        caption=f"The three ratios on {n}×{n}. A full bar would be 1.",
    )


def limit_table() -> Markup:
    """What each strategy's three ratios tend to."""
    return table(
        ["Strategy", *_RATIOS.values()],
        ([_narrow(title), *ratio_limits(strategy)] for title, strategy in _MEASURED.items()),
        "The limit of each ratio as the grid grows.",
    )


def ratio_chart(ratio: str = "needed_per_drawn", largest: int = 24) -> Markup:
    """One of the three ratios, for each strategy, as the grid grows."""
    if ratio not in _RATIOS:
        raise PuzzleError(f"the ratios are {', '.join(_RATIOS)}; there is no {ratio!r}")
    sides = range(4, largest + 1, 2)
    series = {
        title: [(n, getattr(ratios(strategy.drawing(n)), ratio)) for n in sides]
        for title, strategy in _MEASURED.items()
    }
    trends = "; ".join(
        f"{title} goes from {_decimal(points[0][1])} to {_decimal(points[-1][1])}"
        for title, points in series.items()
    )
    chart = line_chart(
        series,
        x_label="Side of the grid, n",
        y_label=_RATIOS[ratio],
        description=f"{_RATIOS[ratio]}, for n from {sides[0]} to {sides[-1]}. {trends}.",
    )
    return figure(
        chart,
        caption=f"{_RATIOS[ratio]}, measured on even grids. Where two strategies tie, their "
        "lines lie on top of each other.",
    )
