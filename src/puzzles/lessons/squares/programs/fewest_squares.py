"""How few squares draw a grid? Find a bound from the spokes, then search upwards from it."""

from math import ceil

from puzzles.squares.model import all_squares, spokes
from puzzles.squares.search import finishes, who_draws

if __name__ == "__main__":
    rows, cols = 5, 5
    rim, squares = spokes(rows, cols), all_squares(rows, cols)
    most = max(len(rim.intersection(square.segments())) for square in squares) or 1
    size = ceil(len(rim) / most)
    print(f"{len(rim)} spokes, at most {most} to a square: at least {size} squares.")
    while not (best := list(finishes(who_draws(squares), size, rim, most))):
        size += 1
    print(f"The fewest is {size}. Best drawings: {len(best)}. Here is one:")
    print(*min(map(sorted, best)), sep="\n")
