"""Questions on layouts that keep rules, and on how the page maker picks them."""

from collections import Counter

from puzzles import layouts
from puzzles.layouts import Panel, Rules
from puzzles.layouts.rules import lines_across
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures.keeping import openings
from puzzles.render.html import plural
from puzzles.teaching.answers import Rectangles
from puzzles.teaching.asking import Option, Question, choose
from puzzles.teaching.exercise import Mistake


def fitting() -> int:
    """How many 4×4 layouts have no thin panel."""
    return layouts.count(4, 4, min_side=2)


def starting(side: int) -> int:
    """How many of those begin with a square panel of this side."""
    return openings()[Panel(0, 0, side, side)]


def same_gap() -> Question:
    """Four starts on a 4×4 grid, of which two leave the same cells empty."""
    starts = {
        "A": [(0, 0, 2, 2), (0, 2, 2, 2)],
        "B": [(0, 0, 2, 2), (0, 2, 4, 2)],
        "C": [(0, 0, 2, 2)],
        "D": [(0, 0, 2, 4)],
    }
    drawn = {name: [Panel(*box) for box in boxes] for name, boxes in starts.items()}
    covered = {name: frozenset(c for p in own for c in p.cells()) for name, own in drawn.items()}
    sharing = Counter(covered.values())

    def option(name: str) -> Option:
        shared, empty = sharing[covered[name]] > 1, plural(16 - len(covered[name]), "cell")
        others = "another leaves the very same ones" if shared else "no other leaves just those"
        says = f"{name} leaves {empty} empty, and {others}."
        return Option(name, shared, says, pictures.draw_panels(4, 4, drawn[name], 20))

    return choose(map(option, drawn), several=True)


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
            f"A line joins two edges, {'right of column' if vertical else 'under row'} {line}.",
        )
        for (line, vertical), found in by_line.items()
    )
    return Question(Rectangles(side, side, wanted), tuple(mistakes), puzzle="layouts")


def images_without_lines(side: int = 3) -> int:
    """How many layouts come from turning and mirroring one that answers `no_line`."""
    found = layouts.all_layouts(side, side, no_line_across=True)
    return len(layouts.images(next(each for each in found if each.panels[1:])))
