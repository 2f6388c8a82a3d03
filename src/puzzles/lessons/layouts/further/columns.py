"""Questions for "Column by column" and "A shortcut"."""

from itertools import islice, product

from puzzles.layouts import recurrence
from puzzles.layouts.walls import faults
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures.columns import column_walls, line_walls
from puzzles.lessons.layouts.further.choices import among
from puzzles.render.svg import Picture
from puzzles.teaching.asking import Option, Question


def tally(rows: int, cols: int) -> list[int]:
    """How many layouts end in each state."""
    return next(islice(recurrence.tallies(rows), cols - 1, None))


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


def mixtures() -> dict[tuple[int, int], str]:
    """Answers to "third = p × second − q × first" that get only w or only g right."""
    second, third = tally(2, 2), tally(2, 3)
    made = {(p, q): [p * each - q for each in second] for p in range(3, 9) for q in range(9)}
    return {
        answer: f"That makes {w}w + {g}g."
        for answer, (w, g) in made.items()
        if (w == third[0]) != (g == third[1])
    }
