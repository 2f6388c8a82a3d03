"""Questions for "Turns and mirrors" and "Count the matches"."""

from collections import Counter
from dataclasses import replace

from puzzles.layouts.burnside import count_fixed
from puzzles.layouts.cases import centre_case
from puzzles.layouts.model import Layout, Panel
from puzzles.layouts.notation import read
from puzzles.layouts.symmetry import SYMMETRIES, Symmetry, image, images, large_pieces, symmetries
from puzzles.lessons.layouts.asks.choices import among
from puzzles.lessons.layouts.figures.matches import mark
from puzzles.lessons.layouts.figures.turns import LOOKALIKES, by_shape, fixed_by, page_classes
from puzzles.render.svg import Picture
from puzzles.teaching.asking import Option, Question

_CELL = 18
_LABELS = "no move", "¼ right", "½ turn", "¼ left", *["mirror"] * 4


def size(text: str) -> int:
    """How many layouts this one's class holds."""
    return len(images(read(text)))


def sizes() -> Counter[int]:
    """How many 3×3 classes there are of each size."""
    return Counter(map(len, page_classes()))


def with_pieces(*pieces: tuple[int, int]) -> list[list[Layout]]:
    """The 3×3 classes that have just these large pieces, given largest first."""
    return [each for each in page_classes() if tuple(large_pieces(each[0])) == pieces]


def beside_square() -> int:
    """In how many ways a 1×2 can be the only other large panel, beside a 2×2 at the top left."""
    found = with_pieces((2, 2), (1, 2))
    return sum(Panel(0, 0, 2, 2) in layout.panels for each in found for layout in each)


def in_classes(*class_sizes: int) -> int:
    """How many 3×3 layouts are in classes of these sizes."""
    return sum(each * sizes()[each] for each in class_sizes)


def fixed(move: Symmetry, *cases: str) -> int:
    """How many 3×3 layouts a move fixes, among those whose centre cell is in one of these cases."""
    return sum(centre_case(layout) in cases for layout in fixed_by(move))


def ticks(rows: int, cols: int) -> list[int]:
    """How many layouts each of a grid's symmetries fixes."""
    return [count_fixed(rows, cols, move) for move in symmetries(rows, cols)]


def odd_one_out() -> Question:
    """Choose the page that no move makes from the others."""
    pages = dict(zip("ABCD", LOOKALIKES, strict=True))

    def option(name: str, page: Layout) -> tuple[Option, Picture, str]:
        twins = [
            f"The {move.name} makes {name} into {other}, so they are the same sheet."
            for move in SYMMETRIES
            for other in pages
            if other != name and image(page, move) == pages[other]
        ]
        says = twins[0] if twins else f"No turn or flip makes {name} into another."
        drawn = by_shape(page, _CELL)
        named = replace(drawn, description=f"{name}: {drawn.description}")
        return Option(name, not twins, says), named, name

    return among([option(*named) for named in pages.items()], 4, several=False)


def moves_between(start: str, end: str) -> Question:
    """Tick each move that takes one layout to another, or to itself."""
    before, after = read(start), read(end)

    def option(move: Symmetry, label: str) -> tuple[Option, Picture, str]:
        strays = [
            (panel, moved)
            for panel in before.panels
            for moved in image(replace(before, panels=(panel,)), move).panels
            if moved not in after.panels and panel.height * panel.width > 1
        ]
        if strays:
            panel, moved = strays[0]
            says = f"After the {move.name}, the panel {_place(panel)} is {_place(moved)}."
        elif move == SYMMETRIES[0]:
            says = "Doing nothing counts as a symmetry, and it leaves every layout unchanged."
        else:
            says = f"Try the {move.name}: every panel lands where it should."
        drawn = by_shape(before, _CELL).adding(mark(move, 3 * _CELL))
        return Option(move.name, not strays, says), drawn, label

    return among(list(map(option, SYMMETRIES, _LABELS)), 4, several=True)


def _place(panel: Panel) -> str:
    """Where a long piece of a 3×3 page is: "lying at the top left"."""
    down = ("top", "top", "middle", "bottom", "bottom")[2 * panel.row + panel.height - 1]
    across = ("left", "left", "centre", "right", "right")[2 * panel.col + panel.width - 1]
    return f"{'lying' if panel.width > panel.height else 'standing'} at the {down} {across}"
