"""Symmetries at work on a layout: the census step by step, and the proof of Burnside's lemma."""

from collections import Counter
from math import cos, pi, sin

from markupsafe import Markup

from puzzles.layouts.cases import centre_case
from puzzles.layouts.model import Layout, Panel
from puzzles.layouts.notation import read
from puzzles.layouts.symmetry import (
    DIAGONAL,
    MIRROR,
    QUARTER_TURN,
    SYMMETRIES,
    Symmetry,
    image,
    images,
)
from puzzles.layouts.walls import Wall, faults, inner_walls
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures.turns import by_pieces, by_shape, fixed_by, name_pieces
from puzzles.render import svg
from puzzles.render.html import card, figure, group, listed, plural, row
from puzzles.render.svg import Picture

_LOPSIDED = read("AAB;AAB;CDE")  # no two symmetries do the same to it
_TOKEN = 24


def named_symmetries() -> dict[str, Symmetry]:
    """The square's symmetries, for a slider."""
    return {each.name: each for each in SYMMETRIES}


def one_of_each_size() -> dict[str, str]:
    """A layout from a 3×3 class of each size, for a slider."""
    texts = "AAB;CDE;FGG", "AAB;AAB;CDE", "ABC;ADC;AEC", "ABC;DEF;GHI"
    return {plural(len(images(read(text))), "layout"): text for text in texts}


def mark(symmetry: Symmetry, side: float) -> str:
    """A symmetry's arrow or mirror line, to lie over a square of this side."""
    half, place, bold = side / 2, SYMMETRIES.index(symmetry), min(2.5, side / 13)
    mirrors: list[svg.Segment] = [
        (half, -2, half, side + 2),
        (-2, half, side + 2, half),
        (-2, -2, side + 2, side + 2),
        (-2, side + 2, side + 2, -2),
    ]
    lines = [mirrors[place - 4]] if place >= 4 else _arc(half, (0, 1, 2, -1)[place])
    dash = f"{1.6 * bold:.1f} {2 * bold:.1f}" if place >= 4 else None
    return svg.lines(lines, "paper-line", 2 * bold) + svg.lines(lines, "accent-line", bold, dash)


def _arc(centre: float, quarters: int) -> list[svg.Segment]:
    """An arc from twelve o'clock, clockwise through so many quarter turns, with its head."""

    def at(share: float, out: float = 0) -> svg.Point:
        angle, radius = share * quarters * pi / 2, centre * (0.56 + out)
        return centre + radius * sin(angle), centre - radius * cos(angle)

    if not quarters:
        return []
    arc = [(*at(step / 8), *at((step + 1) / 8)) for step in range(8)]
    return arc + [(*at(1), *at(1 - 0.3 / abs(quarters), out)) for out in (-0.17, 0.2)]


def _token(symmetry: Symmetry, x: float, y: float) -> str:
    """A symmetry as a counter, with the middle of its top side at (x, y)."""
    body = svg.boxes([(0, 0, _TOKEN, _TOKEN)], "paper grid-line", 1) + mark(symmetry, _TOKEN)
    return Picture(_TOKEN, _TOKEN, body, "").at(x - _TOKEN / 2, y)


def _arrow(x: float, y: float, length: float) -> str:
    end = x + length
    head = [(end - 5, y + side, end, y) for side in (-4, 4)]
    return svg.lines([(x, y, end, y), *head], "ink-line", 1.5)


