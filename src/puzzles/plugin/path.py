"""The path through the lessons: every core lesson in the menu's order, then those that go further.

A lesson is a page whose front matter gives its `minutes`.
"""

import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any
from urllib.parse import unquote

from puzzles.plugin import editions
from puzzles.plugin.conversions import Conversions
from puzzles.plugin.mistakes import Mistake, Record

ADDRESS = "assets/path.js"

Step = tuple[str, str, Mapping[str, Any]]  # a lesson's address, title and front matter

_KINDS = {
    "minutes": (int, "a whole number"),
    "ages": (str | int, "such as 11+"),
    "further": (bool, "true or false"),
}
_EXERCISE = re.compile(
    r'(?s)<div class="gp-exercise"[^>]* data-exercise="([^"]*)".*?</script></div>'
)
_UNPRINTED = re.compile(r"(?s)<(script|template)\b.*?</\1>|<link [^>]*>")
_LOADED = re.compile(r'<(?:script src|link rel="stylesheet" href)="(/[^"]*)"')


def order(metas: Mapping[str, Mapping[str, Any]]) -> list[str]:
    """The lessons among these pages, as Next leads through them."""
    lessons = [page for page, meta in metas.items() if "minutes" in meta]
    return sorted(lessons, key=lambda page: bool(metas[page].get("further")))


def script(lessons: Mapping[str, Step], contents: Mapping[str, str]) -> str:
    """The list that pages read."""
    listed = [
        {"address": address, "title": title, "ages": str(meta.get("ages", ""))}
        | {"minutes": meta["minutes"], "further": bool(meta.get("further"))}
        | {"widgets": re.findall(r'data-widget="[^"]*" data-id="([^"]*)"', contents[page])}
        | ({"back": lessons[back][0]} if (back := _back(page, meta)) in lessons else {})
        for page, (address, title, meta) in lessons.items()
    ]
    return f"var LESSONS={json.dumps(listed, default=str)};\n"


def unknown_returns(lessons: Mapping[str, Step]) -> list[Mistake]:
    """A mistake for each lesson whose `returns-to` names no lesson."""
    return [
        Mistake(page, 1, f"in the front matter, returns-to names {back}, which is not a lesson")
        for page, (_, _, meta) in lessons.items()
        if (back := _back(page, meta)) and back not in lessons
    ]


def _back(page: str, meta: Mapping[str, Any]) -> str:
    """The page to which a detour returns, if this is one. It is written as a link would be."""
    link = meta.get("returns-to")
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), str(link))) if link else ""


def framed(html: str, meta: Mapping[str, Any], record: Record) -> str:
    """The page, with a lesson's head under its title if it is one or asks anything."""
    from puzzles.teaching import lesson

    if "minutes" not in meta and not record.cards and not record.recalls:
        return html
    for name, (kind, words) in _KINDS.items():
        if name in meta and not isinstance(meta[name], kind):
            record.refuse(1, f"in the front matter, {name} is {words}, not {meta[name]!r}")
            return html
    ages, minutes, further = meta.get("ages", ""), meta.get("minutes"), meta.get("further", False)
    title, end, rest = html.partition("</h1>")
    head = str(lesson.head(ages, minutes, further, record.uses, _editions(html, record)))
    return title + end + head + rest if end and "data-ask" not in title else head + html


def exports(address: str, title: str, html: str, record: Record) -> dict[str, str]:
    """Two scripts by their addresses: a lesson's questions, and its whole text for a sheet."""
    stem = "assets/asks/" + re.sub(r"\.html$|/$", "", unquote(address))
    page = json.dumps(_UNPRINTED.sub("", html))
    return {
        f"{stem}.js": _asks(address, title, html, record),
        f"{stem}.page.js": f"(window.Pages??={{}})[{json.dumps(address)}]={page};\n",
    }


def _asks(address: str, title: str, html: str, record: Record) -> str:
    """From this a key or a marker shows a lesson's questions and exercises."""
    from puzzles.teaching import forms

    parcel = {
        "title": title,
        "cards": _cards(html, record),
        "editions": _editions(html, record),
        "uses": list(dict.fromkeys([*_LOADED.findall(html), *forms.boards()])),
    }
    return f"(window.Asks??={{}})[{json.dumps(address)}]={json.dumps(parcel)};\n"


def teaching_steps(
    lessons: Mapping[str, Step],
    contents: Mapping[str, str],
    records: Mapping[str, Record],
    conversions: Conversions,
) -> tuple[str, str]:
    """The address and text of the script that says which step teaches each family of exercises."""
    from puzzles.teaching import steps

    found: dict[str, steps.Step] = {}
    for file, (address, _, _) in lessons.items():
        taught = partial(steps.taught, file, address, contents[file])
        found |= conversions.kept("steps", records[file], contents[file], taught)
    return steps.ADDRESS, steps.script(found)


def _cards(html: str, record: Record) -> dict[str, str]:
    """In the page's order, with no script that runs."""
    cards = {
        id: re.sub(r"(?s)<script(?! type)[^>]*>.*?</script>|<link [^>]*>", "", card)
        for id, card in record.cards.items()
    } | {found[1]: found[0] for found in _EXERCISE.finditer(html)}
    return {id: cards[id] for id in sorted(cards, key=lambda id: _place(html, id))}


def _editions(html: str, record: Record) -> dict[str, object]:
    cards = _cards(html, record)
    before = {id: html[: _place(html, id)] for id in cards}
    optional = {
        id
        for id, card in cards.items()
        if before[id].count("<details") > before[id].count("</details>") or " data-tabbed" in card
    }
    released = editions.released().get(record.file, [])
    return {"page": record.file, "now": editions.edition(cards, optional), "released": released}


def _place(html: str, id: str) -> int:
    return html.find(f'data-exercise="{id}"')


def unknown_guesses(records: Iterable[Record]) -> list[Mistake]:
    """A mistake for each recall of a guess that no page asks for."""
    records = list(records)
    known = {name for record in records for name in record.guesses}
    return [
        Mistake(record.file, line, f"no !!! guess box has the line - Name: {name}")
        for record in records
        for name, line in record.recalls
        if name not in known
    ]
