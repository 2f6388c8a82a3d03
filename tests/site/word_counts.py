"""The words that a reader meets between things to do. Run it on a built site to print them all."""

import json
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

VOID = {"br", "hr", "img", "input", "link", "meta", "wbr"}
UNREAD = {"script", "style", "svg", "details", "legend", "pre", "template"}


class Stretches(HTMLParser):
    """`words` has the length of each stretch: before the first thing to do, and after each."""

    def __init__(self, html):
        super().__init__()
        self.words, self.open = [0], []
        article = re.search(r"(?s)<article.*</article>", html)[0].partition('<h2 id="your-turn"')[0]
        article = re.sub(r"(?s)<math.*?</math>", "formula", article)
        self.feed(article)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        hidden = tag in UNREAD or given.get("class") in ("gp-lesson-head", "gp-told")
        moves = "data-widget" in given or "data-live" in given
        played = moves and not any(asks == "widget" for _, asks in self.open)
        if tag not in VOID:
            asks = given.get("data-ask", "played" * played)
            self.open.append((hidden or moves, asks))

    def handle_endtag(self, tag):
        if tag not in VOID and self.open.pop()[1] and not any(hidden for hidden, _ in self.open):
            self.words.append(0)

    def handle_data(self, data):
        if not any(hidden for hidden, _ in self.open):
            self.words[-1] += sum(bool(re.search(r"\w", word)) for word in data.split())


def lessons(site):
    """The path, in order."""
    return json.loads((site / "assets/path.js").read_text().partition("=")[2].rstrip(";\n"))


def counts(page):
    """The longest stretch, and the words in all."""
    words = Stretches(page.read_text(encoding="utf-8")).words
    return max(words), sum(words)


if __name__ == "__main__":
    site = Path(sys.argv[1])
    print("| Lesson | Longest stretch | In all |\n|---|--:|--:|")
    for lesson in lessons(site):
        print(
            "|", " | ".join(map(str, [lesson["address"], *counts(site / lesson["address"])])), "|"
        )
