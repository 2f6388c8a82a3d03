"""Fills in expressions and formulas wherever Markdown sees inline text.

That is after the page is cut into paragraphs, cells and listings, and before emphasis and links.
So nothing is found in a listing or across two cells.
"""

import re
from collections.abc import Callable
from copy import deepcopy
from html import escape
from itertools import chain
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import toc
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE, STX

from puzzles.plugin import prose, running, transcript
from puzzles.plugin.mistakes import Record, Refusal

# While blocks are parsed, a sign inside a formula is swapped for a code that Unicode never assigns.
_SIGNS, _STAND_INS = "|<+-*=#", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"
_HIDE, _SHOW = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)
_TABLE = re.compile(r"(?m)^.*\|.*\n(?P<rule>[ >]*[ :|-]*-[ :|-]*)$(?:\n.*[^ >\n].*)*")


def shielded(text: str) -> str:
    """The text with each formula kept in one piece: no list, tag or cell starts inside it."""

    def table(found: re.Match[str]) -> str:
        rows, most = found[0].split("\n"), _cells(found["rule"])
        return "\n".join(_hide(r"\|", row) if _cells(row) > most else row for row in rows)

    return _TABLE.sub(table, _hide(r"<|\n[ >]*[-+*=#]", text))


def _cells(row: str) -> int:
    return len(re.findall(r"(?<!\\)\|", re.sub(r"`.*?`", "x", row).strip(" >").strip("|"))) + 1


def _hide(signs: str, text: str) -> str:
    def hidden(token: re.Match[str]) -> str:
        if token.lastgroup in prose.FORMULAS or prose.EXPRESSION.fullmatch(token[0]):
            return re.sub(signs, lambda sign: sign[0].translate(_HIDE), token[0])
        if token[0].startswith("<!--") and re.search(r"\n[ >]*(\n|```|~~~)", token[0]):
            return "<!-- -->"  # Markdown would see paragraphs or a listing inside it
        return token[0]

    return prose.TOKEN.sub(hidden, text)


class Unshield(Postprocessor):
    """Gives back the signs that ended up where there is no inline text, such as in an attribute."""

    def run(self, text: str) -> str:
        return re.sub(f"[{_STAND_INS}]", lambda sign: escape(sign[0].translate(_SHOW)), text)


class Tally(Preprocessor):
    """Notes how many pieces of HTML have been put aside so far."""

    def run(self, lines: list[str]) -> list[str]:
        self.count = self.md.htmlStash.html_counter
        return lines


