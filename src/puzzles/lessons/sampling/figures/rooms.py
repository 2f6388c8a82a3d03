"""Figures about large rooms, and redrawing their lines."""

from dataclasses import replace

from markupsafe import Markup

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.layouts import Wall
from puzzles.lessons.layouts.pictures import draw, draw_walls
from puzzles.lessons.sampling import asks
from puzzles.lessons.sampling.pictures import draw_board, draw_differences
from puzzles.render import svg
from puzzles.render.charts import line_chart
from puzzles.render.html import card, figure, group, number, plural, row
from puzzles.sampling import coin_flip, redraw, settling


def two_rooms(side: int = 45, seed: int = 1) -> Markup:
    """A large room by coin flips beside one by redrawing, labelled only A and B."""
    boards = (
        coin_flip.sample(side, side, Chance(seed)),
        redraw.sample(side, side, Chance(seed)),
    )
    return figure(
        row(
            card(draw_board(board), Markup("<b>Room {}</b>").format(name))
            for name, board in zip("AB", boards, strict=True)
        ),
        caption=f"Two random layouts of a {side}×{side} room, made in different ways.",
    )


def vertex_cases() -> Markup:
    """What the vertical walls at a vertex allow on its left and right."""
    up, right, down, left = layouts.walls.walls_at((1, 1))
    cases = {"Two: anything": {up, down}, "One: both sides": {up}, "None: both or neither": set()}
    sideways: list[set[Wall]] = [{left, right}, {left}, {right}, set()]
    return figure(
        row(
            group(
                title,
                row(
                    draw_walls(2, 2, held | walls, 22)
                    for walls in sideways
                    if not layouts.faults(2, 2, held | walls)
                ),
            )
            for title, held in cases.items()
        ),
        caption="All that the vertex rule permits, given two, one or no vertical walls.",
    )


def one_line(layout: str = "AABCCDDE;FFGGGDDH", coins: str = "THH") -> Markup:
    """Redrawing one line: its chains, a coin for each free chain, and the result."""
    before = layouts.read(layout)
    cols, cell = before.cols, 34
    held = {wall for wall in layouts.walls_of(before) if wall.vertical}
    faces, marks, drawn, words = iter(coins), "", set(held), []
    for places, forced in asks.chains(layout):
        start, end = places.start, places.stop
        label = "forced" if forced else next(faces)
        if label != "T":
            drawn |= {Wall(1, col, False) for col in range(start, end)}
        bar = [(start * cell + 6, cell, end * cell - 6, cell)]
        marks += svg.lines(bar, "accent-line", 3, None if forced else "1 6")
        marks += svg.text(
            (start + end) * cell / 2, cell - 13, "!" if forced else label, "accent", bold=True
        )
        words.append(f"{plural(end - start, 'place')}, {label}")
    erased = draw_walls(2, cols, held, cell)
    chains = replace(erased, body=erased.body + marks, description=f"Chains: {'; '.join(words)}.")
    return figure(
        group("1. A layout", draw(before, cell)),
        group("2. Rub out the line, and settle each chain", chains),
        group("3. A new layout", draw(layouts.from_walls(2, cols, drawn), cell)),
        caption="A chain marked ! is forced to be wall. Each other chain gets one coin: "
        "heads (H) for wall, tails (T) for no wall.",
    )


def family(layout: str = "AB;AB") -> Markup:
    """The layouts of two rows that share their vertical walls, with their coin-flip chances."""
    return figure(
        row(card(draw(one, 24), coin_flip.chance(one)) for one in asks.family(layout)),
        caption="All the layouts with these vertical walls, and their chances before redrawing.",
    )


def rounds(side: int = 16, shown: tuple[int, ...] = (0, 1, 2, 10), seed: int = 1) -> Markup:
    """An empty room after a few rounds of redrawing."""
    start = redraw.Walls.filled(side, side, False)
    boards = list(settling.history(start, max(shown), Chance(seed)))
    return figure(
        row(card(draw(boards[k].layout(), 128 // side), _after(k)) for k in shown),
        caption=f"A {side}×{side} room, starting with no walls and redrawn again and again.",
    )


def exact_settling(last: int = 20) -> Markup:
    """The exact distance from fair on 3×3, round by round, from the worst start."""
    found = settling.distances(3, 3, last)
    words = "; ".join(f"round {k}: {found[k]:.2g}" for k in range(0, last + 1, 5))
    return figure(
        line_chart(
            {"3×3": [(k, float(f"{distance:.4g}")) for k, distance in enumerate(found)]},
            x_label="rounds",
            y_label="distance from fair",
            log=True,
            description=f"The distance falls in a straight line on a logarithmic scale; {words}.",
        ),
        caption="Redrawing on 3×3, from the worst start. Equal steps down the scale divide by "
        "equal amounts, so the straight line means steady shrinking.",
    )


def two_starts(side: int = 200, last: int = 20, seed: int = 1) -> Markup:
    """Panels per cell on a large room, from a full start and from an empty one."""
    series = {}
    for name, wall in {"starting full": True, "starting empty": False}.items():
        start = redraw.Walls.filled(side, side, wall)
        boards = settling.history(start, last, Chance(f"{seed} {name}"))
        series[name] = [(k, settling.panel_count(b) / side**2) for k, b in enumerate(boards)]
    ends = " and ".join(f"{points[-1][1]:.3f}" for points in series.values())
    return figure(
        line_chart(
            series,
            x_label="rounds",
            y_label="panels per cell",
            description=f"Two lines start at 1 and near 0, and level off together at {ends}.",
        ),
        caption=f"Two {side}×{side} rooms, each with its own coins. After {last} rounds they have "
        f"{ends} panels per cell.",
    )


def twins(side: int = 32, shown: tuple[int, ...] = (2, 6, 15), seed: int = 1) -> Markup:
    """Where a full and an empty room still differ, when both use the same coins."""
    last = settling.meeting(side, side, seed) or max(shown)
    pairs = list(settling.twins(side, side, max(last, *shown), seed))
    return figure(
        row(
            card(
                draw_differences(*pairs[k], 128),
                _after(k),
                f"{number(settling.differences(*pairs[k]))} differ",
            )
            for k in (*shown, last)
        ),
        caption=f"Twin {side}×{side} rooms, one starting full and one empty. "
        "Each stroke is a place where only one twin has a wall.",
    )


def _after(rounds: int) -> Markup:
    return Markup("<b>{}</b>").format(f"round {rounds}" if rounds else "the start")
