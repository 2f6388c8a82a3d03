"""Questions for "Column by column" and "A shortcut"."""

from itertools import islice, product

from puzzles.layouts import recurrence, transfer
from puzzles.layouts.walls import faults
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.asks.choices import among
from puzzles.lessons.layouts.figures.columns import column_walls, line_walls
from puzzles.lessons.layouts.figures.pushing import fold_ways, spread_walls
from puzzles.render.svg import Picture
from puzzles.teaching.asking import Option, Question

_TWO_ROWS = "split", "open"
_THREE_ROWS = "both", "upper", "lower", "neither"


def tally(rows: int, cols: int) -> list[int]:
    """How many layouts end in each state."""
    return next(islice(recurrence.tallies(rows), cols - 1, None))


def fold_joins(pair: str) -> int:
    """How many ways to wall the fold make a layout of the pair of pages "A" or "B"."""
    return sum(not faults(3, 6, spread_walls(pair, way)) for way in fold_ways().values())


def join_count(left: str, right: str) -> int:
    """How many joins there are between two states of two or three rows, given by name."""
    rows, names = (2, _TWO_ROWS) if left in _TWO_ROWS else (3, _THREE_ROWS)
    return transfer.matrix(rows)[names.index(left)][names.index(right)]


def state_count(m: int) -> int:
    """How many states a column of m rows has."""
    return len(transfer.states(m))


def follow(rows: int, counts: list[int]) -> int:
    """What the recurrence makes of these counts, given oldest first."""
    weights = recurrence.coefficients(rows)
    return sum(weight * count for weight, count in zip(weights, reversed(counts), strict=True))


def joins(left: bool, right: bool) -> Question:
    """Tick each permitted way to wall the line between two columns of two rows."""
    arriving = column_walls((left,), 0) | column_walls((right,), 1)
    replies = {
        "crack": "one wall stops dead at the vertex: a crack",
        "corner": "two walls meet alone at a right angle, which leaves an L-shaped piece",
        None: "the vertex keeps the rule",
    }

    def option(upper: bool, lower: bool) -> tuple[Option, Picture, str]:
        name = ("no wall", "the bottom wall", "the top wall", "both walls")[2 * upper + lower]
        label = ("none", "bottom", "top", "whole")[2 * upper + lower]
        walls = arriving | line_walls((upper, lower), 1)
        fault = faults(2, 2, walls).get((1, 1))
        says = f"With {name} on the line, {replies[fault]}."
        return Option(name, not fault, says), pictures.draw_walls(2, 2, walls, 27), label

    return among([option(*line) for line in product((False, True), repeat=2)], 4, several=True)


def mixtures(letters: str = "wg") -> dict[tuple[int, int], str]:
    """Answers to "third = p × second − q × first" that get only one of the letters right."""
    second, third = tally(2, 2), tally(2, 3)
    made = {(p, q): [p * each - q for each in second] for p in range(3, 9) for q in range(9)}
    return {
        answer: f"That makes {w}{letters[0]} + {g}{letters[1]}."
        for answer, (w, g) in made.items()
        if (w == third[0]) != (g == third[1])
    }
