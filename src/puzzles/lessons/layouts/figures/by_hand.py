"""Figures for "Counting by hand": the vertex rule, its proof, and the six cases."""

from collections import Counter
from collections.abc import Set
from itertools import compress, pairwise

from markupsafe import Markup

from puzzles.layouts.cases import LEFT, TOP, Case, cases, centre_case, finishes
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import Panel
from puzzles.layouts.notation import read
from puzzles.layouts.walls import (
    PATTERNS,
    Pattern,
    Wall,
    fault,
    faults,
    inner_vertices,
    pattern_at,
    walls_at,
    walls_of,
)
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.html import card, figure, group, listed, plural, row, sign, table
from puzzles.render.svg import Picture


def suspects(marked: bool = False) -> Markup:
    """Three sets of walls, of which one is a layout; `marked` rings the faults."""
    sets = [
        walls_of(read("AABC;DEEC;DFGG;HFGG")) - {Wall(1, 2, False)},
        walls_of(read("ABBB;ACDE;FFDE;GHHE")),
        walls_of(read("AABB;AACD;EFFD;EFFG")) | {Wall(3, 2, True)},
    ]
    draw = pictures.draw_choice if marked else pictures.draw_walls
    cards = (card(draw(4, 4, walls, 19), name) for name, walls in zip("ABC", sets, strict=True))
    good = listed(name for name, walls in zip("ABC", sets, strict=True) if not faults(4, 4, walls))
    return figure(
        row(cards),
        caption=f"Only {good} is a layout. In the others, a ring marks the telltale point."
        if marked
        else "Three sets of walls on a 4×4 grid.",
    )


def vertex_patterns() -> Markup:
    """The sixteen patterns of walls at a vertex, permitted and forbidden."""
    kinds = {
        "✓ Nothing, straight on, or a cross": (None, {0, 2, 4}),
        "✓ A T-junction": (None, {3}),
        "✗ A crack": ("crack", {1}),
        "✗ A corner": ("corner", {2}),
    }
    ordered = sorted(PATTERNS, key=sum)
    permitted = sum(not fault(pattern) for pattern in PATTERNS)
    return figure(
        *(
            group(title, row(_pattern(p) for p in ordered if fault(p) == kind and sum(p) in walls))
            for title, (kind, walls) in kinds.items()
        ),
        caption=f"Of the {len(PATTERNS)} patterns at a vertex, {permitted} are permitted.",
    )


def _pattern(pattern: Pattern, arm: float = 24) -> Picture:
    walls, wrong = compress(walls_at((1, 1)), pattern), fault(pattern)
    body = (
        svg.boxes([(0, 0, 2 * arm, 2 * arm)], "shade" if wrong else "f2")
        + svg.grid(2, 2, arm)
        + svg.lines(pictures.segments(walls, arm), "ink-line", 3)
        + (svg.circle(arm, arm, 7, "bad-line", 2) if wrong else svg.circle(arm, arm, 3.5, "ink"))
    )
    words = f"A {'forbidden' if wrong else 'permitted'} vertex {_going(pattern)}."
    return Picture(2 * arm, 2 * arm, body, words)


def _going(pattern: Pattern) -> str:
    ways = compress(Pattern._fields, pattern)
    return f"with walls going {listed(ways)}" if any(pattern) else "with no walls"


def bent_page(cell: float = 30) -> Markup:
    """An L-shaped page with one straight cut, and a dot on each of its vertices."""
    outline = [(0, 0), (2, 0), (2, 2), (4, 2), (4, 4), (0, 4), (0, 0)]
    border = [(a * cell, b * cell, c * cell, d * cell) for (a, b), (c, d) in pairwise(outline)]
    inside = [(row, col) for row, col in inner_vertices(4, 4) if col < 2 or row > 2]
    body = (
        svg.boxes([(0, 0, 2 * cell, 4 * cell), (0, 2 * cell, 4 * cell, 2 * cell)], "f8")
        + svg.grid(4, 2, cell)
        + Picture(4 * cell, 2 * cell, svg.grid(2, 4, cell), "").at(0, 2 * cell)
        + svg.lines([*border, (cell, 0, cell, 4 * cell)], "ink-line", 2.5)
        + "".join(svg.circle(col * cell, row * cell, 4, "ink") for row, col in inside)
    )
    words = "A 4 by 4 page without its top right quarter. One cut parts off the first column."
    picture = Picture(4 * cell, 4 * cell, body, words)
    return figure(row([picture], grow=True), caption="The dots are its vertices.")


def proof_steps() -> Markup:
    """How the vertex rule forces a region to be a rectangle, row by row."""
    panel = Panel(1, 1, 2, 3)
    steps = [
        (panel._replace(height=1, width=1), "top left", "The region's first cell"),
        (panel._replace(height=1), "top left right", "Go right, to the first wall"),
        (panel, "top left right", "No floor? Both sides carry on"),
        (panel, "top left right bottom", "A floor closes the box"),
    ]
    return figure(
        row(card(_known(part, sides.split()), label) for part, sides, label in steps),
        caption="The coloured cells are known to be in the region. Only the walls that the proof "
        "has reached are drawn.",
    )


