"""What a teacher's copy holds: the lessons, a README, and the guides that need no repository."""

import posixpath
import re
from pathlib import Path

from markdown.extensions.toc import slugify

from puzzles import _site

_HERE = Path(__file__).parent
_GUIDES = "docs/contributing"

# These are about the package's source and tests, which a copy does not have.
_PAGES_LEFT_OUT = "architecture.md", "benchmarks.md", "exercises.md", "widgets.md"
_SECTIONS_LEFT_OUT = {"formats.md": ("The oldest browsers", "Stored formats")}

_LINK = re.compile(r"\[(?P<words>(?:`[^`\n]*`|[^][`])+)\]\((?P<to>[^)\s]+)\)")


def files(lessons: Path) -> dict[str, bytes]:
    """Each file of a copy, by its path. A link to something left out becomes its words."""
    parts = [lessons / part for part in _site.PARTS]
    sources = [path for part in parts for path in [part, *part.rglob("*")] if path.is_file()]
    found = {path.relative_to(lessons).as_posix(): path.read_bytes() for path in sources}
    pages = {name: _text(lessons / name) for name in found if name.endswith(".md")}

    gone = {f"{_GUIDES}/{name}" for name in _PAGES_LEFT_OUT}
    for name, titles in _SECTIONS_LEFT_OUT.items():
        guide = f"{_GUIDES}/{name}"
        for title in titles:
            cut = _section(pages[guide], title)
            pages[guide] = pages[guide].replace(cut, "")
            gone |= {f"{guide}#{slugify(each, '-')}" for each in re.findall(r"(?m)^#+ (.*)", cut)}
    index = f"{_GUIDES}/index.md"
    pages[index] = _text(_HERE / "index.md") + _section(pages[index], "Change a sentence")
    pages["README.md"] = pages[f"{_GUIDES}/publishing.md"] = _text(_HERE / "README.md")

    found |= {name: _unlinked(text, name, gone).encode() for name, text in pages.items()}
    return {name: content for name, content in found.items() if name not in gone}


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _section(page: str, title: str) -> str:
    """From a heading to the next that is as high."""
    start = re.search(rf"(?m)^(#+) {re.escape(title)}$", page)
    assert start, f"no heading {title!r}"
    end = re.compile(rf"(?m)^#{{1,{len(start[1])}}} ").search(page, start.end())
    return page[start.start() : end.start() if end else None]


def _unlinked(text: str, name: str, gone: set[str]) -> str:
    def replace(link: re.Match[str]) -> str:
        path, _, place = link["to"].partition("#")
        page = posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) if path else name
        return link["words"] if gone & {page, f"{page}#{place}"} else link[0]

    return _LINK.sub(replace, text)
