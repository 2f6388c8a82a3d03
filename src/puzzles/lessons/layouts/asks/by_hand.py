"""Questions on the steps of the count by hand."""

from itertools import compress

from puzzles.layouts.cases import CENTRE, LEFT, TOP
from puzzles.layouts.walls import (
    Pattern,
    Wall,
    fault,
    inner_vertices,
    inner_walls,
    pattern_at,
    wall_sets,
    walls_at,
)
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures import by_hand
from puzzles.render import svg
from puzzles.render.html import listed
from puzzles.render.svg import Picture
from puzzles.teaching.asking import Option, Question, choose, tap
from puzzles.teaching.phrases import LETTERS


def shared_places() -> Question:
    """On 3×3, tap each place for a wall that matters to more than one vertex."""
    cell, places = 88, inner_walls(3, 3)

    def option(wall: Wall) -> Option:
        shared = sum(wall in walls_at(vertex) for vertex in inner_vertices(3, 3)) > 1
        says = (
            "One place that you left out has a vertex at each end."
            if shared
            else "One place that you tapped ends on the border, so only one vertex depends on it."
        )
        return Option(pictures.name_wall(wall), shared, says, place=pictures.middle(wall, cell))

    grid = pictures.draw_walls(3, 3, set(), cell)
    dots = "".join(svg.circle(c * cell, r * cell, 7, "ink") for r, c in inner_vertices(3, 3))
    words = "A 3 by 3 grid, with a dot on each of its four vertices."
    picture = Picture(grid.width, grid.height, grid.body + dots, words)
    return tap(picture, list(map(option, places)), several=True)


def endings(reaching: int) -> Question:
    """So many of the centre cell's walls reach a vertex. Tick each way to finish it."""
    centre = set([TOP, LEFT][:reaching])

    def option(letter: str, outer: frozenset[Wall]) -> Option:
        pattern = pattern_at((1, 1), outer | centre)
        going = listed(compress(Pattern._fields, pattern)) if any(pattern) else "nowhere"
        wrong = fault(pattern)
        verdict = f"that is a {wrong}" if wrong else "that is neither a crack nor a corner"
        says = f"In {letter}, the walls go {going}: {verdict}."
        return Option(letter, not wrong, says, picture=by_hand.centre_vertex(centre, outer, 22))

    choices = wall_sets(set(walls_at((1, 1))) - CENTRE)
    return choose(list(map(option, LETTERS, choices)), several=True)
