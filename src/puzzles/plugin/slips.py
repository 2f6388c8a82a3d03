"""Slips in the layout of a question. A missing empty line is understood, and the rest refused."""

import re
from difflib import SequenceMatcher
from xml.etree.ElementTree import Element

from markdown.blockprocessors import BlockProcessor

from puzzles.plugin import parts, scope
from puzzles.plugin.mistakes import Refusal
from puzzles.plugin.tree import Guard

AS_CODE = "to show it as code, use double backticks"
_KINDS = {"ask": 0.65, "guess": 0.65, "explain": 0.85}  # and how like each a misspelling is
_OTHER_BOXES = {"task", "explainer", "explained"}
_RULE = re.compile(r"(?m)^ {0,3}(?:(?:-{2,}|[–—]+) *$|-{3,} +(?=[^\s|:-]))")
_LOPSIDED = re.compile(r"(?<!`)``\? [^`\n]+`(?!.*``)(?!`)")
_PAST_LAST_CELL = re.compile(r"(?m)^\|.*\| +(?=- \S[^|\n]{9,}$)")  # which Markdown would drop
_ITEM = re.compile(r"\n* {0,3}([-*+]|\d+\.) ")
_WORKED = r"[a-zA-Z_][\w.]*\(|[-(\d][\d (]*[-+*/][-+*/\d ()]*$|guess \w"
_UNREAD = re.compile(r"(?m)`\? |^ *--- *$|^ *(!!!|\?\?\?) *(ask|guess|explain)\b")


def kind_of(element: Element) -> str:
    """`ask`, `guess` or `explain` for a question's box."""
    return next((kind for kind in _KINDS if kind in _classes(element)), "")


def _classes(element: Element) -> list[str]:
    classes = element.get("class", "").split()
    return classes if "admonition" in classes or element.tag == "details" else []


def check_head(line: str) -> None:
    """Markdown takes a title without quotes for a list of classes, and shows none of it."""
    if re.search(r"(?i)\b(ask|guess|explain) +[\w -]*\w *$", line) and '"' not in line:
        raise Refusal('put the title between quotes: !!! ask "Title"')


def is_stuck(code: str, among_questions: bool) -> bool:
    """Whether `?code` lacks only its space to be a blank. `?1` and `?.f()` have other uses."""
    name = re.match(r"\?\W? ?(\w+)\.\w", code)
    number = among_questions and re.fullmatch(r"\?\d+", code)
    stray = r"\W? ?" * among_questions
    worked = re.match(rf"\?{stray}(?:{_WORKED})", code)
    return bool((name and name[1] in scope.package_names()) or number or worked)


class Spacing(BlockProcessor):
    """In a box, a list of parts and `---` need no empty line before them."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(kind_of(parent)) and _spaced(block) != [block]

    def run(self, parent: Element, blocks: list[str]) -> None:
        blocks[:1] = _spaced(blocks[0])


def _spaced(block: str) -> list[str]:
    if rule := _RULE.search(block):
        pieces = [block[: rule.start()], "---", block[rule.end() :]]
    elif row := _PAST_LAST_CELL.search(block):
        pieces = [block[: row.end()], block[row.end() :]]
    elif not _ITEM.match(block) and (first := parts.OPENING.search(block)):
        pieces = [block[: first.start()], block[first.start() :]]
    else:
        return [block]
    return [piece.strip("\n") for piece in pieces if piece.strip()]


class Unread(Guard):
    """Refuses a question, or a piece of one, that an indent or a spelling keeps from being read."""

    def run(self, root: Element) -> None:
        self.walk(root, boxed=False)
        source = "\n".join(text for _, text in self.record.origins)
        if blank := _LOPSIDED.search(source):
            self.refuse(blank[0], f"mistyped blank {blank[0]}: put one backtick at each end")

    def walk(self, parent: Element, boxed: bool) -> None:
        for at, child in enumerate(parent):
            if child.tag == "pre":
                self.listing(child, boxed, parent[max(0, at - 2) : at])
            elif not kind_of(child) and not boxed:
                self.unboxed(child)
            self.walk(child, boxed or bool(kind_of(child)))

    def listing(self, pre: Element, boxed: bool, before: list[Element]) -> None:
        text = "".join(pre.itertext()).replace("&gt;", ">")
        by_box = boxed or any(map(kind_of, before))
        by_blank = any(re.search(r"(?<!`)(?<!`` )`\? ", each.text or "") for each in before)
        found = (by_box or by_blank) and (parts.LISTED.search(text) or parts.TICK.search(text))
        if found := found or (by_box and _UNREAD.search(text)):
            line = text[found.start() :].strip().partition("\n")[0]
            cause = "this would be shown as code: indent all of a box by four spaces, and no more"
            self.refuse(line, cause)
        elif by_box and not boxed and before[-1].tag == "hr":
            self.refuse(text.partition("\n")[0], "indent the --- above this by four spaces")

    def unboxed(self, element: Element) -> None:
        """Options outside a box would show which is right."""
        items = _items(element) if element.tag == "ul" else ""
        marked = re.search(r"(?m)^- (\(([xX]|`.*`)\) .*)", items)
        if marked and re.search(r"(?m)^- \( \) ", items):
            self.refuse(marked[1], 'options belong in a box: indent them under !!! ask "Title"')
        names = [name for name in _classes(element) if name != "admonition"]
        for name in sorted({*names, " ".join(names)} - _OTHER_BOXES):
            for kind, likeness in _KINDS.items():
                if SequenceMatcher(None, kind, name).ratio() >= likeness and _asks(element, kind):
                    cause = f"no box is called {name}: write !!! {kind}"
                    self.record.refuse_once(self.line_of_box(name), cause)
                    return

    def line_of_box(self, name: str) -> int:
        """Where the box opens. Its name may also be a word of an earlier sentence."""
        head = re.compile(rf'(?i)(!!!|\?\?\?)[^"]*(?<!\w){re.escape(name)}(?!\w)')
        lines = (line for line, text in self.record.origins if head.search(text))
        return next(lines, self.record.first_line)


def _asks(box: Element, kind: str) -> bool:
    """Whether a box holds what a question of this kind would."""
    listed = parts.OPENING.search("\n".join(map(_items, box.iter("ul"))))
    ruled = kind == "explain" and box.find("hr") is not None
    return bool(listed or ruled or "`? " in "".join(box.itertext()))


def _items(listed: Element) -> str:
    return "\n".join("- " + "".join(item.itertext()).strip() for item in listed)
