"""Figures that follow single paths of the coin-flip sampler."""

from collections.abc import Iterable

from markupsafe import Markup

from puzzles import layouts
from puzzles.layouts import Layout, Panel
from puzzles.layouts.symmetry import QUARTER_TURN
from puzzles.lessons.layouts.pictures import draw
from puzzles.lessons.sampling import asks
from puzzles.lessons.sampling.asks.flips import chance
from puzzles.lessons.sampling.pictures import draw_steps
from puzzles.render import svg
from puzzles.render.html import card, figure, group, listed, plural, row, sign
from puzzles.render.svg import Picture
from puzzles.sampling import coin_flip

_CHOOSER = {2: "coin", 3: "die"}
_MARKS = "A round 2 marks a coin, and a boxed 3 marks a die."


def run(done: int = 0, layout: str = "AAB;AAC;DEC") -> Markup:
    """One run after some moves: what was just chosen, and a dot on the cell that comes next."""
    made = layouts.read(layout)
    path = coin_flip.trace(made)
    said = "The room is empty."
    if done:
        last = path[done - 1]
        tool = _CHOOSER.get(len(last.moves))
        said = f"The {tool} said “{last.move}”." if tool else f"She had to say “{last.move}”."
    ahead = "The layout is finished."
    if done < len(path):
        ahead = f"Open at the dot: {listed(path[done].moves)}."
    dot = path[done].cell if done < len(path) else None
    return figure(draw_steps(made.rows, made.cols, path[:done], 44, dot), caption=f"{said} {ahead}")


def needed_moves(layout: str = "AAAB;AAAC;DEEC") -> Markup:
    """A layout, with the one move that will do written on each cell that its path visits."""
    made, cell = layouts.read(layout), 56
    path = coin_flip.trace(made)
    words = "".join(
        svg.text((step.cell[1] + 0.5) * cell, (step.cell[0] + 0.5) * cell, step.move)
        for step in path
    )
    return figure(
        draw(made, cell).adding(words, f"Its path: {', '.join(step.move for step in path)}."),
        caption="A layout spells out its own path. A cell with no word is covered by the “grow” "
        "to its left.",
    )


def two_paths() -> Markup:
    """The counters that stay on the path to one big panel, and on the path to single cells."""

    def followed(layout: str) -> Markup:
        parts = []
        for node in asks.nodes(layout):
            parts.append(card(draw_steps(2, 2, node.steps, 15), asks.counters() * chance(node)))
            if node.branches:
                parts.append(sign(f"÷{len(node.branches)}"))
        return row(parts)

    return figure(
        group("To one big panel", followed("AA;AA")),
        group("To four single cells", followed("AB;CD")),
        caption="The counters that are left on each path, after each fork.",
    )


def _marked(layout: Layout, cell: float) -> Picture:
    marks, ways = "", []
    for step in coin_flip.trace(layout)[1:]:
        y, x = ((n + 0.5) * cell for n in step.cell)
        ways.append(len(step.moves))
        if ways[-1] == 2:
            marks += svg.circle(x, y, 10, "paper ink-line", 1) + svg.text(x, y, 2)
        elif ways[-1] == 3:
            marks += svg.boxes([(x - 9, y - 9, 18, 18)], "ink") + svg.text(x, y, 3, "paper")
    met = asks.coins_and_dice(ways.count(2), ways.count(3))
    return draw(layout, cell).adding(marks, f"Its path meets {met}.")


def _compared(compared: Iterable[Layout], cell: float) -> Markup:
    return figure(row(_marked(layout, cell) for layout in compared), caption=_MARKS)


def choices(layout: str = "AAB;CDB;CEE", *others: str) -> Markup:
    """Layouts, with the coins and dice that their paths meet."""
    return _compared(map(layouts.read, (layout, *others)), 36)


def extremes(side: int = 4) -> Markup:
    """The coins and dice on the way to one big panel, and to single cells."""
    singles = tuple(Panel(r, c, 1, 1) for r in range(side) for c in range(side))
    both = Layout(side, side, (Panel(0, 0, side, side),)), Layout(side, side, singles)
    return _compared(both, 28)


def turned(turns: int = 0, layout: str = "ABC;DDC;EEE") -> Markup:
    """A layout after some quarter turns, with the coins and dice that its path meets."""
    made = layouts.read(layout)
    for _ in range(turns):
        made = layouts.image(made, QUARTER_TURN)
    ways = [len(step.moves) for step in coin_flip.trace(made)]
    return figure(
        _marked(made, 38),
        caption=f"This path meets {plural(ways.count(2), 'coin')} (marked 2) and "
        f"{plural(ways.count(3), 'die', 'dice')} (marked 3).",
    )
