"""The pool of variants that the browser's sheets, links and keys draw on."""

import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest

from puzzles.teaching import assign, bank, glossary, pool, printed
from puzzles.teaching.answers import Number, Proof

FAMILIES = [family for puzzle in bank.puzzles() for family in pool.families(puzzle)]
# Each line is a family, then the seeds of its variants. Links and hand-ins depend on them.
PINNED = {
    family: seeds
    for family, *seeds in map(
        str.split, Path(__file__).with_name("pool.txt").read_text().splitlines()
    )
}


def test_no_pinned_family_is_lost():
    assert set(PINNED) <= set(FAMILIES)


@pytest.mark.parametrize("family", FAMILIES)
def test_variants_are_as_pinned_and_neighbours_differ(family):
    variants = pool.variants(family)
    seeds = [str(each.seed) for each in variants]
    assert seeds == PINNED.get(family), f"pool.txt needs the line: {family} {' '.join(seeds)}"
    assert len(variants) == pool.VARIANTS
    assert variants[0].id in assign.offered(variants[0].puzzle)
    for before, each in zip([variants[-1], *variants], variants, strict=False):
        assert before.id != each.id
        assert isinstance(each.answer, Proof) or before.answer != each.answer
    different = {each.id: (each.prompt, each.figure, each.grids, each.answer) for each in variants}
    assert len(set(different.values())) == len(different)


def test_a_script_holds_each_picture_once_and_each_exercise_whole():
    script = pool.files()["teachers/pool/layouts.images.1.js"]().decode()
    name, pictures, data = json.loads(f"[{script.removeprefix('Pool.define(')[:-3]}]")
    assert len(set(pictures)) == len(pictures)
    for exercise, place in zip(pool.variants(name), data["order"], strict=True):
        sent = data["exercises"][place]
        whole = re.sub(r"<svg (\d+)>", lambda found: pictures[int(found[1])], sent["question"])
        assert (sent["id"], whole) == (exercise.id, printed.question(exercise))


def test_a_printed_question_keeps_text_as_text_and_does_not_depend_on_its_answer():
    exercise = replace(bank.by_id("layouts.centre.2.2"), prompt=("(a) Is 1 <b & *n*'s?",))
    assert "<b>(a)</b>\xa0Is 1 &lt;b &amp; <em>n</em>’s?" in printed.question(exercise)
    other = replace(exercise, answer=Number(98765), solution=("No.",), hints=("A", "B"))
    assert printed.question(other) == printed.question(exercise)
    assert "98,765" in printed.worked(other)


@pytest.mark.parametrize("puzzle", ["layouts", "sampling", "squares"])
def test_the_glossary_has_a_picture_for_a_word_of_every_question(puzzle):
    labels = glossary.for_sheets(bank.named(puzzle).glossary())
    for name in assign.offered(puzzle):
        text = unescape(" ".join(bank.by_id(name).prompt)).lower()
        assert any(re.search(glossary.pattern(label), text) for label in labels), name
    assert re.search(glossary.pattern("flip, mirror"), "a mirrored layout")
    assert not re.search(glossary.pattern("row"), "grow")
