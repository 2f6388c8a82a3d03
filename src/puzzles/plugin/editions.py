"""What makes a question the same one after its page is edited. answering/editions.js uses it.

meaning    a digest of a question's kind and right answers. A choice has two: its right options
           by their words, and by their places in the source
likeness   32 bits of its words, few of which change when few of the words do
spelling   a digest of its options, if any: work holds their words, so it is copied when they change
id         `ask.`, likeness and spelling, then a dot before each meaning. Questions that share a
           meaning are the same, and likeness only tells apart those of one page
row        what is needed to mark a question once it has gone
edition    a lesson's rows, in order
"""

import json
import re
from collections.abc import Container, Mapping
from functools import cache
from hashlib import sha256
from html import unescape
from pathlib import Path
from typing import Any
from zlib import crc32

from markupsafe import Markup

Row = dict[str, Any]

_UNSPOKEN = re.compile(r'(?s)<(script|svg|details)\b.*?</\1>|<b class="gp-told">.*?</b>')
_FIELD = re.compile(r"<(?:input|textarea)\b[^>]*>")


def identify(page: str, card: str, name: str, taken: Container[str]) -> str:
    """A question's id. Its `name`, if it has one, stands for its words."""
    meanings = ".".join(_digest([page, each]) for each in _meanings(card))
    options = _marking(card)["options"]
    spelling = _digest(options) if options else ""
    likeness = _likeness(name or Markup(_UNSPOKEN.sub("", card)).striptags())
    while (id := f"ask.{likeness:08x}{spelling}.{meanings}") in taken:
        likeness = (likeness + 1) % 2**32
    return id


def edition(cards: Mapping[str, str], folded: Container[str]) -> list[Row]:
    """A row for each card. `was` is the id that release 2 would give it."""
    return [
        {"id": id, "was": _attribute(card, "data-was") or id, "optional": id in folded}
        | _marking(card)
        for id, card in cards.items()
    ]


@cache
def released() -> dict[str, list[Row]]:
    """The editions of release 2, whose saved work and hand-ins do not say what was asked."""
    table: dict[str, list[Row]] = {}
    for line in Path(__file__).with_name("release-2.jsonl").read_text("utf-8").splitlines():
        page, row = json.loads(line)
        table.setdefault(page, []).append(row)
    return table


def _marking(card: str) -> Row:
    card = card.partition('<div class="gp-told gp-model">')[0]
    task = json.loads(re.findall(r'(?s)<script type="application/json">(.*?)</script>', card)[-1])
    fields = [(_attribute(each, "type") or "text", each) for each in _FIELD.findall(card)]
    ticks = [_attribute(each, "value") for type, each in fields if type in ("radio", "checkbox")]
    return {
        "kind": task["kind"],
        "answer": task["answer"],
        "boxes": [_attribute(each, "name") for type, each in fields if type == "text"],
        "options": task.get("options", ticks),
        "one": any(type == "radio" for type, _ in fields),
    }


def _meanings(card: str) -> list[object]:
    match _marking(card):
        case {"kind": "choice", "answer": right, "options": options, "one": one}:
            return [[one, sorted(right)], [one, sorted(map(options.index, right))]]
        case {"kind": "numbers", "answer": by_label}:
            return [list(by_label.values())]
        case {"kind": "widget"}:
            return [["widget", _attribute(card, "data-id")]]
        case other:
            return [[other["kind"], other["answer"]]]


def _digest(data: object) -> str:
    return sha256(json.dumps(data).encode()).hexdigest()[:5]


def _likeness(words: str) -> int:
    """Charikar's similarity hash: each bit is the majority's, over every three letters in a row."""
    bits = "".join(f"{crc32(words[at : at + 3].encode()):032b}" for at in range(len(words)))
    return sum(1 << bit for bit in range(32) if 2 * bits[31 - bit :: 32].count("1") > len(words))


def _attribute(html: str, name: str) -> str:
    found = re.search(f' {name}="([^"]*)"', html)
    return unescape(found[1]) if found else ""
