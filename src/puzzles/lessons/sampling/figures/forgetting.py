"""Figures for the proof that redrawing forgets its start, and for the ways to spoil it."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from puzzles import layouts, sampling
from puzzles.chance import Chance
from puzzles.layouts import Layout
from puzzles.lessons.layouts.pictures import draw
from puzzles.lessons.sampling import asks
from puzzles.lessons.sampling.pictures import draw_differences
from puzzles.render import svg
from puzzles.render.html import card, figure, group, listed, percent, plural, row, sign
from puzzles.render.svg import Picture
from puzzles.sampling import redraw, settling

_TALLEST, _THUMB = 90, 26  # the bar of the greatest chance that fits, and a layout under it


def levelling(full: bool = False, rounds: int = 0) -> Markup:
    """The exact chances on 2×2 after some rounds, from no walls or from every wall."""
    start = "every wall" if full else "no walls"
    return figure(
        _bars(asks.chances_after(rounds, full), 0.25),
        caption=f"Rounded chances in %, {plural(rounds, 'round')} after starting with {start}. "
        "The dashed line is fair.",
    )


def stopped_early() -> Markup:
    """The exact chances on 2×2, if twins are stopped as soon as they meet."""
    return figure(
        _bars(asks.chances_at_meeting(), 0.2),
        caption="Chances in %, if she stops as soon as the twins meet. The dashed line is fair.",
    )


def _bars(chances: dict[Layout, float], most: float) -> Picture:
    """A bar over each layout. One that is taller than `most` is cut short, and has an arrow."""
    pitch, floor, body = svg.PHONE / len(chances), _TALLEST + 4, ""
    for n, (layout, chance) in enumerate(chances.items()):
        x, height = (n + 0.5) * pitch, _TALLEST * min(chance / most, 1)
        body += svg.boxes([(x - 12, floor - height, 24, height)], "f3 accent-line", 1)
        body += svg.text(x, 16, "↑") if chance > most else ""
        body += svg.text(x, floor + 11, percent(chance, 1 if chance < 1 else 0)[:-1], size=12)
        body += draw(layout, _THUMB / 2).at(x - _THUMB / 2, floor + 23)
    fair = floor - _TALLEST / most / len(chances)
    body += svg.lines([(0, fair, svg.PHONE, fair)], "ink-line", 1, "4 4")
    heights = listed(percent(chance, 1) for chance in chances.values())
    words = f"A bar for each 2 by 2 layout, from fewest panels to most: {heights}."
    return Picture(svg.PHONE, floor + 23 + _THUMB, body, words)


def lucky_round(layout: str = "AAB;AAC;DDC") -> Markup:
    """The two halves of a round in which every coin says “wall”."""
    made = layouts.read(layout)
    every, had = set(layouts.inner_walls(made.rows, made.cols)), set(layouts.walls_of(made))
    stages = had, had | {wall for wall in every if not wall.vertical}, every
    start, half, end = (draw(layouts.from_walls(made.rows, made.cols, w), 20) for w in stages)
    return figure(
        row([start, sign("→"), half, sign("→"), end]),
        caption="A lucky round fills the horizontal lines, and then the vertical ones.",
    )


def shared_coins(rounds: int = 0, lucky: int = 3, side: int = 5, seed: int = 1) -> Markup:
    """An empty room and a fairly chosen twin, after some rounds. One round is made to be lucky."""
    [fair] = sampling.sample(side, side, seed=seed)
    pair = [redraw.Walls.filled(side, side, False), asks.walls_from(fair)]
    for number, coins in enumerate(redraw.tosses(side, side, rounds, Chance(seed)), 1):
        coins = redraw.Walls.filled(side, side, True) if number == lucky else coins
        pair = [redraw.one_round(walls, coins) for walls in pair]
    apart = settling.differences(*pair)
    when = f"After round {rounds}" if rounds else "At the start"
    when += ", which we have made lucky" * (rounds == lucky)
    verdict = f"differ in {plural(apart, 'place')}" if apart else "are the same"
    return figure(
        row(
            card(draw(walls.layout(), 22), name)
            for walls, name in zip(pair, ("her room", "its twin"), strict=True)
        ),
        caption=f"{when}, they {verdict}.",
    )


def worst_cases(runs: int = 80, unlucky: int = 4) -> Markup:
    """How few and how many runs can give a layout, when the twin gives it its fair share."""
    fair, across, pitch = runs // layouts.count(2, 2), 10, 11

    def tally(name: str, hits: Iterable[int]) -> Markup:
        hits = set(hits)
        body = svg.boxes([(0, 0, unlucky * pitch, pitch)], "f0 ink-line", 1)
        for n in range(runs):
            x, y = (n % across + 0.5) * pitch, (n // across + 0.5) * pitch
            body += svg.circle(x, y, 4, "ink") if n in hits else svg.circle(x, y, 1.2, "grid")
        boxed = len(hits & set(range(unlucky)))
        words = f"{runs} runs. {len(hits)} are marked, and {boxed} of those are in the box."
        picture = Picture(across * pitch, runs // across * pitch, body, words)
        return card(picture, f"{name}: {len(hits)}")

    def case(title: str, twin: Iterable[int], hers: Iterable[int]) -> Markup:
        return group(title, row([tally("twin", twin), tally("her room", hers)]))

    return figure(
        row(
            [
                case("The fewest", range(fair), range(unlucky, fair)),
                case("The most", range(unlucky, unlucky + fair), range(unlucky + fair)),
            ]
        ),
        caption="Each dot is a run, and a large dot ends as one big panel. The boxed runs had "
        "no lucky round. Outside the box, the two rooms must agree.",
    )


def closing_in(rounds: int = 1, side: int = 32, seed: int = 1) -> Markup:
    """Where large twins still differ after some rounds, or else the layout that they share."""
    pair = _twins(side, seed)[rounds]
    apart = settling.differences(*pair)
    if apart:
        picture = draw_differences(*pair, 224)
        verdict = f"differ in {plural(apart, 'place')}, shown as strokes"
    else:
        picture, verdict = draw(pair[0].layout(), 224 / side), "are the same: both are this layout"
    return figure(picture, caption=f"After {plural(rounds, 'round')}, the twins {verdict}.")


@cache
def _twins(side: int, seed: int) -> list[tuple[redraw.Walls, redraw.Walls]]:
    return list(settling.twins(side, side, redraw.rounds_for(side, side), seed))