def turned(
    symmetry: Symmetry = QUARTER_TURN, text: str = "AAB;CDE;FGG", dotted: bool = False
) -> Markup:
    """A layout before and after a symmetry. If `dotted`, a dot follows its top-left corner."""
    layout, cell = read(text), 32
    before, after = by_shape(layout, cell), by_shape(image(layout, symmetry), cell)
    before = before.adding(mark(symmetry, 3 * cell))
    caption = f"Before and after: {symmetry.name}."
    if dotted:
        [corner] = image(Layout(3, 3, (Panel(0, 0, 1, 1),)), symmetry).panels
        before = before.adding(svg.circle(cell / 2, cell / 2, 6, "ink"))
        after = after.adding(
            svg.circle((corner.col + 0.5) * cell, (corner.row + 0.5) * cell, 6, "ink")
        )
        place = f"{'bottom' if corner.row else 'top'} {'right' if corner.col else 'left'}"
        face = "down" if sum(symmetry[1:]) % 2 else "up"
        caption = f"The dot ends at the {place}, with the sheet face {face}."
    body = before.body + _arrow(110, 48, 30) + after.at(154, 0)
    words = f"Before: {before.description} After: {after.description}"
    return figure(Picture(250, 96, body, words), caption=caption)


def turned_sheet(symmetry: Symmetry = QUARTER_TURN) -> Markup:
    """Where a symmetry takes one corner of a sheet, and which face it leaves up."""
    return turned(symmetry, "AAB;AAB;CDE", dotted=True)


def symmetric_walls() -> Markup:
    """The four sets of walls on 3×3 that every symmetry leaves unchanged, faults ringed."""
    every = set(inner_walls(3, 3))
    centre = {Wall(1, 1, True), Wall(1, 2, True), Wall(1, 1, False), Wall(2, 1, False)}
    sets = {"neither": set(), "centre": centre, "outer": every - centre, "both": every}
    drawn = (pictures.draw_walls(3, 3, walls, 19, faults(3, 3, walls)) for walls in sets.values())
    return figure(row(map(card, drawn, sets)), caption="Each ring marks a corner.")


def mirror_pairs() -> Markup:
    """The layouts with a 2×2 at the top left and one 1×2, paired by the mirror through the 2×2."""
    classes = by_pieces()[(2, 2), (1, 2)]
    firsts = [next(x for x in each if Panel(0, 0, 2, 2) in x.panels) for each in classes]

    def pair(layout: Layout) -> Markup:
        both = (
            by_shape(x, 18).adding(mark(DIAGONAL, 54)) for x in (layout, image(layout, DIAGONAL))
        )
        return group("One class", row(both))

    return figure(row(map(pair, firsts)), caption="The dashed mirror swaps the two in each pair.")


def census_steps() -> range:
    """The steps of the census, for a slider: one for each set of large panels."""
    return range(1, len(by_pieces()) + 1)


