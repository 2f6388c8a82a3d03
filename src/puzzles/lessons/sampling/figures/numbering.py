"""Figures about giving each layout a number, and picking a number with dice."""

from dataclasses import replace
from itertools import pairwise, product

from markupsafe import Markup

from puzzles.lessons.sampling import asks, move_tree
from puzzles.lessons.sampling.pictures import draw_steps
from puzzles.render import svg
from puzzles.render.html import figure, number, table
from puzzles.render.svg import Picture
from puzzles.sampling import tree

_FACES = 6
_LEFT, _BAR, _LEVEL = 46, 32, 58  # where a number line starts, its height, and their spacing


def ranked_path(rank: int = 0) -> Markup:
    """The 2×2 tree, with its top fork's moves named, and one numbered layout's path picked out."""
    end, bare = move_tree.ends()[rank], move_tree.draw(20)
    reach = move_tree.NODE / 2 + 4
    rings = svg.boxes(
        (
            (place.x - reach, place.y - reach, 2 * reach, 2 * reach)
            for place in move_tree.top().all()
            if end in place.all()
        ),
        "accent-line",
        3,
    )
    label = svg.text(end.x, bare.height - 3, rank, "accent", 16, bold=True)
    for branch in move_tree.top().branches:
        label += svg.text(branch.x, move_tree.top().y + 11, branch.node.steps[-1].move)
    moves = ", ".join(step.move for step in end.node.steps[1:])
    picture = replace(bare.adding(rings + label), margin=6)
    return figure(picture, caption=f"To reach {rank}: {moves}.")


def two_dice(count: int = 34) -> Markup:
    """The ways that two dice can fall, shared out among some numbers."""
    cell, edge = 34, 40
    body = svg.text(edge + 3 * cell, 6, "blue die", "k0") + svg.text(
        0, 26, "red", "k1", 14, "start"
    )
    for face in range(_FACES):
        at = edge + (face + 0.5) * cell
        body += svg.text(at, 26, face + 1, "k0", bold=True)
        body += svg.text(edge - 14, at, face + 1, "k1", bold=True)
    for n, (red, blue) in enumerate(product(range(_FACES), repeat=2)):
        x, y = edge + blue * cell, edge + red * cell
        body += svg.boxes([(x, y, cell, cell)], f"{'paper' if n < count else 'f0'} grid-line", 1)
        body += svg.text(x + cell / 2, y + cell / 2, n if n < count else "?", bold=n >= count)
    side = edge + _FACES * cell
    words = f"A table of rolls, numbered 0 to {count - 1}. The last {_FACES**2 - count} are spare."
    return figure(
        Picture(side, side, body, words), caption="The layout’s number for each roll of the dice."
    )


def rerolls(count: int = 34, rolls: int = 3) -> Markup:
    """Runs shared evenly among the rolls of two dice, when a spare roll is rolled again."""
    ways, lines = _FACES**2, []
    runs = ways**rolls
    for roll in range(1, rolls + 1):
        each = runs // ways
        lines.append([roll, runs, each, runs - count * each])
        runs -= count * each
    return table(
        ["Roll", "Runs", "Each layout gets", "Spare"],
        lines,
        f"Sharing out {number(ways**rolls)} runs. The spare ones go on to the next roll.",
    )


def zoom(rank: int = 11, done: int | None = None, rows: int = 2, cols: int = 3) -> Markup:
    """Unranking as number lines: the block that holds the number is enlarged to make the next."""
    way = list(tree.descend(tree.root(rows, cols), rank))
    forks = list(pairwise(way))
    done = len(forks) if done is None else done
    to_come = ((_LEFT, n * _LEVEL, svg.PHONE - _LEFT, _BAR) for n in range(done + 1, len(forks)))
    body, told = svg.boxes(to_come, "grid-line", 1, "1 4"), []
    for level, ((node, held), (taken, _)) in enumerate(forks[: done + 1]):
        body += _number_line(node, held, taken if level < done else None, level * _LEVEL)
        body += draw_steps(rows, cols, node.steps, 12).at(0, level * _LEVEL + 4)
        told.append(asks.why_next(rank, rows, cols, level))
    floor = len(forks) * _LEVEL
    if done == len(forks):
        found = draw_steps(rows, cols, way[-1][0].steps, 22)
        body += found.at((_LEFT + svg.PHONE - found.width) / 2, floor)
        told.append(f"That is layout {rank}. {found.description}")
    start = f"We hold {rank}. Each move owns a block of numbers, one for each completion."
    words = " ".join([start, *told[: done + 1 if done == len(forks) else done]])
    if done == len(forks):
        caption = f"The way to layout {rank}. Each block shows its move and its completions."
    else:
        caption = told[done - 1] if done else start
    return figure(Picture(svg.PHONE, floor + rows * 22, body, words), caption=caption)


def _number_line(node: tree.Node, held: int, taken: tree.Node | None, y: float) -> str:
    """A node's numbers in blocks, and the one held. The block that is taken widens downwards."""
    unit, first = (svg.PHONE - _LEFT) / node.completions, 0
    blocks, floor = "", y + _BAR
    for branch in node.branches:
        x, width, move = _LEFT + first * unit, branch.completions * unit, branch.steps[-1].move
        blocks += svg.boxes(
            [(x, y, width, _BAR)], f"{'f2' if branch is taken else 'paper'} ink-line", 1
        )
        blocks += svg.text(x + width / 2, y + 11, f"{move} {branch.completions}", size=13)
        if branch is taken and branch.branches:
            sides = [(x, floor, _LEFT, y + _LEVEL), (x + width, floor, svg.PHONE, y + _LEVEL)]
            blocks += svg.lines(sides, "grid-line", 1, "3 3")
        first += branch.completions
    at = [_LEFT + (n + 0.5) * unit for n in range(node.completions)]
    notches = svg.lines(((x, floor - 5, x, floor) for x in at), "ink-line", 1)
    pointer = svg.circle(at[held], floor, 10, "accent")
    return blocks + notches + pointer + svg.text(at[held], floor, held, "paper", 12, bold=True)
