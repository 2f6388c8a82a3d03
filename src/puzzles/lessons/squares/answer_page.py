"""What only the answer page of fewest squares shows, and the files that go with it."""

from collections.abc import Callable

from markupsafe import Markup

from puzzles.lessons.squares.pictures import draw, draw_ink
from puzzles.render import preview
from puzzles.render.html import card, figure, plural, row
from puzzles.squares import STRATEGIES, Drawing


def files() -> dict[str, Callable[[], bytes]]:
    """The picture for links to this puzzle's pages."""
    return {"squares/preview.png": _preview}


def best(n: int) -> Markup:
    """The four-corners drawing, whole and then a size at a time."""
    plan = STRATEGIES["four-corners"]
    drawing, so_far, cards = plan.drawing(n), Drawing(n, n), []
    for step in plan.steps(n):
        picture = draw_ink(so_far, 56 / n, step)
        cards.append(card(picture, f"side {step[0].side}"))
        so_far = so_far.adding(*step)
    return figure(
        row([draw(drawing, 210 / n)]),
        row(cards),
        caption=f"The {n}×{n} grid in {plural(len(drawing.squares), 'square')}, moved slightly "
        "apart so that you can follow each one. The small grids add them a size at a time.",
    )


def _preview() -> bytes:
    """A drawing that grows, and gives no best one away."""
    squares = STRATEGIES["two-corners"].drawing(5).squares
    return preview.png([[draw(Drawing(5, 5, some), 46) for some in (squares[1::3], squares)]])
