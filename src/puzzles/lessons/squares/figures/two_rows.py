"""The pictures of the proof that 2×n takes 3n/2 squares, rounded up."""

from markupsafe import Markup

from puzzles.lessons.squares.pictures import draw_ink, shaded
from puzzles.render.html import card, figure, plural, row
from puzzles.squares import Drawing, Segment, Square, construct, undrawn


def middle_line(cols: int = 12) -> Markup:
    """The middle line of two rows, and a square of each size that fits."""
    cell, middle = 264 / cols, [Segment(1, col, False) for col in range(cols)]
    both = Square(0, 1, 1), Square(0, cols - 3, 2)
    return figure(
        draw_ink(Drawing(2, cols), cell, both, shaded(middle, cell)),
        caption="The middle line is shaded. Only these two sizes of square fit.",
    )


def two_rows_missed(cols: int = 12) -> Markup:
    """One small square in each column, and the top or bottom segment that it misses."""
    cell = 264 / cols
    small = Drawing(2, cols, tuple(Square(int(col % 5 in (2, 4)), col, 1) for col in range(cols)))
    missed = [segment for segment in undrawn(small) if not segment.vertical]
    return figure(
        draw_ink(Drawing(2, cols), cell, small.squares, shaded(missed, cell)),
        caption="Wherever its small square is, each column has one shaded segment left.",
    )


def two_rows(n: int = 5) -> Markup:
    """A best drawing of 2×n: its small squares, and then its large ones."""
    best, cell = construct(2, n), 26
    small, large = ([s for s in best.squares if s.side == side] for side in (1, 2))
    cards = [
        card(draw_ink(Drawing(2, n), cell, small), f"{len(small)} small"),
        card(draw_ink(Drawing(2, n, tuple(small)), cell, large), f"{len(large)} large"),
    ]
    return figure(
        *(row([each]) for each in cards),
        caption=f"2×{n}, drawn with {plural(len(best.squares), 'square')}.",
    )
