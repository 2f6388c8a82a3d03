"""Find every best drawing of a small grid, by backtracking.

Some square must draw each undrawn segment. So take the segment that the fewest squares could draw,
try each of those squares, and finish in the same way. A square once tried is left out of the later
tries, so no drawing comes twice. The spokes tell early when too few squares are left.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count

from puzzles.errors import PuzzleError
from puzzles.squares.cover import undrawn
from puzzles.squares.model import Drawing, Segment, Square, all_squares, spokes

Needs = dict[Segment, set[Square]]  # each undrawn segment, and the squares that may draw it

_LONGEST_SIDE = 6
_MOST_CELLS = 24  # for a grid with a longer side than that


def all_fewest(rows: int, cols: int) -> list[Drawing]:
    """Every complete drawing with the fewest squares, sorted. Turns and mirrors count as new."""
    return best_finishes(Drawing(rows, cols))


def best_finishes(start: Drawing) -> list[Drawing]:
    """Every way to complete a drawing by adding as few squares as possible, sorted."""
    if max(start.rows, start.cols) > _LONGEST_SIDE and start.rows * start.cols > _MOST_CELLS:
        raise PuzzleError(
            f"all best drawings are listed up to {_LONGEST_SIDE}×{_LONGEST_SIDE}, or "
            f"{_MOST_CELLS} cells on a longer grid; `fewest` finds one for a larger grid"
        )
    return list(_best_finishes(start))


@cache
def _best_finishes(start: Drawing) -> tuple[Drawing, ...]:
    rim, squares = spokes(start.rows, start.cols), all_squares(start.rows, start.cols)
    most = max(len(rim.intersection(square.segments())) for square in squares)
    able = who_draws(squares)
    needs = {segment: able[segment] for segment in undrawn(start)}
    found = next(filter(None, (list(finishes(needs, spare, rim, most)) for spare in count())))
    return tuple(sorted(start.adding(*added) for added in found))


def who_draws(squares: list[Square]) -> Needs:
    """Each segment, with the squares that draw it."""
    needs: Needs = {}
    for square in squares:
        for segment in square.segments():
            needs.setdefault(segment, set()).add(square)
    return needs


def finishes(needs: Needs, spare: int, rim: set[Segment], most: int) -> Iterator[list[Square]]:
    """The ways to finish with `spare` squares, if none draws more than `most` of the rim."""
    if not needs:
        yield []
    elif spare and len(needs.keys() & rim) <= spare * most:
        tried: set[Square] = set()
        for square in min(needs.values(), key=len):  # the segment that is hardest to draw
            left = {s: able - tried for s, able in needs.items() if square not in able}
            yield from ([square, *rest] for rest in finishes(left, spare - 1, rim, most))
            tried.add(square)
