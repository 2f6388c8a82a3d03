"""Figures about tossing coins for walls: for every place at once, or for the chains of one line."""

from markupsafe import Markup

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.layouts import Wall
from puzzles.layouts.walls import wall_sets
from puzzles.lessons.layouts.pictures import draw, draw_choice, draw_walls
from puzzles.lessons.sampling import asks
from puzzles.render import svg
from puzzles.render.html import figure, group, plural, row
from puzzles.render.svg import Picture
from puzzles.sampling import redraw, settling

_CELL = 34


def one_try(number: int = 1, seed: int = 1) -> Markup:
    """One of a series of tries on 3×3, each with a coin for every place."""
    chance, places = Chance(seed), layouts.inner_walls(3, 3)
    *_, walls = ({wall for wall in places if chance.below(2)} for _ in range(number))
    verdict = (
        "is broken. Each ring marks a crack or a corner"
        if layouts.faults(3, 3, walls)
        else "is a layout: every piece is a rectangle"
    )
    return figure(draw_choice(3, 3, walls, 40), caption=f"Try {number} {verdict}.")


def every_toss() -> Markup:
    """Every way for the four coins of 2×2 to fall, sorted by what rubbing out leaves."""
    tosses = list(wall_sets(layouts.inner_walls(2, 2)))
    emptied = [walls for walls in tosses if not walls or layouts.faults(2, 2, walls)]
    groups = {
        "end as one big panel": emptied,
        "give the other layouts": [walls for walls in tosses if walls not in emptied],
    }
    return figure(
        *(
            group(f"{len(own)} {fate}", row(draw_choice(2, 2, walls, 18) for walls in own))
            for fate, own in groups.items()
        ),
        caption="All the ways that four coins can fall. A ring marks a broken pattern.",
    )


def chains(layout: str = "ABBCDD;AEEEDD") -> Markup:
    """A rubbed-out line in its chains: forced ones solid, and free ones dotted and numbered."""
    return figure(
        _chains(layout), caption="Solid chains are forced. The numbered, dotted ones are free."
    )


def tossed_line(first: bool = False, second: bool = False, third: bool = False) -> Markup:
    """A line of three free chains, redrawn as their coins say: True for a wall."""
    layout, coins = "AABCCDDE;FFGGGDDH", iter((first, second, third))
    made = layouts.read(layout)
    walls = {wall for wall in layouts.walls_of(made) if wall.vertical}
    for places, forced in asks.chains(layout):
        if forced or next(coins):
            walls |= {Wall(1, col, False) for col in places}
    return figure(
        row([_chains(layout)]),
        row([draw(layouts.from_walls(2, made.cols, walls), _CELL)]),
        caption="Solid chains are forced, and numbered ones are free. Below is the result.",
    )


def after_rounds(rounds: int = 0, side: int = 16, seed: int = 1) -> Markup:
    """A room that started with no walls, after some rounds of redrawing."""
    *_, walls = settling.history(redraw.Walls.filled(side, side, False), rounds, Chance(seed))
    made = walls.layout()
    return figure(
        draw(made, 208 // side),
        caption=f"After {plural(rounds, 'round')}, this {side}×{side} room has "
        f"{plural(len(made.panels), 'panel')}.",
    )


def _chains(layout: str) -> Picture:
    made, marks, words, free = layouts.read(layout), "", [], 0
    for places, forced in asks.chains(layout):
        free += not forced
        left, right, colour = places.start * _CELL, places.stop * _CELL, 0 if forced else free
        bar = [(left + 7, _CELL, right - 7, _CELL)]
        marks += svg.lines(bar, f"s{colour}", 4, None if forced else "0.1 6.5")
        if not forced:
            marks += svg.text((left + right) / 2, _CELL - 15, free, f"k{colour}", 16, bold=True)
        words.append(f"{plural(len(places), 'place')}, {'forced' if forced else 'free'}")
    held = {wall for wall in layouts.walls_of(made) if wall.vertical}
    return draw_walls(2, made.cols, held, _CELL).adding(marks, f"Chains: {'; '.join(words)}.")
