"""The numbers in the lessons' arguments and live figures, each reached a second way."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from puzzles import layouts
from puzzles.lessons.layouts import asks as layout_asks
from puzzles.lessons.layouts import figures as layout_figures
from puzzles.lessons.sampling import asks, figures
from puzzles.sampling import bias, coin_flip, redraw, settling

from .test_asks import EVERY, text
from .test_figures import labels

EMPTY, FULL = layouts.read("AA;AA"), layouts.read("AB;CD")


def redrawn(layout, coins):
    tossed = redraw.Walls.filled(2, 2, False)
    tossed.across.flat, tossed.down.flat = coins[:2], coins[2:]
    return redraw.one_round(asks.walls_from(layout), tossed).layout()


ROUNDS = [
    {layout: redrawn(layout, coins) for layout in layouts.all_layouts(2, 2)}
    for coins in product((False, True), repeat=4)
]


def test_a_layout_is_the_same_as_walls():
    assert [asks.walls_from(layout).layout() for layout in EVERY] == EVERY


@pytest.mark.parametrize("start", [EMPTY, FULL])
def test_the_chances_after_rounds_count_the_falls_of_the_coins(start):
    falls = Counter([start])
    for rounds in range(1, 5):
        before, falls = falls, Counter()
        for (layout, many), after in product(before.items(), ROUNDS):
            falls[after[layout]] += many
        found = asks.chances_after(rounds, start == FULL)
        assert found == pytest.approx({layout: falls[layout] / 16**rounds for layout in found})


def test_no_start_is_further_from_fair_than_the_chance_of_no_lucky_round():
    assert set(ROUNDS[-1].values()) == {FULL}
    assert asks.unlucky(2) == Fraction(225, 256)
    assert all(far <= asks.unlucky(n) for n, far in enumerate(settling.distances(2, 2, 50)))


def test_stopping_when_twins_meet_is_unfair():
    apart, met = Counter({(FULL, EMPTY): 1.0}), Counter()
    for _ in range(60):
        before, apart = apart, Counter()
        for ((one, other), chance), after in product(before.items(), ROUNDS):
            if after[one] == after[other]:
                met[after[one]] += chance / 16
            else:
                apart[after[one], after[other]] += chance / 16
    assert asks.chances_at_meeting() == pytest.approx(dict(met))
    assert (min(met.values()), max(met.values())) == pytest.approx((17 / 240, 19 / 96))


def test_the_twins_differ_until_their_lucky_round_and_never_after():
    same = ["are the same" in figures.shared_coins(rounds) for rounds in range(7)]
    assert same == [False] * 3 + [True] * 4


def test_large_twins_end_as_one_layout_which_is_shown():
    last = settling.meeting(32, 32, seed=1)
    assert "shown as strokes" in figures.closing_in(last - 1)
    assert re.search(r"32 by 32 grid with \d+ panels.*are the same", figures.closing_in(last), re.S)


def test_the_numbered_tree_names_the_moves_at_its_top_fork():
    assert re.findall(r">(\w+)</text>", figures.ranked_path(5)) == ["5", "widen", "new"]


def test_the_worst_cases_differ_only_in_the_unlucky_runs():
    made = figures.worst_cases(80, 4)
    assert labels(made) == ["twin: 10", "her room: 6", "twin: 10", "her room: 14"]
    outside = [int(a) - int(b) for a, b in re.findall(r"(\d+) are marked, and (\d+)", made)]
    assert outside == [6, 6, 10, 10]


def test_each_free_chain_doubles_a_family():
    for layout in EVERY:
        found = asks.chains(text(layout))
        assert [col for places, _ in found for col in places] == [0, 1, 2]
        assert len(asks.family(text(layout))) == 2 ** sum(not forced for _, forced in found)
    tossed = {figures.tossed_line(*coins) for coins in product((False, True), repeat=3)}
    assert len(tossed) == len(asks.family("AABCCDDE;FFGGGDDH")) == 8


def test_one_of_the_tries_works_and_most_of_the_tosses_end_empty():
    assert sum("is a layout" in figures.one_try(n) for n in range(1, 13)) == 1
    assert "9 end as one big panel" in figures.every_toss()


def test_levelling_heaps():
    assert asks.surplus(asks.heaps()) / asks.counters() == bias.distance(2, 2)
    assert ["are level" in figures.levelled(n) for n in range(4)] == [False] * 3 + [True]
    # No single heap, before or after, gives the answer by a misreading.
    assert asks.surplus(asks.RIVAL) == 7 > max(asks.RIVAL)


def test_the_coins_and_dice_that_a_path_meets():
    assert labels(figures.two_paths()) == ["24", "12", "6", "24", "12", "6", "2"]
    assert re.findall(r"meets ([^.]*)", figures.extremes(4)) == [
        "6 coins and 0 dice",
        "6 coins and 9 dice",
    ]
    for layout in EVERY:
        assert asks.one_in(text(layout)).endswith(f"= {1 / coin_flip.chance(layout)}")
    assert len({re.search("This path.*", figures.turned(n))[0] for n in range(4)}) == 4


def test_the_hats_narrow_to_one_layout():
    left = [re.search(r"(\d+) of the 34 layouts", figures.narrowing(n))[1] for n in range(6)]
    assert left == ["34", "13", "8", "6", "3", "1"]


def test_rolling_again_shares_out_all_but_a_few_runs():
    cells = [int(n.replace(",", "")) for n in re.findall(r"<td>([\d,]+)", figures.rerolls())]
    assert cells == [46656, 1296, 2592, 2592, 72, 144, 144, 4, 8]


def test_zooming_ends_at_the_layout_with_that_rank():
    for rank in range(34):
        [layout] = (one for one in EVERY if sum(asks.skipped(text(one))) == rank)
        made = figures.zoom(rank)
        assert f"grid with {len(layout.panels)} panel" in made
        assert sum(map(int, re.findall(r"We skip (\d+)", made))) == rank
    assert asks.why_next(25, 2, 3, 1).endswith("We skip 8, so now we hold 4.")


def test_keeping_the_rules():
    assert layout_asks.images_without_lines() == 2
    assert layout_figures.by_first_panel().count("<svg") == layouts.count(4, 4, min_side=2)
    assert not any(" 0 thin" in layout_figures.press(n) for n in range(1, 13))
    assert "no panel is thin" in layout_figures.building(6)
