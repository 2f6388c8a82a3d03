"""Exercises on layouts with a given number of panels, on grids too large to list."""

from itertools import product
from math import comb

from puzzles.chance import Chance
from puzzles.layouts.walls import from_walls, inner_walls
from puzzles.lessons.layouts.exercises.stock import blanks, gallery
from puzzles.teaching.answers import Number, numbers
from puzzles.teaching.exercise import Mistake, Task, row
from puzzles.teaching.phrases import added, power

_SIZES = [(rows, cols) for rows in (3, 4, 5) for cols in range(rows + 1, 8)]


def panels(level: int, chance: Chance) -> Task:
    """Count layouts with very few panels, or with very many."""
    return (_two_or_all_but_one, _three, _all_but_two)[level - 1](*chance.choice(_SIZES))


def _two_or_all_but_one(rows: int, cols: int) -> Task:
    lying, standing = rows * (cols - 1), (rows - 1) * cols
    few, many = "(a) 2 panels", f"(b) {rows * cols - 1} panels"
    return Task(
        prompt=(
            f"How many layouts of a {rows}×{cols} grid have (a) exactly 2 panels, "
            f"(b) exactly {rows * cols - 1} panels?",
        ),
        figure=(row(blanks(rows, cols, cell=18)),),
        hints=(
            "To make just two rectangles, where must your line start and stop?",
            f"The grid has {rows * cols} cells. If there is one panel fewer, what are the panels?",
        ),
        answer=numbers({few: rows + cols - 2, many: lying + standing}),
        solution=(
            f"(a) Two panels need one line right across. There are {rows - 1} horizontal lines "
            f"to choose from and {cols - 1} vertical: {added([rows - 1, cols - 1])}.",
            "(b) One panel covers two cells, and the rest are single cells. Lying down, it has "
            f"{cols - 1} places in each of {rows} rows. Standing up, it has {rows - 1} in each of "
            f"{cols} columns: {added([lying, standing])}.",
        ),
        mistakes=(
            Mistake(
                numbers({few: rows + cols}), "This counts rows and columns, not lines between them."
            ),
            Mistake(numbers({many: lying}), "This forgets that the double panel can stand up."),
        ),
        lines=1,
    )


