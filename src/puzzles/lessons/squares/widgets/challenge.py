"""The square-drawing game, and the search for a square's partner."""

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.lessons.squares import figures, pictures
from puzzles.lessons.squares.widgets.stock import LARGEST, SHARED, on_a_grid, written
from puzzles.render.assets import shipped
from puzzles.render.html import figure
from puzzles.render.widget import widget
from puzzles.squares import highs
from puzzles.squares.model import Drawing
from puzzles.squares.solve import fewest

SURPRISE = 7, 9  # just outside the table, it takes fewer squares than rows + columns − 2


def game(rows: int = 4, cols: int = 4, spokes: bool | None = False) -> Markup:
    """The game, open at this grid. Its overlay of the spokes is on, off or (None) not offered."""
    longest = figures.TABLE_SIDE
    sizes = [(n, n) for n in range(1, LARGEST + 1)]
    sizes += [(m, n) for m in range(1, longest) for n in range(m + 1, longest + 1)]
    sizes.append(SURPRISE)
    if (rows, cols) not in sizes:
        raise PuzzleError(
            f"the game has n×n up to {LARGEST}, m×n with m < n ≤ {longest}, and "
            f"{SURPRISE[0]}×{SURPRISE[1]}, not {rows}×{cols}"
        )
    best = {f"{m}x{n}": written(_best(m, n).squares) for m, n in sizes}
    blank = pictures.draw_ink(Drawing(rows, cols), min(48, 264 // cols))
    caption = Markup("Draw over every dotted line with as few squares as you can.")
    if spokes is False:  # the script repeats this link beside the overlay
        caption += Markup(' <a href="/squares/proof.md">The proof starts at the border.</a>')
    return widget(
        "game",
        title="Draw the grid",
        fallback=figure(blank, caption=caption),
        data={"rows": rows, "cols": cols, "spokes": spokes, "best": best},
        uses=shipped("squares", *SHARED, "hints.js", "game.js"),
        key=f"{rows}x{cols}",
    )


def _best(rows: int, cols: int) -> Drawing:
    """Past the table `fewest` starts a process to keep time, which one quick grid does not need."""
    return (highs.solve if (rows, cols) == SURPRISE else fewest)(rows, cols).drawing


def partner(n: int = 5) -> Markup:
    """Draw a square in a corner, and find the square that finishes both its inner lines."""
    task = "Draw a square in one corner. Then finish both of its inner lines with one more square."
    return on_a_grid("partner", "Find its partner", task, n)
