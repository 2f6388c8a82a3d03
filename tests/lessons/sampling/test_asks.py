"""The lessons' questions and the flow card, held against listing every layout."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from puzzles import layouts
from puzzles.lessons.sampling import asks, card, move_tree
from puzzles.sampling import coin_flip, redraw


def right(question):
    return [option.name for option in question.options if option.right]


def text(layout):
    return ";".join("".join("ABCDEFGHI"[i] for i in line) for line in layout.owners())


EVERY = list(layouts.all_layouts(2, 3))


def test_the_counters_land_as_the_chances_say():
    every = layouts.unrank_many(2, 2, range(8))
    assert asks.counters() == 24
    assert asks.heaps() == [24 * coin_flip.chance(one) for one in every] == [6, 3, 3, 3, 3, 2, 2, 2]


def test_the_scripts_get_the_forks_first_and_then_the_ends_in_order():
    nodes = move_tree.data(0)["nodes"]
    assert [len(node["branches"]) for node in nodes] == [2, 2, 2, 2, 2, 3] + [0] * 8
    assert [node["x"] for node in nodes[6:]] == [end.x for end in move_tree.ends()]
    for at, node in enumerate(nodes):
        assert all(i > at and nodes[i]["moves"][:-1] == node["moves"] for i in node["branches"])
    assert "1/" not in move_tree.draw().description


def test_open_moves_are_those_that_some_layout_makes_and_one_leads_to_each():
    made = {}
    for layout in EVERY:
        steps = coin_flip.trace(layout)
        for done, step in enumerate(steps):
            if step.cell in ((1, 1), (1, 2)):
                made.setdefault(tuple(steps[:done]), []).append((layout, step))
    for group in made.values():
        for layout, step in group:
            where = text(layout), step.cell[0] + 1, step.cell[1] + 1
            assert set(right(asks.open_moves(*where))) == {other.move for _, other in group}
            assert step.moves == ("new",) or right(asks.needed(*where)) == [step.move]


def test_ranks_completions_and_products():
    ranked = layouts.unrank_many(3, 2, range(34))
    assert [sum(asks.skipped(text(one))) for one in ranked] == list(range(34))
    assert asks.completions(2, 3, "widen") == sum(one.panels[0].width > 1 for one in EVERY) == 13
    assert asks.product("ABB;ACD") == "21/34 × 8/21 × 3/8 × 2/3 × 1/2"


def test_unranking_by_the_questions_reaches_the_layout_that_has_the_number():
    order = ["grow", "widen", "new"]
    listed = sorted(EVERY, key=lambda one: [order.index(s.move) for s in coin_flip.trace(one)])
    for rank, layout in enumerate(listed):
        question = asks.unranked(rank, 2, 3)
        assert question.answer.accepted == (tuple(map(tuple, layout.panels)),)
        assert len(question.mistakes) == 33
        for done, step in enumerate(coin_flip.trace(layout)[1:3]):
            assert right(asks.next_move(rank, 2, 3, done))[0].startswith(step.move)


def test_the_extremes_differ_only_by_dice():
    for side in 2, 3:
        chances = coin_flip.distribution(side, side).values()
        assert max(chances) / min(chances) == 3 ** asks.dice(side)
    assert asks.dice(10) == 81
    assert right(asks.dice_cells(3)) == [f"row {r}, column {c}" for r in (2, 3) for c in (2, 3)]


def test_turning_a_layout_and_slips_in_its_chance():
    assert right(asks.likeliest("AB;CC", "AA;BC")) == ["B"]
    assert right(asks.likeliest("AB;AB", "AA;BB")) == ["Equally often"]
    slips = asks.slips("AB;CD")
    assert Fraction(1, 12) not in slips
    assert slips[Fraction(1, 8)].startswith("That is 3 coins and 0 dice")


def test_the_fair_room_is_the_fussy_one():
    flips, fair = map(int, re.findall(r"has (\d+)", asks.fair_room().options[0].says))
    assert fair > 1.2 * flips


def test_what_may_stand_beside_a_vertex():
    found = [right(asks.beside(walls)) for walls in range(3)]
    assert found == [["A", "D"], ["D"], ["A", "B", "C", "D"]]
    assert right(asks.keep()) == ["A", "D"]
    assert asks.rubbed_out() == Fraction(9, 16)


def test_a_family_is_the_layouts_with_the_same_vertical_walls():
    def vertical(layout):
        return {wall for wall in layouts.walls_of(layout) if wall.vertical}

    for layout in EVERY:
        kin = {other for other in EVERY if vertical(other) == vertical(layout)}
        assert set(asks.family(text(layout))) == kin
    assert right(asks.forced("ABBCDD;AEEEDD")) == ["place 2", "place 3", "place 4"]
    assert asks.pooled() == Fraction(5, 48)


def test_one_round_under_every_fall_of_the_coins():
    def after(coins):
        tossed = redraw.Walls.filled(2, 2, False)
        tossed.across.flat, tossed.down.flat = coins[:2], coins[2:]
        return len(redraw.one_round(redraw.Walls.filled(2, 2, False), tossed).layout().panels)

    panels = Counter(map(after, product((False, True), repeat=4)))
    assert asks.still_empty() == Fraction(panels[1], 16) == Fraction(1, 4)
    assert after((True,) * 4) == 4
    [lucky] = (option for option in asks.all_heads().options if option.right)
    assert "9 panels" in lucky.picture.description


def test_the_flow_chart_offers_the_samplers_moves():
    ends = re.findall(
        r"If (?:no|yes): (?:Do not roll|Roll the die)\. ((?:[\d–: ]|new|widen|grow)+)",
        card.flow().description,
    )
    assert [end.strip() for end in ends] == [
        "new",
        "1–3: new 4–6: grow",
        "1–3: new 4–6: widen",
        "1–2: new 3–4: widen 5–6: grow",
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_flow_card_is_one_sheet(paper):
    assert re.search(rb"/Count 2\b", card.files()[card.address(paper)]())
