"""Do fair coin flips give a fair layout? Follow every run, and find each layout's exact chance."""

from puzzles.layouts.model import cells
from puzzles.sampling.coin_flip import outcomes

if __name__ == "__main__":
    rows, cols = 2, 2
    found = list(outcomes(set(cells(rows, cols)), {}))
    print(f"{len(found)} layouts, so a fair chance is 1/{len(found)}. Coin flips give:")
    for panels, one_in in sorted(found, key=lambda outcome: outcome[1]):
        letter = {cell: chr(ord("A") + n) for n, p in enumerate(panels) for cell in p.cells()}
        lines = ("".join(letter[row, col] for col in range(cols)) for row in range(rows))
        print(";".join(lines), f"1/{one_in}")
