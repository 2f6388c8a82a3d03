"""Layouts that keep some rules, against the filtered listing and published numbers."""

import random
from collections import Counter
from functools import cache

import pytest

from puzzles import layouts, sampling
from puzzles.errors import PuzzleError
from puzzles.layouts import Rules, listing, remembering
from puzzles.layouts.model import cells
from puzzles.layouts.rules import ways

DOMINOES = {"min_area": 2, "max_area": 2}


def keeps(layout, min_side=1, max_side=99, min_area=1, max_area=9999, panels=None, **more):
    """Written apart from the package: a line runs across if no neighbours over it share a panel."""
    grid = layout.owners()
    lines = [
        all(a != b for a, b in zip(*rows[at : at + 2], strict=True))
        for rows in (grid, list(zip(*grid, strict=True)))
        for at in range(len(rows) - 1)
    ]
    return (
        all(min_side <= side <= max_side for p in layout.panels for side in p[2:])
        and all(min_area <= p.height * p.width <= max_area for p in layout.panels)
        and panels in (None, len(layout.panels))
        and not (more.get("no_line_across") and any(lines))
    )


@cache
def every(rows, cols):
    return list(listing.all_layouts(rows, cols))


def some_rules(seed):
    chance = random.Random(seed)
    most = {"min_side": 2, "max_side": 4, "min_area": 4, "max_area": 9, "panels": 8}
    rules = {name: chance.randint(1, top) for name, top in most.items() if chance.random() < 0.35}
    size = chance.choice([(1, 1), (1, 5), (2, 2), (2, 4), (5, 2), (3, 3), (3, 4), (4, 3)])
    return size, rules | {"no_line_across": chance.random() < 0.4}


@pytest.mark.parametrize("seed", range(80))
def test_count_list_and_sample_agree_with_the_filtered_listing(seed):
    size, rules = some_rules(seed)
    wanted = [layout for layout in every(*size) if keeps(layout, **rules)]
    assert layouts.count(*size, **rules) == len(wanted)
    assert sorted(layouts.all_layouts(*size, **rules)) == wanted
    assert list(filter(Rules(**rules).kept_by, every(*size))) == wanted
    if not rules["no_line_across"] and "panels" not in rules:
        assert ways(frozenset(cells(*size)), Rules(**rules)) == len(wanted)
    if wanted:
        assert set(sampling.sample(*size, 5, seed, **rules)) <= set(wanted)
    else:
        with pytest.raises(PuzzleError, match=r"there is no .* relax|has from 1 to"):
            sampling.sample(*size, **rules)


def test_published_numbers():
    tilings = [2, 36, 6728, 12988816, 258584046368, 53060477521960000]  # OEIS A004003
    assert [layouts.count(n, n, **DOMINOES) for n in range(2, 13, 2)] == tilings
    fault_free = [0, 0, 0, 25506, 1759280998]  # OEIS A124997
    counted = [layouts.count(n, n, **DOMINOES, no_line_across=True) for n in range(2, 11, 2)]
    assert counted == fault_free


@pytest.mark.parametrize(
    ("size", "rules", "counts"),
    [
        ((3, 3), {}, (322, 3)),
        ((4, 4), {}, (70878, 1055)),
        ((6, 4), {"min_area": 2, "max_area": 6}, (86705, 4968)),
        ((8, 8), {"min_side": 2}, (424119, 9943)),
    ],
)
def test_with_and_without_lines_across(size, rules, counts):
    assert tuple(layouts.count(*size, **rules, no_line_across=no) for no in (False, True)) == counts


def by_inclusion_exclusion(rows, cols):
    def splits(n):
        return [(first, *rest) for first in range(1, n + 1) for rest in splits(n - first)] or [()]

    total = 0
    for heights in splits(rows):
        for widths in splits(cols):
            term = (-1) ** (len(heights) + len(widths))
            for height in heights:
                for width in widths:
                    term *= layouts.count(height, width)
            total += term
    return total


@pytest.mark.slow
@pytest.mark.parametrize("size", [(6, 6), (4, 8)])
def test_the_hardest_promised_rules_are_exact(size):
    """Any other rules reach fewer states by fewer moves."""
    assert layouts.count(*size, no_line_across=True) == by_inclusion_exclusion(*size)
    rules = {"no_line_across": True, "panels": 22}
    assert sampling.is_fair(*size, **rules)
    assert keeps(next(sampling.sample(*size, seed=1, method="uniform", **rules)), **rules)


def test_a_pick_is_fair_and_its_seed_is_kept():
    tally = Counter(sampling.sample(4, 4, 4000, 1, min_side=2))
    assert len(tally) == 8 and all(430 < times < 570 for times in tally.values())
    texts = [layouts.to_text(each) for each in sampling.sample(3, 4, 2, 1, max_area=4, panels=5)]
    assert texts == ["AABC;AABD;EEED", "ABCC;ADDD;AEEE"]


def test_a_rule_that_rules_nothing_out_changes_no_seed():
    assert list(sampling.sample(20, 20, 1, 5, min_side=1, max_side=20)) == list(
        sampling.sample(20, 20, 1, 5)
    )


@pytest.mark.parametrize(
    ("size", "rules"),
    [
        ((60, 60), DOMINOES | {"no_line_across": True}),
        ((59, 60), {"min_side": 3, "max_side": 5, "no_line_across": True}),
        ((30, 30), {"min_area": 50, "max_area": 60}),
        ((20, 25), {"min_side": 2}),
        ((3, 60), {"no_line_across": True}),
    ],
)
def test_large_boards_keep_the_rules(size, rules):
    one, other = sampling.sample(*size, 2, 1, **rules)
    assert one != other and keeps(one, **rules) and keeps(other, **rules)
    assert layouts.read(layouts.to_json(one)) == one


def test_past_counting_only_rough_picks_are_given():
    assert not sampling.is_fair(20, 20, min_side=2)
    for refused in (
        lambda: layouts.count(20, 20, min_side=2),
        lambda: layouts.all_layouts(60, 60, no_line_across=True),
        lambda: sampling.sample(20, 20, method="uniform", min_side=2),
        lambda: sampling.sample(20, 20, panels=30, min_side=2),
        lambda: sampling.sample(20, 61, min_side=2),
    ):
        with pytest.raises(PuzzleError, match="too large"):
            refused()
    with pytest.raises(PuzzleError, match="cannot keep rules"):
        sampling.sample(4, 4, method="redraw", min_side=2)
    with pytest.raises(PuzzleError, match="min_side is a whole number"):
        layouts.count(4, 4, min_side=0)


def test_none_is_told_from_none_found():
    assert layouts.count(59, 59, **DOMINOES) == layouts.count(4, 4, min_side=3, max_side=2) == 0
    with pytest.raises(PuzzleError, match=r"there is no 6×6 .* relax --no-line-across$"):
        sampling.sample(6, 6, **DOMINOES, no_line_across=True)
    with pytest.raises(PuzzleError, match=r"^none was found, though .* relax --no-line-across$"):
        sampling.sample(40, 40, seed=1, min_side=14, max_side=24, max_area=400, no_line_across=True)


def test_a_long_strip_is_refused_before_any_move_is_made(monkeypatch):
    monkeypatch.delattr(remembering.Memory, "_moves")
    for rules in {"max_side": 3000}, {"min_area": 2}:
        with pytest.raises(remembering.TooMuchWork):
            layouts.count(1, 3600, **rules)
