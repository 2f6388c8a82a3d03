"""Count and number the layouts that keep some rules: `rules.ways`, made quick.

state   one integer: a bit for each free cell, in reading order, and above those a bit for each
        vertical line that a panel has yet to straddle
move    an allowed panel on the first free cell, with the bits that it needs and those it leaves

A horizontal line runs across exactly when the free cells come to be whole rows. Such a state
counts 0. To count by number of panels too, each panel shifts the count left, so that the counts
for 0, 1, 2, … panels stand side by side in one long integer.
"""

from functools import lru_cache

from puzzles.errors import PuzzleError, check_size
from puzzles.layouts.model import Layout, Panel
from puzzles.layouts.rules import Rules

MOST_CELLS = 3600
# Moves tried. Seeds depend on whether a pick is fair, so this stays as it is.
MOST_WORK = 7_000_000

_Move = tuple[Panel, int, int]


class TooMuchWork(PuzzleError):
    """The rules leave too many ways to begin for an exact answer."""


class Memory:
    """For each state that the rules can reach, the number of ways to finish from it."""

    def __init__(self, rows: int, cols: int, rules: Rules) -> None:
        self.turned = cols > rows  # the states multiply with the width
        self.rows, self.cols, self.rules = max(rows, cols), min(rows, cols), rules
        self.all = (1 << rows * cols) - 1
        lines = (1 << self.cols - 1) - 1 if rules.no_line_across else 0
        self.start = self.all | lines << rows * cols
        self.shift = 2 * rows * cols if rules.panels else 0  # there are under 4^cells layouts
        self.moves: dict[int, list[_Move]] = {}
        self.ways = {0: 1}
        if not plainly_none(rows, cols, rules):
            self._count_back(self._reach())
        self.total = self._finishes(self.start, rules.panels or 0)

    def layout(self, rank: int) -> Layout:
        """The layout with this number, from 0 to `total` − 1."""
        state, panels = self.start, list[Panel]()
        while state:
            left = (self.rules.panels or 0) - len(panels) - 1
            for panel, needs, leaves in self.moves[_first(state)]:
                here = self._finishes(state & leaves, left) if state & needs == needs else 0
                if rank < here:
                    panels.append(panel)
                    state &= leaves
                    break
                rank -= here
        if self.turned:
            turned = sorted(Panel(col, row, width, height) for row, col, height, width in panels)
            return Layout(self.cols, self.rows, tuple(turned))
        return Layout(self.rows, self.cols, tuple(panels))

    def _finishes(self, state: int, panels: int) -> int:
        ways = self.ways.get(state, 0)
        return ways >> self.shift * panels & (1 << self.shift) - 1 if self.shift else ways

    def _reach(self) -> list[set[int]]:
        """The states, by their first free cell."""
        cells, cols = self.rows * self.cols, self.cols
        sizes = self.rules.sizes(self.rows, cols)
        flat = {self.all >> done << done for done in range(cols, cells, cols)}
        barred = {0} | flat if self.rules.no_line_across else {0}
        digits = cells + self.shift * min(cells, self.rules.panels or 0)
        weight = 1 + digits // 3000  # long integers are slower, and take more room
        if weight * self._fewest_moves(sizes) > MOST_WORK:
            raise TooMuchWork(_TOO_MUCH)
        layers: list[set[int]] = [{self.start}, *(set() for _ in range(cells - 1))]
        work = 0
        for first, states in enumerate(layers):
            if not states:
                continue
            moves = self.moves[first] = self._moves(*divmod(first, cols), sizes)
            step = weight * len(states) * (len(moves) + 2)
            work += step
            if work > MOST_WORK or step * (cells - first) > 12 * MOST_WORK:
                raise TooMuchWork(_TOO_MUCH)
            reached = {
                s & leaves for _, needs, leaves in moves for s in states if s & needs == needs
            }
            for state in reached:
                foot = (state & self.all) >> cells - cols  # a line needs free cells on both sides
                if state & self.all not in barred and not state >> cells & ~(foot & foot >> 1):
                    layers[_first(state)].add(state)
        return layers

    def _fewest_moves(self, sizes: list[tuple[int, int]]) -> int:
        """Those that must be tried just below panels of full width: on a strip, all of them."""
        if self.rules.no_line_across:
            return 0
        tops = _sums(self.rows, {height for height, width in sizes if width == self.cols})
        return sum((tops & (2 << self.rows - height) - 1).bit_count() for height, _ in sizes)

    def _moves(self, row: int, col: int, sizes: list[tuple[int, int]]) -> list[_Move]:
        moves = []
        for height, width in sizes:
            if row + height <= self.rows and col + width <= self.cols:
                needs = block(row, col, height, width, self.cols)
                straddled = (1 << width - 1) - 1 << self.rows * self.cols + col
                moves.append((Panel(row, col, height, width), needs, ~(needs | straddled)))
        return moves

    def _count_back(self, layers: list[set[int]]) -> None:
        ways, shift = self.ways, self.shift
        kept = (1 << shift * (1 + (self.rules.panels or 0))) - 1 if shift else -1
        for first, moves in reversed(self.moves.items()):
            for state in layers[first]:
                total = 0
                for _, needs, leaves in moves:
                    if state & needs == needs:
                        total += ways.get(state & leaves, 0)
                if total := total << shift & kept:
                    ways[state] = total


_TOO_MUCH = (
    "too large to count with these rules: any rules will do on grids that fit in 6×6 or 4×8; "
    "try a smaller grid, or rules that allow fewer sizes of panel"
)


@lru_cache(maxsize=1)
def memory(rows: int, cols: int, rules: Rules) -> Memory:
    """The counts for a grid, or TooMuchWork within a few seconds."""
    check_size(rows, cols)
    if int(rows) * int(cols) > MOST_CELLS:
        raise PuzzleError(f"rules for panels take at most {MOST_CELLS:,} cells, such as 60×60")
    return Memory(int(rows), int(cols), rules)


def plainly_none(rows: int, cols: int, rules: Rules) -> bool:
    """Whether arithmetic alone shows that no layout keeps the rules."""
    sizes = rules.sizes(rows, cols)
    areas = {height * width for height, width in sizes}
    return not (
        _is_sum(rows, {height for height, _ in sizes})
        and _is_sum(cols, {width for _, width in sizes})
        and _is_sum(rows * cols, areas)
        and (
            not rules.panels
            or min(areas) * rules.panels <= rows * cols <= max(areas) * rules.panels
        )
    )


def block(row: int, col: int, height: int, width: int, cols: int) -> int:
    """The bits of a rectangle of cells, on a grid this wide."""
    one_in_each_row = ((1 << height * cols) - 1) // ((1 << cols) - 1)
    return one_in_each_row * ((1 << width) - 1) << row * cols + col


def _first(state: int) -> int:
    return (state & -state).bit_length() - 1


def _is_sum(total: int, parts: set[int]) -> bool:
    return bool(_sums(total, parts) >> total)


def _sums(total: int, parts: set[int]) -> int:
    """A bit for each sum up to the total that the parts can make."""
    sums = 1
    for part in parts:
        for _ in range(total // part):
            sums |= sums << part & (2 << total) - 1
    return sums
