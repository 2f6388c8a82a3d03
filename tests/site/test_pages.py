"""What must hold of every built page, read without a browser."""

import gzip
import json
import re
from collections import Counter
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted(
    path.relative_to(ROOT / "docs").with_suffix(".html").as_posix()
    for path in (ROOT / "docs").rglob("*.md")
)
LESSONS = [name for name in PAGES if not name.startswith("contributing/")]


class Page(HTMLParser):
    """A page's tags, each as (name, attributes), and the text of its article outside code."""

    def __init__(self, path):
        super().__init__()
        self.html, self.tags = path.read_text(encoding="utf-8"), []
        self.feed(self.html)
        article = re.search(r"<article.*</article>", self.html, re.DOTALL)[0]
        self.article = re.sub(r"(?s)<(script|style|pre|code)\b.*?</\1>", "", article)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def loads(self):
        for tag, attributes in self.tags:
            if tag == "link" and attributes["rel"] not in ("canonical", "prev", "next"):
                yield attributes["href"]
            if "src" in attributes:
                yield attributes["src"]


read = cache(Page)


@cache
def gzipped(path):
    return len(gzip.compress(path.read_bytes(), 6))


@pytest.mark.parametrize("name", PAGES)
def test_a_page_loads_only_the_sites_own_files_by_relative_addresses(site, name):
    for address in read(site / name).loads():
        assert not re.match(r"/|\w+:", address)
        assert ((site / name).parent / unquote(urlsplit(address).path)).is_file()


@pytest.mark.parametrize("name", PAGES)
def test_a_page_loads_materials_script_the_ordinary_way(site, name):
    page = read(site / name)
    assert sum("/javascripts/bundle." in address for address in page.loads()) == 1
    assert not any("blocking" in attributes for _, attributes in page.tags)


def test_no_stylesheet_asks_another_host(site):
    for sheet in site.rglob("*.css"):
        assert not re.search(r"""(url\(|@import)\s*["']?(https?:)?//""", sheet.read_text()), sheet


@pytest.mark.parametrize("name", PAGES)
def test_ids_are_unique(site, name):
    ids = Counter(
        attributes["id"] for _, attributes in read(site / name).tags if "id" in attributes
    )
    assert [id for id, count in ids.items() if count > 1] == []


@pytest.mark.parametrize("name", PAGES)
def test_figures_have_captions_and_pictures_have_descriptions(site, name):
    article = read(site / name).article
    captions = re.findall(r"(?s)<figcaption[^>]*>(.*?)</figcaption>", article)
    assert len(captions) == article.count("<figure")
    assert all(caption.strip() for caption in captions)
    for picture in re.findall(
        r"<(?:svg|img)\b[^>]*>", re.sub(r'(?s)rel="edit">.*?</a>', "", article)
    ):
        assert re.search(r'aria-hidden="true"|(aria-label|alt)="\S+ \S', picture), picture


@pytest.mark.parametrize("name", PAGES)
def test_no_source_is_published(site, name):
    text = re.sub(r"<[^>]*>", "", read(site / name).article)
    assert not re.findall(r"```|exec=|Traceback|`=|\\[a-z]+\{|\x02|<\w+ object at", text)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_weighs_at_most_250_kb_without_the_search_index(site, name):
    page = read(site / name)
    files = {site / name, *((site / name).parent / unquote(address) for address in page.loads())}
    files |= {*site.glob("assets/javascripts/workers/search.*.min.js")}
    if "<math" in page.html:
        files.add(site / "assets/fonts/math.woff2")
    assert sum(map(gzipped, files)) <= 250_000


def test_the_search_index_weighs_at_most_100_kb(site):
    """Material fetches it in the background, and one copy serves every page."""
    assert gzipped(site / "search/search_index.json") <= 100_000


def test_no_published_address_is_lost(site):
    """Teachers keep links. Add new pages to the list; never take one off."""
    kept = (Path(__file__).parent / "addresses.txt").read_text().split()
    assert kept
    assert [address for address in kept if not (site / address).is_file()] == []


def test_search_finds_lessons_and_no_folded_answer(site):
    index = json.loads((site / "search/search_index.json").read_text(encoding="utf-8"))
    assert {entry["location"].split("#")[0] for entry in index["docs"]} >= {"layouts/question.html"}
    checked = 0
    for name in LESSONS:
        found = " ".join(e["text"] for e in index["docs"] if e["location"].split("#")[0] == name)
        article = read(site / name).article
        folded = re.compile(r"(?s)<details(?![^>]* open).*?</details>")
        in_the_open = folded.sub("", article)
        for words in re.findall(r"<p>([\w ,.]{40,})", "".join(folded.findall(article))):
            assert words not in found or words in in_the_open
            checked += 1
    assert checked
