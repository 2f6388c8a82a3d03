"""What is under a lesson's title: who it is for, and the scripts for its questions and tools."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from puzzles.render.assets import shipped
from puzzles.render.widget import script_json, tags
from puzzles.teaching import forms

_OWN = (
    *shipped("teaching", "lesson.css", "editions.js", "handout.js", "lesson.js"),
    *shipped("teaching", "slides.js", "present.js"),
)


def head(
    ages: str,
    minutes: int | None,
    further: bool,
    uses: Iterable[str],
    editions: Mapping[str, object],
) -> Markup:
    """A page that only asks questions has no ages or minutes, but has the same tools."""
    facts = ["Going further" * further, ages and f"Ages {ages}", minutes and f"{minutes} minutes"]
    return Markup(
        '<div class="gp-lesson-head" data-search-exclude="true">{}<span>{}</span>'
        "<script>Lesson.start(document.currentScript.parentElement, {})</script></div>"
    ).format(
        tags([*forms.SCRIPTS, *_OWN, *uses]),
        Markup(" · ").join(Markup("<span>{}</span>").format(each) for each in facts if each),
        script_json(editions),
    )
