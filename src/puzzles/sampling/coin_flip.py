"""The coin-flip sampler: every step is fair, and the result is not.

Visit the uncovered cells in reading order, and pick evenly among the moves open there.

new     start a panel on this cell: always open
widen   add this cell to the panel on the left: open if that panel began in this row
grow    stretch the panel above down one row, all along: open if this cell is under its left end
path    the steps that make a layout; each layout has exactly one
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import prod
from typing import Literal, NamedTuple

from puzzles.chance import Chance
from puzzles.errors import PuzzleError, check_size
from puzzles.layouts import Layout, Panel
from puzzles.layouts.model import Cell, cells

Move = Literal["new", "widen", "grow"]
Chooser = Callable[[Cell, tuple[Move, ...]], Move]

MOST_LISTED_CELLS = 16


class Step(NamedTuple):
    """One visit: the moves open at a cell, the one made, and the panel that then covers it."""

    cell: Cell
    moves: tuple[Move, ...]
    move: Move
    panel: Panel


def open_moves(cell: Cell, left: Panel | None, above: Panel | None) -> tuple[Move, ...]:
    """The moves open at an uncovered cell, given the panels to its left and above it."""
    row, col = cell
    moves: tuple[Move, ...] = ("new",)
    if left and left.row == row:
        moves += ("widen",)
    if above and above.col == col:
        moves += ("grow",)
    return moves


def walk(rows: int, cols: int, choose: Chooser) -> Iterator[Step]:
    """Cover the grid, asking `choose` for each move."""
    lowest: list[Panel | None] = [None] * cols  # the last panel to cover each column
    for row in range(rows):
        col, left = 0, None
        while col < cols:
            above = lowest[col]
            moves = open_moves((row, col), left, above)
            move = choose((row, col), moves)
            if move == "widen" and left:
                panel = Panel(row, left.col, 1, left.width + 1)
            elif move == "grow" and above:
                panel = Panel(above.row, col, above.height + 1, above.width)
            else:
                panel = Panel(row, col, 1, 1)
            yield Step((row, col), moves, move, panel)
            col, left = panel.col + panel.width, panel
            lowest[panel.col : col] = [panel] * panel.width


def panels_after(steps: Iterable[Step]) -> tuple[Panel, ...]:
    """The panels that stand after these steps, in reading order."""
    return tuple({(step.panel.row, step.panel.col): step.panel for step in steps}.values())


def sample(rows: int, cols: int, chance: Chance) -> Layout:
    """One layout by coin flips."""
    check_size(rows, cols)
    return Layout(rows, cols, panels_after(walk(rows, cols, lambda _, moves: chance.choice(moves))))


def trace(layout: Layout) -> list[Step]:
    """The one path by which the sampler makes this layout."""
    owners = layout.owners()

    def needed(cell: Cell, _: tuple[Move, ...]) -> Move:
        row, col = cell
        panel = layout.panels[owners[row][col]]
        return "grow" if panel.row < row else "widen" if panel.col < col else "new"

    return list(walk(layout.rows, layout.cols, needed))


def chance(layout: Layout) -> Fraction:
    """The exact chance that the sampler makes this layout."""
    return Fraction(1, prod(len(step.moves) for step in trace(layout)))


def distribution(rows: int, cols: int) -> dict[Layout, Fraction]:
    """Every layout with its exact chance. For larger grids, see `bias.spectrum`."""
    check_size(rows, cols)
    if rows * cols > MOST_LISTED_CELLS:
        raise PuzzleError(
            f"chances are listed for up to {MOST_LISTED_CELLS} cells; "
            "use coin_flip.chance for one layout, or bias.spectrum for a summary"
        )
    found = sorted(outcomes(set(cells(rows, cols)), {}))
    return {Layout(rows, cols, panels): Fraction(1, one_in) for panels, one_in in found}


def outcomes(free: set[Cell], panels: dict[Cell, Panel]) -> Iterator[tuple[tuple[Panel, ...], int]]:
    """Each way that a run can end from here, with n if its chance is one in n."""
    if not free:
        yield tuple(panels.values()), 1
        return
    row, col = min(free)
    moves = [Panel(row, col, 1, 1)]  # new
    for panel in panels.values():
        if (panel.row, panel.col + panel.width) == (row, col):
            moves.append(panel._replace(width=panel.width + 1))  # widen
        if (panel.row + panel.height, panel.col) == (row, col):
            moves.append(panel._replace(height=panel.height + 1))  # grow
    for panel in moves:
        after = panels | {(panel.row, panel.col): panel}  # it replaces the panel that it was
        for layout, one_in in outcomes(free - set(panel.cells()), after):
            yield layout, one_in * len(moves)
