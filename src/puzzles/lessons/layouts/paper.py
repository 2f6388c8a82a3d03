"""The comic grid: figures for the board, from the lesson plans."""

from collections import Counter

from markupsafe import Markup

from puzzles.layouts.burnside import count_fixed
from puzzles.layouts.cases import Case, cases
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.symmetry import SYMMETRIES
from puzzles.layouts.walls import walls_at
from puzzles.lessons.layouts.pictures import draw, draw_panels, draw_walls
from puzzles.render import svg
from puzzles.render.html import bare_table, card, figure, listed, number, row


def two_by_two() -> Markup:
    """Every layout of 2×2, over the two kinds of failure."""
    up, right, *_ = walls_at((1, 1))
    failures = {"a crack": {up}, "a corner": {up, right}}
    return figure(
        row((draw(layout, 14) for layout in all_layouts(2, 2)), tight=True),
        row(card(draw_walls(2, 2, walls, 22), name) for name, walls in failures.items()),
        caption="The layouts, and two failures that can each be turned four ways.",
    )


def first_panels(rows: int = 2, cols: int = 3) -> Markup:
    """Each possible top-left panel, and how many layouts start with it."""
    starts = Counter(layout.panels[0] for layout in all_layouts(rows, cols))
    cards = (card(draw_panels(rows, cols, [first], 26), ways) for first, ways in starts.items())
    total = number(starts.total())
    return figure(row(cards), caption=f"The ways to finish each first panel: {total} in all.")


def unchanged(side: int = 2) -> Markup:
    """How many layouts of a small square each symmetry leaves as they were."""
    counts = {move.name: count_fixed(side, side, move) for move in SYMMETRIES}
    table = bare_table(["Symmetry", "Unchanged"], counts.items(), "Layouts left unchanged")
    total = sum(counts.values())
    return figure(table, caption=f"The mean is {total} ÷ {len(counts)} = {total // len(counts)}.")


def six_cases() -> Markup:
    """The six ways to wall the centre of 3×3, each with its count."""
    cell = 28

    def shown(case: Case) -> Markup:
        walls, choices = draw_walls(3, 3, case.walls, cell), case.choices()
        numbers = "".join(
            svg.text((2 * c - 1.5) * cell, (2 * r - 1.5) * cell, ways)
            for (r, c), ways in choices.items()
        )
        picture = walls.adding(numbers, f"Choices at the vertices: {listed(choices.values())}.")
        return card(picture, f"{case.turns} × {case.total() // case.turns}")

    total = number(sum(case.total() for case in cases()))
    caption = f"Multiply the four choices, then by the case’s settings: {total} in all."
    return figure(row(map(shown, cases())), caption=caption)
