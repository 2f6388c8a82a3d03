"""Questions for the first counts: which sets of walls fail, and which pages repeat."""

from collections.abc import Set

from puzzles.chance import Chance
from puzzles.layouts.notation import read
from puzzles.layouts.symmetry import image, symmetries
from puzzles.layouts.walls import (
    Wall,
    faults,
    from_walls,
    inner_walls,
    wall_sets,
)
from puzzles.lessons.layouts import pictures
from puzzles.render.html import plural
from puzzles.teaching.asking import Option, Question, choose
from puzzles.teaching.phrases import LETTERS

_TROUBLE = {
    "crack": "a wall has the same piece on both sides: a crack",
    "corner": "one piece is an L-shape",
}


def broken_pages() -> Question:
    """Pick out the failures among all the ways to choose the walls of 2×2."""

    def option(letter: str, walls: Set[Wall]) -> Option:
        if wrong := faults(2, 2, walls):
            says = f"In {letter}, {_TROUBLE[wrong[1, 1]]}."
        else:
            pieces = plural(len(from_walls(2, 2, walls).panels), "rectangle")
            says = f"{letter} is a layout: it is {pieces}, with no crack."
        return Option(letter, bool(wrong), says, picture=pictures.draw_walls(2, 2, walls, 20))

    return choose(list(map(option, LETTERS, wall_sets(inner_walls(2, 2)))), several=True)


def repeats(text: str) -> Question:
    """Among a layout's eight turns and mirrors, tick each that has come before."""
    layout = read(text)
    moves = Chance(1).shuffled(symmetries(layout.rows, layout.cols))
    moved = [image(layout, symmetry) for symmetry in moves]
    options = []
    for letter, each in zip(LETTERS, moved, strict=False):
        first = LETTERS[moved.index(each)]
        says = (
            f"No picture before {letter} looks the same as it."
            if first == letter
            else f"{letter} is just the same layout as {first}."
        )
        fills = ["f0" if panel.height * panel.width > 1 else "paper" for panel in each.panels]
        picture = pictures.draw(each, 14, fills)
        options.append(Option(letter, first != letter, says, picture=picture))
    return choose(options, several=True)
