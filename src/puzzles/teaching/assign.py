"""Assign by link: the exercises on offer, and the teacher's chooser."""

from collections.abc import Mapping

from markupsafe import Markup

from puzzles.render import theme
from puzzles.render.assets import shipped
from puzzles.render.widget import BASE, tags
from puzzles.teaching import pool

SEED = pool.FIRST_SEED

_SCRIPTS = (
    *BASE,
    *pool.SCRIPTS,
    *shipped("teaching", "practice.css", "chooser.css", "paper.css", "sheets.css", "key.css"),
    *shipped("teaching", "sets.js", "menu.js", "arranger.js"),
    *shipped("teaching", "handout.js", "slides.js", "lesson-sheet.js", "lesson-sheet.css"),
    *shipped("teaching", "marking.js", "pagination.js", "sheets.js", "key.js"),
    *shipped("teaching", "lesson-cards.js", "printer.js", "giving-out.js", "chooser.js"),
)
_ONLY = {"link": shipped("teaching", "launcher.js", "package.js"), "sheets": ()}


def offered(puzzle: str) -> list[str]:
    """Variant 1 of every family at each of its levels, easiest first."""
    return [f"{family}.{SEED}" for family in pool.families(puzzle)]


def chooser(links: Mapping[str, str] | None = None) -> Markup:
    """Choose a set, and share it as a link. `links` are {words: a page to take the set to}."""
    return _tool("link", links or {})


def sheet_maker(links: Mapping[str, str] | None = None) -> Markup:
    """Choose a set, and print its sheets and key. `links` are as for `chooser`."""
    return _tool("sheets", links or {})


def _tool(outlet: str, links: Mapping[str, str]) -> Markup:
    mono = ";".join(f"--gp-{name}:{colour}" for name, colour in theme.colours("mono").items())
    link = Markup('<a class="gp-button" href="{}" hidden>{}</a>')
    onward = Markup().join(link.format(page, words) for words, page in links.items())
    return Markup(
        '<div class="gp-chooser gp-practice" data-search-exclude="true">{}{}'
        "<style>.gp-paper,.gp-proofs{{{}}}</style><noscript><p>This needs JavaScript. "
        '<a href="/teachers/index.md">The ready-made sheets</a> do not.</p></noscript>'
        '<script>Chooser.mount(document.currentScript.parentElement, {}, "{}")</script></div>'
    ).format(tags([*_SCRIPTS, *_ONLY[outlet]]), onward, mono, pool.catalogue(), outlet)
