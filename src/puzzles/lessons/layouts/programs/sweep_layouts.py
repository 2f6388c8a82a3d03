"""Count the layouts of a grid column by column, without listing them.

A state says which horizontal lines are walls in a column, one bit for each line. At a vertex, two
digits say whether there is a vertical wall and whether there is a horizontal one.
"""

from puzzles.layouts.sweep import next_column


def count(rows: int, cols: int) -> int:
    """The number of layouts. Each extra row doubles the work."""
    ways = [1] * 2 ** (rows - 1)  # in the first column, every state happens once
    for _ in range(cols - 1):
        ways = next_column(ways, rows)
    return sum(ways)


if __name__ == "__main__":
    for rows, cols in (3, 3), (3, 6), (10, 10):
        print(f"The {rows}x{cols} grid has {count(rows, cols):,} layouts.")
