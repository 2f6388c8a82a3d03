"""One glossary serves lessons and sheets."""

import pytest

from puzzles.teaching import bank, glossary

COMMON = "grid; cell; row; column; how many?; draw, sketch; tick"
COMIC = "layout; panel; wall; vertex, vertices; dashed; strip; cut; turn"
ON_SHEETS = {
    "layouts": f"{COMMON}; {COMIC}; flip, mirror",
    "sampling": f"{COMMON}; {COMIC}; die, dice; coin; chance; fair, equally",
    "squares": f"{COMMON}; square; side; segment; border; corner; spoke; undrawn, gap",
}


@pytest.mark.parametrize("puzzle", ON_SHEETS)
def test_sheets_show_the_words_that_they_were_released_with(puzzle):
    assert "; ".join(glossary.for_sheets(bank.named(puzzle).glossary())) == ON_SHEETS[puzzle]


@pytest.mark.parametrize("puzzle", ON_SHEETS)
def test_a_term_has_a_short_sentence_and_a_described_picture_that_fits_a_phone(puzzle):
    entries = {**glossary.common(), **bank.named(puzzle).glossary()}
    for label, term in entries.items():
        if isinstance(term, glossary.Term):
            assert term.sentence.endswith(".") and len(term.sentence.split()) <= 40, label
            assert term.picture.description and term.picture.width <= 180, label
