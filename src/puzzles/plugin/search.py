"""What the search index may see of a page: no picture, widget, fold or tempting argument.

Material honours `data-search-exclude` only up to the first inner element of the same name, and is
slow to read large pictures. So it is handed a page with those parts already cut out.
"""

import re

from puzzles.plugin import running, transcript
from puzzles.plugin.mistakes import Record, Refusal

_UNSEEN = re.compile(
    r"<(?P<always>svg|script|style|template|details(?![^>]*\sopen\b))\b[^>]*>"
    r'|<(?P<wrong>div) class="admonition tempting">'
    r"|<(?P<marked>[a-z][\w-]*)\s(?:[^>]*\s)?(?:data-search-exclude|data-widget|hidden)[=\s>][^<]*"
)
_SIZE = re.compile(
    r"<[^>]*>|\b(\d+|[mn])\s*(?:[x×*]|-?by-?)\s*(\d+|[mn])\b(?!<sup>)", re.IGNORECASE
)


def searchable(html: str) -> str:
    """The page without the parts that are not to be found."""
    kept = []
    at = 0
    while found := _UNSEEN.search(html, at):
        kept.append(html[at : found.start()])
        at = (
            _end(html, found["always"] or found["wrong"] or found["marked"], found.start())
            or found.end()
        )
    return sizes(transcript.readable(" ".join([*kept, html[at:]])))


def sizes(html: str) -> str:
    """3x3, 3 x 3 and 3 by 3 all as 3×3, outside tags. kit.js does the same to what is typed."""
    return _SIZE.sub(lambda found: f"{found[1]}×{found[2]}" if found[1] else found[0], html)


def keywords(written: object, record: Record) -> list[str]:
    """The words after `keywords:` in a page's front matter, with their expressions filled in."""
    words = re.findall(r"`= [^`]*`|[^,\s][^,]*", written) if isinstance(written, str) else written
    found = [str(word).strip() for word in words] if isinstance(words, list) else []
    try:
        return [
            str(running.value(w[2:-1].strip(), record.file)) if w[:2] == "`=" else w for w in found
        ]
    except Refusal as refusal:
        record.refuse(1, f"in the front matter, keywords: {refusal}")
        return []


def _end(html: str, name: str, start: int) -> int | None:
    """Where the element that opens at `start` ends; None if it has no closing tag."""
    depth = 0
    for tag in re.compile(rf"<(/?){name}(?=[\s>])[^>]*>").finditer(html, start):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return tag.end()
    return None
