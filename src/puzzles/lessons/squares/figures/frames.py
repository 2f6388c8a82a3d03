"""Figures that a reader changes with sliders. Each call draws one frame."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from markupsafe import Markup

from puzzles.lessons.squares.asks.comparing import alternating
from puzzles.lessons.squares.pictures import draw_ink, draw_spokes, marked, shaded
from puzzles.render import svg
from puzzles.render.html import card, figure, listed, plural, row
from puzzles.render.svg import Picture
from puzzles.squares import STRATEGIES, Drawing, Square, highs, spokes, undrawn

WIDTH = 180  # of the grid, in pixels


def whole_lines(drawing: Drawing) -> list[tuple[bool, int]]:
    """The inner lines that are drawn from end to end, each as (vertical, number)."""
    broken = {(down, col if down else line) for line, col, down in undrawn(drawing)}
    inner = [(False, k) for k in range(1, drawing.rows)]
    inner += [(True, k) for k in range(1, drawing.cols)]
    return [line for line in inner if line not in broken]


def _lit(n: int, old: Sequence[Square], new: Sequence[Square]) -> Picture:
    """An n×n drawing, with a green band under each finished inner line and a ✓ at its end."""
    cell, whole = WIDTH / n, whole_lines(Drawing(n, n, (*old, *new)))
    bands, checks = [], ""
    for down, number in whole:
        at = number * cell
        bands.append((at - 5, 0.0, 10.0, WIDTH) if down else (0.0, at - 5, WIDTH, 10.0))
        x, y = (at, WIDTH + 13) if down else (WIDTH + 13, at)
        checks += svg.element(
            "path", "good-line", d=f"M{x - 5:.1f} {y:.1f}l3 4l7 -8", stroke_width=2
        )
    picture = draw_ink(Drawing(n, n, tuple(old)), cell, new, svg.boxes(bands, "f4"))
    words = f"{picture.description} Inner lines drawn from end to end: {len(whole)}."
    return replace(picture, body=picture.body + checks, description=words, margin=20)


def _progress(drawing: Drawing) -> str:
    left = len(undrawn(drawing))
    rest = f"{plural(left, 'segment')} still to draw" if left else "every segment drawn"
    return f"That makes {plural(len(drawing.squares), 'square')}, with {rest}."


def _so_far(n: int, steps: Sequence[Sequence[Square]], step: int) -> Markup:
    """The drawing after some steps of one or two squares, with the last step in bold."""
    old, new = tuple(chain(*steps[: step - 1])), steps[step - 1]
    sides = sorted({square.side for square in new})
    added = f"Add {'two squares' if new[1:] else 'a square'} of side{'s' * (len(sides) > 1)} "
    added += listed(sides)
    return figure(_lit(n, old, new), caption=f"{added}. {_progress(Drawing(n, n, (*old, *new)))}")


def _partners(n: int, side: int) -> tuple[Square, Square]:
    return Square(0, 0, side), Square(side, side, n - side)


def partners(side: int = 2, n: int = 6) -> Markup:
    """A corner square and its partner."""
    return figure(
        _lit(n, (), _partners(n, side)),
        caption=f"Partners of sides {side} and {n - side} on {n}×{n}. Finished lines turn green.",
    )


def partners_so_far(step: int = 1, n: int = 4) -> Markup:
    """Partners of every size from the same two corners, and last of all the border."""
    return _so_far(n, [*(_partners(n, side) for side in range(1, n)), [Square(0, 0, n)]], step)


def _in_twos(name: str, n: int) -> list[Sequence[Square]]:
    """A strategy's squares in order, two at a time: more overlap too much to be followed."""
    order = tuple(chain(*STRATEGIES[name].steps(n)))
    return [order[at : at + 2] for at in range(0, len(order), 2)]


def plan_so_far(step: int = 1, name: str = "four-corners", n: int = 7) -> Markup:
    """A strategy's drawing after some steps of two squares each."""
    return _so_far(n, _in_twos(name, n), step)


def alternating_steps(step: int = 1, n: int = 7, stay: int = 0) -> Markup:
    """Pairs from side n − 1 down, switching diagonal for each side except `stay`."""
    drawn = alternating(n, stay).squares
    return _so_far(n, [[s for s in drawn if s.side == side] for side in range(n - 1, 0, -1)], step)


def top_corners(side: int = 2, n: int = 7) -> Markup:
    """Two equal squares in the top corners, and what they do for the line along their bottoms."""
    both = Square(0, 0, side), Square(0, n - side, side)
    missed = sum(at == side and not down for at, _, down in undrawn(Drawing(n, n, both)))
    verdict = f"miss {plural(missed, 'segment')} of" if missed else "draw the whole of"
    return figure(
        _lit(n, (), both),
        caption=f"On {n}×{n}, these squares {verdict} the line {side} below the top.",
    )


def four_corners(n: int = 6) -> Markup:
    """The four-corners drawing of n×n, two squares at a time."""
    so_far, cards = Drawing(n, n), []
    for step in _in_twos("four-corners", n):
        cards.append(card(draw_ink(so_far, 78 / n, step), f"side {step[0].side}"))
        so_far = so_far.adding(*step)
    return figure(
        row(cards, tight=True),
        caption=f"Four corners draws {n}×{n} with {len(so_far.squares)} squares.",
    )


def sliding_square(
    side: int = 2, right: int = 0, down: int = 0, rows: int = 5, cols: int = 5, counted: bool = True
) -> Markup:
    """One square among the spokes, slid from the top left as far as it fits. Side 0 is none."""
    cell, grid = min(44, 220 / cols), f"The spokes of {rows}×{cols} are shaded."
    if not side:
        return figure(draw_spokes(rows, cols, cell), caption=grid)
    square = Square(min(down, rows - side), min(right, cols - side), side)
    drawn = len(spokes(rows, cols).intersection(square.segments()))
    words = f"This square draws {plural(drawn, 'spoke')}." if counted else grid
    if (square.row, square.col) != (down, right):
        words += " It can slide no further."
    return figure(draw_spokes(rows, cols, cell, [square], beads=counted), caption=words)


def checkerboard_missed(n: int = 6) -> Markup:
    """The checkerboard without its border, and a bead on each segment that it misses."""
    cells = STRATEGIES["checkerboard"].drawing(n).without(Square(0, 0, n))
    cell, missed = 168 / n, undrawn(cells)
    return figure(
        marked(draw_ink(cells, cell), cell, missed, "Beads mark the missed segments."),
        caption=f"Beads mark the {len(missed)} missed segments.",
    )


def best_so_far(step: int = 1, rows: int = 7, cols: int = 9) -> Markup:
    """A best drawing, a square at a time from the largest down, over the spokes still to draw."""
    order = sorted(highs.solve(rows, cols).drawing.squares, key=lambda square: -square.side)
    *old, new = order[:step]
    before, cell = Drawing(rows, cols, tuple(old)), 261 / cols
    left = spokes(rows, cols).intersection(undrawn(before))
    drawn = left.intersection(new.segments())
    picture = draw_ink(before, cell, [new], shaded(left, cell))
    return figure(
        marked(picture, cell, drawn, "Beads mark the spokes that it draws.", "ink"),
        caption=f"The bold square draws {plural(len(drawn), 'spoke')}. "
        + _progress(before.adding(new)),
    )