def _three(rows: int, cols: int) -> Task:
    across, down = rows - 1, cols - 1
    counts = [comb(across, 2), comb(down, 2), 4 * across * down]
    # The two whole lines through the vertex (1, 2). Each T lacks one arm of their cross.
    cross = {w for w in inner_walls(rows, cols) if (w.col == 2 if w.vertical else w.row == 1)}
    arms = [
        {wall for wall in cross if wall.vertical == vertical and (wall[:2] < (1, 2)) == first}
        for vertical, first in product((True, False), repeat=2)
    ]
    tees = [from_walls(rows, cols, cross - arm) for arm in arms]
    return Task(
        prompt=(f"How many layouts of a {rows}×{cols} grid have exactly 3 panels?",),
        figure=(row(blanks(rows, cols, cell=18)),),
        hints=(
            "Sketch a few. The walls make either two parallel lines or which letter?",
            "If the walls meet at a chosen vertex, in how many directions can that letter point?",
        ),
        answer=Number(sum(counts)),
        solution=(
            "The border has four right angles, so one of three panels must hold two. Its side is "
            "a line right across. A second line splits the rest, parallel to the "
            "first or making a T.",
            f"Parallel: choose 2 of the {across} horizontal lines, or 2 of the {down} vertical "
            f"ones: {counts[0]} + {counts[1]}. A T: choose one of the {across} × {down} inner "
            f"vertices, and one of 4 directions: {counts[2]}. In all, {added(counts)}.",
            gallery(tees, cell=12),
        ),
        mistakes=(
            Mistake(Number(counts[0] + counts[1]), "This finds parallel lines only, and no T."),
            Mistake(Number(counts[2]), "This finds the T shapes, and forgets parallel lines."),
            Mistake(
                Number(sum(counts) - counts[2] // 2), "This turns the T two ways instead of four."
            ),
        ),
        lines=3,
    )


def _all_but_two(rows: int, cols: int) -> Task:
    triples = rows * (cols - 2) + (rows - 2) * cols
    dominoes = rows * (cols - 1) + (rows - 1) * cols
    edge, inner = 2 * (rows + cols - 4), (rows - 2) * (cols - 2)
    clashes = 4 + 3 * edge + 6 * inner
    pairs = comb(dominoes, 2)
    return Task(
        prompt=(
            f"How many layouts of a {rows}×{cols} grid have exactly {rows * cols - 2} panels?",
        ),
        figure=(row(blanks(rows, cols, cell=16)),),
        hints=(
            "Nearly every panel is a single cell. What can the larger ones be?",
            "Of all the pairs of places for a two-cell panel, how many overlap at a given cell?",
        ),
        answer=Number(triples + pairs - clashes),
        solution=(
            "Besides single cells there is either one panel of three cells or two of two cells "
            f"(dominoes). A three-cell panel has {rows} × {cols - 2} + {rows - 2} × {cols} = "
            f"{triples} places.",
            f"A domino has {rows} × {cols - 1} + {rows - 1} × {cols} = {dominoes} places, which "
            f"make {dominoes} × {dominoes - 1} ÷ 2 = {pairs} pairs. Two that overlap share just "
            "one cell. A cell with 2 neighbours lies in 2 places (1 pair), one with 3 in 3 (3 "
            f"pairs), and one with 4 in 4 (6 pairs), so 4 × 1 + {edge} × 3 + {inner} × 6 = "
            f"{clashes} pairs overlap.",
            f"In all, {triples} + {pairs} − {clashes} = {triples + pairs - clashes}.",
        ),
        mistakes=(
            Mistake(
                Number(pairs), "This rubs out any two walls, though some pairs leave an L shape."
            ),
            Mistake(Number(pairs - clashes), "This forgets the panel of three cells."),
            Mistake(
                Number(triples + 2 * (pairs - clashes)), "This counts each pair in both orders."
            ),
        ),
        lines=4,
    )


def tartan(level: int, chance: Chance) -> Task:
    """Count the layouts whose lines all cross the whole grid."""
    rows, cols = chance.choice(_SIZES)
    wanted = 4 if level == 2 else 6
    shapes = [(p, wanted // p) for p in range(1, wanted + 1) if wanted % p == 0]
    ways = {(p, q): (comb(rows - 1, p - 1), comb(cols - 1, q - 1)) for p, q in shapes}
    counts = [a * b for a, b in ways.values() if a * b]
    lines, part = rows + cols - 2, f"(b) with {wanted} panels"
    cases = [
        f"{p - 1} horizontal and {q - 1} vertical ({a} × {b})"
        for (p, q), (a, b) in ways.items()
        if a * b
    ]
    return Task(
        prompt=(
            f"In a {rows}×{cols} grid, suppose that every line you draw must run right across, "
            f"from border to border. (a) How many layouts can you make? (b) How many of them have "
            f"exactly {wanted} panels?",
        ),
        figure=(row(blanks(rows, cols, cell=16)),),
        hints=(
            "How many whole lines are there to choose from, and can any two choices clash?",
            "With *h* horizontal and *v* vertical lines drawn, how many panels are there?",
        ),
        answer=numbers({"(a) layouts": 2**lines, part: sum(counts)}),
        solution=(
            f"(a) There are {rows - 1} + {cols - 1} whole lines, each drawn or not, and every "
            f"choice gives a layout: {power(2, lines)} = {2**lines}.",
            "(b) Drawing *h* horizontal and *v* vertical lines makes (*h* + 1)(*v* + 1) panels. "
            f"Count the choices of lines for {'; or '.join(cases)}. So there are "
            f"{added(counts)}.",
        ),
        mistakes=(
            Mistake(
                numbers({"(a) layouts": 2 ** (rows - 1) + 2 ** (cols - 1)}),
                "This adds the horizontal and vertical choices, though they are made together.",
            ),
            Mistake(
                numbers({part: comb(lines, wanted - 1)}),
                "This takes each line to add one panel, as on a strip. A crossing line adds more.",
            ),
        ),
        lines=3,
    )
