"""Squares drawn as the answer to an exercise."""

from puzzles.lessons.squares import pictures
from puzzles.render.assets import shipped
from puzzles.render.svg import PHONE, Picture
from puzzles.squares import Drawing, Square
from puzzles.teaching.answers import Outlines

APART = 14  # pixels between copies of the grid
BOARD = "squares"
USES = shipped("squares", "rules.js", "pictures.js", "answer.js")


def picture(answer: Outlines) -> Picture:
    """One right drawing: copies of the grid in reading order, each adding a few squares."""
    added = [Square(*each) for each in answer.example]
    so_far = Drawing(answer.rows, answer.cols, tuple(Square(*each) for each in answer.given))
    steps, body = pictures.layers(added), ""
    across = min(len(steps), 2 if len(steps) == 4 else 3)
    cell = min(30, ((PHONE - 8 + APART) / across - APART) / answer.cols)
    wide, tall = answer.cols * cell + APART, answer.rows * cell + APART
    for number, step in enumerate(steps):
        line, place = divmod(number, across)
        body += pictures.draw_ink(so_far, cell, step).at(place * wide, line * tall)
        so_far = so_far.adding(*step)
    words = (
        f"{pictures.describe(so_far)} Added in bold: {pictures.describe_squares(sorted(added))}."
    )
    return Picture(across * wide - APART, (line + 1) * tall - APART, body, words, margin=4)
