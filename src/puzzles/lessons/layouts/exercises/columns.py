"""Exercises on building a layout column by column: entries of the transfer matrix."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import prod

from puzzles.chance import Chance
from puzzles.layouts import transfer
from puzzles.layouts.transfer import State
from puzzles.lessons.layouts.exercises.stock import THUMB, undecided
from puzzles.lessons.layouts.figures.columns import column_walls, line_walls
from puzzles.lessons.layouts.pictures import draw_walls
from puzzles.render.html import listed, plural
from puzzles.render.svg import Picture
from puzzles.teaching.answers import numbers
from puzzles.teaching.exercise import Content, Mistake, Task, row, table
from puzzles.teaching.phrases import power

RUN_RULES = (
    "Where walls arrive from both sides of the line, the two places that meet there are free of "
    "each other. Where a wall arrives from one side only, both must be walls. Where none arrives, "
    "they must match: both walls or neither. Places that are tied together form a *chain*."
)
_NAMES = ("both", "upper", "lower", "neither")


def runs(one_side: Sequence[bool], other_side: Sequence[bool]) -> list[tuple[list[int], bool]]:
    """A line's places, from 1, in chains that must match, each with whether it is forced on.

    The arguments say, for each vertex along the line, whether a wall arrives from that side.
    """
    found = [([1], False)]
    for place, (a, b) in enumerate(zip(one_side, other_side, strict=True), start=2):
        if a and b:
            found.append(([place], False))
        else:
            found[-1] = ([*found[-1][0], place], found[-1][1] or a or b)
    return found


def explain_runs(one_side: Sequence[bool], other_side: Sequence[bool]) -> str:
    """Which places on a line are forced and which are free, and the count that follows."""
    clauses, free = [], 0
    for places, forced in runs(one_side, other_side):
        free += not forced
        if len(places) == 1:
            clauses.append(f"place {places[0]} is free")
        else:
            fate = "must be walls" if forced else "are a free chain"
            clauses.append(f"places {listed(places)} {fate}")
    ways = f"{power(2, free)} = {2**free} ways" if free > 1 else plural(2**free, "way")
    return f"{'; '.join(clauses)}. That makes {ways}."


def _pair(left: State, right: State, line: Sequence[bool] | None = None, cell: int = 26) -> Picture:
    """Two columns, and the line between them: dashed unless it is given."""
    rows, walls = len(left) + 1, column_walls(left, 0) | column_walls(right, 1)
    if line is None:
        return undecided(rows, 2, walls, line_walls([True] * rows, 1), cell)
    return draw_walls(rows, 2, walls | line_walls(line, 1), cell)


def entry(level: int, chance: Chance) -> Task:
    """Work out entries of a transfer matrix, and at level 3 an entry of its square."""
    return _two_entries(level + 1, chance) if level < 3 else _square(chance)


def _two_entries(short: int, chance: Chance) -> Task:
    pairs = []
    for rows, wanted in (short, (1, 2, 4)), (short + 1, (2, 4, 8)):
        ways = chance.choice(wanted)
        fitting = [p for p in product(transfer.states(rows), repeat=2) if _count(*p) == ways]
        pairs.append(chance.choice(fitting))
    solution: Content = (f"{RUN_RULES} Number the dashed places from the top.",)
    for label, (left, right) in zip(["(a)", "(b)"], pairs, strict=True):
        joined = (_pair(left, right, line, 12) for line in transfer.joins(left, right))
        solution += (f"{label} Here {explain_runs(left, right)}", row(joined))
    return Task(
        prompt=(
            "In each picture the horizontal walls are fixed: no more may be added. Each dashed "
            "place between the two columns may be a wall or not. How many of the choices give a "
            "layout? (Such a count is one entry of a *transfer matrix*.)",
        ),
        figure=(row((_pair(left, right) for left, right in pairs), ["(a)", "(b)"]),),
        hints=(
            "If a horizontal wall reaches the dashed line and stops, what must it run into?",
            "Where no horizontal wall reaches the dashed line, can a wall along it just stop?",
        ),
        answer=numbers({"(a)": _count(*pairs[0]), "(b)": _count(*pairs[1])}),
        solution=solution,
        mistakes=(
            Mistake(numbers({"(a)": 2**short}), "This treats every dashed place as free."),
            Mistake(numbers({"(b)": 2 ** (short + 1)}), "This treats every dashed place as free."),
            Mistake(
                numbers({"(b)": _count(*pairs[1]) - 1}),
                "This leaves out one way, often the barest.",
            ),
        ),
        lines=1,
    )


@cache
def _count(left: State, right: State) -> int:
    return len(transfer.joins(left, right))


_matrix = cache(transfer.matrix)


def _square(chance: Chance) -> Task:
    states, matrix = transfer.states(3), _matrix(3)
    i, j = chance.shuffled(range(4))[:2]
    x, y = _NAMES[i], _NAMES[j]
    hidden = {(i, i): "*x*", (i, j): "*y*", (j, i): "*y*"}
    terms = [(matrix[i][k], matrix[k][j]) for k in range(4)]
    total = sum(map(prod, terms))
    return Task(
        prompt=(
            "In a grid with three rows, a column's *state* says which of its two inner lines are "
            "walls. The table gives the number of ways to put walls on the line between two "
            "columns with given states, keeping the vertex rule. (a) Find *x* and *y*. (b) How "
            f"many 3×3 layouts have first column “{x}” and last column “{y}”?",
        ),
        figure=(
            row((draw_walls(3, 1, column_walls(state, 0), THUMB) for state in states), _NAMES),
            table(
                ["", *_NAMES],
                *(
                    [name, *(hidden.get((r, c), matrix[r][c]) for c in range(4))]
                    for r, name in enumerate(_NAMES)
                ),
            ),
        ),
        hints=(
            "Draw the two columns side by side. Which places between them does the rule force?",
            "If you knew the middle column's state, how many layouts would there be?",
        ),
        answer=numbers({"(a) *x*": matrix[i][i], "(a) *y*": matrix[i][j], "(b) layouts": total}),
        solution=(
            f"(a) {RUN_RULES} Number the places from the top. For *x*, "
            f"{explain_runs(states[i], states[i])} For *y*, {explain_runs(states[i], states[j])}",
            row(
                [_pair(states[i], states[i], cell=22), _pair(states[i], states[j], cell=22)],
                ["*x*", "*y*"],
            ),
            "(b) Once the middle column's state is chosen, the two lines are independent, so "
            "multiply their entries. Add over the four middle states: "
            f"{' + '.join(f'{a} × {b}' for a, b in terms)} = {total}. This is an entry of the "
            "matrix squared.",
        ),
        mistakes=(
            Mistake(
                numbers({"(b) layouts": matrix[i][j] ** 2}),
                "This squares the entry, not the matrix.",
            ),
            Mistake(
                numbers({"(b) layouts": sum(matrix[i]) * sum(matrix[j])}),
                "This multiplies two row totals, so the two lines may disagree about "
                "the middle column.",
            ),
            Mistake(numbers({"(a) *x*": 8}), "This treats all three places as free."),
        ),
        lines=2,
    )
