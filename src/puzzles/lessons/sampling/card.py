"""The flow card: one sheet, with the coin-flip sampler on its front and the tree on its back."""

from collections.abc import Callable, Sequence
from functools import partial

from puzzles.lessons.layouts.exercises.stock import unfinished
from puzzles.lessons.sampling import asks, move_tree
from puzzles.lessons.sampling.exercises.preamble import rules
from puzzles.lessons.sampling.pictures import draw_steps
from puzzles.render import svg
from puzzles.render.svg import Picture
from puzzles.sampling.coin_flip import Move
from puzzles.teaching import typeset
from puzzles.teaching.exercise import Content, row

RUNS = 8  # for each pair
_WIDTH, _LINE = 640, 19


def address(paper: str) -> str:
    """Where the card is on the site."""
    return f"teachers/pdf/sampling-flow-card-{paper}.pdf"


def files() -> dict[str, Callable[[], bytes]]:
    """Each file's address on the site, and the function that makes it."""
    return {address(paper): partial(pdf, paper) for paper in typeset.PAPERS}


def faces(moves: Sequence[Move]) -> list[str]:
    """Which faces of a die choose each of the open moves."""
    each = 6 // len(moves)
    return [f"{n * each + 1}–{(n + 1) * each}: {move}" for n, move in enumerate(moves)]


def flow() -> Picture:
    """A flow chart from an empty cell to the roll that settles it."""
    shapes: list[str] = []
    words: list[str] = []

    def box(x: float, y: float, width: float, lines: Sequence[str], paint: str) -> float:
        height = _LINE * len(lines) + 14
        shapes.append(svg.boxes([(x - width / 2, y, width, height)], f"{paint} ink-line", 1.2))
        shapes.extend(svg.text(x, y + 7 + (n + 0.5) * _LINE, line) for n, line in enumerate(lines))
        words.append(" ".join(lines))
        return y + height

    def arrow(x: float, y: float, to: float, label: str = "") -> float:
        end = y + (40 if label else 22)
        line = [(x, y, x, y + 10), (x, y + 10, to, y + 10), (to, y + 10, to, end)]
        head = [(to - 4, end - 7, to, end), (to + 4, end - 7, to, end)]
        shapes.append(svg.lines(line + head, "ink-line", 1.2))
        if label:
            shapes.append(svg.text(to + 8, y + 24, label, anchor="start", bold=True))
            words.append(f"If {label}:")
        return end

    middle = _WIDTH / 2
    start = ["Find the first empty cell: top row first, left to right."]
    y = arrow(middle, box(middle, 0, 440, start, "paper"), middle)
    asked = box(middle, y, 440, ["Is there a panel on its left that began in this row?"], "shade")
    for widen in False, True:
        x = middle + (widen - 0.5) * middle
        y = arrow(middle, asked, x, "yes" if widen else "no")
        second = box(x, y, 260, ["Is the cell just under", "the left end of a panel?"], "shade")
        for grow in False, True:
            more: dict[Move, bool] = {"new": True, "widen": widen, "grow": grow}
            moves = [move for move, allowed in more.items() if allowed]
            lines = ["Roll the die.", *faces(moves)] if moves[1:] else ["Do not roll.", "new"]
            to = x + (grow - 0.5) * middle / 2
            y = box(to, arrow(x, second, to, "yes" if grow else "no"), 140, lines, "paper")
    return Picture(_WIDTH, y, "".join(shapes), f"A flow chart. {' '.join(words)}")


def pdf(paper: str) -> bytes:
    """The card, on two sides."""
    ends = [draw_steps(2, 2, end.node.steps, 28) for end in move_tree.ends()]
    front: Content = (
        row([flow()]),
        "Draw the move, and go back to the top until the grid is full. *New* starts a panel. "
        "*Widen* adds the cell to the panel on its left. *Grow* stretches the panel above down "
        "one row, along its whole width.",
        rules(1)[-1],
        f"Make {RUNS} layouts. Outline each panel in pencil, as it may widen or grow later.",
        row([unfinished(2, 2, [], 30)] * RUNS),
        "Under each layout, write how many times you made it.",
        row(ends, ["____"] * len(ends)),
    )
    back: Content = (
        f"Start {asks.counters()} counters at the top. At each fork, share them evenly among the "
        "branches, and write the number on each branch. How many reach each box?",
        row([move_tree.labelled(lambda _: "", grey=True)]),
        "What is the chance of one big panel? Of four single cells?",
    )
    sides = ("Make a random layout", front, 1), ("Follow every path", back, 2.2)
    pages = [
        {"title": title, "parts": typeset.content(parts), "zoom": zoom}
        for title, parts, zoom in sides
    ]
    return typeset.pdf("handout", paper, title="Random layouts: flow card", pages=pages)
