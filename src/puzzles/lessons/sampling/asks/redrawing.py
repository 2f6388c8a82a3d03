"""Questions about the samplers that toss for walls: rejection and redrawing."""

from collections import Counter
from fractions import Fraction
from itertools import compress, pairwise, product

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.layouts import Layout, Wall
from puzzles.layouts.walls import wall_sets, walls_at
from puzzles.lessons.layouts.pictures import draw_walls
from puzzles.render.svg import Picture
from puzzles.sampling import settling
from puzzles.teaching.asking import Option, Question, choose, tap

_CELL = 46


def keep(seed: int = 34, tries: int = 4) -> Question:
    """Tick the tosses of 2×3 that are layouts."""
    chance = Chance(seed)
    tossed = [{wall for wall in layouts.inner_walls(2, 3) if chance.below(2)} for _ in range(tries)]
    options = (
        _judged(name, 2, 3, walls, 28) for name, walls in zip("ABCDEF", tossed, strict=False)
    )
    return choose(options, several=True)


def rubbed_out() -> Fraction:
    """The chance of the single panel on 2×2, if a broken toss has its walls rubbed out."""
    tosses = list(wall_sets(layouts.inner_walls(2, 2)))
    return Fraction(
        sum(not walls or bool(layouts.faults(2, 2, walls)) for walls in tosses), len(tosses)
    )


def beside(vertical: int) -> Question:
    """Tick what may stand left and right of a vertex that has so many vertical walls."""
    up, right, down, left = walls_at((1, 1))
    held = set([up, down][:vertical])
    sideways = {"A": set(), "B": {left}, "C": {right}, "D": {left, right}}
    options = (_judged(name, 2, 2, held | walls, 22) for name, walls in sideways.items())
    return choose(options, several=True)


def family(layout: str) -> list[Layout]:
    """Every layout with the same vertical walls as this one, which has two rows."""
    made = layouts.read(layout)
    held, places = _split(made)
    patterns = (held | set(compress(places, on)) for on in product((0, 1), repeat=len(places)))
    return [
        layouts.from_walls(2, made.cols, walls)
        for walls in patterns
        if not layouts.faults(2, made.cols, walls)
    ]


def chains(layout: str) -> list[tuple[range, bool]]:
    """The columns of each chain on the line of a layout of two rows, and whether it is forced."""
    held, places = _split(layouts.read(layout))
    crossing = Counter(wall.col for wall in held)
    return [
        (range(start, end), 1 in (crossing[start], crossing[end]))
        for start, end in pairwise([0, *sorted(crossing), len(places)])
    ]


def rubbed_line(layout: str) -> Picture:
    """A layout of two rows, with its horizontal line rubbed out."""
    made = layouts.read(layout)
    return draw_walls(2, made.cols, _split(made)[0], _CELL)


def forced(layout: str) -> Question:
    """Tap the places on a rubbed-out line that must be walls."""
    members = [layouts.walls_of(member) for member in family(layout)]
    options = []
    for n, place in enumerate(_split(layouts.read(layout))[1], 1):
        must = all(place in walls for walls in members)
        says = (
            f"Place {n} must be a wall. Follow the line from it to a vertex with one vertical wall."
            if must
            else f"Place {n} need not be a wall: no vertex with just one vertical wall reaches it."
        )
        options.append(Option(f"place {n}", must, says, place=((n - 0.5) * _CELL, _CELL)))
    return tap(rubbed_line(layout), options, several=True)


def still_empty() -> Fraction:
    """The chance that one round of redrawing leaves an empty 2×2 room empty."""
    empty = [len(layout.panels) for layout in layouts.all_layouts(2, 2)].index(1)
    return Fraction(settling.transitions(2, 2)[empty, empty])


def _judged(name: str, rows: int, cols: int, walls: set[Wall], cell: float) -> Option:
    faults = layouts.faults(rows, cols, walls)
    if not faults:
        says = f"{name} is a layout: it has only rectangles, and no loose wall."
    elif faults[min(faults)] == "crack":
        says = f"In {name}, a wall stops with nothing to meet."
    else:
        says = f"In {name}, two walls turn a corner, so one piece is not a rectangle."
    return Option(name, not faults, says, draw_walls(rows, cols, walls, cell))


def _split(layout: Layout) -> tuple[set[Wall], list[Wall]]:
    """The vertical walls of a layout of two rows, and the places on its horizontal line."""
    held = {wall for wall in layouts.walls_of(layout) if wall.vertical}
    return held, [Wall(1, col, False) for col in range(layout.cols)]
