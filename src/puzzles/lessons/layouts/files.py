"""The comic grid's downloads: the poster of every 3×3 layout, the logo and the counts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from puzzles.layouts.notation import read
from puzzles.lessons.layouts import answer_page
from puzzles.lessons.layouts.figures.by_computer import poster
from puzzles.lessons.layouts.pictures import draw
from puzzles.render.export import FORMATS, export


def files() -> dict[str, Callable[[], bytes]]:
    """Each file's address on the site, and the function that makes it."""
    posters = {f"layouts/poster.{kind}": partial(_poster, kind) for kind in FORMATS}
    return {**posters, "assets/logo.svg": _logo, **answer_page.files()}


def _logo() -> bytes:
    return export(replace(draw(read("AAB;CDB;CEE"), 9), margin=0.5), "svg")


def _poster(kind: str) -> bytes:
    return export(poster(), kind)
