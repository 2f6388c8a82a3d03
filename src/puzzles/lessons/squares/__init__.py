"""Fewest squares, as a reader sees them."""

from puzzles.lessons.squares import answer_page, exercises, glossary, practice
from puzzles.teaching.puzzle import Board, Puzzle

PUZZLE = Puzzle(
    name="squares",
    title="Fewest squares",
    families=exercises.FAMILIES,
    recipes=exercises.RECIPES,
    rules=exercises.rules,
    glossary=glossary.glossary,
    grids={
        1: (((2, 2), (3, 3)), ((4, 4), (5, 5))),
        2: (((3, 3), (4, 4)), ((5, 5), (6, 6))),
        3: (((3, 3), (4, 4), (5, 5)), ((6, 6), (2, 3), (3, 4), (3, 5))),
    },
    border=False,  # drawing it is part of the puzzle
    board=Board(practice.BOARD, practice.USES, practice.picture),
    files=answer_page.files,
)
