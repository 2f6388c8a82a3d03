"""Exercises on what a strategy costs, in squares and in ink."""

from puzzles.chance import Chance
from puzzles.lessons.squares.exercises.stock import blank
from puzzles.lessons.squares.pictures import draw
from puzzles.render.html import number
from puzzles.squares.measures import ink, ratio_limits
from puzzles.squares.model import Drawing, all_segments
from puzzles.squares.strategies import STRATEGIES
from puzzles.teaching.answers import numbers
from puzzles.teaching.exercise import Mistake, Row, Task, row
from puzzles.teaching.phrases import added


def segments(level: int, chance: Chance) -> Task:
    """Count a grid's segments, and the ink that drawing every cell takes."""
    rows = chance.choice([3, 4, 5] if level == 1 else [6, 7, 8, 9])
    cols = rows + chance.choice([1, 2] if level == 1 else [3, 4, 5])
    level_ones, upright = (rows + 1) * cols, rows * (cols + 1)
    total, used = len(all_segments(rows, cols)), 4 * rows * cols
    every, pen, twice = "(a) segments", "(b) ink", "(c) drawn twice"
    return Task(
        prompt=(
            f"(a) How many segments has the {rows}×{cols} grid, with its border? (b) You draw a "
            "small square round every cell. How much ink is that? (c) How many segments have you "
            "drawn twice?",
        ),
        figure=(row([blank(rows, cols, 16)]),) if level == 1 else (),
        hints=(
            "How many horizontal lines are there, and how long is each?",
            "Which segments belong to two cells, and which to only one?",
        ),
        answer=numbers({every: total, pen: used, twice: used - total}),
        solution=(
            f"(a) There are {rows + 1} horizontal lines of {cols} segments, and {cols + 1} "
            f"vertical lines of {rows}: {added([level_ones, upright])}.",
            f"(b) Each of the {rows * cols} cells takes 4: {used}.",
            f"(c) No segment is drawn three times, so {used} − {total} = {used - total} are drawn "
            f"twice. They are all but the {2 * (rows + cols)} on the border.",
        ),
        mistakes=(
            Mistake(
                numbers({every: 2 * rows * cols}), "This forgets the last line in each direction."
            ),
            Mistake(
                numbers({every: used}), "This counts a segment once for each cell that it touches."
            ),
            Mistake(numbers({twice: total}), "This takes the border to be drawn twice too."),
        ),
        lines=level,
    )


def _examples(name: str, sizes: list[int]) -> Row:
    pictures = (draw(STRATEGIES[name].drawing(n), 17) for n in sizes)
    return row(pictures, (f"{n}×{n}" for n in sizes))


def four_corners_example() -> Row:
    """The four-corners strategy on 5×5, a size at a time."""
    steps = STRATEGIES["four-corners"].steps(5)
    pictures = (draw(Drawing(5, 5, step), 17) for step in steps)
    return row(pictures, (f"5×5, side {step[0].side}" for step in steps))


_NUDGED = "(In the pictures, lines are nudged apart so that you can follow each square.)"


def pattern(level: int, chance: Chance) -> Task:
    """Carry a strategy on to a grid that is too large to draw."""
    return (_two_corners, _checkerboard, _four_corners)[level - 1](chance)


def _two_corners(chance: Chance) -> Task:
    n = chance.choice(range(6, 13))
    drawing = STRATEGIES["two-corners"].drawing(n)
    count, pen = "(a) squares", "(b) ink"
    return Task(
        prompt=(
            "Draw squares of side 1, 2, 3 and so on from the top-left corner, and again from the "
            "bottom-right corner. The largest, the border, is drawn only once. On "
            f"{n}×{n}, (a) how many squares is that, and (b) how much ink? {_NUDGED}",
        ),
        figure=(_examples("two-corners", [2, 3, 4]),),
        hints=(
            "On 4×4, how many squares of each size are there?",
            "How much ink does a square of side 5 take? And two of them?",
        ),
        answer=numbers({count: len(drawing.squares), pen: ink(drawing)}),
        solution=(
            f"(a) There are two squares of each side from 1 to {n - 1}, and one of side {n}: "
            f"2 × {n - 1} + 1 = {len(drawing.squares)}.",
            f"(b) The sides from one corner add up to {added(range(1, n))}. With the other corner "
            f"and the border, that is 2 × {n * (n - 1) // 2} + {n} = {n * n}. Each square has 4 "
            f"sides, so the ink is 4 × {n * n} = {ink(drawing)}.",
        ),
        mistakes=(
            Mistake(numbers({count: 2 * n}), "This counts the border twice."),
            Mistake(numbers({pen: n * n}), "This counts only one side of each square."),
            Mistake(
                numbers({pen: 2 * n * (n + 1)}), "This counts the grid's segments, not the ink."
            ),
        ),
        lines=2,
    )


