"""What only the comic grid's answer page shows, and the files that go with it."""

from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from markupsafe import Markup

from puzzles.layouts import all_layouts, classes, count, recurrence
from puzzles.lessons.layouts.pictures import draw
from puzzles.render import preview
from puzzles.render.html import figure, group, plural, row
from puzzles.render.svg import Picture

SIDES = range(1, 13)  # of the grids to look up


def files() -> dict[str, Callable[[], bytes]]:
    """The table of counts, and the picture for links to any page that has none of its own."""
    return {"layouts/counts.csv": _table, "assets/preview.png": _preview}


def every_layout() -> Markup:
    """All the 3×3 layouts, small enough for one screen."""
    drawn = [draw(layout, 9) for layout in all_layouts(3, 3)]
    return figure(
        Markup('<div class="gp-every">{}</div>').format(row(drawn, tight=True)),
        caption=f"All {len(drawn)} layouts. Each panel takes the colour of its top-left cell.",
    )


def every_class() -> Markup:
    """One layout from each 3×3 class, gathered by the size of the class."""
    by_size: dict[int, list[Picture]] = {}
    for each in sorted(classes(all_layouts(3, 3)), key=len, reverse=True):
        by_size.setdefault(len(each), []).append(draw(each[-1], 12))
    parts = (
        group(f"{len(drawn)} classes of {size}", row(drawn, tight=True))
        for size, drawn in by_size.items()
    )
    products = " + ".join(f"{len(drawn)}×{size}" for size, drawn in by_size.items())
    total = sum(len(drawn) * size for size, drawn in by_size.items())
    return figure(row(parts), caption=f"One from each class. As a check, {products} = {total}.")


def look_up(rows: int, columns: int) -> Markup:
    """One count, in full however long it is."""
    digits = f"{count(rows, columns):,}".split(",")
    return figure(
        Markup('<p class="gp-count">{}</p>').format(Markup(",<wbr>").join(digits)),
        caption=f"Layouts of {rows}×{columns}: {plural(len(''.join(digits)), 'digit')}.",
    )


def trap(n: int) -> tuple[Decimal, Decimal]:
    """What n×n proves of a cell's worth on a huge grid: at least and at most, rounded outwards."""
    low, high = (Decimal(count(n, n) * seams) ** (Decimal(1) / n**2) for seams in (1, 4**n))
    places = Decimal("0.01")
    return low.quantize(places, ROUND_FLOOR), high.quantize(places, ROUND_CEILING)


def orders(most: int) -> list[int]:
    """How many earlier terms the shortest recurrence needs, for 1, 2, … rows."""
    return [len(recurrence.coefficients(rows)) for rows in range(1, most + 1)]


def _table() -> bytes:
    lines = (f"{rows},{cols},{count(rows, cols)}\r\n" for rows in SIDES for cols in SIDES)
    return "".join(["rows,columns,layouts\r\n", *lines]).encode()


def _preview() -> bytes:
    some = [draw(layout, 26) for layout in list(all_layouts(3, 3))[40::15]]
    return preview.png([some[at : at + 6] for at in (0, 6, 12)])
