"""The step of a lesson that teaches each family of exercises. web/results/reteach.js links to it.

A family names its lesson. Within it, the step is the section whose words are most like those of
the family's hints, reasoning and mistakes, so the link follows the lesson when that is rewritten.
"""

import json
import math
import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from puzzles.teaching import bank
from puzzles.teaching.exercise import Exercise

ADDRESS = "assets/steps.js"

_HEADING = re.compile(r'(?s)<h[12] id="([\w.-]+)"[^>]*>(.*?)</h[12]>')
_WORDLESS = re.compile(r'(?s)<(script(?! type)|svg|style)\b.*?</\1>|<a class="headerlink".*?</a>')
_TEACHES = re.compile("data-(ask|widget|live)")  # a summary, or an introduction, asks nothing
_EXERCISES = '<div class="gp-practice"'


class Step(NamedTuple):
    """A heading of a lesson."""

    address: str
    id: str
    title: str


def taught(file: str, address: str, html: str) -> dict[str, Step]:
    """The step for each family, at each level, whose lesson is this page."""
    puzzle, _, lesson = file.removesuffix(".md").rpartition("/")
    if puzzle not in bank.puzzles():
        return {}
    _, *parts = _HEADING.split(_WORDLESS.sub(" ", html))
    sections = {
        Step(address, id, Markup(title).striptags()): _terms(title + body.partition(_EXERCISES)[0])
        for id, title, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
        if _TEACHES.search(body.partition(_EXERCISES)[0])
    }
    found: dict[str, Step] = {}
    for family in bank.families(puzzle):
        if family.lesson == lesson and sections:
            samples = [bank.exercise(puzzle, family.name, level) for level in family.levels]
            step = _likest(_terms(" ".join(map(_words, samples))), sections)
            found |= {f"{puzzle}.{family.name}.{level}": step for level in family.levels}
    return found


def script(steps: Mapping[str, Step]) -> str:
    """The steps, as the results page reads them."""
    return f"var STEPS={json.dumps({name: step._asdict() for name, step in steps.items()})};\n"


def _words(exercise: Exercise) -> str:
    reasoning = [block for block in exercise.solution if isinstance(block, str)]
    mistakes = [each.reveals for each in exercise.mistakes]
    return " ".join([exercise.title, *exercise.prompt, *exercise.hints, *reasoning, *mistakes])


def _terms(html: str) -> Counter[str]:
    """The stems of its words, and each pair of neighbours."""
    words = re.findall(r"[^\W\d]{4,}", Markup(html.replace("<", " <")).striptags().lower())
    stems = [word.removesuffix("s")[:6] for word in words]
    return Counter([*stems, *map(" ".join, pairwise(stems))])


def _likest(asked: Counter[str], sections: Mapping[Step, Counter[str]]) -> Step:
    """By the terms that they share. One that every section has weighs nothing."""
    spread = Counter(stem for stems in sections.values() for stem in stems)

    def weights(stems: Counter[str]) -> dict[str, float]:
        return {
            stem: math.log(1 + count) * math.log(len(sections) / spread[stem])
            for stem, count in stems.items()
            if stem in spread
        }

    wanted = weights(asked)

    def likeness(step: Step) -> float:
        has = weights(sections[step])
        shared = sum(weight * wanted.get(stem, 0) for stem, weight in has.items())
        return shared and shared / math.sqrt(math.hypot(*has.values()))

    return max(sections, key=likeness)
