"""What the widgets on squares share."""

from collections.abc import Iterable

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.lessons.squares import pictures
from puzzles.render.assets import shipped
from puzzles.render.html import figure
from puzzles.render.widget import widget
from puzzles.squares.model import Drawing, Square

LARGEST = 10
SHARED = ("game.css", "rules.js", "pictures.js")


def on_a_grid(name: str, title: str, task: str, n: int, **more: int) -> Markup:
    """A widget that sets a task on a blank n×n grid. Its script has its name."""
    if not 3 <= n <= LARGEST:
        raise PuzzleError(f"the {name} widget has n×n from 3 to {LARGEST}, not {n}×{n}")
    return widget(
        name,
        title=title,
        fallback=figure(pictures.draw_ink(Drawing(n, n), min(48, 264 // n)), caption=task),
        data={"rows": n, "cols": n, **more},
        uses=shipped("squares", *SHARED, f"{name}.js"),
        key=str(n),
    )


def written(squares: Iterable[Square]) -> str:
    """Squares as the scripts read them: a character a number, and "a" for ten."""
    return "".join(f"{number:x}" for square in squares for number in square)
