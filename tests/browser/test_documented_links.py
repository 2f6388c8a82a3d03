"""The manual's account of widget links is whole, and a link written from it opens."""

import re
from functools import cache, reduce
from pathlib import Path

import numpy as np
import pytest

from puzzles.render.assets import published

from .hands import Mouse

FORMATS = (Path(__file__).parents[2] / "docs/contributing/formats.md").read_text(encoding="utf-8")
TABLES = re.findall(r"^\| Widget \|.*?\n\n", FORMATS, re.MULTILINE | re.DOTALL)
EXAMPLES = dict(re.findall(r"^\| `(\w+)` \|.*\| `(\S+)` \|$", "".join(TABLES), re.MULTILINE))


def fragment(name, text):
    body = f"{name}.1.{text}"
    check = reduce(lambda total, letter: (total * 131 + ord(letter)) % 46649, body, 0)
    return f"#play={body}.{np.base_repr(check, 36).lower():0>3}"


@cache
def placed(site):
    """Each widget in the site, as its kind, its id and its page."""
    return [
        (kind, name, page.relative_to(site).as_posix())
        for page in sorted(site.rglob("*.html"))
        if page.parent.name != "contributing"
        for kind, name in re.findall(
            r'data-widget="(\w+)"[^>]* data-id="([^"]+)"', page.read_text(encoding="utf-8")
        )
    ]


def test_every_widget_has_an_example():
    scripts = "".join(path.read_text(encoding="utf-8") for path in published().values())
    assert set(EXAMPLES) == set(re.findall(r'Widget\.define\("(\w+)"', scripts))


@pytest.mark.parametrize("kind", EXAMPLES)
def test_the_example_opens(visit, site, kind):
    def opens(name, path):
        link = fragment(name, EXAMPLES[kind])
        player = Mouse(visit(path + link).locator(f'[data-id="{name}"]').first)
        return player.link().endswith(link) and player.button("Back to my work").is_visible()

    # An example is for one size of grid, which not every copy of the widget has.
    assert any(opens(name, path) for each, name, path in placed(site) if each == kind)
