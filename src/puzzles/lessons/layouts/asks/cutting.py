"""Questions for "Straight cuts" and "Counting the cuts"."""

from functools import cache

from puzzles.layouts.cuts import Cut, count_pq, is_guillotine, straight_cuts
from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import Panel
from puzzles.layouts.notation import read
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.asks.choices import among
from puzzles.lessons.layouts.figures.cutting import along, layouts_by_cuts
from puzzles.lessons.layouts.figures.overlaps import TALL, beside_tall
from puzzles.render import svg
from puzzles.render.svg import Picture
from puzzles.teaching.asking import Option, Question


def cuttable(text: str) -> bool:
    """Whether straight cuts can make this layout."""
    return is_guillotine(read(text))


def right_across(m: int, n: int) -> int:
    """How many layouts of m rows and n columns have only lines that go right across."""
    return count_pq(m, n)


def first_cuts(text: str) -> int:
    """How many cuts run right across this layout."""
    return len(straight_cuts(read(text)))


def with_cuts(*cuts: tuple[int, bool]) -> int:
    """How many guillotine 3×3 layouts have all these cuts, each as (line, vertical)."""
    return sum(found.issuperset(cuts) for found in _cuts_of_pages())


def cut_sum() -> str:
    """Inclusion and exclusion on 3×3, written out."""
    return "{} − {} + {} − {}".format(*map(sum, layouts_by_cuts()))


@cache
def _cuts_of_pages() -> list[set[Cut]]:
    return [set(straight_cuts(page)) for page in all_layouts(3, 3) if is_guillotine(page)]


def sure_cut() -> Question:
    """Given one tall panel of a two-row layout, tap the line that must be a cut."""
    tall, whole, cell = TALL, Panel(0, 0, 2, 4), 19
    pages = list(map(read, beside_tall().values()))
    lines = {
        Cut(1, False): ("between the rows", "That line slices through the tall panel."),
        Cut(3, True): ("right of column 3", "A wide panel might lie across that line."),
        Cut(2, True): ("right of column 2", "The tall panel's side runs from top to bottom."),
    }

    def option(cut: Cut, letter: str) -> tuple[Option, Picture, str]:
        name, says = lines[cut]
        known = pictures.draw_panels(2, 4, [tall], cell)
        dashes = svg.lines([along(cut, whole, cell)], "s1", 3.5, "3 6")
        sure = all(cut in straight_cuts(page) for page in pages)
        return Option(name, sure, says), known.adding(dashes), letter

    return among(list(map(option, lines, "ABC")), 3, several=False)
