"""Questions on the order in which the search works."""

from itertools import islice

from puzzles.layouts.listing import all_layouts
from puzzles.layouts.model import Panel
from puzzles.layouts.notation import read
from puzzles.lessons.layouts import pictures
from puzzles.teaching.asking import Option, Question, choose, tap
from puzzles.teaching.phrases import LETTERS

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def laid(text: str, turn: int) -> Question:
    """Tap the panel of a finished layout that the search puts down on this turn."""
    layout, cell = read(text), 60

    def option(index: int, panel: Panel) -> Option:
        row, col, height, width = panel
        return Option(
            f"The {height} by {width} panel at row {row + 1}, column {col + 1}",
            index + 1 == turn,
            f"That panel comes {_ORDINALS[index]}. Which is the first empty cell each time?",
            place=(col * cell, row * cell, width * cell, height * cell),
        )

    by_column = sorted(enumerate(layout.panels), key=lambda each: (each[1].col, each[1].row))
    return tap(pictures.draw(layout, cell), [option(*each) for each in by_column])


def found_second() -> Question:
    """Choose the 3×3 layout that the search finds second."""
    [second] = islice(all_layouts(3, 3), 1, 2)
    replies = {
        "AAB;CDE;FGH": "That changes the very first panel, which is the last to be taken back.",
        "ABC;DEF;GHF": "That changes the sixth panel. A later one has a choice left to try.",
        "ABC;DEF;GHH": "The ninth panel has no other choice, but the eighth has.",
        "ABC;DEF;GGH": "That changes the seventh panel. A later one has a choice left to try.",
    }
    return choose(
        [
            Option(letter, read(text) == second, says, picture=pictures.draw(read(text), 15))
            for letter, (text, says) in zip(LETTERS, replies.items(), strict=False)
        ]
    )
