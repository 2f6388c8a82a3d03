"""Passes over a parsed page: two find markup that did not take, and one lets tables scroll."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from puzzles.plugin.fences import AS_TYPED
from puzzles.plugin.mistakes import Record

_UNPARSED = {
    r"(?<![\w\]])\[[^\]\n]+\]\[[a-zA-Z][\w -]+\]": "broken link {}: that reference is not defined",
    r"\]\([^\s)]*|\] \([\w./-]+\.md": "broken link …{}: write [text](address)",
    r"(?m)^(!!!|\?\?\?)\+? ?\w+": 'mistyped box {}: write !!! kind "Title", after an empty line',
    r"`\?[ \w]|(?<![^\s(']{2})\? [^`\n]*`": "mistyped blank {}: put a backtick at each end",
    r"(?<![^\s('])= (\d|[a-z_]+[.(])[^`\n]*`": "mistyped expression {}: put a backtick at each end",
}
_AS_TEXT = "if it is only text, put it between backticks"


class Guard(Treeprocessor):
    """A pass that changes nothing, and may refuse."""

    def __init__(self, md: Markdown, record: Record) -> None:
        super().__init__(md)
        self.record = record

    def refuse(self, text: str, cause: str) -> None:
        self.record.refuse_once(self.record.line_of(text), cause)


class Indents(Guard):
    """Refuses anything computed that an indent has turned into a listing."""

    def run(self, root: Element) -> None:
        for listing in root.iterfind(".//pre/code"):
            if computed := HTML_PLACEHOLDER_RE.search(listing.text or ""):
                self.refuse(
                    computed[0], f"this is indented too far, so it would be a listing; {AS_TYPED}"
                )


class Leftovers(Guard):
    """Refuses markup that would be published as text."""

    def run(self, root: Element) -> None:
        texts = [element.text for element in root.iter() if element.tag != "code"]
        for text in filter(None, texts + [element.tail for element in root.iter()]):
            for pattern, cause in _UNPARSED.items():
                if found := re.search(pattern, text):
                    self.refuse(found[0], f"{cause.format(found[0])}; {_AS_TEXT}")


class Tables(Treeprocessor):
    """Puts each Markdown table in a box that the arrow keys can scroll."""

    def run(self, root: Element) -> None:
        for parent in root.findall(".//table/.."):
            for at, table in enumerate(parent):
                if table.tag == "table":
                    box = {"class": "gp-scroll gp-prose-table", "role": "group", "tabindex": "0"}
                    parent[at] = Element("div", box | {"aria-label": "Table"})
                    parent[at].append(table)
        for heading in root.iter("th"):
            if not heading.text and not len(heading):
                heading.tag = "td"  # a screen reader would announce a blank heading
