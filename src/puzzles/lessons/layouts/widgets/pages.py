"""What the widgets that turn and cut a few given layouts share."""

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.layouts.model import Layout
from puzzles.layouts.notation import read, to_text
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures.turns import by_shape
from puzzles.lessons.layouts.widgets.stock import wall_bits
from puzzles.render.assets import shipped
from puzzles.render.html import card, figure, row

_NAMES = "ABCD"
_LARGEST = 6


def read_pages(texts: tuple[str, ...]) -> list[Layout]:
    """The layouts that a page gives a widget, if they fit in it."""
    pages = list(map(read, texts))
    if len(pages) > len(_NAMES) or any(max(page.rows, page.cols) > _LARGEST for page in pages):
        raise PuzzleError(f"this widget takes up to {len(_NAMES)} layouts, of sides to {_LARGEST}")
    return pages


def key_of(pages: list[Layout]) -> str:
    """What names the work that is saved on these layouts."""
    return "-".join(to_text(page).replace(";", "x").replace(" ", "") for page in pages)


def sketch(layout: Layout) -> dict[str, object]:
    """A layout as the scripts hold it."""
    return {"rows": layout.rows, "cols": layout.cols, "walls": wall_bits(layout)}


def on_paper(pages: list[Layout], caption: str) -> Markup:
    """The layouts, to stand in for the widget."""
    drawn = [by_shape(page, 84 / page.cols) for page in pages]
    return figure(row(map(card, drawn, _NAMES) if pages[1:] else drawn), caption=caption)


def blanks(caption: str) -> Markup:
    """Empty grids, to stand in for the widget."""
    return figure(row([pictures.draw_walls(3, 3, set(), 26)] * 3), caption=caption)


def further_uses(*scripts: str) -> tuple[str, ...]:
    """These scripts, after those that all such widgets need."""
    return shipped("layouts", "widgets.css", "further.css", "rules.js", "pictures.js", *scripts)
