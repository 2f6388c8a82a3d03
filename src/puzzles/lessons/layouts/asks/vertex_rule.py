"""Questions on the vertex rule: where walls break it, and why a layout keeps it."""

from collections.abc import Set

from puzzles.chance import Chance
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import cells
from puzzles.layouts.notation import read
from puzzles.layouts.walls import (
    Vertex,
    Wall,
    faults,
    inner_vertices,
    inner_walls,
    pattern_at,
    walls_at,
    walls_of,
)
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.html import listed
from puzzles.teaching.asking import Option, Question, choose, tap
from puzzles.teaching.phrases import LETTERS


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


def same_panel() -> Question:
    """Two places at a right angle have no wall. Tap the cells that must join the starred one."""
    cell, star = 72, (1, 1)
    up, right, down, left = walls_at(star)
    joined = [
        owners
        for owners in (layout.owners() for layout in all_layouts(3, 3))
        if owners[0][1] == owners[1][1] == owners[1][0]
    ]

    def option(row: int, col: int) -> Option:
        must = all(owners[row][col] == owners[1][1] for owners in joined)
        if not must:
            says = "A dashed place may hold a wall, so the star's panel need not reach that cell."
        elif row + col:
            says = "Look for a cell that has no wall at all between it and the star."
        else:
            says = "The panel is a rectangle. Can a rectangle hold just three cells in an L?"
        area = (col * cell, row * cell, cell, cell)
        return Option(f"Row {row + 1}, column {col + 1}", must, says, place=area)

    unknown = set(inner_walls(3, 3)) - {up, right, down, left}
    picture = pictures.draw_walls(3, 3, {up, left}, cell, marks=[star], undecided=unknown)
    sign = svg.text(1.5 * cell, 1.5 * cell, "★", size=30)
    starred = picture.adding(sign, "A star is in row 2, column 2.")
    return tap(starred, [option(*at) for at in cells(3, 3) if at != star], several=True)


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