def _known(part: Panel, sides: list[str], cell: float = 24) -> Picture:
    x, y, w, h = part.col * cell, part.row * cell, part.width * cell, part.height * cell
    edges = {
        "top": (x, y, x + w, y),
        "left": (x, y, x, y + h),
        "right": (x + w, y, x + w, y + h),
        "bottom": (x, y + h, x + w, y + h),
    }
    body = (
        svg.boxes([(0, 0, 5 * cell, 4 * cell)], "paper grid-line", 1)
        + svg.boxes([(x, y, w, h)], "f0")
        + svg.grid(4, 5, cell)
        + svg.lines([edges[side] for side in sides], "ink-line", 3)
    )
    words = f"A shaded block {part.height} by {part.width}, walled on its {listed(sides)}."
    return Picture(5 * cell, 4 * cell, body, words)


def corner_choices() -> Markup:
    """The ways to finish one vertex of the centre cell, when two, one or no walls reach it."""
    parts = []
    for name, centre in ("Two walls", {TOP, LEFT}), ("One wall", {TOP}), ("No wall", set()):
        ways = finishes((1, 1), centre)
        drawn = [
            centre_vertex(centre, frozenset()),
            sign("→"),
            *(centre_vertex(centre, way) for way in ways),
        ]
        parts.append(group(f"{name} from the centre: {plural(len(ways), 'way')}", row(drawn)))
    return figure(
        *parts,
        caption="The top-left vertex of the coloured centre cell, and every way to add the two "
        "outer walls that keeps the rule.",
    )


def centre_vertex(centre: Set[Wall], outer: Set[Wall], cell: float = 24) -> Picture:
    """The centre cell's top-left vertex, with some of that cell's walls and some outer ones."""
    body = (
        svg.boxes([(0, 0, 2 * cell, 2 * cell)], "shade")
        + svg.boxes([(cell, cell, cell, cell)], "f0")
        + svg.grid(2, 2, cell)
        + svg.lines(pictures.segments(outer, cell), "accent-line", 3)
        + svg.lines(pictures.segments(centre, cell), "ink-line", 3)
        + svg.circle(cell, cell, 3.5, "ink")
    )
    words = f"The centre cell's top-left vertex, {_going(pattern_at((1, 1), centre | outer))}."
    return Picture(2 * cell, 2 * cell, body, words)


def six_cases() -> Markup:
    """The six ways to wall the centre cell, each with its product."""

    def shown(case: Case) -> Markup:
        ways = "×".join(map(str, case.choices().values()))
        return card(
            _case(case),
            Markup("<b>{}</b>").format(case.name.capitalize()),
            plural(case.turns, "setting"),
            f"{case.turns} × ({ways})",
            f"= {case.total()}",
        )

    return figure(
        row(map(shown, cases())),
        caption="Each vertex is marked with its number of ways. Multiply the four, and then "
        "multiply by the number of settings in the case.",
    )


def _centre(case: Case, cell: float) -> Picture:
    whole = [(0, 0, 3 * cell, 3 * cell)]
    body = (
        svg.boxes(whole, "paper")
        + svg.boxes([(cell, cell, cell, cell)], "f0")
        + svg.grid(3, 3, cell)
        + svg.lines(pictures.segments(case.walls, cell), "ink-line", 4)
        + svg.boxes(whole, "ink-line", svg.wall_width(cell))
    )
    return Picture(3 * cell, 3 * cell, body, f"The centre cell with {case.name}.")


def _case(case: Case, cell: float = 42) -> Picture:
    marks, choices = "", case.choices()
    for (r, c), ways in choices.items():
        x, y = c * cell + (2 * c - 3) * 12, r * cell + (2 * r - 3) * 12
        marks += svg.circle(c * cell, r * cell, 3.5, "ink")
        marks += svg.text(x, y, ways, "accent", 16, bold=True)
    return _centre(case, cell).adding(marks, f"Ways at its vertices: {listed(choices.values())}.")


def one_setting() -> Markup:
    """The centre cell with three walls, and nothing else decided."""
    case = next(case for case in cases() if len(case.walls) == 3)
    return figure(_centre(case, 36), caption="A setting with three walls.")


def blank_cases() -> Markup:
    """Grids on which to work out the cases with a pencil. There are more than are needed."""
    grid = pictures.draw_walls(3, 3, set(), 26)
    return figure(
        row(card(grid, "… × (…×…×…×…)") for _ in range(8)),
        caption="Use one grid for each case. Draw the centre cell's walls and write each vertex's "
        "ways. Then multiply: settings × (the four vertices' ways).",
    )


def slips() -> dict[int, str]:
    """Likely wrong totals of the cases, each with what has gone wrong."""
    total = sum(case.total() for case in cases())
    return {
        **{
            total - case.total(): f"That is {case.total()} short. Have you added the case of "
            f"{case.name}?"
            for case in cases()
        },
        sum(case.total() // case.turns for case in cases()): "That counts only one setting of "
        "each case. Add the numbers after the equals signs.",
        sum(case.turns for case in cases()): "That is how many settings there are. Each setting "
        "has layouts of its own.",
    }


def case_check() -> Markup:
    """Each case's product beside the number of listed layouts that fall in it."""
    found = Counter(map(centre_case, all_layouts(3, 3)))
    lines = [(case.name.capitalize(), case.total(), found[case.name]) for case in cases()]
    lines.append(("Total", sum(case.total() for case in cases()), found.total()))
    return table(
        ["Centre cell", "By hand", "Listed"],
        lines,
        "The products, beside a count of the layouts that the next lesson's program lists.",
    )
