"""Exercises on lower bounds: why fewer squares cannot do."""

from puzzles.chance import Chance
from puzzles.lessons.squares.exercises.stock import CELL, alone, beaded, blank, outlines
from puzzles.lessons.squares.pictures import draw, draw_ink, marked
from puzzles.squares.bounds import construct, lower_bound
from puzzles.squares.cover import needless, undrawn
from puzzles.squares.model import Drawing, Square, spokes
from puzzles.teaching.answers import Number, numbers
from puzzles.teaching.exercise import Content, Mistake, Task, row
from puzzles.teaching.phrases import LETTERS, ticks

TWO_ROWS_HINTS = (
    "Which squares can draw a segment of the middle line?",
    "After that, what is still missing in each column, and how many columns can one square help?",
)


def useful(level: int, chance: Chance) -> Task:
    """Which squares draw exactly two spokes?"""
    n, rim = 5, spokes(5, 5)
    draws = {square: segments & rim for square, segments in outlines(n, n).items()}
    inner = [s for s in draws if not draws[s] and s.side < n]
    corner = [s for s in draws if len({segment.vertical for segment in draws[s]}) == 2]
    edge = [s for s in draws if len({segment.vertical for segment in draws[s]}) == 1]
    squares = [chance.choice(kind) for kind in (inner, corner, edge)] + [Square(0, 0, n)]
    squares.append(chance.choice([square for square in draws if square not in squares]))
    squares = chance.shuffled(squares)

    def says(letter: str, square: Square) -> str:
        if draws[square]:
            return f"Look again at {letter}: where do its sides run into the border?"
        how = "lies along the border all the way" if square.side == n else "keeps off the border"
        return f"{letter} {how}, so it draws no spoke."

    answer = ticks((draws[square] for square in squares), map(says, LETTERS, squares))
    shown = beaded(n, n, {square: draws[square] for square in squares}, 14, "spoke")
    return Task(
        prompt=("Which of these squares draw exactly two spokes?",),
        figure=(row(alone(n, n, squares, 12), LETTERS),),
        hints=(
            "Where does a side of the square run into the border?",
            "Does a segment that lies along the border count as a spoke?",
        ),
        answer=answer,
        solution=(
            row(shown, LETTERS),
            f"Dots mark the spokes: {answer} draw two each. A square in a corner or against one "
            "side always draws two. One that keeps off the border draws none, and so does the "
            "border itself. There is no other kind, so on this grid no square draws more.",
        ),
        mistakes=(
            Mistake(
                ticks(draws[square] or square.side == n for square in squares),
                "This counts segments along the border as spokes.",
            ),
            Mistake(
                ticks(s in corner for s in squares), "This overlooks squares against one side."
            ),
        ),
    )


def bound(level: int, chance: Chance) -> Task:
    """Bound the squares still needed by counting spokes; at level 3, by scoring them."""
    return _scored(chance) if level == 3 else _counted(level + 4, level + 2, chance)


