"""The page maker, and the figures and questions of the lesson on how it picks."""

from collections import Counter
from string import ascii_letters, digits

from markupsafe import Markup

from puzzles import layouts, sampling
from puzzles.layouts import Layout, Panel, Rules, remembering
from puzzles.layouts.rules import lines_across
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.comic import comic_page
from puzzles.render import theme
from puzzles.render.assets import shipped
from puzzles.render.html import card, figure, plural, row
from puzzles.render.widget import widget
from puzzles.sampling import filling
from puzzles.teaching.answers import Rectangles
from puzzles.teaching.asking import Option, Question, choose
from puzzles.teaching.exercise import Mistake

SANDBOX_SIDE = 8

_NO_RULES = dict.fromkeys(("minSide", "maxSide", "minArea", "maxArea", "panels", "noLine"), 0)
_PRESETS = {
    "Comic page": {"rows": 4, "cols": 3, "maxArea": 4, "panels": 6, "gutter": 4, "colour": 0},
    "Photo wall": {"rows": 4, "cols": 6, "minArea": 2, "maxArea": 6, "maxSide": 3, "noLine": 1},
    "Game board": {"rows": 8, "cols": 8, "minSide": 2, "noLine": 1, "gutter": 0, "square": 1},
}


def maker() -> Markup:
    """Set rules for the panels, see fair picks, and save, print or share one."""
    usual = _NO_RULES | {"gutter": 3, "colour": 1, "square": 0}
    presets = {name: usual | own for name, own in _PRESETS.items()}
    shown = list(sampling.sample(4, 3, 3, seed=3, max_area=4, panels=6))
    first, letters = shown[0], digits + ascii_letters
    sizes = "".join(letters[panel.height] + letters[panel.width] for panel in first.panels)
    page = {"paper": 0, "margin": 12, "height": first.rows, "width": first.cols, "sizes": sizes}
    fallback = figure(
        row(comic_page(layout, 26) for layout in shown),
        caption="Three fair picks of six panels, none over four cells. With JavaScript, or with "
        "the puzzles command, you can set your own rules.",
    )
    scripts = (
        "rules.js",
        "pictures.js",
        "keeping.js",
        "filling.js",
        "picking.js",
        "sheet.js",
        "maker.js",
    )
    return widget(
        "maker",
        title="Make a page",
        fallback=fallback + Markup('<a hidden data-sandbox href="/layouts/sandbox.md"></a>'),
        data={
            "start": presets["Comic page"] | page,
            "presets": presets,
            "most": remembering.MOST_WORK,
            "side": filling.LONGEST_SIDE,
            "sandbox": SANDBOX_SIDE,
            "css": theme.picture_css("light"),
        },
        uses=[*shipped("render", "colouring.js"), *shipped("layouts", "maker.css", *scripts)],
    )


def fair_boards(side: int = 8) -> Markup:
    """Three fair boards, with the panels that are not thin picked out."""

    def shown(board: Layout) -> object:
        fills = ["f2" if min(p.height, p.width) > 1 else "paper" for p in board.panels]
        return pictures.draw(board, 84 / side, fills)

    boards = sampling.sample(side, side, 3, seed=1)
    caption = "Three fair picks. Every panel is thin, except the shaded ones."
    return figure(row(map(shown, boards)), caption=caption)


def same_gap() -> Question:
    """Four starts on a 4×4 board, of which two leave the same cells free."""
    starts = {
        "A": [(0, 0, 2, 2), (0, 2, 2, 2)],
        "B": [(0, 0, 2, 2), (0, 2, 4, 2)],
        "C": [(0, 0, 2, 2)],
        "D": [(0, 0, 2, 4)],
    }
    drawn = {name: [Panel(*box) for box in boxes] for name, boxes in starts.items()}
    covered = {name: frozenset(c for p in own for c in p.cells()) for name, own in drawn.items()}
    twins = Counter(covered.values())

    def option(name: str) -> Option:
        twin, free = twins[covered[name]] > 1, plural(16 - len(covered[name]), "cell")
        others = "another leaves the very same ones" if twin else "no other leaves just those"
        says = f"{name} leaves {free} free, and {others}."
        return Option(name, twin, says, pictures.draw_panels(4, 4, drawn[name], 20))

    return choose(map(option, drawn), several=True)


def openings(side: int = 4, min_side: int = 2) -> dict[Panel, int]:
    """Each first panel that can be finished, and in how many ways."""
    return Counter(each.panels[0] for each in layouts.all_layouts(side, side, min_side=min_side))


def first_panels(side: int = 4, min_side: int = 2) -> Markup:
    """The first panels of a small board, each with its number of finishes."""
    cards = (
        card(
            pictures.draw_panels(side, side, [panel], 15),
            f"{panel.height}×{panel.width}",
            plural(ways, "way"),
        )
        for panel, ways in openings(side, min_side).items()
    )
    return figure(
        row(cards), caption="Each first panel that can be finished, and in how many ways."
    )


def no_line(side: int = 3) -> Question:
    """Draw a layout of two panels or more with no line across."""
    rules = Rules(no_line_across=True)
    every = list(layouts.all_layouts(side, side))
    wanted = tuple(each.panels for each in every if rules.kept_by(each) and each.panels[1:])
    by_line: dict[tuple[int, bool], list[tuple[Panel, ...]]] = {}
    for each in every:
        for line in lines_across(side, side, each.panels)[:1]:
            by_line.setdefault(line, []).append(each.panels)
    mistakes = (
        Mistake(
            Rectangles(side, side, tuple(found)),
            f"A line runs right across, {'right of column' if vertical else 'under row'} {line}.",
        )
        for (line, vertical), found in by_line.items()
    )
    return Question(Rectangles(side, side, wanted), tuple(mistakes), puzzle="layouts")


def all_without_lines(side: int = 3) -> Markup:
    """Every layout of a small square with no line across."""
    found = list(layouts.all_layouts(side, side, no_line_across=True))
    caption = f"The only {len(found)} of the {layouts.count(side, side)} with no line across."
    return figure(row(pictures.draw(each, 27) for each in found), caption=caption)
