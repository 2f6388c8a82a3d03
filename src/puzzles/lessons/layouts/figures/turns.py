"""Figures for "Turns and mirrors" and "Count the matches": the census, and Burnside's lemma."""

from collections import Counter
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from puzzles.layouts.burnside import count_fixed
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import Layout, Panel
from puzzles.layouts.notation import read
from puzzles.layouts.symmetry import (
    DIAGONAL,
    HALF_TURN,
    MIRROR,
    QUARTER_TURN,
    SYMMETRIES,
    Symmetry,
    classes,
    image,
    images,
    large_pieces,
    symmetries,
)
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.html import bare_table, card, figure, group, listed, plural, row, table
from puzzles.render.svg import Picture

LOOKALIKES = tuple(map(read, ("AAB;CDB;EFG", "ABC;DEF;DGG", "AAB;CDE;FGE", "ABC;ADE;FFG")))


@cache
def page_classes() -> list[list[Layout]]:
    """The 3×3 layouts, gathered into their classes."""
    return classes(all_layouts(3, 3))


def by_shape(layout: Layout, cell: float) -> Picture:
    """Coloured by each panel's area, so that a panel keeps its colour when it is turned."""
    fills = {1: "paper", 2: "f0", 3: "f2", 4: "f1", 6: "f3"}
    return pictures.draw(layout, cell, [fills.get(p.height * p.width, "f7") for p in layout.panels])


def odd_one_out() -> Markup:
    """Three turns and mirrors of one layout, and one that only looks like them."""
    return figure(
        row(card(by_shape(each, 18), name) for name, each in zip("ABCD", LOOKALIKES, strict=True)),
        caption="Four tiles made of the same pieces. Here a panel's colour shows its size.",
    )


def sheets(caption: str, **texts: str) -> Markup:
    """A layout, or a few over their names, with a colour for each size of panel."""
    drawn = [by_shape(read(text), 28) for text in texts.values()]
    return figure(row(map(card, drawn, texts) if drawn[1:] else drawn, grow=True), caption=caption)


def unfinished(caption: str, *panels: tuple[int, int, int, int]) -> Markup:
    """A 3×3 page with only these panels drawn, each as (row, column, height, width)."""
    drawn = pictures.draw_panels(3, 3, [Panel(*each) for each in panels], 34, ["f1"] * len(panels))
    return figure(row([drawn], grow=True), caption=caption)


def eight_moves(text: str = "AAB;AAB;CDE") -> Markup:
    """A layout after each symmetry of the square."""
    layout = read(text)
    cards = [card(by_shape(image(layout, s), 18), s.name) for s in SYMMETRIES]
    return figure(
        row(cards[:4], grow=True),
        row(cards[4:], grow=True),
        caption="The four turns and the four mirrors of a square.",
    )


def class_sizes() -> Markup:
    """One class of each size, and how many 3×3 classes have that size."""
    sizes = Counter(map(len, page_classes()))
    texts = "AAB;AAB;CDE", "AAB;AAC;DEF", "AAB;CDB;CEE", "AAA;AAA;AAA"
    examples = [images(read(text)) for text in texts]
    parts = (
        group(
            f"A class of {len(each)}: one of {sizes[len(each)]} such classes",
            row(by_shape(layout, 18) for layout in each),
        )
        for each in examples
    )
    products = " + ".join(f"{sizes[size]}×{size}" for size in sorted(sizes, reverse=True))
    total = sum(size * many for size, many in sizes.items())
    return figure(
        *parts,
        caption=f"More symmetry makes a smaller class. As a check, {products} = {total}.",
    )


@cache
def by_pieces() -> dict[tuple[tuple[int, int], ...], list[list[Layout]]]:
    """The 3×3 classes, grouped by their panels larger than one cell: the largest first."""
    groups: dict[tuple[tuple[int, int], ...], list[list[Layout]]] = {}
    for each in page_classes():
        groups.setdefault(tuple(large_pieces(each[0])), []).append(each)
    order = sorted(groups, key=lambda pieces: [h * w for h, w in pieces], reverse=True)
    return {pieces: groups[pieces] for pieces in order}


def name_pieces(pieces: tuple[tuple[int, int], ...]) -> str:
    """Shapes of panels in words: "2×2 + two 1×2"."""
    words = {1: "", 2: "two ", 3: "three ", 4: "four "}
    named = (f"{words[many]}{h}×{w}" for (h, w), many in Counter(pieces).items())
    return " + ".join(named) or "none"