def _counted(n: int, many: int, chance: Chance) -> Task:
    rim = spokes(n, n)
    large = [square for square in outlines(n, n) if square.side > 1]
    while True:
        squares = chance.shuffled(large)[: chance.choice([many, many + 1])]
        drawing = Drawing(n, n, tuple(squares))
        left = rim.intersection(undrawn(drawing))
        if not needless(drawing) and len(left) > len(rim) - 2 * len(squares):
            break
    more = (len(left) + 1) // 2
    count, least = "(a) undrawn spokes", "(b) at least"
    return Task(
        prompt=(
            f"Some squares have been drawn on a {n}×{n} grid. (a) How many spokes are still "
            "undrawn? (b) On this grid, no square draws more than two spokes. Going by that "
            "alone, at least how many more squares are needed?",
        ),
        figure=(row([draw_ink(drawing, 20)]),),
        hints=(
            "Walk once round the border. At each point, is the segment that leads inwards drawn?",
            "If every new square drew two of those spokes, how many squares would it take?",
        ),
        answer=numbers({count: len(left), least: more}),
        solution=(
            row([marked(draw_ink(drawing, 20), 20, left, "Dots mark the undrawn spokes.")]),
            f"(a) There are 4 × {n - 1} = {len(rim)} spokes. {len(rim) - len(left)} are drawn, "
            f"and dots mark the other {len(left)}.",
            f"(b) {more - 1} squares draw at most {2 * more - 2} spokes, which is too few. So at "
            f"least {more} are needed. The other gaps may call for still more.",
        ),
        mistakes=(
            Mistake(numbers({count: len(rim)}), "This counts all the spokes, drawn or not."),
            Mistake(
                numbers({least: len(left) // 2}), "This rounds down, which leaves a spoke undrawn."
            ),
            Mistake(numbers({least: len(left)}), "This uses a square for each spoke."),
        ),
        lines=1,
    )


def _scored(chance: Chance) -> Task:
    rows = chance.choice([4, 5, 6, 7])
    cols = rows + chance.choice([2, 3, 4])
    rim = spokes(rows, cols)
    kinds = [Square(0, 1, rows), Square(1, 0, 2), Square(0, 0, 2), Square(0, 1, 2)]
    hit = [rim.intersection(square.segments()) for square in kinds]
    scores = [sum(2 - spoke.vertical for spoke in drawn) for drawn in hit]
    total, best = sum(2 - spoke.vertical for spoke in rim), max(scores)
    least = -(-total // best)
    most, points, needed = "(a) spokes", "(b) points", "(c) at least"
    shown = beaded(rows, cols, dict(zip(kinds, hit, strict=True)), 12, "spoke")
    return Task(
        prompt=(
            f"On a {rows}×{cols} grid, (a) at most how many spokes can one square draw? "
            "Horizontal spokes are harder to draw many at a time, so a better bound counts them "
            "double: score 2 points for each, and 1 for each vertical spoke. (b) What is "
            "the most that one square can score? (c) Going by the points alone, at least how "
            "many squares does the grid need?",
        ),
        figure=(row([blank(rows, cols, 13)]),),
        hints=(
            f"What is special about a square of side {rows}?",
            "Can a square that draws a horizontal spoke touch both the top and the bottom?",
        ),
        answer=numbers({most: max(map(len, hit)), points: best, needed: least}),
        solution=(
            f"A square of side {rows} has its top and bottom on the border, so it draws only "
            "vertical spokes: up to 4, for 4 points. A smaller square cannot touch opposite "
            "sides. Against the left or right it draws 2 horizontal spokes, in a corner one of "
            "each kind, against the top or bottom 2 vertical ones, and elsewhere none.",
            row(shown, (f"{score} points" for score in scores)),
            f"So (a) is {max(map(len, hit))} and (b) is {best}: the points are chosen so that the "
            f"best squares for each kind of spoke score alike. (c) The grid has {2 * (rows - 1)} "
            f"horizontal spokes and {2 * (cols - 1)} vertical, worth {total} points. "
            f"{least - 1} squares score at most {best * (least - 1)}, so it needs at "
            f"least {least}.",
        ),
        mistakes=(
            Mistake(numbers({most: 2}), "This carries over the rule for a square grid."),
            Mistake(
                numbers({points: 8}), "This gives 2 points each to four spokes that are vertical."
            ),
            Mistake(numbers({needed: total // best}), "This rounds down."),
            Mistake(numbers({needed: -(-len(rim) // 4)}), "This counts spokes, which proves less."),
        ),
        lines=2,
    )


def narrow(level: int, chance: Chance) -> Task:
    """The fewest squares for a grid with two rows."""
    cols = chance.choice([5, 6, 7, 8, 9])
    return Task(
        prompt=(
            f"What is the smallest number of squares that can draw a 2×{cols} grid? Find a "
            "drawing, and a reason why no fewer will do.",
        ),
        hints=TWO_ROWS_HINTS,
        answer=Number(lower_bound(2, cols)),
        solution=two_rows(cols),
        mistakes=(
            Mistake(Number(2 * cols), "This draws round every cell, and uses no larger square."),
            Mistake(Number(cols + 1), "This draws the border in one go, but it is not a square."),
            Mistake(Number(cols + cols // 2), "This leaves one column's top or bottom undrawn."),
        ),
        grids=(blank(2, cols, 20),) * 2,
        lines=2,
    )


def two_rows(cols: int) -> Content:
    """Why a 2×cols grid needs as many squares as it does, and a drawing with that many."""
    half, least = (cols + 1) // 2, lower_bound(2, cols)
    return (
        "*No fewer.* Only a square of side 1 can draw a segment of the middle line, so each of "
        f"the {cols} columns needs one. Set one aside for each column. It draws that column's top "
        "or bottom segment but not both, so every column needs another square as well. A square "
        f"reaches at most two columns, so that takes at least {half} more: {cols} + {half} = "
        f"{least}.",
        f"*That many will do.* Put the small squares alternately in the top and bottom rows. They "
        "draw the middle line and all the inner vertical lines. Then draw the border with "
        f"{half} squares of side 2, side by side{', the last two overlapping' * (cols % 2)}.",
        row([draw(construct(2, cols), CELL)]),
    )
