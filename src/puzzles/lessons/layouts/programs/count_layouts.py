"""In how many ways can a grid be cut into rectangles? List them all, and count."""

from puzzles.layouts.listing import covers
from puzzles.layouts.model import cells

if __name__ == "__main__":
    rows, cols = 3, 3
    found = list(covers(set(cells(rows, cols))))
    print(f"The {rows}x{cols} grid has {len(found)} layouts.")
