"""Figures about the coin-flip sampler and its bias."""

from collections import Counter
from fractions import Fraction

from markupsafe import Markup

from puzzles import layouts
from puzzles.lessons.layouts.pictures import draw
from puzzles.lessons.sampling.pictures import draw_steps, draw_tree
from puzzles.render.charts import bar_chart, line_chart
from puzzles.render.html import card, figure, group, number, percent, plural, row, sign, table
from puzzles.sampling import bias, coin_flip, tree

_TOOLS = {1: "no choice", 2: "coin", 3: "die"}


def moves() -> Markup:
    """The three moves, at a cell where all are open."""
    paths = [coin_flip.trace(layouts.read(f"ABB;{below}")) for below in ("CDE", "CCD", "CBB")]
    before = draw_steps(2, 3, paths[0][:4], 26, paths[0][4].cell)
    after = [
        card(draw_steps(2, 3, path[:5], 26), Markup("<b>{}</b>").format(path[4].move))
        for path in paths
    ]
    return figure(
        row([before], grow=True),
        row([sign("↓")]),
        row(after, grow=True),
        caption="The three moves at the cell with the dot. Growing takes the panel’s whole width.",
    )


def steps(layout: str = "AAB;AAC;DEC") -> Markup:
    """One run of the coin-flip sampler, step by step."""
    made = layouts.read(layout)
    path = coin_flip.trace(made)
    return figure(
        row(
            card(
                draw_steps(made.rows, made.cols, path[:done], 24, step.cell),
                Markup("<b>{}. {}</b>").format(done, step.move),
                _TOOLS[len(step.moves)],
            )
            for done, step in enumerate(path, 1)
        ),
        caption="One run. The dot is the cell just visited. A coin chose between two open moves, "
        "and a die among three.",
    )


def dice() -> Markup:
    """How one ordinary die makes every choice."""
    choices = [("new", "widen"), ("new", "grow"), ("new", "widen", "grow")]

    def faces(move: str, moves: tuple[str, ...]) -> str:
        if move not in moves:
            return ""
        each = 6 // len(moves)
        first = each * moves.index(move) + 1
        return Markup('<span style="white-space:nowrap">{}–{}</span>').format(
            first, first + each - 1
        )

    return table(
        ["Open", *choices[-1]],
        [[", ".join(moves), *(faces(move, moves) for move in choices[-1])] for moves in choices],
        "Find the line with the moves that are open, and roll. If only “new” is open, do not roll.",
    )


def expected_tally(runs: int = 240) -> Markup:
    """About how often each 2×2 layout comes up in a class's runs."""
    made = layouts.unrank_many(2, 2, range(layouts.count(2, 2)))
    return figure(
        row(card(draw(layout), round(runs * coin_flip.chance(layout))) for layout in made),
        caption=f"The expected tally after {number(runs)} runs. A fair sampler would expect "
        f"{round(runs / len(made))} of each.",
    )


def probability_tree() -> Markup:
    """Every path of the coin-flip sampler on 2×2, with its chance."""
    return figure(
        draw_tree(),
        caption="Every run on 2×2, from left to right. Multiply the chances along a path to get "
        "the chance of the layout at its end.",
    )


def last_step() -> Markup:
    """The four equally likely stages on 2×2, and the unequal shares that follow."""
    nodes = [node for branch in tree.root(2, 2).branches for node in branch.branches]
    each = Fraction(1, len(nodes))

    def shared(node: tree.Node) -> Markup:
        ends = list(node.leaves())
        return group(
            f"{len(ends)} moves open" if node.branches else "already finished",
            row(
                [
                    card(draw_steps(2, 2, node.steps, 18), each),
                    sign("→"),
                    *(card(draw_steps(2, 2, end.steps, 18), each / len(ends)) for end in ends),
                ]
            ),
        )

    return figure(
        row(map(shared, nodes)),
        caption="Equal chances, shared evenly, but among unequal numbers of moves.",
    )


def chances(rows: int = 3, cols: int = 3) -> Markup:
    """Each chance that coin flips give to a layout, with one example."""
    example = {chance: layout for layout, chance in coin_flip.distribution(rows, cols).items()}
    spectrum = bias.spectrum(rows, cols)
    fair = Fraction(1, sum(spectrum.values()))

    def cards(above: bool) -> Markup:
        return row(
            card(
                draw(example[chance], 22),
                Markup("<b>{}</b>").format(number(chance)),
                plural(many, "layout"),
            )
            for chance, many in spectrum.items()
            if (chance >= fair) == above
        )

    return figure(
        group(f"More than the fair {number(fair)}", cards(above=True)),
        group(f"Less than the fair {number(fair)}", cards(above=False)),
        caption=f"Every chance that occurs on {rows}×{cols}, with one example and the number of "
        "layouts that have that chance.",
    )


def panel_counts(rows: int = 3, cols: int = 3) -> Markup:
    """The chance of each number of panels, under coin flips and under a fair choice."""
    exact = coin_flip.distribution(rows, cols)
    many = Counter(len(layout.panels) for layout in exact)
    fair = {k: Fraction(many[k], len(exact)) for k in sorted(many)}
    flips = {k: sum(p for one, p in exact.items() if len(one.panels) == k) for k in fair}
    words = "; ".join(f"{k}: {percent(flips[k])} and {percent(fair[k])}" for k in fair)
    return figure(
        bar_chart(
            {"coin flips": flips, "a fair choice": fair},
            x_label="number of panels",
            y_label="chance",
            percent=True,
            description=f"Chance of each number of panels, by coin flips and fairly. {words}.",
        ),
        caption=f"On {rows}×{cols}, coin flips lean towards fewer, larger panels.",
    )


def bias_chart(largest: int = 8) -> Markup:
    """The coin-flip sampler's exact distance from fair, as the grid grows."""
    points = [(n, bias.distance(n, n)) for n in range(1, largest + 1)]
    words = "; ".join(f"{n} by {n}: {percent(distance)}" for n, distance in points)
    return figure(
        line_chart(
            {"coin flips": points},
            x_label="side of the square grid",
            y_label="distance from fair",
            percent=True,
            description=f"The distance from fair rises with the grid. {words}.",
        ),
        caption="The distance from fair of coin flips, in square rooms. Each point is exact.",
    )
