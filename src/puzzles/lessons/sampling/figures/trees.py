"""Figures of the tree that grows downwards, of its ends, and of one path through it."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from puzzles import layouts
from puzzles.lessons.sampling import asks, move_tree
from puzzles.lessons.sampling.pictures import draw_steps
from puzzles.render import svg
from puzzles.render.html import card, figure, listed, number, row
from puzzles.render.svg import Picture


def blank_tree(task: str = "") -> Markup:
    """The 2×2 tree with no number on it, and a box under each end."""
    caption = f"Every path on 2×2, from the top down. {task}".strip()
    return figure(move_tree.labelled(lambda _: ""), caption=caption)


def counted_tree() -> Markup:
    """The 2×2 tree, with the counters that coin flips send to each end."""
    sizes = dict(zip(move_tree.ends(), asks.heaps(), strict=True))
    return figure(
        move_tree.labelled(sizes.get, grey=True),
        caption=f"Where {asks.counters()} counters end up.",
    )


def heaps() -> Markup:
    """The chances of the 2×2 layouts under coin flips, as heaps of counters."""
    each = number(Fraction(1, asks.counters()))
    return figure(
        _heaps(asks.heaps(), asks.heaps()),
        caption=f"Coin flips on 2×2. Each counter is a chance of {each}.",
    )


def levelled(shifted: int = 0) -> Markup:
    """Those heaps, after some counters have gone from the tallest to the shortest."""
    sizes = asks.heaps()
    for _ in range(shifted):
        tallest, shortest = sizes.index(max(sizes)), sizes.index(min(sizes))
        sizes[tallest] -= 1
        sizes[shortest] += 1
    verdict = "The heaps are level." if min(sizes) == max(sizes) else "The heaps are uneven."
    return figure(
        _heaps(sizes, asks.heaps()),
        caption=f"Coin flips on 2×2: {shifted} of the {sum(sizes)} counters shifted. {verdict}",
    )


def rival_heaps() -> Markup:
    """The heaps of a made-up sampler."""
    return figure(
        _heaps(asks.RIVAL, asks.RIVAL), caption=f"Another sampler’s {sum(asks.RIVAL)} counters."
    )


def _heaps(sizes: Sequence[int], before: Sequence[int]) -> Picture:
    """A heap over each 2×2 layout. A counter that has left is a ring, and one that came is blue."""
    pitch, side, body = 14, move_tree.NODE, ""
    floor = max(before) * pitch
    for end, size, was in zip(move_tree.ends(), sizes, before, strict=True):
        body += draw_steps(2, 2, end.node.steps, side / 2).at(end.x - side / 2, floor + 6)
        for n in range(max(size, was)):
            paint = "grid-line" if n >= size else "k0" if n >= was else "k1"
            body += svg.circle(end.x, floor - (n + 0.5) * pitch, 6, paint)
    words = f"The 2 by 2 layouts, with heaps of {listed(sizes)} counters."
    return Picture(svg.PHONE, floor + 6 + side, body, words)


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
            for node in asks.nodes(layout)
        ),
        caption=f"One path on {rows}×{cols}. Under each picture: its move, and its completions.",
    )
