"""The explorer of the transfer matrix."""

from itertools import pairwise

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.layouts import transfer
from puzzles.lessons.layouts import figures
from puzzles.lessons.layouts.widgets.stock import bits, uses
from puzzles.render.widget import widget

_MATRIX_COLUMNS = 20


def matrix(rows: int = 3, printed: int = 1) -> Markup:
    """The transfer matrix and its powers; choosing an entry shows the layouts that it counts.

    Paper shows the matrix to the power `printed`.
    """
    if rows not in (2, 3, 4):
        raise PuzzleError(f"the matrix explorer shows 2, 3 or 4 rows, not {rows!r}")
    states = transfer.states(rows)
    powers = [transfer.power(rows, exponent) for exponent in range(_MATRIX_COLUMNS)]
    totals = [sum(map(sum, power)) for power in powers]
    growth = ["", *(f"{after / before:.3f}" for before, after in pairwise(totals))]
    data = {
        "rows": rows,
        "states": [{"walls": bits(state), "name": _state_name(state)} for state in states],
        "joins": [[list(map(bits, transfer.joins(a, b))) for b in states] for a in states],
        "powers": [[list(map(str, line)) for line in power] for power in powers],
        "totals": list(zip(map(str, totals), growth, strict=True)),
    }
    return widget(
        "matrix",
        key=str(rows),
        title="Choose an entry",
        fallback=figures.matrix(rows) if printed == 1 else figures.matrix_power(printed, rows),
        data=data,
        uses=uses("matrix.css", "matrix.js", colouring=True),
    )


def _state_name(state: transfer.State) -> str:
    if len(state) == 2:
        return ("neither", "lower", "upper", "both")[2 * state[0] + state[1]]
    return ", ".join("wall" if wall else "no wall" for wall in state)
