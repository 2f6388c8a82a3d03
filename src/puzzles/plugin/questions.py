"""Finds the questions in a parsed page: `? blanks`, and `ask`, `guess` and `explain` boxes.

unit   what one Check covers: a box, a table, a list item or a paragraph
was    the id that release 2 gave a question: a digest of its own words and code
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from hashlib import sha256
from html import escape
from itertools import takewhile
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions.toc import render_inner_html
from markdown.treeprocessors import Treeprocessor
from markdown.util import STX
from markupsafe import Markup

from puzzles.plugin import asked, editions, parts, running, sessions, slips
from puzzles.plugin.mistakes import Record, Refusal
from puzzles.plugin.slips import kind_of

_BLANK = re.compile(r"""\?\s+(?=[\w(\[{'"-]|[.+]\d)""")
_RECALL = re.compile(r"\?\s+guess\s+([\w-]+)")
_MOUNT = "<script>Ask.mount(document.currentScript.previousElementSibling)</script>"
_BOX = re.compile(r"(?i)[\s>*+:\d.-]*(!!!|\?\?\?\+?) *([\w-]+ +)*(ask|guess|explain)(?![\w-])")


class Questions(Treeprocessor):
    """Turns each unit into a question, and notes its card in the record."""

    def __init__(self, md: Markdown, record: Record) -> None:
        super().__init__(md)
        self.record = record

    def run(self, root: Element) -> None:
        self.boxes = boxes = [each for each in root.iter() if kind_of(each)]
        heads = [(line, text) for line, text in self.record.origins if _BOX.match(text)]
        self.box_lines = [line for line, _ in heads]
        self.parents = {child: parent for parent in root.iter() for child in parent}
        self.sequels: dict[Element, Element] = {}
        for box in boxes:
            self.part_at_rule(box)
        self.units = units = {box: list[Element]() for box in boxes}
        self.codes = {code: text for code in root.iter("code") if (text := self.asking(code))}
        for code, text in self.codes.items():
            if not _BLANK.match(text):
                if slips.is_stuck(text, among_questions=bool(boxes) or len(self.codes) > 1):
                    cause = f"mistyped blank `{text}`: put a space after the ?; {slips.AS_CODE}"
                    self.record.refuse(self.line(code), cause)
            elif recalled := _RECALL.fullmatch(text):
                self.record.recalls.append((recalled[1], self.line(code)))
                _become(code, "span", {"data-recall": recalled[1]})
            elif (unit := self.unit(code)) is not None:
                _become(code, "code", {}, escape(text, quote=False))  # as if never highlighted
                units.setdefault(unit, []).append(code)
            else:
                cause = "a blank stands in a sentence, a list item, a table or an !!! ask box"
                self.record.refuse(self.line(code), cause)
        box_heads = dict(zip(boxes, heads, strict=False))
        ends = sessions.last_lines(root, self.record)
        for unit in [each for each in root.iter() if each in units]:
            line, head = box_heads.get(unit) or (self.line((units[unit] or [unit])[0]), "")
            running.reach(self.record.file, ends[unit])
            try:
                slips.check_head(head)
                self.ask(unit, units[unit])
            except parts.Malformed as fault:
                self.record.refuse_once(self.find(fault.words, line), str(fault))
            except Refusal as refusal:
                self.record.refuse(line, str(refusal))

    def asking(self, code: Element) -> str:
        """Its text, if it was typed as `?…`. Between double backticks it is only code."""
        if self.parents[code].tag == "pre" or (code.text or " ")[0] not in ("?", STX):
            return ""
        text = parts.source(self.html(code))
        doubled = re.compile("`` ?" + re.escape(text).replace("\\ ", " +") + " ?``")
        shown = any(doubled.search(typed) for _, typed in self.record.origins if "``" in typed)
        return text if text.startswith("?") and not shown else ""

    def unit(self, code: Element) -> Element | None:
        around = list(self.ancestors(code))
        if any(re.fullmatch(r"h\d|summary|a", each.tag) for each in around):
            return None
        for each in around:
            if kind_of(each):
                return each
        for each in around:
            if each.tag == "table":
                return self.parents[each]
        inner = next((each for each in around if each.tag in ("p", "li", "dd")), None)
        return None if inner is None or inner.get("class") == "admonition-title" else inner

    def ancestors(self, element: Element) -> Iterator[Element]:
        while element in self.parents:
            yield (element := self.parents[element])

    def part_at_rule(self, box: Element) -> None:
        """What follows `---` in a box moves to a block of its own after it."""
        if (rule := box.find("hr")) is not None:
            then = Element("div", {"class": "gp-then"})
            at = list(box).index(rule)
            then.extend(box[at + 1 :])
            del box[at:]
            self.insert(then, after=box)
            self.sequels[box] = then
            self.parents |= dict.fromkeys(then, then)

    def insert(self, new: Element, after: Element) -> None:
        self.parents[new] = parent = self.parents[after]
        parent.insert(list(parent).index(after) + 1, new)

    def ask(self, unit: Element, blanks: list[Element]) -> None:
        kind = kind_of(unit)
        if kind == "explain" and not len(self.sequels.get(unit, [])):
            if not unit.findtext("*", "").endswith("?") and "Hint:" not in self.html(unit):
                return  # a box of the author's own, which happens to have this name
            raise Refusal("an explanation needs --- and then a model answer, indented in its box")
        if unit.tag == "details":
            raise Refusal(f"a question cannot be folded: write !!! {kind}")
        if kind and any(each in self.boxes for each in self.ancestors(unit)):
            raise Refusal("this box is inside another question: indent it less, or put --- first")
        found = self.take_parts(unit, blanks) if kind else []
        self.check_around(unit, ticks=any(part.bracket == "[" for part in found))
        html = self.html(unit)
        codes = [self.codes[code][1:].strip() for code in blanks]
        written = asked.read(kind, codes, found, " data-widget=" in html, self.record.file)
        was = self.identify(written.name or _own_words(html, bool(kind)) + written.option_words)
        made = asked.make(was, written)
        for code, gap in zip(blanks, made.gaps, strict=True):
            _become(code, "span", {}, self.md.htmlStash.store(str(gap)))
        if kind == "guess":
            self.record.guesses.add(written.name)
        root = unit if kind else self.wrap(unit)
        title = root.find("p[@class='admonition-title']")
        if title is not None:
            title.set("class", "gp-asking")
        root.attrib = {
            "class": "gp-ask" + " gp-boxed" * bool(kind),
            "data-ask": made.kind,
            "data-was": was,
            "role": "group",
            "aria-label": "Prediction" if kind == "guess" else "Question",
        }
        if any("tabbed-" in each.get("class", "") for each in self.ancestors(unit)):
            root.set("data-tabbed", "")
        SubElement(root, "div").text = self.md.htmlStash.store(str(made.foot))
        tail, root.tail = root.tail or "", None
        self.record.uses += made.uses
        id = editions.identify(self.record.file, self.html(root), written.name, self.record.cards)
        root.set("data-exercise", id)
        self.record.cards[id] = self.html(_holding(root))
        if kind == "explain":
            self.sequels[unit].set("class", "gp-then gp-model")
            model = f'<div class="gp-told gp-model">{self.html(self.sequels[unit])}</div></div>'
            self.record.cards[id] = self.record.cards[id].rstrip().removesuffix("</div>") + model
        root.tail = self.md.htmlStash.store(_MOUNT) + tail * bool(tail.strip())

    def wrap(self, unit: Element) -> Element:
        """A new element round a paragraph, a table, or a list item up to its next question."""
        root = Element("div")
        if unit.tag in ("li", "dd"):
            root.text, unit.text = unit.text, None
            own = list(takewhile(lambda child: not self.has_question(child), unit))
            root.extend(own)
            unit[: len(own)] = [root]
        else:
            self.insert(root, after=unit)
            self.parents[unit].remove(unit)
            root.append(unit)
        return root

    def has_question(self, element: Element) -> bool:
        return any(each in self.units for each in element.iter())

    def take_parts(self, box: Element, blanks: list[Element]) -> list[parts.Part]:
        """The options, hints and replies of a box, which leave it. What stays must hold none."""
        lists = [each for each in box if each.tag in ("ul", "ol")]
        items = {item: self.html(item) for listed in lists for item in listed}
        order = {each: at for at, each in enumerate(box.iter())}
        options = [item for item, html in items.items() if parts.is_option(html)]
        answered = order[(blanks[-1:] or options or [box])[0]]
        found: list[parts.Part] = []
        for child in list(box):
            if child in lists:
                early = sum(order[item] < answered for item in child)
                sorted_out = parts.sort([items[item] for item in child], early, child.tag == "ol")
                found += filter(None, sorted_out)
                child[:] = [item for item, part in zip(child, sorted_out, strict=True) if not part]
                if not len(child):
                    box.remove(child)
                    continue
            if child.get("class") != "admonition-title":
                late = found and child not in lists and order[child] > answered
                parts.refuse_stray(parts.LATE if late else parts.LOOSE, text := self.typed(child))
                if options:
                    parts.refuse_stray(parts.UNLISTED, text)
        return found

    def check_around(self, unit: Element, ticks: bool) -> None:
        """Refuse a part that has fallen out of its box, or that never had one."""
        siblings = list(self.parents[unit])
        near = takewhile(
            lambda each: not kind_of(each) and not re.fullmatch(r"h\d", each.tag),
            siblings[siblings.index(unit) + 1 :][:2],
        )
        where = "indent it by four spaces in an !!! ask box, before any ---"
        for each in [*[unit] * (not kind_of(unit)), *near]:
            parts.refuse_stray(parts.LISTED, text := self.typed(each), where)
            if ticks:
                parts.refuse_stray(parts.TICK, text, where)

    def typed(self, element: Element) -> str:
        """Its lines, apart from any box within it and any HTML that a block printed."""
        if kind_of(element):
            return ""
        if any(map(kind_of, element.iter())):
            return "\n".join(map(self.typed, element))
        html = self.html(_holding(element))
        return "" if "<!--block--><" in html else parts.typed(html)

    def identify(self, words: str) -> str:
        """The same question asked twice on a page gets two ids."""
        while True:
            id = "ask." + sha256(f"{self.record.file} {words}".encode()).hexdigest()[:8]
            if not any(id in card for card in self.record.cards.values()):
                return id
            words += " again"

    def html(self, element: Element) -> str:
        return render_inner_html(element, self.md) if element.text or len(element) else ""

    def line(self, code: Element) -> int:
        words = "`" + self.codes.get(code, "")
        origins = [(line, " ".join(text.split())) for line, text in self.record.origins]
        whole = (line for line, text in origins if words + "`" in text)
        begun = (line for line, text in origins if "`?" in text and words[:12] in text)
        return next(whole, 0) or next(begun, self.record.first_line)

    def find(self, words: str, start: int) -> int:
        """The line from `start` to the next box that has these words, or else is most like them."""
        end = min((line for line in self.box_lines if line > start), default=start + 100)
        words = words.partition("\n")[0][:200]

        def likeness(origin: tuple[int, str]) -> tuple[bool, float]:
            text = origin[1].strip()[:200]
            return words in text, SequenceMatcher(None, words, text, autojunk=False).ratio()

        near = [origin for origin in self.record.origins if start <= origin[0] < end]
        typed = dict(reversed(near))  # a line comes before its expressions' results
        return max(sorted(typed.items()), key=likeness, default=(start, ""))[0]


def _become(element: Element, tag: str, attributes: dict[str, str], text: str = "") -> None:
    element.tag, element.attrib, element.text = tag, attributes, text


def _holding(element: Element) -> Element:
    holder = Element("div")
    holder.append(element)
    return holder


def _own_words(html: str, boxed: bool) -> str:
    """A box's title, and each sentence or table row that has a blank."""
    html = re.sub(r"(?s)<(svg|script|figure)\b.*?</\1>", "", html)
    pieces = re.split(r"</p>|</tr>|</li>|(?<=[.?!])\s+(?![^<]*</code>)", html)
    title = html.partition("</p>")[0] * boxed
    return Markup(title + "".join(piece for piece in pieces if "<code>?" in piece)).striptags()
