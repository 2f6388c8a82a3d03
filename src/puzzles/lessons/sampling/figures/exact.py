"""Figures about the exactly fair samplers: rejection, weighting and unranking."""

from fractions import Fraction
from itertools import pairwise

from markupsafe import Markup

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.lessons.layouts.pictures import draw_choice
from puzzles.lessons.sampling.pictures import draw_steps, draw_tree
from puzzles.render.html import card, figure, group, number, plural, row, table
from puzzles.sampling import tree


def rejection(tries: int = 12, seed: int = 1) -> Markup:
    """Tossing a coin for every wall of 3×3, again and again."""
    chance = Chance(seed)
    tossed = [{wall for wall in layouts.inner_walls(3, 3) if chance.below(2)} for _ in range(tries)]
    faults = [layouts.faults(3, 3, walls) for walls in tossed]
    return figure(
        row(
            card(draw_choice(3, 3, walls), "✗ again" if marks else Markup("<b>✓ keep</b>"))
            for walls, marks in zip(tossed, faults, strict=True)
        ),
        caption=f"{tries} tries gave {plural(faults.count({}), 'layout')}. "
        "A ring marks each crack or corner that spoils a try.",
    )


def kept_tosses(largest: int = 8) -> Markup:
    """How many tries rejection needs, as the grid grows."""
    walls = {n: len(layouts.inner_walls(n, n)) for n in range(2, largest + 1)}
    return table(
        ["Grid", "Coins", "Tries"],
        [[f"{n}×{n}", w, round(Fraction(2**w, layouts.count(n, n)))] for n, w in walls.items()],
        "The coins in one try, and the mean number of tries until one works.",
    )


def weighted_tree() -> Markup:
    """The 2×2 tree, with each move weighted by its completions."""
    return figure(
        draw_tree(weighted=True),
        caption="The same tree with new odds: the completions after the move, over the "
        "completions before it.",
    )


def numbered() -> Markup:
    """The 2×2 layouts, numbered in the order of the tree."""
    root = tree.root(2, 2)
    ranks = {leaf: rank for rank, leaf in enumerate(root.leaves())}
    return figure(
        row(
            group(
                f"second move “{branch.steps[-1].move}”: {plural(branch.completions, 'layout')}",
                row(
                    (card(draw_steps(2, 2, n.steps, 20), ranks[n]) for n in branch.leaves()),
                    tight=True,
                ),
            )
            for branch in root.branches
        ),
        caption="Each branch of the tree owns a block of consecutive numbers.",
    )


def descent(rank: int = 200, rows: int = 3, cols: int = 3) -> Markup:
    """Finding the layout that has a given number, one move at a time."""
    lines = []
    for (node, held), (taken, kept) in pairwise(tree.descend(tree.root(rows, cols), rank)):
        options = Markup("<br>").join(
            Markup("<b>→&nbsp;{}&nbsp;{}</b>" if branch is taken else "{}&nbsp;{}").format(
                branch.steps[-1].move, number(branch.completions)
            )
            for branch in node.branches
        )
        picture = draw_steps(rows, cols, taken.steps, 14, taken.steps[-1].cell)
        lines.append([held, options, held - kept, picture])
    return table(
        ["Hold", "Completions", "Skip", "Draw"],
        lines,
        f"Finding layout number {rank} of {rows}×{cols}. The first cell is always “new”, so the "
        "table starts at the second. The arrow shows the move taken.",
    )
