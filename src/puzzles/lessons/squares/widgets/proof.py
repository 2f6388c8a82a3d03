"""The search for segments that prove a lower bound."""

from markupsafe import Markup

from puzzles.lessons.squares.widgets.stock import on_a_grid
from puzzles.squares.solve import fewest


def painting(n: int = 5) -> Markup:
    """Paint segments, so that the square that draws most of them proves the best lower bound."""
    task = (
        "Colour some inner segments. Divide their number by the most of them that one square "
        "can draw, and round up. How large can you make the answer?"
    )
    return on_a_grid("painting", "Paint segments", task, n, best=fewest(n, n).count)
