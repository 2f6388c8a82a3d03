"""Trimming keeps a rectangle a rectangle, so no first cut spoils a guillotine layout."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from puzzles.layouts.cuts import Cut, is_pq, straight_cuts
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import Layout, Panel
from puzzles.layouts.notation import read
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures.cutting import along
from puzzles.render import svg
from puzzles.render.html import card, figure, plural, row
from puzzles.render.svg import Picture

PAGE = read("AABC;AADD;EFGG;EFHI")
_CELL, _GUTTER = 29, 3


def trimmed(areas: Iterable[Panel], to: Panel) -> Iterator[Panel]:
    """What lies inside `to` of each rectangle, if any of it does."""
    for area in areas:
        top, left = max(area.row, to.row), max(area.col, to.col)
        height = min(area.row + area.height, to.row + to.height) - top
        width = min(area.col + area.width, to.col + to.width) - left
        if height > 0 and width > 0:
            yield Panel(top, left, height, width)


def block(layout: Layout, area: Panel) -> Layout:
    """The layout that is left in a rectangle when it is cut out, through panels or not."""
    inside = trimmed(layout.panels, area)
    moved = (Panel(p.row - area.row, p.col - area.col, p.height, p.width) for p in inside)
    return Layout(area.height, area.width, tuple(sorted(moved)))


def plan(layout: Layout, piece: Panel) -> Iterator[tuple[Panel, Cut]]:
    """Cuts that free every panel of a piece, each with the piece that it crosses."""
    if cuts := straight_cuts(layout, piece):
        yield piece, cuts[-1]
        for half in cuts[-1].split(piece):
            yield from plan(layout, half)


def plan_steps() -> range:
    """How many of the plan's cuts have been made, for a slider."""
    return range(len(PAGE.panels))


def replay_plan(half: int = 0, made: int = 1) -> Markup:
    """A plan's first cuts, on the whole page and on one half of a page that was begun otherwise."""
    whole = Panel(0, 0, PAGE.rows, PAGE.cols)
    yours = straight_cuts(PAGE)[0].split(whole)[half]
    pieces, steps = [whole], list(plan(PAGE, whole))[:made]
    for piece, cut in steps:
        pieces.remove(piece)
        pieces += cut.split(piece)
    mine = list(trimmed(pieces, yours))
    left, right = _apart(pieces, yours), _apart(mine, yours)
    for piece, cut in steps[-1:]:
        left += _blade([along(cut, piece, _CELL)])
        if all(list(trimmed([side], yours)) for side in cut.split(piece)):
            right += _blade([along(cut, each, _CELL) for each in trimmed([piece], yours)])
    side = PAGE.cols * _CELL
    body = svg.text(side / 2, 6, "the plan") + svg.text(1.5 * side + 28, 6, "your half")
    body += Picture(side, side, left, "").at(0, 20) + Picture(side, side, right, "").at(
        side + 28, 20
    )
    words = (
        f"After {plural(made, 'cut')}, the page is in {plural(len(pieces), 'piece')} "
        f"and your half is in {plural(len(mine), 'piece')}."
    )
    described = f"A page and one half of it, falling into pieces. {words}"
    return figure(Picture(2 * side + 28, side + 20, body, described), caption=words)


def _apart(pieces: list[Panel], shaded: Panel) -> str:
    """Pieces of the page with room between them, and their panels drawn thinly."""

    def box(area: Panel, piece: Panel) -> svg.Box:
        across, down = (_CELL - 2 * _GUTTER / length for length in (piece.width, piece.height))
        x = piece.col * _CELL + _GUTTER + (area.col - piece.col) * across
        y = piece.row * _CELL + _GUTTER + (area.row - piece.row) * down
        return x, y, area.width * across, area.height * down

    def boxes(areas: Iterable[Panel]) -> list[svg.Box]:
        return [box(area, piece) for piece in pieces for area in trimmed(areas, piece)]

    return (
        svg.boxes(boxes(pieces), "paper")
        + svg.boxes(boxes([shaded]), "f6")
        + svg.boxes(boxes(PAGE.panels), "ink-line", 0.7)
        + svg.boxes(boxes(pieces), "ink-line", 2)
    )


def _blade(segments: list[svg.Segment]) -> str:
    return svg.lines(segments, "s1", 3, "4 6")


def three_fates() -> Markup:
    """A cut across one of the plan's pieces, and the three things that it can do to your share."""
    piece, cell = Panel(0, 0, 4, 4), 18
    fates = {"right across": Cut(2, True), "along its edge": Cut(2, False), "a miss": Cut(3, False)}

    def shown(name: str, cut: Cut) -> Markup:
        body = (
            svg.boxes([(0, 0, 4 * cell, 4 * cell)], "paper ink-line", 2)
            + svg.boxes([(1, 1, 4 * cell - 2, 2 * cell - 1)], "f6")
            + _blade([along(cut, piece, cell)])
        )
        words = f"A rectangle with its top shaded. For the shaded rectangle, the cut is {name}."
        return card(Picture(4 * cell, 4 * cell, body, words), name)

    return figure(
        row(map(shown, fates, fates.values()), grow=True),
        caption="One piece of the plan. Trimming it leaves your piece, which is shaded.",
    )


def right_across() -> Markup:
    """The 3×3 layouts whose walls all lie on lines right across, by their lines each way."""

    def lines(layout: Layout) -> list[list[int]]:
        cuts = straight_cuts(layout)
        return [[cut.line for cut in cuts if cut.vertical == way] for way in (False, True)]

    found = sorted(filter(is_pq, all_layouts(3, 3)), key=lines)
    drawn = (pictures.draw(each, 14, ["f8"] * len(each.panels)) for each in found)
    body = "".join(each.at(i % 4 * 54, i // 4 * 54) for i, each in enumerate(drawn))
    words = (
        f"{len(found)} layouts: each choice of horizontal cuts with each choice of vertical ones."
    )
    return figure(Picture(204, 204, body, words), caption=words)
