"""Figures about weighting each move by its completions."""

from markupsafe import Markup

from puzzles import layouts
from puzzles.lessons.sampling import asks
from puzzles.lessons.sampling.pictures import draw_steps
from puzzles.render import svg
from puzzles.render.html import figure, group, plural, row
from puzzles.render.svg import Picture
from puzzles.render.theme import LINES
from puzzles.sampling import tree

_ACROSS, _CELL, _SPACE = 7, 11, 7  # the thumbnails in a line, their cells, and the space between


def top_fork() -> Markup:
    """The 2×2 layouts that lie down each branch of the first fork."""
    return figure(
        row(
            group(
                f"“{branch.steps[-1].move}”: {plural(branch.completions, 'ticket')}",
                row((draw_steps(2, 2, end.steps, 18) for end in branch.leaves()), tight=True),
            )
            for branch in tree.root(2, 2).branches
        ),
        caption="The hat at the top fork holds one ticket for each layout.",
    )


def narrowing(done: int = 0, layout: str = "AAB;CDB") -> Markup:
    """The layouts that are still possible after some forks on the way to one of them."""
    made, path = layouts.read(layout), asks.nodes(layout)
    rows, cols, node = made.rows, made.cols, path[done]
    left, every = set(node.leaves()), list(path[0].leaves())
    wide, high = cols * _CELL, rows * _CELL
    body = ""
    for n, end in enumerate(every):
        x, y = n % _ACROSS * (wide + _SPACE), n // _ACROSS * (high + _SPACE)
        gone = svg.boxes([(x, y, wide, high)], "shade")
        body += draw_steps(rows, cols, end.steps, _CELL).at(x, y) if end in left else gone
    size = _ACROSS * (wide + _SPACE) - _SPACE, y + high
    possible = Picture(*size, body, f"{len(left)} of the {len(every)} layouts are still possible.")
    dot = node.branches[0].steps[-1].cell if node.branches else None
    said = f"At the start, all {len(every)} layouts are possible."
    if done:
        had = path[done - 1].completions
        said = (
            f"“{node.steps[-1].move.title()}” had {len(left)} of the {had} tickets, so its chance "
            f"was {len(left)}/{had}. That leaves {plural(len(left), 'layout')}."
        )
    return figure(row([draw_steps(rows, cols, node.steps, 28, dot)]), row([possible]), caption=said)


def cancelled(layout: str = "AAB;CDB") -> Markup:
    """The weighted chances along a path, with the numbers that cancel struck out in pairs."""
    made, path = layouts.read(layout), asks.nodes(layout)
    pitch, body = svg.PHONE / (len(path) - 1), ""
    for n, after in enumerate(path[1:]):
        x, thumbnail = (n + 0.5) * pitch, draw_steps(made.rows, made.cols, after.steps, 12)
        body += thumbnail.at(x - thumbnail.width / 2, 52)
        body += svg.lines([(x - 13, 21, x + 13, 21)], "ink-line", 1.5)
        body += svg.text(x - pitch / 2, 21, "×") if n else ""
        for at, y in (n + 1, 9), (n, 34):
            stays = at in (0, len(path) - 1)
            body += svg.text(x, y, path[at].completions, size=17, bold=stays)
            if not stays:
                body += svg.lines([(x - 11, y + 6, x + 11, y - 6)], f"s{at % LINES}", 1.5)
    words = f"{asks.product(layout)}. Each top is struck out with the next bottom."
    return figure(
        Picture(svg.PHONE, 52 + made.rows * 12, body, words),
        caption=f"Only the 1 and the {path[0].completions} are left.",
    )
