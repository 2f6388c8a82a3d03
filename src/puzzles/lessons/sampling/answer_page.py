"""What only the answer page of random layouts shows, and the files that go with it."""

from collections.abc import Callable
from fractions import Fraction

from markupsafe import Markup

from puzzles.chance import Chance
from puzzles.layouts import to_text
from puzzles.lessons.layouts.pictures import draw
from puzzles.render import preview, svg
from puzzles.render.html import card, figure, number, percent, row, table
from puzzles.render.svg import Picture
from puzzles.sampling import bias, coin_flip, redraw, settling, uniform


def files() -> dict[str, Callable[[], bytes]]:
    """The picture for links to this puzzle's pages."""
    return {"sampling/preview.png": _preview}


def chances() -> Markup:
    """Each 2×2 layout under a bar for its chance by coin flips, and a line at the fair chance."""
    exact = sorted(coin_flip.distribution(2, 2).items(), key=lambda each: -each[1])
    fair, pitch, floor = Fraction(1, len(exact)), svg.PHONE / len(exact), 140
    scale = (floor - 20) / exact[0][1]
    body = ""
    for place, (layout, chance) in enumerate(exact):
        x, height = place * pitch + 4, float(chance * scale)
        body += svg.boxes([(x, floor - height, pitch - 8, height)], "f3 ink-line", 1)
        body += svg.text(x + pitch / 2 - 4, floor + 12, number(chance), size=12, bold=True)
        body += draw(layout, pitch / 2 - 4).at(x, floor + 26)
    level = floor - float(fair * scale)
    body += svg.lines([(0, level, svg.PHONE, level)], "bad-line", 2, "5 5")
    body += svg.text(svg.PHONE, level - 12, f"fair: {number(fair)}", "bad", 13, "end", bold=True)
    words = ", ".join(f"{to_text(layout)} has {number(chance)}" for layout, chance in exact)
    return figure(
        Picture(svg.PHONE, floor + pitch + 18, body, f"A bar for each layout's chance: {words}."),
        caption=f"The exact chances of the {len(exact)} layouts of 2×2, under coin flips.",
    )


def bias_table(largest: int) -> Markup:
    """How far coin flips are from fair, and how many panels they make, on square grids."""

    def line(n: int) -> list[object]:
        means = (f"{float(each.mean_panels(n, n)):.2f}" for each in (bias, uniform))
        return [f"{n}×{n}", percent(bias.distance(n, n), 1), *means]

    return table(
        ["Grid", "Distance from fair", "Panels, by coins", "Panels, if fair"],
        map(line, range(2, largest + 1)),
        "Worked out exactly, then rounded. The last two columns are the mean number of panels.",
    )


def two_rooms(side: int, seed: int = 1) -> Markup:
    """A large layout by coin flips, and an approximately fair one."""
    made = {
        "Coin flips": coin_flip.sample(side, side, Chance(seed)),
        "Approximately fair": redraw.sample(side, side, Chance(seed)),
    }
    return figure(
        row(
            card(draw(layout, 140 / side), name, f"{len(layout.panels)} panels")
            for name, layout in made.items()
        ),
        caption=f"Two random layouts of {side}×{side}. The second was made by redrawing lines.",
    )


def rounds_needed(rows: int, cols: int, distance: float) -> int:
    """The fewest rounds of redrawing that come within this distance of fair, from every start."""
    return next(k for k, far in enumerate(settling.distances(rows, cols, 20)) if far <= distance)


def _preview() -> bytes:
    return preview.png([[draw(coin_flip.sample(14, 28, Chance(3)), 20)]])
