"""Refuses a line that one stray keystroke keeps from being a question's head, part or rule.

Markdown would publish such a line, and the hint or explanation that goes with it, as plain text.
It makes many different things of them, so the lines are read as they were typed.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from xml.etree.ElementTree import Element

from markdown import Markdown

from puzzles.plugin import parts
from puzzles.plugin.mistakes import Record
from puzzles.plugin.tree import Guard

_HEADS = "!!!ask", "!!!guess", "!!!explain"
_HEAD = re.compile(r"( *)!!! *(?i:ask|guess|explain)\b")
_ANY_BOX = re.compile(r"(?: |(?:[*+:-]|\d+\.) )*(?:!!!|\?\?\?\+?) ?\w[\w -]*")
_NEARLY_RULE = re.compile(r"(?!-+$)(?:\S *---|\S--|-.--?|--.-?|---\S)")
_NO_SLIP = r"[-*+>] |\|.*\||[a-zA-Z] \(x\)"  # a list, a quotation, a table or f (x)
_NEARLY_PART = re.compile(rf"(?!{_NO_SLIP})(?:(?:\S-|-\S|\S) +|-\S){parts.BODY}")


class Keystrokes(Guard):
    """`typed` is the page's numbered lines, less its fences."""

    def __init__(self, md: Markdown, record: Record, typed: Sequence[tuple[int, str]]) -> None:
        super().__init__(md, record)
        self.typed = typed

    def run(self, root: Element) -> None:
        for line, cause in _marred([(line, text) for line, text in self.typed if text.strip()]):
            self.record.refuse(line, cause)


def _marred(lines: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    margin = ""  # the indent of the box that is open, if one is
    fallen = 0  # the line at which its list slipped to the left, if it has
    texts = ["", *(text for _, text in lines), ""]
    comments = any("<!--" in text for text in texts)
    for (line, text), before, after in zip(lines, texts, texts[2:], strict=False):
        bare = text.strip()
        if _is_nearly_a_head(text.lstrip("> ") if after.lstrip().startswith(">") else text):
            yield line, 'mistyped box: write !!! ask "Title"'
        elif head := _HEAD.match(text):
            margin, fallen = head[1] + " " * 4, 0
        elif not margin or (comments and bare == "-->"):
            continue
        elif _NEARLY_RULE.fullmatch(bare) and not ("|" in bare and "|" in before):
            yield line, f"{bare!r} looks like a box's rule: write --- alone, indented like the box"
        elif _NEARLY_PART.match(bare):
            yield line, f"{bare[:40]!r} looks like an option, a hint or a reply: start it with -"
        elif text.startswith(margin):
            deeper = [each.startswith(margin + " " * 4) for each in (before, text, after)]
            if bare == "---" and fallen:
                yield fallen, "this ends the box above it: indent it by four spaces"
            elif bare == "---" and deeper[1] and not all(deeper):
                yield line, "this --- is too far in: indent it like the rest of its box"
        elif re.match(r"(\S +)?- ", bare):
            fallen = fallen or line
        else:
            if len(bare) == 1 and after.startswith(margin):
                yield line, f"this {bare} ends the box above it: take it out"
            margin = ""


def _is_nearly_a_head(text: str) -> bool:
    titled = re.match(r'(.{5,}?)"', text)
    if not titled or _ANY_BOX.fullmatch(titled[1]):
        return False
    marks = titled[1].replace(" ", "").replace("?", "!").lower()
    return bool(get_close_matches(marks, _HEADS, cutoff=0.8))
