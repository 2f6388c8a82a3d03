"""Count the layouts whose panels all have allowed sizes, by backtracking with a memory."""

from puzzles.layouts.model import cells
from puzzles.layouts.rules import Rules, ways

if __name__ == "__main__":
    rows, cols = 6, 4
    rules = Rules(min_area=2, max_area=6)  # or min_side, or max_side
    print(f"{ways(frozenset(cells(rows, cols)), rules)} layouts of {rows}x{cols} keep the rules.")
