"""The drawings that exercises are made from, and their pictures."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from functools import cache

from puzzles.chance import Chance
from puzzles.lessons.squares.pictures import area, describe, draw_ink, strokes
from puzzles.render import svg
from puzzles.render.html import plural
from puzzles.render.svg import Picture
from puzzles.squares.model import Drawing, Segment, Square, all_segments, all_squares

CELL = 22  # pixels, in a picture to study or draw on


@cache
def outlines(rows: int, cols: int) -> dict[Square, frozenset[Segment]]:
    """Each square of the grid, with the segments that it draws."""
    return {square: frozenset(square.segments()) for square in sorted(all_squares(rows, cols))}


@cache
def _through(rows: int, cols: int, segment: Segment) -> list[Square]:
    return [square for square, drawn in outlines(rows, cols).items() if segment in drawn]


def tidy(rows: int, cols: int, chance: Chance) -> Drawing:
    """A complete drawing with no needless square. It need not have the fewest."""
    draws, chosen = outlines(rows, cols), []
    left = set(all_segments(rows, cols))
    while left:
        segment = chance.choice(sorted(left))
        able = sorted(_through(rows, cols, segment), key=lambda square: -len(draws[square] & left))
        chosen.append(chance.choice(able[:2]))
        left -= draws[chosen[-1]]
    for square in sorted(chosen):  # one that is needed now stays so as others go
        if not draws[square].difference(*(draws[other] for other in chosen if other != square)):
            chosen.remove(square)
    return Drawing(rows, cols, tuple(chosen))


def alone(
    rows: int, cols: int, squares: Iterable[Square], cell: float, pen: float = 2.4
) -> list[Picture]:
    """Each square on a grid of its own. Dots are hard to count when small, so the grid is ruled."""
    ruled = svg.lines(strokes(all_segments(rows, cols), cell), "grid-line", 0.5)
    paper = svg.boxes([(0, 0, cols * cell, rows * cell)], "paper")

    def picture(square: Square) -> Picture:
        box = [area(square, cell)]
        body = paper + svg.boxes(box, "shade") + ruled + svg.boxes(box, "ink-line", pen)
        return Picture(cols * cell, rows * cell, body, describe(Drawing(rows, cols, (square,))))

    return list(map(picture, squares))


def beaded(
    rows: int, cols: int, marks: Mapping[Square, Set[Segment]], cell: float, noun: str
) -> list[Picture]:
    """Each square on a grid of its own, with a dot on some of its segments."""

    def dotted(picture: Picture, some: Set[Segment]) -> Picture:
        # With no pale rim: at this size it would read as a gap in the line.
        middles = (((x1 + x2) / 2, (y1 + y2) / 2) for x1, y1, x2, y2 in strokes(some, cell))
        dots = "".join(svg.circle(x, y, 3.2, "bad") for x, y in middles)
        return replace(picture.adding(dots, f"Dots mark {plural(len(some), noun)}."), margin=4)

    return list(map(dotted, alone(rows, cols, marks, cell, pen=1.2), marks.values()))


def blank(rows: int, cols: int, cell: float = CELL) -> Picture:
    """A grid with nothing drawn."""
    return draw_ink(Drawing(rows, cols), cell)
