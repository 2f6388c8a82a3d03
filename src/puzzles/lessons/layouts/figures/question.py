"""Figures for "The question": what a layout is, and four tempting answers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import ceil

from markupsafe import Markup

from puzzles.chance import Chance
from puzzles.layouts.counting import count
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import Layout
from puzzles.layouts.notation import read
from puzzles.layouts.symmetry import image, images, symmetries
from puzzles.layouts.walls import Wall, faults, inner_walls, wall_sets, walls_of
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.comic import comic_page
from puzzles.render import svg
from puzzles.render.html import card, figure, group, plural, row, sign
from puzzles.render.svg import Picture

BOOK = ("ABC;DEF;GHI", "AAA;BCC;BDE", "AAB;AAC;DEE", "ABC;ABC;DDD", "AAA;AAA;AAA", "ABB;CCD;EFD")


def book(page: int = 2) -> Markup:
    """A page of the artist's comic, counted from 1, beside the way that it cuts the grid."""
    layout = read(BOOK[page - 1])
    return figure(
        row([comic_page(layout, 32), sign("="), pictures.draw(layout, 34)]),
        caption=f"This page has {plural(len(layout.panels), 'piece')}.",
    )


def pages() -> Markup:
    """Three comic pages on the same nine-cell grid."""
    drawn = (comic_page(read(text), 25) for text in ("ABC;DEF;GHI", "AAA;BCC;BDE", "AAB;AAC;DEE"))
    return figure(
        row(drawn, tight=True, grow=True),
        caption="Three pages from one nine-cell grid.",
    )


def allowed() -> Markup:
    """A layout, beside the two ways of not being one."""
    good = read("AAB;AAC;DEE")
    walls = walls_of(good)
    return figure(
        row(
            [
                card(pictures.draw(good, 26), "✓ rectangles"),
                card(pictures.draw_walls(3, 3, walls - {Wall(2, 0, False)}, 26), "✗ L-shape"),
                card(pictures.draw_walls(3, 3, walls | {Wall(0, 1, True)}, 26), "✗ crack"),
            ],
            grow=True,
        ),
        caption="A layout, and two ways to break the rule. Colours only tell panels apart.",
    )


