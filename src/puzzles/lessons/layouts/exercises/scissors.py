"""Exercises on straight cuts."""

from functools import cache

from puzzles.chance import Chance
from puzzles.layouts.cuts import Cut, is_guillotine, straight_cuts
from puzzles.layouts.model import Layout, Panel
from puzzles.lessons.layouts.exercises.stock import gallery, plain
from puzzles.render import svg
from puzzles.render.html import listed
from puzzles.render.svg import Picture
from puzzles.teaching.exercise import Mistake, Task, row
from puzzles.teaching.phrases import LETTERS, ticks


def cuts(level: int, chance: Chance) -> Task:
    """Which of four layouts can straight cuts take apart?"""
    side = level + 3
    wanted = chance.shuffled([True, False, *chance.shuffled([True, True, False, False])[:2]])
    shown: list[Layout] = []
    while len(shown) < len(wanted):
        layout = _near_pinwheel(side, 2 * level, chance)
        if is_guillotine(layout) == wanted[len(shown)] and layout not in shown:
            shown.append(layout)
    answer = ticks(wanted, map(_of_layout, LETTERS, shown, wanted))
    stuck = ticks(not able for able in wanted)
    return Task(
        prompt=(
            "A *straight cut* runs along walls right across a piece of paper, and splits it in "
            "two. Then you may cut each piece in the same way, and so on. Which of these layouts "
            "can be cut into all their separate panels?",
        ),
        figure=(gallery(shown, LETTERS, 26 - 4 * level),),
        hints=(
            "Is there a wall that runs from one side of the paper to the other?",
            "After that cut, cover up one piece. Is there a wall right across the other?",
        ),
        answer=answer,
        solution=(
            "Make any cut that you can, and carry on with each piece: a cut never spoils a later "
            "one. The numbers give an order that works, as far as it goes.",
            row(map(_cut_up, shown), LETTERS),
            f"That finishes {answer}. In {stuck}, no wall runs right across the piece marked with "
            "a dashed box: its panels chase each other round, like a pinwheel.",
        ),
        mistakes=(
            Mistake(
                ticks(map(straight_cuts, shown)),
                "This finds a first cut, but does not go on to cut the pieces.",
            ),
            Mistake(
                ticks(False for _ in shown),
                "This takes it that every cut must cross the whole grid.",
            ),
        ),
    )


def _of_layout(letter: str, layout: Layout, able: bool) -> str:
    """How far straight cuts get with a layout."""
    for cut in straight_cuts(layout)[:1]:
        if able:
            return f"Try {letter} again, starting with a cut {_where(cut)}."
        return f"You can cut {letter} {_where(cut)}, but you come to a piece that no cut crosses."
    return f"In {letter}, no wall runs right across, so there is no first cut."


def _where(cut: Cut) -> str:
    return f"{'after column' if cut.vertical else 'below row'} {cut.line}"


def _near_pinwheel(side: int, splits: int, chance: Chance) -> Layout:
    """A pinwheel, perhaps beside a strip, with some panels split. A split may undo the pinwheel."""
    box, panels = Panel(0, 0, side, side), []
    if chance.below(4):
        halves = Cut(chance.choice([1, side - 1]), bool(chance.below(2))).split(box)
        strip, box = sorted(halves, key=lambda half: half.height * half.width)
        panels.append(strip)
    r0, c0, r3, c3 = box.row, box.col, box.row + box.height, box.col + box.width
    r1, r2 = sorted(chance.shuffled(range(r0 + 1, r3))[:2])
    c1, c2 = sorted(chance.shuffled(range(c0 + 1, c3))[:2])
    corners = chance.choice(
        [
            [(r0, c0, r1, c2), (r0, c2, r2, c3), (r2, c1, r3, c3), (r1, c0, r3, c1)],
            [(r0, c1, r1, c3), (r1, c2, r3, c3), (r2, c0, r3, c2), (r0, c0, r2, c1)],
        ]
    )
    panels += [Panel(a, b, c - a, d - b) for a, b, c, d in [*corners, (r1, c1, r2, c2)]]
    for _ in range(splits):
        panel, cut = chance.choice([(p, cut) for p in sorted(panels) for cut in _lines(p)])
        panels.remove(panel)
        panels += cut.split(panel)
    return Layout(side, side, tuple(sorted(panels)))


@cache
def _lines(panel: Panel) -> list[Cut]:
    across = [Cut(panel.row + step, False) for step in range(1, panel.height)]
    return across + [Cut(panel.col + step, True) for step in range(1, panel.width)]


def _cut_up(layout: Layout, cell: int = 26) -> Picture:
    """The layout with its cuts numbered, and a box in any piece that cannot be cut."""
    pieces, made, marks = [Panel(0, 0, layout.rows, layout.cols)], [], ""
    for piece in pieces:  # grows as pieces are cut
        top, left, height, width = (length * cell for length in piece)
        if found := straight_cuts(layout, piece):
            cut = found[0]
            pieces += cut.split(piece)
            along = cut.line * cell
            x, y = (along, top + cell / 2) if cut.vertical else (left + cell / 2, along)
            made.append(_where(cut))
            marks += svg.circle(x, y, 8, "paper ink-line", 1) + svg.text(x, y, len(made), size=12)
        elif piece not in layout.panels:
            ring = (left + 5, top + 5, width - 10, height - 10)
            marks += svg.boxes([ring], "bad-line", 2, "4 4")
    words = f"Cuts, in order: {listed(made)}." if made else "No cut can be made."
    return plain(layout, cell).adding(marks, words)
