"""The strategy stepper."""

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.lessons.squares import figures
from puzzles.lessons.squares.widgets.stock import LARGEST, SHARED, written
from puzzles.render.assets import shipped
from puzzles.render.widget import widget
from puzzles.squares.strategies import STRATEGIES


def strategies(n: int = 6) -> Markup:
    """Every strategy, a step at a time, open at the n×n grid."""
    sides = range(max(strategy.least for strategy in STRATEGIES.values()), LARGEST + 1)
    if n not in sides:
        raise PuzzleError(f"the strategies are shown from {sides[0]} to {sides[-1]}, not at {n}")
    plans = {
        name: {
            "title": strategy.title,
            "idea": strategy.idea,
            "steps": {side: list(map(written, strategy.steps(side))) for side in sides},
        }
        for name, strategy in STRATEGIES.items()
    }
    return widget(
        "strategies",
        title="Step through a strategy",
        fallback=figures.openings(n),
        data={"n": n, "all": plans},
        uses=shipped("squares", *SHARED, "strategies.js"),
        key=str(n),
    )
