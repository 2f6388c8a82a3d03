"""Converts a page's Markdown under `mkdocs serve` only if the outcome could differ from the last.

The outcome is whatever conversion sets on the page and on its record, so a new field needs nothing
here. All that joins pages to one another, such as anchors and guesses, is checked at each build.
"""

import pickle
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from markdown_exec import MarkdownConverter

from puzzles.plugin import links, memo
from puzzles.plugin.extension import PuzzlesExtension
from puzzles.plugin.mistakes import Record

T = TypeVar("T")

_SNIPPET = "-8<-"  # its file may be missing today, and then is never opened


class Conversions:
    """Remembers what each page was last made from. Until `begin` is called, it keeps nothing."""

    def __init__(self) -> None:
        self._settings = ""
        self._keeping = False
        self._given: dict[tuple[str, str], object] = {}

    def begin(self, extensions: Iterable[object], *settings: object) -> None:
        """Start a build. Give all that every page and its links depend on, besides the package."""
        others = [each for each in extensions if not isinstance(each, PuzzlesExtension)]
        # Another plugin's own extension, as mkdocstrings has, may tell that plugin what it sees.
        self._keeping = all(isinstance(each, str) for each in others)
        self._settings = repr([others, settings])

    def take_over(self, page: Any, record: Record) -> None:
        """Stand in for the page's next `render`: MkDocs has no event that can skip it."""

        def render(*arguments: object) -> None:
            del page.render
            make = partial(_outcome, page, record, partial(page.render, *arguments))
            given = page.markdown, repr(page.meta), repr(record)
            of_page, of_record = pickle.loads(self.kept("page", record, given, make))
            vars(page).update(of_page)
            vars(record).update(of_record)

        if self._keeping:
            page.render = render

    def resolve(
        self, html: str, record: Record, here: str, site: links.Site
    ) -> tuple[str, list[links.Anchor]]:
        """What `links.resolve` gives."""
        make = partial(links.resolve, html, record, here, site)
        resolved, anchors = self.kept("links", record, html, make)
        return resolved, [replace(anchor, record=record) for anchor in anchors]

    def kept(self, job: str, record: Record, given: object, make: Callable[[], T]) -> T:
        """What `make` gives for this page, made again only if what it is `given` has changed."""
        if not self._keeping:
            return make()
        key = job, record.file
        if self._given.get(key) != (self._settings, given):
            self._given[key] = self._settings, given
            memo.drop(key)
        made = memo.kept(key, make)
        if record.mistakes:
            memo.drop(key)
        return made


def _outcome(page: Any, record: Record, render: Callable[[], None]) -> bytes:
    """Pickled, since each build goes on to change its own copy."""
    before, numbered = dict(vars(page)), MarkdownConverter.counter
    render()
    # markdown-exec numbers the ids of some blocks through the whole site.
    if numbered != MarkdownConverter.counter or _SNIPPET in page.markdown:
        memo.spoil()
    gained = {name: it for name, it in vars(page).items() if it is not before.get(name)}
    return pickle.dumps((gained, vars(record)))