def census(first: int = 1, last: int | None = None) -> Markup:
    """The 3×3 classes, grouped by their panels larger than one cell: every group, or some."""
    shown = list(by_pieces().items())[first - 1 : last]
    parts = (
        group(name_pieces(pieces), row(card(by_shape(c[-1], 13), len(c)) for c in found))
        for pieces, found in shown
    )
    return figure(
        row(parts),
        caption=f"{sum(len(found) for _, found in shown)} classes, grouped by their large panels. "
        "Under each is the number of layouts in it.",
    )


def tick_table(text: str = "AAB;AAC;DEF") -> Markup:
    """For one class, a tick wherever a symmetry leaves a layout unchanged."""
    members = images(read(text))
    ticks = [[image(layout, s) == layout for layout in members] for s in SYMMETRIES]
    lines = ([s.name, *("✓" * t for t in line)] for s, line in zip(SYMMETRIES, ticks, strict=True))
    return table(
        ["Symmetry", *(by_shape(layout, 8) for layout in members)],
        lines,
        f"A ✓ where the symmetry leaves the layout unchanged. This class of {len(members)} has "
        f"{sum(map(sum, ticks))} matches in all.",
    )


def fixed_layouts(symmetry: Symmetry = QUARTER_TURN) -> Markup:
    """The 3×3 layouts that one symmetry leaves unchanged."""
    fixed = fixed_by(symmetry)
    return figure(
        row((by_shape(layout, 13) for layout in fixed), tight=True),
        caption=f"The {plural(len(fixed), 'layout')} that the {symmetry.name} leaves unchanged.",
    )


@cache
def fixed_by(symmetry: Symmetry) -> list[Layout]:
    """The 3×3 layouts that a symmetry fixes."""
    return [layout for layout in all_layouts(3, 3) if image(layout, symmetry) == layout]


def tied_vertices(*moves: Symmetry) -> Markup:
    """For these symmetries, or one of each kind, which vertices of 3×3 must copy each other."""
    moves = moves or (QUARTER_TURN, HALF_TURN, MIRROR, DIAGONAL)
    return figure(
        row((card(_ties(move), move.name) for move in moves), grow=len(moves) < 3),
        caption="If the layout is unchanged, vertices with the same letter are copies of "
        "each other." + " A dashed line is the mirror." * any("mirror" in s.name for s in moves),
    )


def _ties(symmetry: Symmetry, cell: float = 38) -> Picture:
    corners = read("AB;CD").panels  # the four vertices move as the cells of a 2×2 grid do
    letters: dict[tuple[int, int], str] = {}
    for corner in corners:
        letter, marker = "ABCD"[len(set(letters.values()))], Layout(2, 2, (corner,))
        while (place := marker.panels[0][:2]) not in letters:
            letters[place], marker = letter, image(marker, symmetry)
    side = 3 * cell
    axes: dict[Symmetry, list[svg.Segment]] = {
        MIRROR: [(side / 2, 0, side / 2, side)],
        DIAGONAL: [(0, 0, side, side)],
    }
    blank = pictures.draw_walls(3, 3, set(), cell)
    body = blank.body + svg.lines(axes.get(symmetry, []), "accent-line", 2, "6 5")
    for (r, c), letter in letters.items():
        x, y = (c + 1) * cell, (r + 1) * cell
        body += svg.circle(x, y, 12, f"f{'ABCD'.index(letter)}") + svg.text(x, y, letter, bold=True)
    order = listed(letters[place] for place in sorted(letters))
    words = f"Under the {symmetry.name}, the inner vertices in reading order are lettered {order}."
    return replace(blank, body=body, description=words)


def fixed_table(rows: int = 3, cols: int = 3) -> Markup:
    """How many layouts each of a grid's symmetries fixes."""
    return table(
        ["Symmetry", "Layouts unchanged"],
        ([move.name, count_fixed(rows, cols, move)] for move in symmetries(rows, cols)),
        f"The matches that each symmetry gives on the {rows}×{cols} grid.",
    )


def burnside() -> Markup:
    """Burnside's lemma on 3×3: the layouts that each symmetry fixes, and their average."""
    lines: list[tuple[str, int]] = [(s.name, len(fixed_by(s))) for s in SYMMETRIES]
    total = sum(fixed for _, fixed in lines)
    lines += [("Total", total), (f"Total ÷ {len(SYMMETRIES)}", total // len(SYMMETRIES))]
    return figure(
        bare_table(["Symmetry", "Layouts unchanged"], lines, "Layouts left unchanged"),
        caption="Each line was counted by trying the symmetry on every listed layout.",
    )
