"""Proof questions on drawing a grid with squares."""

from puzzles.chance import Chance
from puzzles.lessons.squares.exercises.bounds import TWO_ROWS_HINTS, two_rows
from puzzles.lessons.squares.exercises.patterns import four_corners_example
from puzzles.lessons.squares.exercises.stock import blank
from puzzles.squares.bounds import lower_bound
from puzzles.teaching.answers import Proof
from puzzles.teaching.exercise import Mistake, Task


def tight(level: int, chance: Chance) -> Task:
    """A best drawing has no square to waste."""
    n = chance.choice(range(5, 13))
    least, rim = lower_bound(n, n), 4 * (n - 1)
    return Task(
        prompt=(
            f"Prove that the {n}×{n} grid cannot be drawn with fewer than {least} squares. Then "
            f"prove that in any drawing with exactly {least}, every square touches the border, "
            "and none of them is the border itself.",
        ),
        hints=(
            "How many spokes are there? In what ways can a square meet the border?",
            f"If {least} squares are to draw every spoke, how many must each of them draw?",
        ),
        answer=Proof(
            (
                f"there are {rim} spokes",
                "no square, wherever it lies, draws more than two",
                f"with {least} squares each must draw exactly two",
                "the border and the squares that keep off it draw none",
            )
        ),
        solution=(
            f"Each side of the grid has {n - 1} spokes, so there are {rim}. The border itself "
            "draws none. Any other square is too small to touch two opposite sides. If it touches "
            "no side, it draws no spoke. If it touches one, its two sides that run into the "
            "border draw one spoke each. If it sits in a corner, its two sides that are not on "
            "the border draw one each. So no square draws more than two, and it takes at least "
            f"{rim} ÷ 2 = {least} squares.",
            f"If one of {least} squares drew no spoke, the other {least - 1} would draw at most "
            f"{rim - 2}, which is too few. So none is the border, and none keeps off it.",
        ),
        mistakes=(
            Mistake("Shows a drawing that cannot be thinned", "Another drawing might use fewer."),
            Mistake("Checks corner squares only", "This leaves out the squares against one side."),
        ),
        lines=7,
    )


def narrow(level: int, chance: Chance) -> Task:
    """The fewest squares for a long grid with two rows."""
    cols = chance.choice(range(7, 13))
    least = lower_bound(2, cols)
    return Task(
        prompt=(
            f"Prove that a 2×{cols} grid can be drawn with {least} squares, and with no fewer.",
        ),
        hints=TWO_ROWS_HINTS,
        answer=Proof(
            (
                "each column needs a square of side 1",
                "each needs a second square too, which serves at most two columns",
                f"some drawing has {least} squares",
            )
        ),
        solution=two_rows(cols),
        mistakes=(
            Mistake("Gives a drawing only", "This shows that it is enough, not that it is needed."),
            Mistake(
                "Assumes that the rest have side 2", "A second small square must be allowed for."
            ),
        ),
        grids=(blank(2, cols, 18),),
        lines=6,
    )


def corners(level: int, chance: Chance) -> Task:
    """The four-corners strategy draws every line."""
    n = chance.choice(range(7, 20, 2))
    low = (n + 1) // 2
    return Task(
        prompt=(
            f"On the {n}×{n} grid, put a square of side *s* in each of the four corners, for every "
            f"*s* from {low} to {n - 1}. Prove that this draws the whole grid. The pictures show "
            "the same idea on 5×5, with the lines nudged apart.",
        ),
        figure=(four_corners_example(),),
        hints=(
            "Take any inner horizontal line. How far is it from the further of the top and bottom?",
            "Which two squares have a side along that line, and do they leave a gap between them?",
        ),
        answer=Proof(
            (
                "every inner line is at one of those distances from a side",
                "two squares of that side, from neighbouring corners, overlap along it",
                "the border is drawn too",
            )
        ),
        solution=(
            "Take an inner horizontal line. Its distances from the top and the bottom add up to "
            f"{n}, so the greater one, *s*, is from {low} to {n - 1}. The two squares of side *s* "
            "in the corners on that further side each have a side along the line. One starts at "
            f"the left border and one at the right, and 2*s* > {n}, so between them they draw all "
            "of it. They draw all of that further border as well.",
            "Some line is further from the top, and some from the bottom, so both those borders "
            "are drawn. A quarter turn leaves the drawing unchanged, so the same holds for every "
            "vertical line.",
        ),
        mistakes=(
            Mistake("Checks the picture", "This takes one small grid for the one that was asked."),
            Mistake("Counts the ink", "Enough ink may still leave a gap, as some is redrawn."),
        ),
        lines=7,
    )
