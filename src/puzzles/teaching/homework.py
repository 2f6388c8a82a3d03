"""Homework's two pages: the pupil's, which hands work in, and the teacher's, which marks it."""

from collections.abc import Callable
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from puzzles.render.assets import shipped
from puzzles.render.widget import tags
from puzzles.teaching import pool, practice

PUPILS_PAGE = "teachers/assignment.html"
PLATFORM_PAGE = "teachers/platform.html"  # every package that was ever made frames this

_BOTH = (
    *practice.SHARED,
    *pool.SCRIPTS,
    *shipped(
        "teaching", "homework.css", "handin.js", "editions.js", "lesson-cards.js", "marking.js"
    ),
)
_BARE = (
    "/assets/pictures.css",
    *shipped("render", "too-old.js", "figures.css"),
    *shipped("teaching", "bare.css"),
    "/assets/site.css",
)
_PUPILS = shipped(
    "teaching",
    *("pupils.js", "sign-in.js", "submission.js", "set-lesson.js", "desk.js", "assignment.js"),
)
_PLATFORM = shipped(
    "teaching", "markbook.js", "scorm.js", "suspended.js", "platform-report.js", "platform.js"
)
_TEACHERS = shipped(
    "teaching",
    *("results.css", "term.css", "sets.js", "as-set.js", "markbook.js", "class-list.js"),
    *("ledger.js", "filing.js", "classes.js", "backup.js", "intake.js", "spreadsheets.js"),
    *("reteach.js", "results-questions.js", "results-table.js", "results-views.js"),
    *("results-classes.js", "term.js", "report.js", "results.js"),
)


def results() -> Markup:
    """The place to paste a class's hand-ins, and what is made of them."""
    return Markup(
        '<div class="gp-results gp-practice" data-search-exclude="true">{}'
        "<noscript><p>Marking hand-ins needs JavaScript.</p></noscript>"
        "<script>new Results(document.currentScript.parentElement, {})</script></div>"
    ).format(tags([*_BOTH, *_TEACHERS]), pool.catalogue())


def files() -> dict[str, Callable[[], bytes]]:
    """The pupil's page, for a link and for a learning platform, by its addresses on the site."""
    return {
        PUPILS_PAGE: partial(_pupils_page, "Assignment"),
        PLATFORM_PAGE: partial(_pupils_page, "Platform", *_PLATFORM),
    }


def _pupils_page(keeper: str, *scripts: str) -> bytes:
    """A page without the theme: no navigation, no search, nothing that needs storage."""
    templates = Environment(
        loader=PackageLoader("puzzles.teaching"), autoescape=True, undefined=StrictUndefined
    )
    loads = tags(f"..{each}" for each in (*_BARE, *_BOTH, *_PUPILS, *scripts))
    page = templates.get_template("assignment.html.jinja")
    return page.render(keeper=keeper, loads=loads, catalogue=pool.catalogue()).encode()
