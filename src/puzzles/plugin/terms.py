"""Words that explain themselves: `[vertex](term:)`, or `[vertices](term:vertex)`."""

from difflib import get_close_matches
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from puzzles.plugin.mistakes import Record

if TYPE_CHECKING:
    from puzzles.teaching.glossary import Term

_SCHEME = "term:"


class Terms(Treeprocessor):
    """Turns each such link into a marked word. `used` then has their entries, by name."""

    def __init__(self, md: Markdown, record: Record) -> None:
        super().__init__(md)
        self.record = record
        self.used: dict[str, Term] = {}

    def run(self, root: Element) -> None:
        self.used = {}
        links = [a for a in root.iter("a") if a.get("href", "").lower().startswith(_SCHEME)]
        known = _known(self.record.file.partition("/")[0]) if links else {}
        for link in links:
            address, words = link.attrib["href"], "".join(link.itertext())
            given = address[len(_SCHEME) :].strip()
            wanted = _plain(given or words)
            forms = wanted, wanted.removesuffix("s"), wanted.removesuffix("es")
            link.tag, link.attrib = "span", {}
            if found := next((known[form] for form in forms if form in known), None):
                name, term = found
                self.used[name] = term
                link.attrib = {"data-term": name, "title": term.sentence}
            else:
                [nearest] = get_close_matches(wanted, known, n=1, cutoff=0)
                typed = address if given else f"{words.rpartition(chr(10))[2]}]({address})"
                cause = f"no glossary has the term {wanted!r}; the nearest is (term:{nearest})"
                self.record.refuse(self.record.line_of(typed), cause)


class Definitions(Treeprocessor):
    """Ends the page with the entries that it uses, outside every question."""

    def __init__(self, md: Markdown, terms: Terms) -> None:
        super().__init__(md)
        self.terms = terms

    def run(self, root: Element) -> None:
        if self.terms.used:
            from puzzles.teaching import glossary

            html = str(glossary.definitions(self.terms.used))
            root[-1].tail = (root[-1].tail or "") + self.md.htmlStash.store(html)


def _known(folder: str) -> dict[str, tuple[str, "Term"]]:
    """Each word's first name and entry. Where puzzles share a word, the page's own puzzle wins."""
    from puzzles import _by_name
    from puzzles.teaching import glossary

    puzzles = sorted(_by_name.every().values(), key=lambda each: each.name != folder)
    known: dict[str, tuple[str, Term]] = {}
    for entries in *(each.glossary() for each in puzzles), glossary.common():
        for label, entry in entries.items():
            if isinstance(entry, glossary.Term):
                names = label.split(", ")
                known = {_plain(name): (names[0], entry) for name in names} | known
    return known


def _plain(words: str) -> str:
    return " ".join(words.lower().replace("-", " ").replace("%20", " ").split())
