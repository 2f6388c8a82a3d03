"""Pictures of a sampler at work: the parts from which figures and exercises are made."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

import numpy as np

from puzzles.layouts import Layout, Wall
from puzzles.layouts.model import Cell
from puzzles.lessons.layouts.pictures import draw, draw_panels, segments
from puzzles.render import svg
from puzzles.render.html import number, plural
from puzzles.render.svg import Picture
from puzzles.sampling import tree
from puzzles.sampling.coin_flip import Step, panels_after
from puzzles.sampling.redraw import Walls

_NODE, _ACROSS, _DOWN = 28, 68, 54  # a tree's thumbnails, and the spacing of levels and leaves


def draw_steps(
    rows: int, cols: int, steps: Sequence[Step], cell: float = 24, mark: Cell | None = None
) -> Picture:
    """The grid after these steps, with a dot in the marked cell."""
    picture = draw_panels(rows, cols, panels_after(steps), cell)
    if mark is None:
        return picture
    row, col = mark
    dot = svg.circle((col + 0.5) * cell, (row + 0.5) * cell, cell / 7, "ink")
    return picture.adding(dot, f"A dot marks row {row + 1}, column {col + 1}.")


def draw_board(layout: Layout, width: int = svg.PHONE) -> Picture:
    """A large layout that fills about this width."""
    return draw(layout, max(1, width // layout.cols))


def draw_differences(one: Walls, other: Walls, width: int) -> Picture:
    """The places where just one of two square rooms has a wall."""
    side = len(one.down)
    cell = width // side
    across, down = (np.argwhere(a != b).tolist() for a, b in zip(one, other, strict=True))
    places = [Wall(r + 1, c, False) for r, c, _ in across]
    places += [Wall(r, c + 1, True) for r, c, _ in down]
    whole = [(0, 0, side * cell, side * cell)]
    body = (
        svg.boxes(whole, "paper")
        + svg.lines(segments(places, cell), "bad-line", 1.5)
        + svg.boxes(whole, "ink-line", 1)
    )
    return Picture(
        side * cell, side * cell, body, f"The twins differ in {plural(len(places), 'place')}."
    )


def draw_tree(weighted: bool = False) -> Picture:
    """The 2×2 tree, growing to the right. Moves are even, or weighted by their completions."""
    lines: list[svg.Segment] = []
    shapes: list[str] = []
    paths: list[str] = []

    def place(node: tree.Node, top: float, odds: tuple[Fraction, ...]) -> float:
        """Draw a node and its branches in the band from `top`; give the height of its middle."""
        x, middles = len(odds) * _ACROSS, []
        for branch in node.branches:
            share = (branch.completions, node.completions) if weighted else (1, len(node.branches))
            y = place(branch, top, (*odds, Fraction(*share)))
            fork = x + _NODE + 8
            lines.append((fork, y, x + _ACROSS, y))
            shapes.append(svg.text(fork + 15, y - 9, "{}/{}".format(*share), "accent", 12))
            middles.append(y)
            top += branch.completions * _DOWN
        if middles:
            y = (middles[0] + middles[-1]) / 2
            lines.extend([(x + _NODE, y, fork, y), (fork, middles[0], fork, middles[-1])])
        else:
            y, chance = top + _NODE / 2, prod(odds)
            if len(odds) < 3:
                shapes.append(svg.lines([(x + _NODE + 6, y, 236, y)], "grid-line", 1.5, "0.1 5"))
            shapes.append(svg.text(242, y, number(chance), anchor="start", bold=True))
            moves = ", ".join(step.move for step in node.steps)
            paths.append(f"{moves}: {' times '.join(map(number, odds))} is {number(chance)}")
        shapes.append(draw_steps(2, 2, node.steps, _NODE / 2).at(x, y - _NODE / 2))
        shapes.append(
            svg.text(x + _NODE / 2 - 2 * bool(middles), y + 23, node.steps[-1].move, "muted", 12)
        )
        return y

    root = tree.root(2, 2)
    place(root, 6, ())
    body = svg.lines(lines, "muted-line", 1.2) + "".join(shapes)
    words = f"A tree with one path for each 2 by 2 layout. {'. '.join(paths)}."
    return Picture(svg.PHONE, root.completions * _DOWN, body, words)
