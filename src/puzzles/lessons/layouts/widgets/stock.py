"""What the comic grid's widgets share: scripts, limits, and walls as the scripts hold them."""

from collections.abc import Iterable

from puzzles.errors import PuzzleError, check_size
from puzzles.layouts.counting import count
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import Layout
from puzzles.layouts.walls import inner_walls, walls_of
from puzzles.render.assets import shipped

SANDBOX_SIDE = 8


def uses(*scripts: str, colouring: bool) -> tuple[str, ...]:
    """These scripts, after those that every drawn layout needs."""
    own = shipped("layouts", "widgets.css", "rules.js", "pictures.js", *scripts)
    return shipped("render", "colouring.js") * colouring + own


def few_layouts(rows: int, cols: int, most: int) -> list[Layout]:
    """Every layout of a grid that is small enough to show them all."""
    check_size(rows, cols)
    if min(rows, cols) < 2 or max(rows, cols) > SANDBOX_SIDE or count(rows, cols) > most:
        raise PuzzleError(
            f"this widget needs a grid from 2×2 up with at most {most} layouts, not {rows}×{cols}"
        )
    return list(all_layouts(rows, cols))


def bits(flags: Iterable[bool]) -> str:
    """A 1 or 0 for each flag."""
    return "".join("01"[flag] for flag in flags)


def wall_bits(layout: Layout) -> str:
    """A 1 or 0 for each of `inner_walls`, in order."""
    standing = walls_of(layout)
    return bits(wall in standing for wall in inner_walls(layout.rows, layout.cols))
