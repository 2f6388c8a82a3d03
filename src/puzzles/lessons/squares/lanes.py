"""Move apart the sides of squares that share a grid line, as a metro map does with its routes.

Along one line, the squares that lie before it come first, smallest first, and then those that lie
after it, largest first: so outlines nest and do not cross. The lanes are centred on an inner line.
On the border there may be many, so they stack outwards, where there is room.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

from puzzles.squares.model import Drawing


def lanes(drawing: Drawing) -> list[tuple[float, ...]]:
    """For each square, how many lanes right or down its left, right, top and bottom sides move."""
    upright = _moves([(c, r, s) for r, c, s in drawing.squares], drawing.cols)
    level = _moves([(r, c, s) for r, c, s in drawing.squares], drawing.rows)
    return [(*sides, *ends) for sides, ends in zip(upright, level, strict=True)]


def _moves(squares: list[tuple[int, int, int]], last: int) -> list[list[float]]:
    """The moves of each (line, start, side): of its side on that line, and of the opposite one."""
    on_line = defaultdict(list)
    for index, (line, start, side) in enumerate(squares):
        on_line[line + side].append((False, side, index, range(start, start + side)))
        on_line[line].append((True, -side, index, range(start, start + side)))
    moves = [[0.0, 0.0] for _ in squares]
    for line, sides in on_line.items():
        sides.sort()
        spans = [span for *_, span in sides]
        counts = zip(_stack(spans), reversed(_stack(reversed(spans))), strict=True)
        for (lies_after, _, index, _), (ahead, behind) in zip(sides, counts, strict=True):
            on_border = {0: -behind, last: ahead}
            moves[index][0 if lies_after else 1] = on_border.get(line, (ahead - behind) / 2)
    return moves


def _stack(spans: Iterable[range]) -> list[int]:
    """Drop the spans on their line in turn, like bricks: how high does each one land?"""
    height: Counter[int] = Counter()
    landed = []
    for span in spans:
        landed.append(max(height[place] for place in span))
        for place in span:
            height[place] = landed[-1] + 1
    return landed
