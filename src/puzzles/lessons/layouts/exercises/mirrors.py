"""Exercises on turns and mirrors, up to Burnside's lemma."""

from fractions import Fraction
from functools import cache

from puzzles.chance import Chance
from puzzles.layouts.listing import first_panels
from puzzles.layouts.model import Layout, Panel, cells
from puzzles.layouts.symmetry import SYMMETRIES, Symmetry, canonical, classes, image
from puzzles.lessons.layouts.exercises.stock import CELL, blanks, every, gallery
from puzzles.render.html import plural
from puzzles.teaching.answers import numbers
from puzzles.teaching.exercise import Mistake, Task, table
from puzzles.teaching.phrases import LETTERS, ticks

_STAY, _RIGHT, _HALF, _LEFT, _MIRROR, _, _DIAGONAL, _ = SYMMETRIES
_TURNS = (_STAY, _RIGHT, _HALF, _LEFT)


def count_images(level: int, chance: Chance) -> Task:
    """How many different layouts do a layout's turns and mirrors make?"""
    side = level + 2
    layout = _unchanged_by(chance.choice([_STAY, _RIGHT, _HALF, _MIRROR, _DIAGONAL]), side, chance)
    turns = [image(layout, turn) for turn in _TURNS]
    eight = turns + [image(turned, _MIRROR) for turned in turns]
    names = dict(zip(dict.fromkeys(eight), LETTERS, strict=False))
    turned, either = "(a) by turning", "(b) by turning and flipping"
    return Task(
        prompt=(
            "Imagine this layout on a square of clear plastic. How many different layouts can "
            "you make, counting this one, (a) by turning it, (b) if you may also flip it over?",
        ),
        figure=(gallery([layout], cell=CELL),),
        hints=(
            "Draw it after one, two and three quarter turns. Are any of the pictures the same?",
            "Is its mirror image one of the turns that you already have?",
        ),
        answer=numbers({turned: len(set(turns)), either: len(names)}),
        solution=(
            "The first four pictures are its turns, and the last four are their mirror images. "
            "Pictures that are the same have the same letter.",
            gallery(eight, map(names.get, eight), cell=42 // side),
            f"The turns give {plural(len(set(turns)), 'letter')}, and all eight give {len(names)}.",
        ),
        mistakes=(
            Mistake(numbers({turned: 4}), "This counts the four turns, though some look the same."),
            Mistake(
                numbers({either: 8}), "This counts the eight moves, not the different pictures."
            ),
            Mistake(
                numbers({either: len(set(turns))}), "This takes the mirror image to be a turn."
            ),
            Mistake(numbers({turned: len(set(turns)) - 1}), "This leaves out the layout itself."),
        ),
        grids=blanks(side, side, 7, 60 // side),
    )


def _unchanged_by(move: Symmetry, side: int, chance: Chance) -> Layout:
    """A layout of a square with that symmetry, and neither very few panels nor very many."""
    while True:
        free, panels = set(cells(side, side)), set[Panel]()
        while free:
            orbit = [chance.choice(sorted(first_panels(free)))]
            for _ in range(3):
                orbit += image(Layout(side, side, (orbit[-1],)), move).panels
            covered = [cell for panel in set(orbit) for cell in panel.cells()]
            if len(set(covered)) == len(covered) and free.issuperset(covered):
                free, panels = free - set(covered), panels | set(orbit)
        if side < len(panels) <= 2 * side:
            return Layout(side, side, tuple(sorted(panels)))


@cache
def _look_alikes() -> list[list[list[Layout]]]:
    """Classes of 3×3 layouts, in groups of four or more that are made of the same pieces."""
    groups: dict[tuple[int, ...], list[list[Layout]]] = {}
    for members in classes(every(3, 3)):
        areas = tuple(sorted(panel.height * panel.width for panel in members[0].panels))
        groups.setdefault(areas, []).append(members)
    return [group for group in groups.values() if len(group) >= 4]


def twins(level: int, chance: Chance) -> Task:
    """Which two layouts are turns or mirrors of each other?"""
    group = chance.shuffled(chance.choice(_look_alikes()))[: level + 2]
    group.sort(key=len, reverse=True)
    pair = chance.shuffled(group[0])[:2]
    shown = chance.shuffled(pair + [chance.choice(members) for members in group[1:]])
    first, second = sorted(map(shown.index, pair))
    move = next(move for move in SYMMETRIES if image(shown[first], move) == shown[second])
    says = (
        f"A {move.name} takes one twin to the other."
        if layout in pair
        else f"{letter} has no twin here: however you turn or flip it, its panels sit differently."
        for layout, letter in zip(shown, LETTERS, strict=False)
    )
    return Task(
        prompt=("Just two of these layouts are turns or mirror images of each other. Which two?",),
        figure=(gallery(shown, LETTERS, 18),),
        hints=(
            "Can a turn or a flip change which panels touch, or which ones reach the border?",
            "Pick one picture, and sketch its turns and its mirror image. Is one of them here?",
        ),
        answer=ticks((layout in pair for layout in shown), says),
        solution=(
            "Turn or flip each layout so that its top-left panel is as short as it can be, and "
            "then as narrow. Settle ties by the next panel along. Twins must now look the same.",
            gallery(map(canonical, shown), LETTERS),
            f"Only {LETTERS[first]} and {LETTERS[second]} now match. A {move.name} takes "
            f"{LETTERS[first]} to {LETTERS[second]}.",
        ),
        mistakes=(
            Mistake(
                "Any other pair", "This matches the sizes of the panels, but not how they meet."
            ),
            Mistake(
                "“No two”", "This tries the turns but not the mirrors, or the other way round."
            ),
        ),
        grids=blanks(3, 3, 2, 18),
    )


# The moves that leave equally many layouts unchanged, as they are turned copies of each other.
_KINDS = (
    (_STAY, "no move", 1),
    (_RIGHT, "quarter turn", 2),
    (_HALF, "half turn", 1),
    (_MIRROR, "midline mirror", 2),
    (_DIAGONAL, "diagonal mirror", 2),
)
_CLUES = {
    _HALF: "The panel on the centre cell must be centred, and the others come in opposite pairs.",
    _MIRROR: "A panel on a cell of the middle column lies just in that column or spans the "
    "whole width, and the others come in mirror pairs.",
    _DIAGONAL: "A panel on a cell of the diagonal is a square along it, and the others come in "
    "mirror pairs.",
}


@cache
def _fixed(panels: int, move: Symmetry) -> list[Layout]:
    return [layout for layout in every(3, 3, panels) if image(layout, move) == layout]


def burnside(level: int, chance: Chance) -> Task:
    """Find one missing count of unchanged layouts, then average."""
    asked = [(k, move) for k in range(3, 9) for move in _CLUES if 2 <= len(_fixed(k, move)) <= 8]
    panels, hidden = chance.choice(asked)
    counts = [len(_fixed(panels, move)) for move, _, _ in _KINDS]
    total = sum(count * many for count, (_, _, many) in zip(counts, _KINDS, strict=True))
    terms = (f"{'2 × ' * (k[2] - 1)}{count}" for count, k in zip(counts, _KINDS, strict=True))
    found = _fixed(panels, hidden)
    missing, orbits = "(a) the missing number", "(b) classes"
    return Task(
        prompt=(
            "Layouts that are turns or mirrors of each other form a *class*. Burnside's lemma "
            "says that the number of classes is the mean, over the square's 8 moves, of the "
            "number of layouts that the move leaves unchanged. The table is for 3×3 layouts with "
            f"exactly {panels} panels. (a) Find the missing number. (b) How many classes "
            "are there?",
        ),
        figure=(
            table(
                ["Kind of move", "Such moves", "Unchanged by each"],
                *(
                    [name, many, "?" if move == hidden else count]
                    for (move, name, many), count in zip(_KINDS, counts, strict=True)
                ),
            ),
        ),
        hints=(
            "If the move leaves a layout unchanged, what can the panel on the centre cell be?",
            "How many times does each row of the table count towards the mean?",
        ),
        answer=numbers({missing: len(found), orbits: total // 8}),
        solution=(
            f"(a) Take the {hidden.name}. {_CLUES[hidden]} With {panels} panels that leaves "
            f"these {len(found)}:",
            gallery(found),
            f"(b) Add over all 8 moves: {' + '.join(terms)} = {total}. "
            f"Then {total} ÷ 8 = {total // 8}.",
        ),
        mistakes=(
            Mistake(
                numbers({orbits: Fraction(counts[0], 8)}),
                "This divides the layouts by 8, as if every class had 8 members.",
            ),
            Mistake(
                numbers({orbits: Fraction(sum(counts), 5)}),
                "This takes the mean of the five rows, not of the eight moves.",
            ),
            Mistake(
                numbers({missing: 2 * len(found)}), "This counts for two moves; the table has one."
            ),
        ),
        grids=blanks(3, 3, 9, 15),
        lines=1,
    )
