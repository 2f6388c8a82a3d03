"""Every lesson is on the path, and keeps its reader busy."""

import re
from pathlib import Path

import pytest

from .word_counts import Stretches, counts, lessons

DOCS = Path(__file__).parents[2] / "docs"
LESSONS = sorted(
    page.relative_to(DOCS).with_suffix(".html").as_posix()
    for page in DOCS.glob("*/*.md")
    if re.match(r"(?s)---\n(?:(?!\n---).)*\bminutes:", page.read_text(encoding="utf-8"))
)


def test_words_are_counted_between_things_to_do():
    html = (
        "<article><h1>Two words</h1><details>not these</details><div data-ask='numbers'>and × "
        "<math><mn>1</mn><mn>2</mn></math></div><div data-widget='w'>nor these</div><p>Last.</p>"
        "<div data-live='0'>nor these</div>Say why.<div data-ask='explain'></div>"
        '<h2 id="your-turn">Your turn</h2></article>'
    )
    assert Stretches(html).words == [4, 0, 1, 2, 0]


def test_the_path_has_every_lesson_with_the_cores_first(site):
    path = lessons(site)
    assert sorted(step["address"] for step in path) == LESSONS
    assert all(step["ages"] and step["minutes"] <= 15 for step in path)
    cores = [step["address"].partition("/")[0] for step in path if not step["further"]]
    assert set(cores) == {"layouts", "sampling", "squares"}
    assert not any(step["further"] for step in path[: len(cores)])


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_something_to_do_about_every_200_words(site, name):
    longest, _ = counts(site / name)
    assert longest <= 220


def test_a_readers_menu_has_one_page_for_contributors(site):
    html = (site / LESSONS[0]).read_text(encoding="utf-8").partition("<article")[0]
    assert set(re.findall(r'href="[./]*(contributing/[^"]*)"', html)) == {"contributing/index.html"}
    guide = (site / "contributing/index.html").read_text(encoding="utf-8")
    for page in DOCS.glob("contributing/*.md"):
        assert page.stem == "index" or f'href="{page.stem}.html' in guide


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_something_to_move_and_says_what_it_found(site, name):
    html = (site / name).read_text(encoding="utf-8").partition('<h2 id="your-turn"')[0]
    assert " data-live=" in html or " data-widget=" in html
    assert html.rpartition("<h2")[2].partition(">")[2].startswith("What we found")
    [further] = [step["further"] for step in lessons(site) if step["address"] == name]
    assert further or 'data-ask="explain"' in html
