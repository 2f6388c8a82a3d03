"""Fewest squares: figures for the board, from the lesson plans."""

from collections.abc import Sequence

from markupsafe import Markup

from puzzles.lessons.squares.pictures import draw_ink, marked
from puzzles.render.html import card, figure, group, row
from puzzles.squares import STRATEGIES, Drawing, Square, spokes


def best_in_steps(sides: Sequence[int] = (4, 5)) -> Markup:
    """A best drawing of each square grid, two opposite squares at a time."""

    def steps(n: int) -> Markup:
        order = [square for step in STRATEGIES["four-corners"].steps(n) for square in step]
        cards = []
        for done in range(0, len(order), 2):
            pair = order[done : done + 2]
            picture = draw_ink(Drawing(n, n, tuple(order[: done + 2])), 76 / n, new=pair)
            cards.append(card(picture, f"side {pair[0].side}"))
        return group(f"{n}×{n} in {len(order)} squares", row(cards, tight=True))

    return figure(*map(steps, sides), caption="Each step adds two squares, in opposite corners.")


def spokes_covered(side: int = 4) -> Markup:
    """The spokes of a grid, and how many of them a square covers in three places."""
    cell, marks = 19, spokes(side, side)

    def shown(square: Square) -> Markup:
        drawing = Drawing(side, side, (square,))
        covered = len(marks.intersection(square.segments()))
        picture = marked(draw_ink(drawing, cell), cell, marks, "A dot marks each spoke.")
        return card(picture, f"covers {covered}")

    places = Square(0, 0, side - 1), Square(0, 1, side - 2), Square(1, 1, side - 2)
    return figure(row(map(shown, places)), caption=f"The {len(marks)} spokes, each with a dot.")
