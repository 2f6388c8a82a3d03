"""Fit the rule count(m, n) ≈ C · B^(m+n) · A^(mn) to three exact counts, and test it on more."""

from puzzles.layouts.growth import fit
from puzzles.lessons.layouts.programs.sweep_layouts import count

if __name__ == "__main__":
    rule = fit(8)
    print(f"A = {rule.a:.5f}, B = {rule.b:.5f}, C = {rule.c:.5f}")
    for n in 3, 6, 12:
        print(f"{n}x{n} has {count(n, n):,} layouts. The rule is out by {rule.error(n, n):.3%}.")
