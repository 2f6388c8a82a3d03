"""Pupils' sheets and their key, as PDFs.

    variants = codes.from_seed("layouts", level=1, seed="a private phrase").variants(30)
    Path("sheets.pdf").write_bytes(worksheets.sheets(variants))
    Path("key.pdf").write_bytes(worksheets.key(variants))

The sheets' template is never given an answer, so it cannot print one.
"""

from collections.abc import Callable, Sequence

from puzzles.errors import PuzzleError
from puzzles.teaching import bank, printed, typeset
from puzzles.teaching.answers import Rectangles
from puzzles.teaching.codes import Code
from puzzles.teaching.exercise import LEVELS, Exercise
from puzzles.teaching.typeset import Data, words


def sheets(variants: Sequence[Code], paper: str = "a4", title: str = "") -> bytes:
    """The pupils' sheets. Each variant has an even number of pages, to print on both sides."""
    heading = _heading(variants, title)
    rules = typeset.content(variants[0].sheet().rules)
    return typeset.pdf("sheets", paper, **heading, rules=rules, variants=_each(variants, _question))


def key(variants: Sequence[Code], paper: str = "a4", title: str = "") -> bytes:
    """A table of answers for marking, then each variant's hints, solutions and wrong answers."""
    heading = _heading(variants, title)
    return typeset.pdf("key", paper, **heading, variants=_each(variants, _solution))


def _heading(variants: Sequence[Code], title: str) -> Data:
    if len({(code.puzzle, code.level, code.edition) for code in variants}) != 1:
        raise PuzzleError("a worksheet needs at least one variant, all of one puzzle and level")
    name, level = bank.named(variants[0].puzzle).title, variants[0].level
    return {
        "title": typeset.printable_title(title) or name,
        "puzzle": name,
        "level": level,
        "ages": LEVELS[level],
    }


def _each(variants: Sequence[Code], show: Callable[[Exercise], Data]) -> list[Data]:
    return [
        {
            "variant": each.variant,
            "code": str(each),
            "questions": [*map(show, each.sheet().exercises)],
        }
        for each in variants
    ]


def _question(exercise: Exercise) -> Data:
    note, boxes, options = printed.place(exercise.answer)
    return {
        "title": exercise.title,
        "prompt": typeset.content(exercise.prompt),
        "figure": typeset.content(printed.figure(exercise)),
        "grids": typeset.content(printed.grids(exercise)),
        "lines": exercise.lines,
        "note": note,
        "boxes": [words(label) for label in boxes],
        "options": [words(option) for option in options],
    }


def _solution(exercise: Exercise) -> Data:
    return {
        "title": exercise.title,
        "prompt": typeset.content(exercise.prompt),
        "figure": typeset.content(printed.reminder(exercise)),
        "brief": typeset.content((printed.brief(exercise.answer),)),
        "answer": None if isinstance(exercise.answer, Rectangles) else words(str(exercise.answer)),
        "hints": [words(hint) for hint in exercise.hints],
        "solution": typeset.content(exercise.solution),
        "mistakes": [[words(str(each.given)), words(each.reveals)] for each in exercise.mistakes],
    }
