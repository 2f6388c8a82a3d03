"""Figures of the tree that grows downwards, of its ends, and of one path through it."""

from fractions import Fraction

from markupsafe import Markup

from puzzles import layouts
from puzzles.lessons.sampling import forks, paths
from puzzles.lessons.sampling.pictures import draw_steps
from puzzles.render import svg
from puzzles.render.html import card, figure, listed, number, row
from puzzles.render.svg import Picture


def blank_tree(task: str = "") -> Markup:
    """The 2×2 tree with no number on it, and a box under each end."""
    caption = f"Every path on 2×2, from the top down. {task}".strip()
    return figure(forks.labelled(lambda _: ""), caption=caption)


def counted_tree() -> Markup:
    """The 2×2 tree, with the counters that coin flips send to each end."""
    sizes = dict(zip(forks.ends(), forks.heaps(), strict=True))
    return figure(
        forks.labelled(sizes.get, grey=True), caption=f"Where {forks.counters()} counters end up."
    )


def heaps() -> Markup:
    """The chances of the 2×2 layouts under coin flips, as heaps of counters."""
    many, pitch, side = forks.counters(), 14, forks.NODE
    sizes = forks.heaps()
    floor = max(sizes) * pitch
    body = "".join(
        draw_steps(2, 2, end.node.steps, side / 2).at(end.x - side / 2, floor + 6)
        + "".join(svg.circle(end.x, floor - (n + 0.5) * pitch, 6, "k1") for n in range(size))
        for end, size in zip(forks.ends(), sizes, strict=True)
    )
    words = f"The 2 by 2 layouts, with heaps of {listed(sizes)} counters."
    return figure(
        Picture(svg.PHONE, floor + 6 + side, body, words),
        caption=f"Coin flips on 2×2. Each counter is a chance of {number(Fraction(1, many))}.",
    )


def countdown(layout: str = "ABB;ACD") -> Markup:
    """One path, with the completions that are left after each move."""
    made = layouts.read(layout)
    rows, cols = made.rows, made.cols
    return figure(
        row(
            card(
                draw_steps(rows, cols, node.steps, 24),
                node.steps[-1].move,
                Markup("<b>{}</b>").format(node.completions),
            )
            for node in paths.nodes(layout)
        ),
        caption=f"One path on {rows}×{cols}. Under each picture: its move, and its completions.",
    )
