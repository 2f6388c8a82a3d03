"""Exercises on counting by cases: fix the middle walls, and the vertices choose independently."""

from dataclasses import replace
from math import prod

from puzzles.chance import Chance
from puzzles.layouts.walls import (
    Vertex,
    Wall,
    fault,
    inner_vertices,
    inner_walls,
    pattern_at,
    wall_sets,
    walls_at,
    walls_of,
)
from puzzles.lessons.layouts.exercises.stock import some, undecided
from puzzles.render import svg
from puzzles.render.html import listed
from puzzles.teaching.answers import Number
from puzzles.teaching.exercise import Mistake, Task, row
from puzzles.teaching.phrases import multiplied, power

_CELL = 30

# Why a vertex has so many choices, by (dashed places, fixed walls, whether those run straight).
_WHY = {
    (2, 2, False): "Two fixed walls at a right angle need one or both dashed walls: 3 ways.",
    (2, 1, False): "One fixed wall and two dashed places: the wall must carry straight on, and "
    "the other place is free: 2 ways.",
    (2, 0, False): "No fixed wall and two dashed places at a right angle: both stay open, 1 way.",
    (1, 3, True): "Three fixed walls leave the fourth free: 2 ways.",
    (1, 2, True): "Two fixed walls in a line leave the dashed place free: 2 ways.",
    (1, 2, False): "Two fixed walls at a right angle and one dashed place: it is a wall, 1 way.",
    (1, 1, False): "One fixed wall and one dashed place: the wall must carry on, 1 way.",
    (1, 0, False): "No fixed wall and one dashed place: it stays open, 1 way.",
}


def centre(level: int, chance: Chance) -> Task:
    """Count the layouts that have the given walls round the middle cells."""
    rows, cols = (3, 3) if level == 2 else (3, 4)
    inside = list(inner_vertices(rows, cols))
    dashed = {w for w in inner_walls(rows, cols) if sum(w in walls_at(v) for v in inside) == 1}
    fixed: frozenset[Wall] = frozenset()
    while len(fixed) < 2 * level - 3:
        fixed = walls_of(some(rows, cols, chance)) - dashed
    ways = {vertex: _ways(vertex, fixed, dashed) for vertex in inside}
    kinds = {_kind(vertex, fixed, dashed) for vertex in inside}
    picture = undecided(rows, cols, fixed, dashed, _CELL)
    discs = "".join(
        svg.circle(c * _CELL, r * _CELL, 8, "paper ink-line", 1)
        + svg.text(c * _CELL, r * _CELL, many, size=12)
        for (r, c), many in ways.items()
    )
    words = f"The ways at each inner vertex, in reading order: {listed(ways.values())}."
    return Task(
        prompt=(
            f"Round the middle {'cell' if level == 2 else 'two cells'}, solid lines are walls and "
            f"faint dotted lines stay open. Each of the {len(dashed)} dashed places may be a wall "
            "or not. How many of the choices give a layout?",
        ),
        figure=(row([picture]),),
        hints=(
            "Look at one vertex alone. Which choices of its dashed places keep the vertex rule?",
            "Does the choice at one vertex make any difference at another?",
        ),
        answer=Number(prod(ways.values())),
        solution=(
            "Each dashed place touches just one inner vertex, so the vertices choose "
            "independently. " + " ".join(why for kind, why in _WHY.items() if kind in kinds),
            row([replace(picture, body=picture.body + discs, description=words)]),
            f"Multiply: {multiplied(list(ways.values()))}.",
        ),
        mistakes=(
            Mistake(
                Number(2 ** len(dashed)),
                f"This takes all {power(2, len(dashed))} choices, cracks and corners included.",
            ),
            Mistake(Number(sum(ways.values())), "This adds the ways at the vertices."),
        ),
        lines=2,
    )


def _ways(vertex: Vertex, fixed: frozenset[Wall], dashed: set[Wall]) -> int:
    choices = wall_sets(dashed.intersection(walls_at(vertex)))
    return sum(not fault(pattern_at(vertex, fixed | chosen)) for chosen in choices)


def _kind(vertex: Vertex, fixed: frozenset[Wall], dashed: set[Wall]) -> tuple[int, int, bool]:
    up, right, down, left = pattern = pattern_at(vertex, fixed)
    return sum(pattern_at(vertex, dashed)), sum(pattern), (up and down) or (left and right)
