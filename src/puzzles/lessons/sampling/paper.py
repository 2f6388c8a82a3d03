"""Random layouts: figures for the board, from the lesson plans."""

from fractions import Fraction

from markupsafe import Markup

from puzzles.layouts import Layout, all_layouts, read
from puzzles.lessons.layouts.pictures import draw
from puzzles.lessons.sampling.pictures import draw_steps
from puzzles.render.html import bare_table, card, figure, number, row
from puzzles.sampling import coin_flip


def one_run(text: str = "AB;AC") -> Markup:
    """The moves that make a layout, each with a roll of the die that would choose it."""
    layout = read(text)
    steps = coin_flip.trace(layout)

    def shown(done: int, step: coin_flip.Step) -> Markup:
        faces = 6 // len(step.moves)
        roll = f"roll {faces * step.moves.index(step.move) + 2}" if faces < 6 else "no roll"
        return card(draw_steps(layout.rows, layout.cols, steps[:done], 22), f"{roll}: {step.move}")

    cards = (shown(done, step) for done, step in enumerate(steps, start=1))
    return figure(row(cards), caption="One run of the method, to copy on to the board.")


def paths(rows: int = 2, cols: int = 2) -> Markup:
    """Each layout with the choices that lead to it, and their chances multiplied."""

    def line(layout: Layout) -> list[object]:
        forks = [step for step in coin_flip.trace(layout) if len(step.moves) > 1]
        product = " × ".join(number(Fraction(1, len(step.moves))) for step in forks)
        moves = ", ".join(step.move for step in forks)
        return [moves, product, coin_flip.chance(layout), draw(layout, 10)]

    lines = map(line, all_layouts(rows, cols))
    table = bare_table(["Path", "Branches", "Chance", "End"], lines, "Paths through the tree")
    return figure(table, caption="Every path through the tree. The first cell needs no roll.")
