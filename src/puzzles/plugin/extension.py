"""The Markdown extension: runs fences, fills in expressions and sets formulas. Knows no MkDocs.

markdown-exec runs each block. Printed Markdown is spliced into the page before the page is parsed,
and printed HTML is put aside until afterwards. So printed text shares the page's ids, references
and guards. Only a block that asks for ids of its own, or to stay out of the table of contents, is
converted apart, by markdown-exec.
"""

import re
from collections.abc import Callable
from typing import Any

import markdown_exec
from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markupsafe import Markup

from puzzles.plugin import fences, inline, keystrokes, running, slips, terms
from puzzles.plugin.mistakes import Record, Refusal
from puzzles.plugin.questions import Questions
from puzzles.plugin.tree import Indents, Leftovers, Tables

_BLOCK = Markup("<!--block-->")  # Markdown puts no <p> around HTML that starts with a comment


class PuzzlesExtension(Extension):
    """Set `record` before making a page's Markdown instance, and read its mistakes afterwards."""

    def __init__(self) -> None:
        super().__init__()
        self.record = Record("page.md")

    def extendMarkdown(self, md: Markdown) -> None:
        md.ESCAPED_CHARS.append("$")
        # After whitespace is normalised (30), and before fences are highlighted (25).
        md.preprocessors.register(expander := _Expander(md, self.record), "puzzles", 28)
        filler = inline.Inline(md, self.record, expander.typed, expander.place)
        # On either side of raw HTML (20).
        md.preprocessors.register(filler.before, "puzzles-before", 20.5)
        md.preprocessors.register(filler.after, "puzzles-after", 19.5)
        md.parser.blockprocessors.register(slips.Spacing(md.parser), "puzzles-spacing", 110)
        # Before indented code is highlighted (30), and inline markup is parsed (20).
        strays = keystrokes.Keystrokes(md, self.record, expander.typed)
        md.treeprocessors.register(strays, "puzzles-keystrokes", 36)
        md.treeprocessors.register(slips.Unread(md, self.record), "puzzles-unread", 34)
        md.treeprocessors.register(Indents(md, self.record), "puzzles-indents", 35)
        md.treeprocessors.register(filler, "puzzles-inline", 32)
        md.treeprocessors.register(inline.Attributes(md), "puzzles-attributes", 7)
        md.treeprocessors.register(inline.Title(md), "puzzles-title", 0.5)  # after MkDocs' own (1)
        md.treeprocessors.register(Leftovers(md, self.record), "puzzles-leftovers", 15)
        md.treeprocessors.register(marker := terms.Terms(md, self.record), "puzzles-terms", 14)
        md.treeprocessors.register(terms.Definitions(md, marker), "puzzles-definitions", 2)
        md.treeprocessors.register(Tables(md), "puzzles-tables", 4)
        md.treeprocessors.register(Questions(md, self.record), "puzzles-questions", 3)
        md.postprocessors.register(inline.Unshield(md), "puzzles-unshield", 5)


class _Expander(Preprocessor):
    def __init__(self, md: Markdown, record: Record) -> None:
        super().__init__(md)
        self.record = record
        self.typed: list[tuple[int, str]] = []

    def run(self, lines: list[str]) -> list[str]:
        self.typed.clear()
        record = self.record
        self.md.parser.blockprocessors.deregister("arithmatex-block", strict=False)  # ours first
        if "excerpt" not in self.md.treeprocessors:  # a blog's index moves its own links
            self.md.treeprocessors.deregister("relpath", strict=False)  # `links` does this for all
        if record.block_line or record.origins:  # a block's output, or a docstring
            return self.expand(lines, lambda _: record.block_line)
        return self.expand(lines, lambda offset: record.first_line + offset)

    def expand(self, lines: list[str], line_at: Callable[[int], int]) -> list[str]:
        """`line_at` turns a position among these lines into a line number in the page's file."""
        done: list[str] = []
        try:
            for part in fences.split(lines):
                if isinstance(part, fences.Prose):
                    done += self.prose(part, line_at)
                else:
                    made = self.fence(part, line_at)
                    done += [part.margin + line if line else part.margin.rstrip() for line in made]
        except Refusal as refusal:
            self.record.refuse(line_at(refusal.offset), str(refusal))
        return done

    def prose(self, part: fences.Prose, line_at: Callable[[int], int]) -> list[str]:
        numbered = [
            (line_at(at), text) for at, text in enumerate(part.text.split("\n"), part.start)
        ]
        self.record.origins += numbered
        self.typed += numbered
        return inline.shielded(part.text).split("\n")

    def fence(self, fence: fences.Fence, line_at: Callable[[int], int]) -> list[str]:
        line = line_at(fence.start)
        given: dict[str, str] = {}
        try:
            given = fences.options(fence)
            if "exec" not in given:
                self.record.origins += [(line, fence.header)] * ("mermaid" in fence.header)
                return fences.listing(fence)
            return ["", *self.block(fence, given, line), ""]
        except Refusal as refusal:
            name = f"block {given['id']!r}: " if "id" in given else ""
            self.record.refuse(line_at(fence.start + refusal.offset), f"{name}{refusal}")
            return []

    def block(self, fence: fences.Fence, given: dict[str, str], line: int) -> list[str]:
        """The lines that stand for a block that runs. The options are markdown-exec's."""
        options: dict[str, Any] = {}
        markdown_exec.validator(fence.language, dict(given), options, {}, self.md)
        running.reach(self.record.file, line)
        output = running.printed(fence, options, self.record.file, self.md)
        tagged = fence.language == "python" and re.match(r"\s*<(?!class ')", output)
        listed = options["result"] or options["source"] == "console"
        if (options["html"] or tagged) and not listed:
            text = _laid_out(fence, options, self.place(_BLOCK + Markup(output), line))
            return self.expand(text.split("\n"), lambda _: line)
        text = _laid_out(fence, options, output)
        prefix = options["id_prefix"]
        if prefix is None and options["id"]:
            prefix = options["id"] + "-"
        if options["update_toc"] and not prefix:
            lines = self.expand(
                re.sub(r"(?m)^ +$", "", text.expandtabs(4)).split("\n"), lambda _: line
            )
            return [self.place(_BLOCK, line), "", *lines]
        outer, self.record.block_line = self.record.block_line, line
        converter = markdown_exec.MarkdownConverter(self.md, update_toc=options["update_toc"])
        html = converter.convert(text, id_prefix=prefix)
        self.record.block_line = outer
        return [self.place(html, line)]

    def place(self, result: str, line: int) -> str:
        """Note which line a result came from. Markup is put aside, and a placeholder given."""
        stand_in = self.md.htmlStash.store(str(result)) if isinstance(result, Markup) else result
        self.record.origins += [(line, str(result)), (line, stand_in)]
        return stand_in


def _laid_out(fence: fences.Fence, options: dict[str, Any], output: str) -> str:
    """A block's output as Markdown, with its code if `source` asks for it."""
    if options["result"] and options["source"] != "console":
        output = markdown_exec.code_block(options["result"], output, exec="0")
    if not options["source"]:
        return output
    try:
        return markdown_exec.add_source(
            source=fence.source,
            location=options["source"],
            output=output,
            language=fence.language,
            tabs=options["tabs"],
            result=options["result"],
            **options["extra"] | {"exec": "0"},
        )
    except ValueError as error:
        raise Refusal(
            "mistyped fence: source= is above, below, block, console, tabbed-left or tabbed-right, "
            'and tabs are named as in tabs="Code|Result"'
        ) from error
