"""Questions about going from a number to a layout, and back."""

from collections.abc import Iterator
from itertools import pairwise

from puzzles import layouts
from puzzles.lessons.layouts.exercises.stock import drawn
from puzzles.lessons.sampling.asks.weighting import nodes
from puzzles.lessons.sampling.pictures import draw_steps
from puzzles.render.html import plural
from puzzles.render.svg import Picture
from puzzles.sampling import coin_flip, tree
from puzzles.teaching.asking import Option, Question, choose
from puzzles.teaching.exercise import Mistake


def next_move(rank: int, rows: int, cols: int, done: int) -> Question:
    """Choose the next move on the way to a layout's number, after some moves are done."""
    (node, held), (taken, _) = list(tree.descend(tree.root(rows, cols), rank))[done : done + 2]
    options, first = [], 0
    for branch in node.branches:
        move, last = branch.steps[-1].move, first + branch.completions - 1
        options.append(
            Option(
                f"{move}: {plural(branch.completions, 'completion')}",
                branch is taken,
                f"Here “{move}” owns the numbers {first} to {last}, and you hold {held}.",
                draw_steps(rows, cols, branch.steps, 26),
            )
        )
        first = last + 1
    return choose(options)


def why_next(rank: int, rows: int, cols: int, done: int) -> str:
    """Why the next move towards a rank is the right one, and what number is held after it."""
    (_, held), (taken, kept) = list(tree.descend(tree.root(rows, cols), rank))[done : done + 2]
    move, first = taken.steps[-1].move, held - kept
    owns = f"“{move.title()}” owns the numbers {first} to {first + taken.completions - 1}"
    if first:
        return f"{owns}, which include our {held}. We skip {first}, so now we hold {kept}."
    return f"{owns}, which include our {held}. We skip nothing, so we still hold {kept}."


def unranked(rank: int, rows: int, cols: int) -> Question:
    """Draw the layout that has a number. Any other layout is told its own number."""
    every = [
        layouts.Layout(rows, cols, coin_flip.panels_after(leaf.steps))
        for leaf in tree.root(rows, cols).leaves()
    ]
    mistakes = (
        Mistake(drawn(other, f"number {n}"), f"That is layout number {n}.")
        for n, other in enumerate(every)
        if n != rank
    )
    return Question(drawn(every[rank]), tuple(mistakes), puzzle="layouts")


def on_the_way(rank: int, rows: int, cols: int, done: int) -> tuple[int, Picture]:
    """The number held after some moves towards a rank, and the picture so far."""
    node, held = list(tree.descend(tree.root(rows, cols), rank))[done]
    return held, draw_steps(rows, cols, node.steps, 32, node.branches[0].steps[-1].cell)


def skipped(layout: str) -> Iterator[int]:
    """The size of each block of layouts that a layout's path skips. They add up to its rank."""
    for node, taken in pairwise(nodes(layout)):
        yield from (branch.completions for branch in node.branches[: node.branches.index(taken)])
