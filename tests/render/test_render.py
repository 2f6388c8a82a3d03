import re
from fractions import Fraction
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.errors import PuzzleError
from puzzles.render import charts, html, svg, theme
from puzzles.render.colouring import colour_map
from puzzles.render.export import export

HOSTILE = '<b a="1">&</b>'


def test_text_stays_text():
    picture = svg.Picture(99, 20, svg.text(0, 0, HOSTILE), HOSTILE)
    assert list(ElementTree.fromstring(picture.standalone()).itertext()).count(HOSTILE) == 2
    page = html.figure(html.card(picture, HOSTILE), caption=HOSTILE)
    page += html.table([HOSTILE], [[HOSTILE, HOSTILE]], HOSTILE)
    assert "<b " not in page


def test_shapes_are_added_on_top_and_described():
    picture = svg.Picture(9, 9, "<a/>", "One.", margin=1)
    assert picture.adding("<b/>", "Two.") == svg.Picture(9, 9, "<a/><b/>", "One. Two.", margin=1)
    assert picture.adding("<b/>").description == "One."


def test_numbers_and_lists():
    assert list(map(html.number, [4096, 70878, Fraction(2, 24)])) == ["4096", "70,878", "1/12"]
    assert html.listed([1, 2, 10_000]) == "1, 2 and 10,000"
    assert [html.plural(n, "cell") for n in (1, 2)] == ["1 cell", "2 cells"]


def contrast(a, b):
    def luminance(colour):
        channels = (int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    low, high = sorted(map(luminance, (a, b)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("name", ["light", "dark", "mono"])
def test_the_palette_is_legible(name):
    paint = theme.colours(name)
    for i in range(theme.FILLS):
        assert contrast(paint["ink"], paint[f"f{i}"]) >= 4.5
    for colour in "muted", "accent", "good", "bad", *(f"s{i}" for i in range(theme.LINES)):
        assert contrast(paint[colour], paint["paper"]) >= 4.5


def test_six_colours_keep_neighbours_apart():
    chance = Chance("colours")
    for _ in range(30):
        owners = layouts.unrank(9, 9, chance.below(layouts.count(9, 9))).owners()
        colour = colour_map(owners, 6)
        for line in *owners, *zip(*owners, strict=True):
            assert all(a == b or colour[a] != colour[b] for a, b in pairwise(line))


def test_charts_share_a_page_and_follow_the_theme():
    labels = {"x_label": "x", "y_label": "y"}
    line = charts.line_chart({"a": [(1, 1), (2, 4)], "b": [(1, 2)]}, description="one", **labels)
    bars = charts.bar_chart({"a": {1: 2}, "b": {1: 3}}, description="two", log=True, **labels)
    page = str(line + bars)
    ids = re.findall(r' id="([^"]*)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:url\(|href=")#([^)"]*)', page)) <= set(ids)
    assert "<style" not in page
    assert not re.search(r"#[0-9a-f]{6}\b", page)


def test_export_names_the_formats():
    with pytest.raises(PuzzleError, match=r"\.svg, \.png or \.pdf, not \.gif"):
        export(svg.Picture(1, 1, "", "A dot."), "gif")
