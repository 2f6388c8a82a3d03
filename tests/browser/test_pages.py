"""Every page, in a browser. `visit` also fails on a console error or a request to another host."""

import subprocess
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .overlap import WORDS_ON_PICTURES

DOCS = Path(__file__).parents[2] / "docs"
PAGES = sorted(
    page.relative_to(DOCS).with_suffix(".html").as_posix() for page in DOCS.rglob("*.md")
)
FIRST_IN_FOLDER = {Path(path).parent: path for path in reversed(PAGES)}.values()

UNFOLD = """async () => {
    if (typeof Lesson !== "undefined") Lesson.showAll();
    for (const box of document.querySelectorAll("details")) box.open = true;
    for (const _ of "abc") await new Promise(requestAnimationFrame);
}"""
PAPER = 605  # pixels of A4 between the theme's margins
BROKEN_NUMBERS = r"""() => [...document.querySelectorAll("article :is(td, th)")]
    .flatMap(cell => [...cell.childNodes].filter(node => node.nodeType === Node.TEXT_NODE))
    .flatMap(node => [...node.data.matchAll(/\d[\d,.]*\d/g)].filter(({0: number, index}) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + number.length);
        return range.getClientRects().length > 1;
    }).map(String))"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
ASLEEP = "[...document.querySelectorAll('.gp-widget:not(.gp-on)')].map(root => root.dataset.id)"


def violations(page, within=None):
    found = Axe().run(page, within, options={"resultTypes": ["violations"]})
    return [
        (rule["id"], node["target"], node["failureSummary"])
        for rule in found.response["violations"]
        for node in rule["nodes"][:3]
    ]


def test_no_built_page_is_left_out(site):
    built = {page.relative_to(site).as_posix() for page in site.rglob("*.html")}
    pupils = {"teachers/assignment.html", "teachers/platform.html"}  # these have tests of their own
    assert built - {"404.html", *pupils} == set(PAGES)


@pytest.mark.brief
def test_search_works_under_a_sub_path(visit):
    page = visit("layouts/sandbox.html", search=True)
    page.get_by_role("textbox", name="Search").press_sequentially("tatami")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Sandbox")


@pytest.mark.parametrize("path", PAGES)
def test_on_a_touch_phone_in_the_light_a_laptop_in_the_dark_a_projector_and_paper(visit, path):
    page = visit(path, width=320, height=640, has_touch=True, color_scheme="light")
    page.evaluate(UNFOLD)
    assert page.evaluate(ASLEEP) == []
    assert page.evaluate(OVERFLOW) == 0
    assert page.evaluate(WORDS_ON_PICTURES) == []
    assert violations(page) == []

    page.set_viewport_size({"width": 1280, "height": 800})
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.evaluate(UNFOLD)
    assert page.evaluate(WORDS_ON_PICTURES) == []
    # What surrounds the article is the same throughout a folder.
    assert violations(page, None if path in FIRST_IN_FOLDER else "article") == []

    page.set_viewport_size({"width": 1920, "height": 1080})
    page.evaluate(UNFOLD)
    assert page.evaluate(WORDS_ON_PICTURES) == []

    page.set_viewport_size({"width": PAPER, "height": 800})
    page.emulate_media(media="print")
    assert page.evaluate(BROKEN_NUMBERS) == []
    assert page.evaluate(OVERFLOW) == 0


def test_a_picture_that_outgrows_its_box_and_runs_under_its_caption_is_noticed(visit):
    page = visit("index.html")
    assert page.evaluate(WORDS_ON_PICTURES) == []
    burst = ".gp-door .gp-body { height: 7.6rem } .gp-door svg.gp { zoom: 1.5 !important }"
    page.add_style_tag(content=burst)
    captions = page.locator(".gp-door figcaption").all_text_contents()
    assert len(captions) == 3
    assert set(captions) <= set(page.evaluate(WORDS_ON_PICTURES))


@pytest.mark.parametrize("folder", ["layouts", "sampling", "squares"])
def test_no_heading_is_left_at_the_foot_of_a_printed_page(visit, folder):
    page = visit("index.html")
    home = page.url.removesuffix("index.html")
    for path in (path for path in PAGES if path.startswith(folder)):
        page.goto(home + path)
        headings = page.locator("article :is(h2, h3)").all_text_contents()
        command = ["pdftotext", "-layout", "-", "-"]
        text = subprocess.run(command, input=page.pdf(format="A4"), capture_output=True, check=True)
        sheets = filter(str.strip, text.stdout.decode().split("\f"))
        feet = {sheet.strip().splitlines()[-1].strip() for sheet in sheets}
        assert not feet & {heading.strip(" ¶\n") for heading in headings}, path


def test_a_table_that_is_cut_says_so_until_it_is_scrolled_to_its_end(visit):
    page = visit("layouts/transfer-matrix.html", phone=True)
    page.evaluate(UNFOLD)
    box = page.locator(".gp-scroll.gp-wider").first
    look = "box => [getComputedStyle(box, '::before').content, getComputedStyle(box).maskImage]"
    words, fade = box.evaluate(look)
    assert "Scroll" in words
    assert "gradient" in fade
    box.evaluate("box => box.scrollLeft = box.scrollWidth")
    expect(box).not_to_contain_class("gp-cut-right")
