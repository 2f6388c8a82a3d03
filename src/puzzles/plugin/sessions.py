"""The names that a page's `session` blocks give to its expressions and questions.

Every block of a page has run before its first expression does. So each block leaves a copy of its
session's names, and an expression is shown the copies from above it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element

from markdown.util import HTML_PLACEHOLDER_RE

from puzzles.plugin.mistakes import Record

Names = dict[str, Any]


@dataclass
class Page:
    """What the blocks of one page have defined, and the line that is being read."""

    file: str = ""
    line: int = 0
    steps: list[tuple[int, Names, Names]] = field(default_factory=list)  # line, session, its copy
    apart: list[str] = field(default_factory=list)  # the code of the blocks with no session

    def ran(self, session: Names) -> None:
        """Note a session as the block at this line has left it."""
        self.steps.append((self.line, session, dict(session)))

    @contextmanager
    def names(self) -> Iterator[Names]:
        """Each name as the last block above left it, or else as the first block below does.

        The sessions are put back likewise for the while, since their functions look there.
        """
        above = [step for step in self.steps if step[0] <= self.line]
        below = [step for step in self.steps if step[0] > self.line]
        latest = [(session, dict(session)) for _, session, _ in self.steps]
        found: Names = {}
        for _, session, copy in [*reversed(below), *above]:
            session |= copy
            found |= copy
        try:
            yield {name: it for name, it in found.items() if name != "print" and name[:2] != "__"}
        finally:
            for session, copy in latest:
                session.clear()
                session |= copy


def last_lines(root: Element, record: Record) -> dict[Element, int]:
    """For each element, the line of the last result that stands before its end.

    A search for its words would not do: the same blank may be asked again after another block.
    """
    placed = {text: line for line, text in record.origins}
    found: dict[Element, int] = {}

    def past(text: str | None, line: int) -> int:
        results = HTML_PLACEHOLDER_RE.finditer(text or "")
        return max([line, *(placed.get(result[0], 0) for result in results)])

    def walk(element: Element, line: int) -> int:
        line = past(element.text, line)
        for child in element:
            line = past(child.tail, walk(child, line))
        found[element] = line
        return line

    walk(root, 0)
    return found
