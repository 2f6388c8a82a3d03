"""Exercises on the coin-flip sampler: run it, and find the chances that it gives."""

from fractions import Fraction

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.layouts import Layout, Panel
from puzzles.layouts.symmetry import HALF_TURN
from puzzles.lessons.layouts.exercises.stock import (
    CELL,
    blanks,
    drawn,
    gallery,
    plain,
    unfinished,
)
from puzzles.lessons.layouts.pictures import labelled
from puzzles.render.svg import Picture
from puzzles.sampling import coin_flip
from puzzles.sampling.coin_flip import Step
from puzzles.teaching.answers import Number, numbers
from puzzles.teaching.exercise import Mistake, Task, row, table
from puzzles.teaching.phrases import multiplied


def _typical(rows: int, cols: int, choices: int, chance: Chance) -> Layout:
    """A layout whose path has so many real choices, and is not all one move."""
    while True:
        layout = coin_flip.sample(rows, cols, chance)
        chosen = [step.move for step in _choices(layout)]
        if len(chosen) == choices and len(set(chosen)) > 1:
            return layout


def _choices(layout: Layout) -> list[Step]:
    return [step for step in coin_flip.trace(layout) if len(step.moves) > 1]


def follow(level: int, chance: Chance) -> Task:
    """Draw the layout that some rolls of a die make."""
    rows, cols, choices = (2, 3, 5) if level == 1 else (3, 3, 7)
    layout = _typical(rows, cols, choices, chance)
    steps = coin_flip.trace(layout)
    rolls, frames, record = [], [], []
    for done, step in enumerate(steps, start=1):
        faces = 6 // len(step.moves)
        if faces < 6:
            rolls.append(faces * step.moves.index(step.move) + 1 + chance.below(faces))
        panels = coin_flip.panels_after(steps[:done])
        frames.append(unfinished(rows, cols, panels, 16))
        record.append([done, ", ".join(step.moves), rolls[-1] if faces < 6 else "–", step.move])
    return Task(
        prompt=(
            f"Run the coin-flip sampler on a {rows}×{cols} grid with a die. At each empty cell, "
            "find the line of the table with the moves that are open, and use the next roll. If "
            "only “new” is open, as at the first cell, use no roll. Draw the layout that these "
            f"rolls make: {', '.join(map(str, rolls))}.",
        ),
        figure=(
            table(
                ["Open moves", "new", "widen", "grow"],
                ["new, widen", "1, 2, 3", "4, 5, 6", "–"],
                ["new, grow", "1, 2, 3", "–", "4, 5, 6"],
                ["all three", "1, 2", "3, 4", "5, 6"],
            ),
        ),
        hints=(
            "In the top row, which move is never open?",
            "Lower down, did the panel on the left begin in this row? Are you under the left end "
            "of the panel above?",
        ),
        answer=drawn(layout),
        solution=(
            table(["Step", "Open moves", "Roll", "Move"], *record),
            row(frames, range(1, len(steps) + 1)),
        ),
        mistakes=(
            Mistake(
                "Every move one cell late or early", "This spends a roll where only “new” is open."
            ),
            Mistake("A piece that bends", "This grows only part of a panel, or widens a tall one."),
        ),
        grids=blanks(rows, cols, 2, CELL),
    )


def path_chance(level: int, chance: Chance) -> Task:
    """A layout's exact chance; at level 3, beside that of one of its turns."""
    rows, cols, fewest = [(2, 3, 4), (3, 3, 6), (3, 4, 8)][level - 1]
    choices = fewest + chance.below(2)
    layout = _typical(rows, cols, choices, chance)
    while level == 3 and coin_flip.chance(_upside_down(layout)) == coin_flip.chance(layout):
        layout = _typical(rows, cols, choices, chance)
    hints = (
        "Which move must the sampler make at each cell, if it is to end with this layout?",
        "How many moves were open at each of those cells? Which cells does it never visit?",
    )
    method = (
        "Just one sequence of moves makes a layout. Each number in the picture says how many "
        "moves were open at that cell. A cell with no number was covered by a grow, and skipped."
    )
    exact, total = coin_flip.chance(layout), layouts.count(rows, cols)
    if level == 3:
        turned = _upside_down(layout)
        return Task(
            prompt=(
                "Layout (b) is layout (a) after a half turn. Find the exact chance that the "
                "coin-flip sampler makes each.",
            ),
            figure=(gallery([layout, turned], ["(a)", "(b)"], 18),),
            hints=hints,
            answer=numbers({"(a)": exact, "(b)": coin_flip.chance(turned)}),
            solution=(
                method,
                row([counted(layout), counted(turned)], ["(a)", "(b)"]),
                f"(a) {_worked(layout)}",
                f"(b) {_worked(turned)} The two differ, so the sampler is not fair.",
            ),
            mistakes=(
                Mistake(
                    numbers({"(b)": exact}), "This assumes that turning cannot change a chance."
                ),
                Mistake(
                    numbers({"(a)": Fraction(1, total)}), "This assumes that the sampler is fair."
                ),
                Mistake(
                    numbers({"(a)": Fraction(1, 2**choices)}), "This tosses a coin at every step."
                ),
            ),
            lines=2,
        )
    return Task(
        prompt=(
            f"A {rows}×{cols} grid has {total} layouts. What is the chance that the coin-flip "
            "sampler makes this one? Give a fraction.",
        ),
        figure=(gallery([layout], cell=26),),
        hints=hints,
        answer=Number(exact),
        solution=(
            method,
            row([counted(layout)]),
            f"{_worked(layout)} That is {'more' if exact * total > 1 else 'less'} than the "
            f"1/{total} that a fair sampler would give.",
        ),
        mistakes=(
            Mistake(Number(Fraction(1, total)), "This assumes that fair steps make a fair result."),
            Mistake(Number(Fraction(1, 2**choices)), "This tosses a coin even among three moves."),
            Mistake(
                Number(Fraction(1, 3**choices)), "This takes all three moves to be always open."
            ),
        ),
        replies=(
            Mistake(
                Number(1 / exact), f"It comes once in {1 / exact} runs. Write that as a fraction."
            ),
            Mistake(
                Number(sum(Fraction(1, len(step.moves)) for step in _choices(layout))),
                "This adds the chances of the moves, but all of them must happen.",
            ),
        ),
        lines=2,
    )


def _upside_down(layout: Layout) -> Layout:
    return layouts.image(layout, HALF_TURN)


def counted(layout: Layout) -> Picture:
    """The layout with the number of open moves written in each cell that is visited."""
    counts = {Panel(*step.cell, 1, 1): len(step.moves) for step in coin_flip.trace(layout)}
    return labelled(plain(layout, 26), 26, counts)


def _worked(layout: Layout) -> str:
    odds = [Fraction(1, len(step.moves)) for step in _choices(layout)]
    moves = ", ".join(step.move for step in coin_flip.trace(layout))
    return f"The moves are {moves}. Multiply wherever there was a choice: {multiplied(odds)}."
