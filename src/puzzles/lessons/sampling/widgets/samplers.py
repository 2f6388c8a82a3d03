"""Widgets that run a sampler: many times on 2×2, or once on a large room."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from markupsafe import Markup

from puzzles import layouts
from puzzles.errors import PuzzleError, check_size
from puzzles.lessons.layouts.pictures import draw
from puzzles.lessons.sampling.pictures import draw_board
from puzzles.render import theme
from puzzles.render.assets import shipped
from puzzles.render.html import card, figure, plural, row
from puzzles.render.widget import widget
from puzzles.sampling import coin_flip, redraw, sample, tree

ROOM_SIDE = 60
_USES = (
    *shipped("render", "colouring.js"),
    *shipped("layouts", "rules.js", "pictures.js"),
    *shipped("sampling", "widgets.css", "rules.js"),
)
_METHODS = {"coin-flip": "coin flips", "redraw": "redrawing its lines"}
_MOVES = {"new": "0", "widen": "1", "grow": "2"}


def lab(fair: bool = False, *, predict: bool = True, tally_only: bool = False) -> Markup:
    """Predict, step through a 2×2 sampler, run it 1,000 times, and see the exact chances.

    `tally_only` offers neither the exact chances nor the other sampler, which would give them away.
    """
    rows = cols = 2
    root = tree.root(rows, cols)
    every = layouts.unrank_many(rows, cols, range(root.completions))
    tally = Counter(sample(rows, cols, 1000, 1, "uniform" if fair else "coin-flip"))
    return widget(
        "lab",
        title="Sampler lab",
        key="fair" if fair else "coin-flip",
        fallback=figure(
            row(card(draw(layout), tally[layout]) for layout in every),
            caption=f"How often each layout came up in 1,000 runs of the "
            f"{'weighted' if fair else 'coin-flip'} sampler.",
        ),
        data={
            "rows": rows,
            "cols": cols,
            "sampler": int(fair),
            "predict": predict,
            "tallyOnly": tally_only,
            "tree": _exported(root, count()),
            "oneIn": [
                [coin_flip.chance(one).denominator for one in every],
                [len(every)] * len(every),
            ],
        },
        uses=[*_USES, *shipped("sampling", "lab.js")],
    )


def room(side: int = 24, method: str = "coin-flip", *, plain: bool = False) -> Markup:
    """A large board that gets a new random layout at each click. A plain one has one method."""
    check_size(side, side)
    if side > ROOM_SIDE or method not in _METHODS:
        raise PuzzleError(f"the room takes a side up to {ROOM_SIDE}, by coin-flip or redraw")
    [layout] = sample(side, side, seed=1, method=method)
    moves = "".join(_MOVES[step.move] for step in coin_flip.trace(layout))
    start = {"rows": side, "cols": side, "method": int(method == "redraw"), "moves": moves}
    return widget(
        "room",
        title="Cut up a room",
        key=method,
        fallback=figure(
            draw_board(layout),
            caption=f"A {side}×{side} room, cut into {plural(len(layout.panels), 'panel')} "
            f"by {_METHODS[method]}.",
        ),
        data={
            "start": start,
            "plain": plain,
            "most": ROOM_SIDE,
            "rounds": redraw.rounds_for(ROOM_SIDE, ROOM_SIDE),
            "css": theme.picture_css("light"),
        },
        uses=[*_USES, *shipped("sampling", "room.js")],
    )


def _exported(node: tree.Node, ranks: Iterator[int]) -> dict[str, object]:
    """A node of the tree as lab.js reads it. Leaves take their ranks in turn."""
    return {
        "move": node.steps[-1].move,
        "cell": node.steps[-1].cell,
        "panels": coin_flip.panels_after(node.steps),
        "completions": node.completions,
        "rank": None if node.branches else next(ranks),
        "branches": [_exported(branch, ranks) for branch in node.branches],
    }