def _checkerboard(chance: Chance) -> Task:
    n = chance.choice(range(7, 20, 2))
    drawing = STRATEGIES["checkerboard"].drawing(n)
    small, needed = len(drawing.squares) - 1, 2 * n * (n + 1)
    count, pen, twice = "(a) squares", "(b) ink", "(c) drawn twice"
    return Task(
        prompt=(
            "Draw round every other cell, like the black squares of a chessboard with black "
            f"corners. Then draw round the whole grid. On {n}×{n}, (a) how many squares is that, "
            f"(b) how much ink, and (c) how many segments are drawn twice? {_NUDGED}",
        ),
        figure=(_examples("checkerboard", [3, 5]),),
        hints=(
            "On these grids, are there as many black cells as white?",
            "Can two black cells share a segment? So where is anything redrawn?",
        ),
        answer=numbers({count: small + 1, pen: ink(drawing), twice: ink(drawing) - needed}),
        solution=(
            f"(a) Of the {n * n} cells, black has one more than white: {small}. With the border, "
            f"that is {small + 1} squares. (b) 4 × {small} + 4 × {n} = {ink(drawing)}.",
            "(c) Black cells share no segment, so only the border is redrawn. Each of its 4 sides "
            f"runs along {(n + 1) // 2} black cells: {ink(drawing) - needed} segments. As a check, "
            f"the grid has {needed} segments, and {ink(drawing)} − {needed} = "
            f"{ink(drawing) - needed}.",
        ),
        mistakes=(
            Mistake(numbers({count: small}), "This forgets the border, or the extra black cell."),
            Mistake(numbers({pen: 4 * (small + 1)}), "This counts the border as a small square."),
            Mistake(numbers({twice: 4 * n}), "This takes the whole border to be redrawn."),
        ),
        lines=3,
    )


def _four_corners(chance: Chance) -> Task:
    n = chance.choice(range(9, 24, 2))
    strategy = STRATEGIES["four-corners"]
    drawing, ratio = strategy.drawing(n), ratio_limits(strategy).needed_per_drawn
    low, sizes = (n + 1) // 2, (n - 1) // 2
    count, pen, limit = "(a) squares", "(b) ink", "(c) limit"
    total = sum(range(low, n))
    return Task(
        prompt=(
            "For odd *n*, an *n*×*n* grid can be drawn by putting a square of side *s* in each of "
            f"its four corners, for every *s* with *n*/2 < *s* < *n*. For *n* = {n}, find (a) the "
            "number of squares and (b) the ink. (c) As *n* grows, what fraction does (the grid's "
            f"segments) ÷ (ink) approach? {_NUDGED}",
        ),
        figure=(four_corners_example(),),
        hints=(
            "How many different sides are used, and what is their mean?",
            "For large *n*, roughly what multiple of *n*² is the ink? And the number of segments?",
        ),
        answer=numbers({count: len(drawing.squares), pen: ink(drawing), limit: ratio}),
        solution=(
            f"(a) The sides run from {low} to {n - 1}. That is {sizes} sizes, four times each: "
            f"{len(drawing.squares)}. (b) Those sizes add up to {sizes} × ({low} + {n - 1})/2 = "
            f"{total}, and each gives 4 squares with 4 sides: 16 × {total} = {ink(drawing)}.",
            "(c) In general there are (*n* − 1)/2 sizes with mean (3*n* − 1)/4, so the ink is "
            "2(*n* − 1)(3*n* − 1), or about 6*n*². The grid has 2*n*(*n* + 1) segments, or about "
            f"2*n*². The ratio approaches {number(ratio)}.",
        ),
        mistakes=(
            Mistake(
                numbers({pen: 4 * total}),
                "This counts one corner only, or one side of each square.",
            ),
            Mistake(numbers({limit: 1 / ratio}), "This divides the wrong way round."),
            Mistake(numbers({limit: 1}), "This expects few squares to mean little ink."),
        ),
        lines=3,
    )
