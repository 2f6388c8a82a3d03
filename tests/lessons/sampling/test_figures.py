import re
from fractions import Fraction

import pytest

from puzzles import layouts
from puzzles.errors import PuzzleError
from puzzles.lessons.sampling import figures, pictures, widgets
from puzzles.sampling import coin_flip


def labels(figure):
    return re.findall(r"<span>(?:<b>)?([^<]*)", figure)


@pytest.mark.parametrize("name", figures.__all__)
def test_a_figure_has_a_caption_and_is_the_same_each_time(name):
    made = getattr(figures, name)()
    assert "<figcaption>" in made
    assert made == getattr(figures, name)()


@pytest.mark.parametrize("weighted", [False, True])
def test_the_tree_shows_the_true_chances_and_fits_a_phone(weighted):
    picture = pictures.draw_tree(weighted)
    every = layouts.unrank_many(2, 2, range(8))
    expected = [Fraction(1, 8) if weighted else coin_flip.chance(layout) for layout in every]
    assert list(map(Fraction, re.findall(r'"bold">([^<]*)', picture.body))) == expected
    assert picture.width <= 280
    assert min(map(float, re.findall(r'font-size="([^"]*)', picture.body))) >= 12


def test_the_dice_table_shares_the_six_faces_evenly():
    ranges = re.findall(r"(\d)–(\d)", figures.dice())
    assert " ".join(a + b for a, b in ranges) == "13 46 13 46 12 34 56"


@pytest.mark.parametrize("typed", ["A B B;A C D", "ABB/ACD", "ABB\nACD"])
def test_a_countdown_is_the_same_however_its_layout_is_typed(typed):
    assert figures.countdown(typed) == figures.countdown("ABB;ACD")
    assert "One path on 2×3" in figures.countdown(typed)


def test_the_expected_tally():
    assert sorted(map(int, labels(figures.expected_tally(240)))) == [20] * 3 + [30] * 4 + [60]


def test_the_example_of_each_sampler_shows_what_it_should():
    assert "keep" in figures.rejection() and "again" in figures.rejection()
    assert {"coin", "die", "no choice"} <= set(labels(figures.steps()))
    before, _, after = re.findall(r'aria-label="([^"]*)', figures.one_line())
    assert before != after
    assert labels(figures.twins())[-1] == "0 differ"


@pytest.mark.parametrize(
    "make",
    [lambda: widgets.room(0), lambda: widgets.room(61), lambda: widgets.room(9, "uniform")],
)
def test_a_widget_refuses_what_it_cannot_show(make):
    with pytest.raises(PuzzleError):
        make()
