"""Questions on the strategies, and the gaps that they leave."""

from itertools import chain

from puzzles.render.html import listed, plural
from puzzles.squares import (
    STRATEGIES,
    Drawing,
    Square,
    undrawn,
)
from puzzles.squares.strategies import pair
from puzzles.teaching.asking import Option, Question, choose


def checkerboard_misses(n: int) -> set[str]:
    """Where the checkerboard's cells leave gaps: at the "border", or "inner" ones."""
    border = Square(0, 0, n)
    gaps = undrawn(STRATEGIES["checkerboard"].drawing(n).without(border))
    return {"border" if gap in border.segments() else "inner" for gap in gaps}


def left_for_the_border(n: int) -> int:
    """How many segments two corners has still to draw when it comes to its last square."""
    return len(undrawn(STRATEGIES["two-corners"].drawing(n).without(Square(0, 0, n))))


def alternating(n: int, stay: int = 0) -> Drawing:
    """Pairs from side n − 1 down, switching diagonal for each side except `stay`."""
    pairs = (pair(n, side, n - 1 - side - (side <= stay)) for side in range(n - 1, 0, -1))
    return Drawing(n, n, tuple(chain(*pairs)))


def switch_to_skip(n: int = 7) -> Question:
    """Which one switch of diagonal must be left out, on an odd grid?"""
    options = []
    for stay in range(n - 2, 0, -1):
        drawing = alternating(n, stay)
        top_left = {side for row, col, side in drawing.squares if row == col == 0}
        apart = [s for s in range(n - 1, n // 2, -1) if (s in top_left) != (n - s in top_left)]
        gaps = undrawn(drawing)
        says = "Then all partners share a diagonal."
        if gaps:
            says = (
                f"Then sides {listed([apart[0], n - apart[0]])} are still on different "
                f"diagonals, and the drawing misses {plural(len(gaps), 'segment')}."
            )
        options.append(Option(f"Between sides {stay + 1} and {stay}", not gaps, says))
    return choose(options)
