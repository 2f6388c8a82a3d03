"""Questions on pictures: which sets of walls are layouts, and where the others go wrong."""

from collections.abc import Set

from puzzles.chance import Chance
from puzzles.layouts.notation import read
from puzzles.layouts.symmetry import image, symmetries
from puzzles.layouts.walls import (
    Vertex,
    Wall,
    faults,
    from_walls,
    inner_vertices,
    inner_walls,
    pattern_at,
    wall_sets,
    walls_of,
)
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.html import listed, plural
from puzzles.teaching.asking import Option, Question, choose, tap
from puzzles.teaching.phrases import LETTERS

_TROUBLE = {"crack": "a wall stops inside a piece: a crack", "corner": "one piece is an L-shape"}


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
            else f"{letter} is just the same page as {first}."
        )
        fills = ["f0" if panel.height * panel.width > 1 else "paper" for panel in each.panels]
        picture = pictures.draw(each, 14, fills)
        options.append(Option(letter, first != letter, says, picture=picture))
    return choose(options, several=True)


def suspects() -> Question:
    """Choose the one layout among four sets of walls."""
    sets = [
        _changed("AABC;DEEC;DFGG;HFGG", Wall(1, 2, False)),
        _changed("AABB;AACD;EFFD;EFFG", Wall(3, 2, True)),
        _changed("ABBB;ACDE;FFDE;GHHE"),
        _changed("ABBC;ADEC;FDGG;FHHI", Wall(2, 2, True)),
    ]

    def option(letter: str, walls: Set[Wall]) -> Option:
        kinds = set(faults(4, 4, walls).values())
        if "corner" in kinds:
            says = f"In {letter}, one piece bends, so it is not a rectangle. Can you trace it?"
        elif kinds:
            says = f"In {letter}, a wall stops inside a piece. Can you see the crack?"
        else:
            says = f"In {letter}, every piece is a rectangle with no crack."
        return Option(letter, not kinds, says, picture=pictures.draw_walls(4, 4, walls, 24))

    return choose(list(map(option, LETTERS, sets)))


def tap_faults(seed: int) -> Question:
    """On 4×4 walls chosen by tossing coins, tap each vertex that breaks the rule."""
    chance, side, cell = Chance(seed), 4, 64
    walls = {wall for wall in inner_walls(side, side) if chance.below(2)}
    wrong = faults(side, side, walls)
    options = [
        Option(
            f"Vertex at the {_place(vertex)}",
            vertex in wrong,
            f"At the {_place(vertex)}, {_seen(vertex, walls)}.",
            place=(vertex[1] * cell, vertex[0] * cell),
        )
        for vertex in inner_vertices(side, side)
    ]
    return tap(pictures.draw_walls(side, side, walls, cell), options, several=True)


def repair(text: str, spoiled: Wall) -> Question:
    """One place of a 3×3 layout has been changed. Tap a place whose change gives a layout."""
    walls, cell = _changed(text, spoiled), svg.PHONE // 3 - 3

    def option(wall: Wall) -> Option:
        left = faults(3, 3, walls ^ {wall})
        deed = "Rubbing that wall out" if wall in walls else "A wall there"
        named = [f"a {kind} at the {_place(at, 3)} vertex" for at, kind in left.items()]
        says = f"{deed} leaves {listed(named or ['a layout'])}."
        return Option(pictures.name_wall(wall), not left, says, place=pictures.middle(wall, cell))

    return tap(pictures.draw_walls(3, 3, walls, cell), list(map(option, inner_walls(3, 3))))


def _changed(text: str, *places: Wall) -> frozenset[Wall]:
    return walls_of(read(text)) ^ set(places)


def _place(vertex: Vertex, side: int = 4) -> str:
    rows, cols = ["top", "middle", "bottom"], ["left", "middle", "right"]
    if side == 3:
        del rows[1], cols[1]
    return f"{rows[vertex[0] - 1]} {cols[vertex[1] - 1]}".replace("middle middle", "centre")


def _seen(vertex: Vertex, walls: Set[Wall]) -> str:
    pattern = pattern_at(vertex, walls)
    two = "are in a straight line, which is fine"
    if pattern.up != pattern.down:
        two = "make a right angle: a corner"
    return (
        "there is no wall at all, which is fine: it could be the middle of a panel",
        "one wall stands alone: a crack",
        f"two walls {two}",
        "three walls make a T, which is fine",
        "four walls make a cross, which is fine",
    )[sum(pattern)]