class Inline(Treeprocessor):
    """`typed` is the page's lines outside fences, each with its number in the file."""

    def __init__(
        self,
        md: Markdown,
        record: Record,
        typed: list[tuple[int, str]],
        place: Callable[[str, int], str],
    ) -> None:
        super().__init__(md)
        self.record, self.place = record, place
        self.typed: list[tuple[int, str]] = typed
        self.row = 0
        self.reached: tuple[int, int] = 0, 0
        self.before, self.after = Tally(md), Tally(md)  # what lies between is the page's own HTML

    def run(self, root: Element) -> None:
        self.reached = 0, 0
        page = "\n".join(text for _, text in self.typed)
        self.round, self.notation = prose.uses_round_brackets(page), prose.notation(page)
        stash = self.md.htmlStash.rawHtmlBlocks
        self.waiting = {*range(self.before.count, self.after.count)}
        self.waiting |= {at for at, held in enumerate(stash) if isinstance(held, Element)}
        self.walk(root, verbatim=False)

    def walk(self, element: Element, verbatim: bool) -> None:
        verbatim |= element.tag in prose.VERBATIM
        element.text = self.filled(element.text, verbatim)
        for child in list(element):
            typed = child.text or ""
            self.walk(child, verbatim)
            child.tail = self.filled(child.tail, verbatim)
            if child.tag == "p" and not child.attrib and re.match(r"(\[.*\]: *)?`=\s", typed):
                self.parse_again(child, element)
        if element.tag == "pre":
            for found in prose.EXPRESSION.finditer("".join(element.itertext())):
                if prose.calls_the_package(found[0][2:]):
                    cause = "this is indented too far, so it would be shown as code"
                    self.record.refuse(self.line(found), f"{cause}; if that is meant, use a fence")

    def parse_again(self, paragraph: Element, parent: Element) -> None:
        """An expression that opens a paragraph may give a list, a heading or several paragraphs."""
        blocks = Element("div")
        self.md.parser.parseChunk(blocks, paragraph.text or "")
        if not len(paragraph) and not paragraph.tail:
            at = list(parent).index(paragraph)
            parent[at : at + 1] = blocks

    def filled(self, text: str | None, verbatim: bool) -> str | None:
        """The text with its results, as the same kind of string. So too the HTML that it names."""
        if not text:
            return text
        stash = self.md.htmlStash.rawHtmlBlocks
        for at in map(int, HTML_PLACEHOLDER_RE.findall(text)):
            if at in self.waiting:
                self.waiting.remove(at)
                if isinstance(raw := stash[at], str):
                    stash[at] = self.filled(raw, verbatim) or ""
                else:
                    self.walk(raw, verbatim)
        shown = text.translate(_SHOW)
        return type(text)(shown if verbatim else prose.TOKEN.sub(self.replace, shown))

    def replace(self, token: re.Match[str]) -> str:
        if token["kept"] or (token["round"] and not self.round):
            return token[0]
        line = self.line(token)
        running.reach(self.record.file, line)
        try:
            return prose.replacement(
                token, self.record.file, lambda made: self.place(made, line), self.notation
            )
        except Refusal as refusal:
            self.record.refuse(self.line_below(refusal.offset), str(refusal))
            return "…"

    def line(self, token: re.Match[str]) -> int:
        """Where a token was typed. They come in the page's order, so search on from the last."""
        words = re.split(f"[\n{STX}]", token.string[token.start() :], maxsplit=1)[0].rstrip()
        row, column = self.reached
        for at in chain(range(row, len(self.typed)), range(len(self.typed))):
            if (found := self.typed[at][1].find(words, column)) >= 0:
                self.row, lines = at, token[0].split("\n")
                self.reached = at + len(lines) - 1, found * (len(lines) == 1) + len(lines[-1])
                return self.typed[at][0]
            column = 0
        self.row = min(row, len(self.typed) - 1)
        return self.typed[self.row][0]

    def line_below(self, offset: int) -> int:
        """The lines that a block prints all have the block's number."""
        return self.typed[min(self.row + offset, len(self.typed) - 1)][0]


class Attributes(Treeprocessor):
    """An attribute, such as an image's `alt`, can hold only plain text. So can the contents."""

    def run(self, root: Element) -> None:
        def plain(placeholder: re.Match[str]) -> str:
            html = str(self.md.htmlStash.rawHtmlBlocks[int(placeholder[1])])
            return (
                transcript.plain(html) if "<math" in html or "gp-long" in html else placeholder[0]
            )

        for element in root.iter():
            if re.fullmatch("h[1-6]", str(element.tag)) and (words := _heading(element, self.md)):
                element.attrib.setdefault("data-toc-label", escape(words, quote=False))
            for name, text in element.items():
                element.set(name, text and HTML_PLACEHOLDER_RE.sub(plain, text))


class Title(Treeprocessor):
    """A page's title is plain text too. Left to MkDocs, it would have x2 for x²."""

    def run(self, root: Element) -> None:
        if "mkdocs_extract_title" in self.md.treeprocessors:
            finder = self.md.treeprocessors["mkdocs_extract_title"]
            if getattr(finder, "title", None) and (words := _heading(root[0], self.md)):
                finder.title = escape(words, quote=False)  # type: ignore[attr-defined]


def _heading(element: Element, md: Markdown) -> str:
    """A heading as plain text, if it has a formula."""
    stash = md.htmlStash.rawHtmlBlocks
    held = HTML_PLACEHOLDER_RE.findall("".join(element.itertext()))
    if not any("<math" in str(stash[int(at)]) for at in held):
        return ""
    html = toc.render_inner_html(toc.remove_fnrefs(deepcopy(element)), md)
    return transcript.plain(re.sub(r'<a class="headerlink".*?</a>', "", html))
