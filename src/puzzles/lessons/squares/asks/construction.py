"""Questions on building a best drawing, and on what all of them share."""

from dataclasses import replace

from puzzles.lessons.squares.asks.proof import spokes_drawn
from puzzles.lessons.squares.pictures import draw_ink, draw_spokes, strokes
from puzzles.render import svg
from puzzles.render.html import plural
from puzzles.squares import (
    Drawing,
    Segment,
    Square,
    all_fewest,
    spokes,
    times_drawn,
    undrawn,
)
from puzzles.teaching.asking import Option, Question, choose, tap


def in_every_best(n: int, claim: str) -> bool:
    """Whether one of four claims holds of every square in every best drawing of n×n."""

    def holds(drawing: Drawing, square: Square) -> bool:
        touches = [at in (0, n - square.side) for at in (square.row, square.col)]
        drawn = times_drawn(drawing)
        return {
            "no spoke twice": all(drawn[spoke] == 1 for spoke in spokes(n, n)),
            "in corners": all(touches),
            "touching": any(touches),
            "no border": square.side < n,
        }[claim]

    return all(holds(best, square) for best in all_fewest(n, n) for square in best.squares)


def lines_from_the_top(n: int = 6) -> Question:
    """Tap each inner line that two equal squares in the top corners draw from end to end."""
    cell, options = 264 / n, []
    for line in range(1, n):
        both = Drawing(n, n, (Square(0, 0, line), Square(0, n - line, line)))
        gap = sum(Segment(line, col, False) in undrawn(both) for col in range(n))
        verdict = f"miss {plural(gap, 'segment')} of it" if gap else "reach all the way along it"
        says = f"Line {line} takes squares of side {line}. Two of those {verdict}."
        place = n * cell / 2, line * cell
        options.append(Option(f"Line {line}", not gap, says, place=place))
    example = draw_ink(Drawing(n, n), cell, [Square(0, 0, 1), Square(0, n - 1, 1)])
    inner = [Segment(line, col, False) for line in range(1, n) for col in range(n)]
    ruled = svg.lines(strokes(inner, cell), "grid-line", 0.6)
    numbers = "".join(svg.text(-10, line * cell, line, "muted") for line in range(1, n))
    picture = replace(example, body=example.body + ruled + numbers, margin=16)
    return tap(picture, options, several=True)


def two_for_the_spokes() -> Question:
    """Which two squares draw all four spokes of 2×2?"""
    ways = {
        "A": [Square(0, 0, 1), Square(0, 1, 1)],
        "B": [Square(0, 0, 1), Square(1, 1, 1)],
        "C": [Square(0, 0, 2), Square(0, 0, 1)],
    }
    options = []
    for name, squares in ways.items():
        drawn, needed = spokes_drawn(2, 2, *squares), len(spokes(2, 2))
        says = f"{name} draws only {drawn} of the {needed} spokes."
        picture = draw_spokes(2, 2, 32, squares, beads=False)
        options.append(Option(name, drawn == needed, says, picture=picture))
    return choose(options)
