"""The order in which options are shown."""

from collections import Counter
from itertools import permutations

import pytest

from puzzles.teaching.ordering import shown


def ordered(options):
    return [options[at] for at in shown(options)]


@pytest.mark.parametrize(
    "options",
    [
        ["−3", "1/8", "0.5", "9", "10", "70,878"],
        ["One wall", "Two walls", "Twelve walls"],
        ["A thousand", "A million", "A million million"],
        ["Fewer than 40", "Exactly 40", "More than 40"],
        ["Too small", "Just right", "Too big"],
        ["2×18", "6×6", "They have the same number"],
        ["Yes", "No", "We cannot tell"],
        ["Page A", "Page B", "Both", "Neither"],
        ["Step 2: a long sentence that has 9 in it.", "Step 10: another long one, with just 1."],
    ],
)
def test_a_sensible_order_is_found_from_any_other(options):
    assert all(ordered(each) == options for each in permutations(options))


@pytest.mark.parametrize(
    "options",
    [
        ["Less than 2", "2 again", "Between 2 and 3", "4 or more"],
        ["Red", "All of the above", "Tan"],
    ],
)
def test_an_order_that_matters_is_kept(options):
    assert ordered(options) == options


def test_a_shuffle_does_not_depend_on_the_source_and_favours_no_place():
    assert len({tuple(ordered(each)) for each in permutations(["Red", "Tan", "Blue"])}) == 1
    places = Counter(shown(["Red", "Tan", f"Blue {n}"]).index(0) for n in range(600))
    assert all(160 < places[at] < 240 for at in range(3))
