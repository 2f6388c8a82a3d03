"""Random layouts, as a reader sees them."""

from puzzles.lessons.layouts import practice
from puzzles.lessons.sampling import answer_page, card, exercises, glossary
from puzzles.teaching.puzzle import Board, Puzzle

PUZZLE = Puzzle(
    name="sampling",
    title="Random layouts",
    families=exercises.FAMILIES,
    recipes=exercises.RECIPES,
    rules=exercises.rules,
    glossary=glossary.glossary,
    grids={
        1: (((2, 2),), ((1, 3), (2, 3))),
        2: (((2, 2),), ((2, 3), (3, 3))),
        3: (((2, 2), (3, 3)), ((2, 3),)),
    },
    board=Board(practice.BOARD, practice.USES, practice.picture),
    files=lambda: card.files() | answer_page.files(),
)