def census_step(step: int = 8) -> Markup:
    """One sheet from each class with one set of large panels, and the totals so far."""
    done = list(by_pieces().items())[:step]
    pieces, found = done[-1]
    sizes = [len(each) for _, classes in done for each in classes]
    words = f"Large panels: {name_pieces(pieces)}."
    body, across = svg.text(130, 6, words, size=13, bold=True), min(4, len(found))
    for i, each in enumerate(found):
        x, y = 130 + 62 * (i % 4 - (across - 1) / 2), 24 + 72 * (i // 4) + 30 * (len(found) <= 4)
        drawn = by_shape(each[-1], 16)
        body += drawn.at(x - 24, y) + svg.text(x, y + 58, len(each), size=13)
        words += f" A class of {len(each)}: {drawn.description}"
    unit = 260 / sum(len(each) for classes in by_pieces().values() for each in classes)
    body += svg.boxes([(0, 168, sum(sizes) * unit, 12)], "accent")
    body += svg.boxes([(0, 168, 260, 12)], "ink-line", 1)
    totals = f"{plural(len(sizes), 'class', 'classes')}, {plural(sum(sizes), 'layout')}"
    return figure(Picture(260, 180, body, words), caption=f"So far: {totals}.")


def dealt(text: str = "AAB;CDE;FGG", done: int = 8) -> Markup:
    """The first few symmetries, each put under the layout to which it takes the layout L."""
    layout, width = read(text), 272
    members = list(dict.fromkeys([layout, image(layout, MIRROR), *images(layout)]))  # M: L's mirror
    slot, cell = width / len(members), 9.5 if len(members) > 4 else 18
    names, landed = "LMNPQRST", Counter[int]()
    body = "".join(_token(s, 17 + 34 * i, 0) for i, s in enumerate(SYMMETRIES) if i >= done)
    for i, member in enumerate(members):
        middle = (i + 0.5) * slot
        body += svg.text(middle, 100 - 3 * cell, names[i], bold=True)
        body += by_shape(member, cell).at(middle - 1.5 * cell, 112 - 3 * cell)
        body += svg.boxes([(i * slot + 2, 119, slot - 4, _TOKEN + 10)], "shade")
    caption = "The eight symmetries wait along the top. Each will be done to L."
    for symmetry in SYMMETRIES[:done]:
        i = members.index(image(members[0], symmetry))
        body += _token(symmetry, (i + 0.5) * slot + 30 * (landed[i] + 0.5 - 4 / len(members)), 124)
        landed[i] += 1
        caption = f"“{symmetry.name.capitalize()}” takes L to {names[i]}."
    shares = listed(f"{names[i]} has {landed[i]}" for i in range(len(members)))
    words = f"A class of {len(members)}, with symmetries put under its layouts: {shares}."
    return figure(Picture(width, 154, body, words), caption=caption)


def together(first: Symmetry, second: Symmetry) -> Symmetry:
    """The one symmetry that does the work of two, done in this order."""
    end = image(image(_LOPSIDED, first), second)
    return next(each for each in SYMMETRIES if image(_LOPSIDED, each) == end)


def trips(start: str = "AAB;CDE;FGG", end: str = "ABB;CDE;FFG", back: bool = False) -> Markup:
    """Each match of L and then the trip to M; or each way to M and then the trip undone."""
    here, there = read(start), read(end)
    ways = [each for each in SYMMETRIES if image(here, each) == there]
    if back:
        undo = next(each for each in SYMMETRIES if together(ways[0], each) == SYMMETRIES[0])
        chains = (_chain(here, way, undo, ("any way", "undo trip"), "LML") for way in ways)
        return figure(*chains, caption="Each way from L to M comes from a match of L.")
    matches = (each for each in SYMMETRIES if image(here, each) == here)
    chains = (_chain(here, match, ways[0], ("a match", "the trip"), "LLM") for match in matches)
    return figure(*chains, caption="Each match of L gives a way from L to M.")


def _chain(
    layout: Layout, first: Symmetry, second: Symmetry, labels: tuple[str, str], names: str
) -> Markup:
    body, both = "", together(first, second)
    for i, symmetry in enumerate((SYMMETRIES[0], first, both)):
        body += by_shape(image(layout, symmetry), 15).at(110 * i, 0)
        body += svg.text(110 * i + 22.5, 56, names[i], bold=True)
    for x, symmetry, label in zip((77.5, 187.5), (first, second), labels, strict=True):
        body += _token(symmetry, x, 0) + _arrow(x - 24, 33, 48) + svg.text(x, 47, label, size=12)
    words = (
        f"From {names[0]} by “{first.name}” to {names[1]}, then by “{second.name}” to {names[2]}."
    )
    return group(f"Together: {both.name}", Picture(265, 64, body, words))


def unchanged_by_case(symmetry: Symmetry = QUARTER_TURN) -> Markup:
    """The 3×3 layouts that a symmetry leaves unchanged, sorted by the walls of the centre cell."""
    cases: dict[str, list[Layout]] = {}
    for layout in fixed_by(symmetry):
        cases.setdefault(centre_case(layout), []).append(layout)
    return figure(
        *(
            group(f"{case.capitalize()}: {len(found)}", row(by_shape(x, 13) for x in found))
            for case, found in cases.items()
        ),
        caption=f"The {len(fixed_by(symmetry))} layouts that the {symmetry.name} leaves unchanged.",
    )
