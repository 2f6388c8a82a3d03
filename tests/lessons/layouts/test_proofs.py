"""The steps that the going-further lessons' proofs draw, tried on every small case."""

import re
from itertools import product

import pytest

from puzzles import layouts
from puzzles.layouts import Panel, growth
from puzzles.layouts.symmetry import SYMMETRIES
from puzzles.lessons.layouts import asks, figures
from puzzles.lessons.layouts.figures.cutting import layouts_by_cuts
from puzzles.lessons.layouts.figures.gluing import seam_places
from puzzles.lessons.layouts.figures.matches import together
from puzzles.lessons.layouts.figures.trimming import block, plan, trimmed

from .test_figures import text


def test_two_symmetries_together_act_as_one_on_other_layouts():
    layout = layouts.read("ABB;CDE;CFG")
    for first, second in product(SYMMETRIES, repeat=2):
        twice = layouts.image(layouts.image(layout, first), second)
        assert twice == layouts.image(layout, together(first, second))


@pytest.mark.parametrize(("words", "layout"), asks.one_of_each_size().items())
def test_the_symmetries_are_dealt_out_equally(words, layout):
    size = int(words.split()[0])
    assert re.findall(r"[L-T] has (\d)", figures.dealt(layout, 8)) == [str(8 // size)] * size


def test_a_layout_is_known_from_its_blocks_and_seams():
    areas = [Panel(0, col, 2, 2) for col in (0, 2)]
    every = list(layouts.all_layouts(2, 4))
    cut = [tuple(block(layout, area) for area in areas) for layout in every]
    seams = [layouts.walls_of(layout).intersection(seam_places(2, 2)) for layout in every]
    assert set(cut) == set(product(layouts.all_layouts(2, 2), repeat=2))
    assert len(set(zip(cut, seams, strict=True))) == 148


def test_each_trap_holds_the_worth_of_every_multiple_of_its_side():
    for n in range(1, 7):
        low, high = growth.trap(n)
        for k in range(2, 12 // n + 1):
            assert asks.on_seams(n, k) == 2 * n * k * (k - 1)
            assert low < growth.worth(k * n) < high
    assert asks.trap_ends(4) == "2.00 and 2.85"


def test_a_plan_trimmed_to_either_half_of_any_first_cut_frees_its_panels():
    whole = Panel(0, 0, 3, 3)
    for layout in layouts.all_guillotine(3, 3):
        pieces = {whole}
        for piece, cut in plan(layout, whole):
            pieces = pieces - {piece} | set(cut.split(piece))
        for half in (half for cut in layouts.straight_cuts(layout) for half in cut.split(whole)):
            assert set(trimmed(pieces, half)) <= set(layout.panels)
            assert layouts.is_guillotine(block(layout, half))


def test_every_layout_with_a_cut_ends_up_counted_once():
    assert list(asks.with_more_cuts()) == ["1 cut", "2 cuts", "3 cuts", "4 cuts"]
    for layout in asks.with_more_cuts().values():
        assert text(figures.counted_once(layout, 4)).endswith("= 1.")
    assert list(map(sum, layouts_by_cuts())) == [544, 256, 32, 1]


def test_joins_by_name_and_on_the_fold():
    assert [asks.fold_joins(pair) for pair in "AB"] == [4, 1]
    assert [asks.join_count("split", "split"), asks.join_count("both", "upper")] == [4, 2]


@pytest.mark.parametrize(
    ("figure", "arguments", "words"),
    [
        (figures.census_step, [asks.census_steps()[-1]], "54 classes, 322 layouts"),
        (figures.turned_sheet, [SYMMETRIES[6]], "top left, with the sheet face down"),
        (figures.turned_sheet, [SYMMETRIES[1]], "top right, with the sheet face up"),
        (figures.dealt, ["AAB;CDE;FGG", 5], "“Left–right mirror” takes L to M"),
        (figures.pushed, [3], "5×4 + 3×1 = 23"),
        (figures.frieze, [5], "2 8 34 148 650"),
        (figures.mixture, [6, 7], "= 23x + 11y"),
        (figures.ratio_line, [7], "3,149,674 ÷ 314,662"),
        (figures.cell_worth, [4], "2.01¹⁶ ≈ 70,878"),
        (figures.column_worth, [2], "by 4.41"),
        (figures.rule_at, [3, 3], "True count 322 The rule 304"),
        (figures.replay_plan, [0, 8], "in 9 pieces and your half is in 4 pieces"),
        (figures.right_across, [], "16 layouts"),
    ],
)
def test_frames_state_the_known_values(figure, arguments, words):
    assert words in text(figure(*arguments))
