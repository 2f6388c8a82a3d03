"""Exercises on what a layout is: spotting faults, and the vertex rule."""

from collections.abc import Mapping

from puzzles.chance import Chance
from puzzles.layouts.walls import (
    Pattern,
    Vertex,
    Wall,
    fault,
    faults,
    inner_vertices,
    inner_walls,
    pattern_at,
    walls_of,
)
from puzzles.lessons.layouts.exercises.stock import CELL, some
from puzzles.lessons.layouts.pictures import draw_walls
from puzzles.render import svg
from puzzles.render.html import listed, plural
from puzzles.teaching.exercise import Mistake, Task, row, table
from puzzles.teaching.phrases import LETTERS, ticks


def spot(level: int, chance: Chance) -> Task:
    """Which of five pictures are layouts?"""
    rows, cols = (3, 3) if level == 1 else (4, 4)
    kinds = chance.shuffled(["", "", "crack", "corner", chance.choice(["", "crack", "corner"])])
    shown: list[frozenset[Wall]] = []
    while len(shown) < len(kinds):
        walls = _walls(rows, cols, kinds[len(shown)], chance)
        if walls not in shown:
            shown.append(walls)
    cell = 26 if level == 1 else 20
    found = [faults(rows, cols, walls) for walls in shown]
    ringed = [draw_walls(rows, cols, w, cell, f) for w, f in zip(shown, found, strict=True)]
    answer = ticks((not kind for kind in kinds), map(_of_picture, LETTERS, found))
    return Task(
        prompt=("Which of these are layouts? In each of the others, find where it goes wrong.",),
        figure=(row((draw_walls(rows, cols, walls, cell) for walls in shown), LETTERS),),
        hints=(
            "Trace round each piece. Is it a rectangle?",
            "Does every wall have a different panel on each side of it?",
        ),
        answer=answer,
        solution=(
            row(ringed, LETTERS),
            f"The rings show the faults. In {ticks(kind == 'crack' for kind in kinds)}, a wall "
            f"stops inside a panel: a crack. In {ticks(kind == 'corner' for kind in kinds)}, a "
            f"piece bends round a corner, so it is not a rectangle. In {answer}, every piece is a "
            "rectangle with nothing inside.",
        ),
        mistakes=(
            Mistake(
                ticks(kind != "corner" for kind in kinds),
                "This checks the shape of each piece, but allows a loose wall inside a panel.",
            ),
            Mistake(
                ticks(kind != "crack" for kind in kinds),
                "This checks for loose walls, but allows a piece that is not a rectangle.",
            ),
        ),
    )


def _of_picture(letter: str, found: Mapping[Vertex, str]) -> str:
    """What is true of a picture with one fault or none."""
    for (r, c), name in found.items():
        what = "a wall stops inside a panel" if name == "crack" else "a piece bends like an L"
        return f"In {letter}, {what}. Look {r} down and {c} across from the top left."
    return f"Look again at {letter}: can you find a piece that bends, or a loose wall?"


def _of_vertex(letter: str, pattern: Pattern) -> str:
    """What is true of the walls at a vertex."""
    if fault(pattern):
        return f"Look again at {letter}, which has {plural(sum(pattern), 'wall')}."
    if sum(pattern) == 2:
        return f"The two walls at {letter} run straight on, which is allowed."
    return f"{letter} has {sum(pattern) or 'no'} walls, which is allowed."


def _walls(rows: int, cols: int, kind: str, chance: Chance) -> frozenset[Wall]:
    """The walls of a layout, or of a near miss with just one fault of the given kind."""
    while True:
        walls = walls_of(some(rows, cols, chance))
        if not kind:
            return walls
        for wall in chance.shuffled(sorted(inner_walls(rows, cols)))[:6]:
            if list(faults(rows, cols, walls ^ {wall}).values()) == [kind]:
                return walls ^ {wall}


def vertices(level: int, chance: Chance) -> Task:
    """At which of the lettered vertices is the rule broken?"""
    rows, cols, cell = 3, level + 3, 36
    places = list(inner_vertices(rows, cols))
    while True:
        changed = chance.shuffled(sorted(inner_walls(rows, cols)))[:3]
        walls = walls_of(some(rows, cols, chance)) ^ set(changed)
        found = faults(rows, cols, walls)
        if len(set(found.values())) == 2 and len(found) <= 4:
            break
    patterns = [pattern_at(place, walls) for place in places]
    letters = "".join(
        svg.circle(c * cell, r * cell, 2.5, "ink")
        + svg.text(c * cell + 9, r * cell - 10, letter, size=12)
        for (r, c), letter in zip(places, LETTERS, strict=False)
    )
    bare = draw_walls(rows, cols, walls, cell)
    words = f"The inner vertices are lettered A to {LETTERS[len(places) - 1]} in reading order."
    broken = {LETTERS[places.index(place)]: name for place, name in found.items()}
    asked = (
        "At which of the lettered points is there a crack (one wall alone) or a corner (just two "
        "walls, at a right angle)?"
        if level == 1
        else "At which of the lettered vertices does it break the vertex rule?"
    )
    return Task(
        prompt=(f"This is not a layout. {asked} Find them all.",),
        figure=(row([bare.adding(letters, words)]),),
        hints=(
            "How many walls meet at each lettered point?",
            "Where just two walls meet, do they run straight on or turn?",
        ),
        answer=ticks(map(fault, patterns), map(_of_vertex, LETTERS, patterns)),
        solution=(
            table(["Point", *LETTERS[: len(places)]], ["Walls", *map(sum, patterns)]),
            "None, three or four walls are always allowed, and so are two in a straight line. "
            f"That leaves {plural(len(broken), 'fault')}: "
            f"{listed(f'a {name} at {letter}' for letter, name in broken.items())}.",
            row([draw_walls(rows, cols, walls, CELL, found)]),
        ),
        mistakes=(
            Mistake(
                ticks(fault(pattern) == "crack" for pattern in patterns),
                "This finds the cracks only. A corner leaves a piece that is not a rectangle.",
            ),
            Mistake(
                ticks(sum(pattern) in (1, 2) for pattern in patterns),
                "This forbids any two walls, though two in a straight line are just a "
                "panel's side.",
            ),
        ),
        lines=1,
    )
