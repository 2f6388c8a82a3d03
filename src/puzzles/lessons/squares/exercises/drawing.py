"""Exercises on making a drawing complete: find its gaps, finish it, or thin it out."""

from puzzles.chance import Chance
from puzzles.lessons.squares.exercises.stock import CELL, alone, beaded, blank, outlines, tidy
from puzzles.lessons.squares.pictures import draw_ink, marked
from puzzles.render.html import listed, plural
from puzzles.squares.cover import needless, times_drawn, undrawn
from puzzles.squares.measures import ink
from puzzles.squares.model import Drawing, all_segments
from puzzles.squares.search import best_finishes
from puzzles.teaching.answers import Number, Outlines
from puzzles.teaching.exercise import Mistake, Task, row
from puzzles.teaching.phrases import LETTERS, added, pick


def gaps(level: int, chance: Chance) -> Task:
    """Put some squares on one grid, and count the segments that they leave undrawn."""
    n, many = level + 2, 2 * level + 1
    large = [square for square in outlines(n, n) if square.side > 1]
    while True:
        squares = chance.shuffled(large)[: many - 1]
        squares.append(chance.choice([square for square in outlines(n, n) if square.side == 1]))
        drawing = Drawing(n, n, tuple(squares))
        if not needless(drawing):
            break
    left, total = undrawn(drawing), len(all_segments(n, n))
    inside = [s for s in left if (s.col if s.vertical else s.row) not in (0, n)]
    return Task(
        prompt=(
            f"Draw these {many} squares on one grid. How many of its segments are still undrawn?",
        ),
        figure=(row(alone(n, n, squares, 56 // n), LETTERS),),
        hints=(
            "Can you check the horizontal lines one at a time, and then the vertical ones?",
            "Have you checked the border too?",
        ),
        answer=Number(len(left)),
        solution=(
            row([marked(draw_ink(drawing, CELL), CELL, left, "Dots mark the undrawn segments.")]),
            f"Dots mark what is undrawn: {sum(not s.vertical for s in left)} horizontal and "
            f"{sum(s.vertical for s in left)} vertical, or {plural(len(left), 'segment')} in all.",
        ),
        mistakes=(
            Mistake(Number(len(inside)), "This takes the border to be drawn already."),
            Mistake(
                Number(max(0, total - ink(drawing))), "This subtracts the ink, but some is redrawn."
            ),
            Mistake(Number(total - len(left)), "This counts the segments that are drawn."),
        ),
        grids=(blank(n, n),),
    )


def finish(level: int, chance: Chance) -> Task:
    """Finish a grid with a few more squares."""
    n, more = level + 3, level + 1
    while True:
        whole = tidy(n, n, chance)
        squares = chance.shuffled(whole.squares)
        hidden, start = sorted(squares[:more]), Drawing(n, n, tuple(squares[more:]))
        if min(square.side for square in hidden) == 1:
            continue
        left = undrawn(start)
        fair = 3 * more <= len(left) <= 6 * more
        if fair and len(best_finishes(start)[0].squares) == len(whole.squares):
            break  # no fewer squares can finish it
    frames, counts, drawing = [], [], start
    for square in hidden:
        counts.append(len(outlines(n, n)[square].intersection(undrawn(drawing))))
        frames.append(draw_ink(drawing, 16, [square]))
        drawing = drawing.adding(square)
    labels = [f"side {s.side}: closes {many}" for s, many in zip(hidden, counts, strict=True)]
    return Task(
        prompt=(
            f"Some squares have been drawn already. Finish the grid with just {more} more. You "
            "may go over lines that are already there.",
        ),
        figure=(row([draw_ink(start, CELL)]),),
        hints=(
            "Mark every segment that is still undrawn. Which of them line up, or meet at a corner?",
            "Could two gaps that are far apart lie on the sides of one large square?",
        ),
        answer=Outlines(n, n, start.squares, more, tuple(hidden)),
        solution=(
            f"Dots mark the {len(left)} gaps. Look for squares that pass through many at once. "
            f"Here is one way, a square at a time: {added(counts)} gaps closed.",
            row(
                [marked(draw_ink(start, 16), 16, left, "Dots mark the gaps."), *frames],
                ["gaps", *labels],
            ),
        ),
        mistakes=(
            Mistake(
                "A rectangle among the squares", "This joins up gaps without counting the sides."
            ),
            Mistake(
                "“It cannot be done”", "This tries small squares only, or will not redraw a line."
            ),
        ),
        grids=(draw_ink(start, CELL),) * 3,
    )


def spare(level: int, chance: Chance) -> Task:
    """Find the one square that a complete drawing can do without."""
    rows, cols, many = [(3, 3, 6), (4, 4, 8), (4, 5, 9)][level - 1]
    draws, side = outlines(rows, cols), 1 + chance.below(rows - 1)
    while True:
        start = tidy(rows, cols, chance)
        if len(start.squares) != many - 1:
            continue
        others = chance.shuffled(s for s in draws if s not in start.squares)
        others.sort(key=lambda square: square.side != side)  # or it would nearly always be small
        once = {segment for segment, times in times_drawn(start).items() if times == 1}
        needed = [draws[square] & once for square in start.squares]  # none may be drawn over whole
        extra = next((s for s in others if not any(part <= draws[s] for part in needed)), None)
        if extra:
            break
    drawing = start.adding(extra)
    squares, times = chance.shuffled(drawing.squares), times_drawn(drawing)
    cell, index = 52 // rows, squares.index(extra)
    own = {each: {s for s in draws[each] if times[s] == 1} for each in squares}
    helpers = [
        letter
        for letter, square in zip(LETTERS, squares, strict=False)
        if square != extra and draws[square] & draws[extra]
    ]
    nearest = min((each for each in squares if each != extra), key=lambda each: len(own[each]))
    says = (
        f"Without {letter}, the grid lacks {plural(len(own[each]), 'segment')}."
        if own[each]
        else ""
        for each, letter in zip(squares, LETTERS, strict=False)
    )
    return Task(
        prompt=(
            f"Together these {many} squares draw the whole {rows}×{cols} grid. Just one of them "
            "can be left out, and the grid will still be complete. Which one?",
        ),
        figure=(row(alone(rows, cols, squares, cell), LETTERS),),
        hints=(
            "If a segment is drawn by only one square, can that square be left out?",
            "Put a tick on each segment every time it is drawn. Which square has no lone ticks?",
        ),
        answer=pick(many, index, says),
        solution=(
            "A square is needed if it draws a segment that no other square draws. Dots mark "
            "those segments.",
            row(beaded(rows, cols, own, 18, "segment"), LETTERS),
            f"Only {LETTERS[index]} has none: all of it is drawn by {listed(helpers)}.",
        ),
        mistakes=(
            Mistake(
                pick(many, squares.index(nearest)),
                f"This square draws {plural(len(own[nearest]), 'segment')} that no other does.",
            ),
        ),
        grids=(blank(rows, cols, 72 // rows),),
    )
