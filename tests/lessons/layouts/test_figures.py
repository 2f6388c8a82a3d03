"""The comic grid's figures draw what their captions say: read the geometry back from the SVG."""

import io
import re
from itertools import islice

import pytest
from pypdf import PdfReader

from puzzles import layouts
from puzzles.layouts import cases, recurrence
from puzzles.layouts.walls import wall_sets
from puzzles.lessons.layouts import figures, pictures
from puzzles.lessons.layouts.files import files

BOX = re.compile(r"M([\d.]+) ([\d.]+)h([\d.]+)v([\d.]+)")


def paths(svg, paint):
    return "".join(re.findall(f'<path class="{paint}" d="([^"]*)"', svg))


def drawn_layouts(html, rows, cols):
    """The layout that each picture of this shape outlines, if its outlines are whole panels."""
    for svg in re.findall(r"<svg.*?</svg>", str(html)):
        cell = (float(re.search(r'width="([\d.]+)"', svg)[1]) - 6) / cols
        if round((float(re.search(r'height="([\d.]+)"', svg)[1]) - 6) / cell) != rows:
            continue
        boxes = [[round(float(n) / cell) for n in b] for b in BOX.findall(paths(svg, "ink-line"))]
        panels = tuple(sorted(layouts.Panel(y, x, h, w) for x, y, w, h in boxes))
        if 'class="f' in svg or 'class="paper" ' in svg:
            yield layouts.Layout(rows, cols, panels)


def text(html):
    return " ".join(re.sub("<[^>]*>", " ", str(html)).split())


def test_gallery_draws_each_layout_once():
    drawn = list(drawn_layouts(figures.gallery(3, 3), 3, 3))
    assert len(set(drawn)) == 322
    assert drawn == list(layouts.all_layouts(3, 3))


def test_a_panel_takes_the_colour_of_its_top_left_cell():
    for layout in layouts.all_layouts(3, 3):
        body = pictures.draw(layout, 10).body
        for row, col, height, width in layout.panels:
            [box] = BOX.findall(paths(body, f"f{3 * row + col}"))
            assert list(map(int, box)) == [10 * col, 10 * row, 10 * width, 10 * height]


def test_walls_are_drawn_where_they_stand():
    for walls in wall_sets(layouts.inner_walls(2, 3)):
        ink = paths(pictures.draw_walls(2, 3, walls, 10).body, "ink-line")
        lines = re.findall(r"M(\d+) (\d+)L(\d+) (\d+)", ink)
        assert {(int(y) // 10, int(x) // 10, x == x2) for x, y, x2, _ in lines} == walls


def test_census_shows_one_layout_from_each_class():
    drawn = list(drawn_layouts(figures.census(), 3, 3))
    assert len(drawn) == len(set(map(layouts.canonical, drawn))) == 54
    assert "2×2 + 1×2 8 8 " in text(figures.census())


def test_the_pictures_behind_the_matrix_are_all_of_3x2():
    drawn = drawn_layouts(figures.matrix_pictures(3), 3, 2)
    assert sorted(drawn) == list(layouts.all_layouts(3, 2))


def test_the_opening_puzzles_have_the_answers_that_the_lessons_give():
    a, b, c, d = map(layouts.canonical, drawn_layouts(figures.odd_one_out(), 3, 3))
    assert a == b == d != c
    kinds = list(drawn_layouts(figures.three_kinds(), 4, 4))
    assert list(map(layouts.is_pq, kinds)) == [True, False, False]
    assert list(map(layouts.is_guillotine, kinds)) == [True, True, False]
    assert layouts.straight_cuts(kinds[2]) == []
    assert list(drawn_layouts(figures.cutting_steps(), 4, 4))[-1] == kinds[1]
    assert "Only B is a layout" in figures.suspects(marked=True)


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        (figures.all_wall_sets, "8 layouts 4 cracks 4 corners"),
        (figures.vertex_patterns, "Of the 16 patterns at a vertex, 8 are permitted"),
        (figures.case_check, "Total 322 322"),
        (figures.by_panels, "1 4 18 48 92 96 50 12 1"),
        (figures.class_sizes, "30×8 + 18×4 + 4×2 + 2×1 = 322"),
        (figures.tick_table, "8 matches"),
        (figures.burnside, "Total ÷ 8 54"),
        (figures.three_columns, "= 27 layouts"),
        (figures.matrix_power, "73 27 27 14"),
        (figures.numbered_walls, "26 27 A 3×6 grid"),
        (figures.cut_choices, "leaves 319"),
        (figures.pinwheels, "The 2 pinwheels"),
    ],
)
def test_figures_state_the_known_values(figure, words):
    assert words in text(figure())


def test_six_cases():
    assert [case.total() for case in cases.cases()] in (
        [81, 144, 32, 48, 16, 1],
        [81, 144, 48, 32, 16, 1],
    )
    for case in cases.cases():
        listed = [x for x in layouts.all_layouts(3, 3) if cases.centre_case(x) == case.name]
        assert len(listed) == case.total()


def test_known_recurrences():
    assert recurrence.coefficients(3) == [15, -55, 51]
    assert recurrence.formula(3) == "a_n = 15a_{n-1}-55a_{n-2}+51a_{n-3}"
    assert recurrence.growth(2) == pytest.approx(3 + 2**0.5)
    assert 10.018 <= recurrence.growth(3) < 10.019


@pytest.mark.parametrize("rows", [1, 2, 3, 4, 5])
def test_recurrences_give_the_counts(rows):
    weights = recurrence.coefficients(rows)
    counts = [layouts.count(rows, cols) for cols in range(1, 25)]
    assert counts == [sum(tally) for tally in islice(recurrence.tallies(rows), 24)]
    for n in range(len(weights), 24):
        assert counts[n] == sum(c * counts[n - k] for k, c in enumerate(weights, 1))


def test_poster_comes_in_three_formats():
    made = {kind: files()[f"layouts/poster.{kind}"]() for kind in ("svg", "png", "pdf")}
    assert made["svg"].count(b"<g transform") == 322
    assert made["png"].startswith(b"\x89PNG")
    [page] = PdfReader(io.BytesIO(made["pdf"])).pages
    assert "322" in page.extract_text()