def blank_grid(rows: int, cols: int) -> Markup:
    """A grid with no walls yet."""
    picture = pictures.draw_walls(rows, cols, set(), min(48, 250 // cols))
    return figure(picture, caption="Walls can go on the dotted lines.")


def strips(length: int = 4) -> Markup:
    """Every layout of one row, each over its choices of wall or no wall."""

    def choices(strip: Layout) -> str:
        there = walls_of(strip)
        return " ".join("yes" if wall in there else "no" for wall in inner_walls(1, length))

    found = list(all_layouts(1, length))
    return figure(
        row(
            card(pictures.draw_panels(1, length, strip.panels, 26), choices(strip))
            for strip in found
        ),
        caption=f"The {len(found)} layouts of a 1×{length} strip. The words say whether each "
        "place has a wall, from left to right.",
    )


def one_more_cell(cells: int = 4) -> Markup:
    """Every layout of a strip of so many cells, each beside the shorter one that it grows from."""
    cell, pitch, top = 16, 23, 24
    shorter, longer = list(all_layouts(1, cells - 1)), list(all_layouts(1, cells))
    last, columns = Wall(0, cells - 1, True), {False: 96, True: 192}
    body = svg.text(0, 8, plural(cells - 1, "cell"), size=13, anchor="start", bold=True)
    for walled, x in columns.items():
        body += svg.text(
            x, 8, "new wall" if walled else "no wall", size=13, anchor="start", bold=True
        )
    lines = {walls_of(strip): top + i * pitch for i, strip in enumerate(shorter)}
    for strip in shorter:
        y = lines[walls_of(strip)]
        body += pictures.draw_panels(1, cells - 1, strip.panels, cell).at(0, y)
        body += svg.text(80, y + cell / 2, "→", "muted")
    for strip in longer:
        walls, picture = walls_of(strip), pictures.draw_panels(1, cells, strip.panels, cell)
        body += picture.at(columns[last in walls], lines[walls - {last}])
    words = (
        f"Each layout of a strip of {cells - 1} leads to two of {cells}: in one the last panel "
        "is longer, and in the other the new cell is a panel by itself."
    )
    return figure(
        Picture(columns[True] + 5 * cell, top + len(shorter) * pitch, body, words),
        caption=f"A strip of {cells} cells has {len(longer)} layouts.",
    )


def all_wall_sets() -> Markup:
    """The sixteen ways to choose walls on 2×2, sorted into layouts and failures."""
    kinds: dict[str | None, list[Picture]] = {None: [], "crack": [], "corner": []}
    for walls in wall_sets(inner_walls(2, 2)):
        kinds[faults(2, 2, walls).get((1, 1))].append(pictures.draw_choice(2, 2, walls, 26))
    return figure(
        *(group(plural(len(drawn), kind or "layout"), row(drawn)) for kind, drawn in kinds.items()),
        caption="Every way to choose the four walls of a 2×2 grid. A ring marks each fault.",
    )


@cache
def on_poster(size: int) -> Sequence[Layout]:
    """So many different 3×3 layouts. The one with a lone wide panel in the middle is left out."""
    lacking = read("ABC;DDD;EFG")
    return Chance(1).shuffled([each for each in all_layouts(3, 3) if each != lacking])[:size]


def short_poster(size: int = 81) -> Markup:
    """A poster of so many different 3×3 layouts."""
    across, cell, pitch = 14, 5.5, 20
    body = "".join(
        pictures.draw(layout, cell).at(i % across * pitch, i // across * pitch)
        for i, layout in enumerate(on_poster(size))
    )
    words = f"{size} tiny 3 by 3 layouts, in rows."
    sheet = Picture(across * pitch - 3, ceil(size / across) * pitch - 3, body, words)
    return figure(row([sheet]), caption=f"A poster of {size} different pages.")


def three_strips(both: bool = False) -> Markup:
    """The 3×3 page as three flat strips; with `both`, as three upright ones too."""

    def strips_of(vertical: bool) -> Markup:
        places = set(inner_walls(3, 3))
        between = {wall for wall in places if wall.vertical == vertical}
        picture = pictures.draw_walls(3, 3, between, 34, undecided=places - between)
        return card(picture, "upright strips" if vertical else "flat strips")

    return figure(
        row(map(strips_of, (False, True)[: 1 + both]), grow=True),
        caption="The solid walls stay. Each dashed place has a wall or not, as she likes.",
    )


def stacked() -> Markup:
    """Any 2×3 layout on top of any strip makes a 3×3 layout."""
    top, strip, both = read("ABC;DDD"), read("AAB"), read("ABC;DDD;EEF")
    tops, bottoms = count(2, 3), count(1, 3)
    return figure(
        row(
            [
                card(pictures.draw(top, 22), f"{tops} ways"),
                sign("×"),
                card(pictures.draw(strip, 22, ["f6", "f8"]), f"{bottoms} ways"),
                sign("="),
                card(pictures.draw(both, 22), f"{tops * bottoms} ways"),
            ]
        ),
        caption="Any two-row layout can stand on any strip, and each pair gives a new layout.",
    )


def repeats(text: str = "ABC;DDD;EFG") -> Markup:
    """The eight turns and mirrors of one layout, with the repeats marked."""
    layout = read(text)
    moved = [image(layout, symmetry) for symmetry in symmetries(layout.rows, layout.cols)]
    cards = (
        card(pictures.draw(each, 18), "repeat" if each in moved[:i] else Markup("<b>new</b>"))
        for i, each in enumerate(moved)
    )
    return figure(
        row(cards),
        caption=f"Turning and mirroring this page gives {len(moved)} pictures, but only "
        f"{plural(len(images(layout)), 'different layout')}.",
    )


def tossed(tries: int = 12, seed: int = 1) -> Markup:
    """Pages made by tossing a coin for every wall."""
    chance = Chance(seed)
    sets = [{wall for wall in inner_walls(3, 3) if chance.below(2)} for _ in range(tries)]
    good = sum(not faults(3, 3, walls) for walls in sets)
    return figure(
        row(pictures.draw_choice(3, 3, walls, 18) for walls in sets),
        caption=f"{tries} tries at tossing a coin for each place gave {plural(good, 'layout')}. "
        "A ring marks each point where a wall stops or bends on its own.",
    )


def numbered_walls(rows: int = 3, cols: int = 6) -> Markup:
    """A grid with each place for an inner wall numbered."""
    walls, cell = inner_walls(rows, cols), min(46, svg.PHONE // cols)
    picture = pictures.draw_walls(rows, cols, set(walls), cell)
    body = picture.body
    for number, wall in enumerate(walls, 1):
        x, y = pictures.middle(wall, cell)
        body += svg.circle(x, y, 11, "f2" if wall.vertical else "f0")
        body += svg.text(x, y, number, size=12)
    words = f"A {rows} by {cols} grid with its inner walls numbered 1 to {len(walls)}."
    upright = sum(wall.vertical for wall in walls)
    return figure(
        replace(picture, body=body, description=words),
        caption=f"A {rows}×{cols} grid has {len(walls) - upright} places for a flat wall "
        f"and {upright} for an upright one.",
    )
