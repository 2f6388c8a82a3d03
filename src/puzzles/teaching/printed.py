"""What paper shows of an exercise. The PDFs set it with Typst; the sheet maker takes it as HTML."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from puzzles.render import svg
from puzzles.render.html import number, plural
from puzzles.render.svg import Picture
from puzzles.teaching import blocks
from puzzles.teaching.answers import Answer, Choice, Number, Numbers, Outlines, Proof, Rectangles
from puzzles.teaching.exercise import Block, Content, Exercise, Row, row

INSIDE = "Draw new squares just inside the lines"

_THUMBNAIL = 10  # pixels to a cell, in the table for marking
_FEW = 3  # grids, which can each have a label of two words


def figure(exercise: Exercise) -> Content:
    """The figure, unless the grids to draw on are copies of it."""
    match exercise.figure, exercise.grids:
        case [Row([(picture, "")])], [grid, *_] if picture.description == grid.description:
            return ()
        case _:
            return exercise.figure


def grids(exercise: Exercise) -> Content:
    """The grids to draw on, with words that say what they are for."""
    blank, few = exercise.grids, len(exercise.grids) <= _FEW
    if not blank:
        return ()
    if isinstance(exercise.answer, Rectangles | Outlines):
        rough, final = ("*rough work*", "your answer") if few else ("*rough*", "answer")
        return (row(blank, [rough] * (len(blank) - 1) + [final]),)
    if not few:
        what = "Grids" if exercise.figure == figure(exercise) else "Copies of one grid,"
        return row(blank), f"*{what} to sketch on. You may not need them all.*"
    return (row(blank, ["*sketch here*"] * len(blank) if figure(exercise) else None),)


def place(answer: Answer) -> tuple[str, Sequence[str], Sequence[str]]:
    """A note, boxes to fill and options to tick. Drawings and proofs go on the grids and lines."""
    match answer:
        case Number():
            return "", ["Answer"], []
        case Numbers(parts):
            return "", [label for label, _ in parts], []
        case Choice(options, _, several):
            return "Tick all that apply" if several else "Tick one", [], options
        case _:
            return INSIDE if isinstance(answer, Outlines) else "", [], []


def brief(answer: Answer) -> Block:
    """An answer small enough for a cell of the table for marking."""
    match answer:
        case Numbers(parts):
            return "; ".join(number(value) for _, value in parts)
        case Rectangles(accepted=accepted):
            return row([_thumbnail(answer)], ["or another" * (len(accepted) > 1)])
        case Outlines(most=most):
            return f"*{plural(most, 'square')}, no gap left*"
        case Proof():
            return "*proof*"
        case _:
            return str(answer)


def _thumbnail(answer: Rectangles) -> Picture:
    cell, boxes = _THUMBNAIL, answer.accepted[0]
    areas = [(col * cell, row * cell, w * cell, h * cell) for row, col, h, w in boxes]
    places = (f"{h} by {w} at row {row + 1}, column {col + 1}" for row, col, h, w in boxes)
    body = svg.grid(answer.rows, answer.cols, cell) + svg.boxes(areas, "ink-line", 1.2)
    said = f"Rectangles: {'; '.join(places)}."
    return Picture(answer.cols * cell, answer.rows * cell, body, said, margin=1)


def reminder(exercise: Exercise) -> Content:
    """The question's figure, for a solution that has no picture of its own to refer to."""
    return () if any(isinstance(block, Row) for block in exercise.solution) else exercise.figure


def question(exercise: Exercise) -> Markup:
    """A question for a pupil's sheet, as HTML. It holds no answer."""
    prompt = re.sub(r"\([a-d]\)", r"<b>\g<0></b>", str(blocks.content(exercise.prompt)))
    drawn = (blocks.content(part, "Question") for part in (figure(exercise), grids(exercise)))
    note, boxes, options = place(exercise.answer)
    places = [f"<em>{note}</em>"] if note else []
    places += [f'<span class="gp-fill">{blocks.text(label)}</span>' for label in boxes]
    places += [f'<span class="gp-tickbox">{blocks.text(option)}</span>' for option in options]
    return curled(
        f'<section class="gp-question" data-lines="{exercise.lines}">'
        f'<h2>{blocks.text(exercise.title)}</h2>{prompt}<div class="gp-under">'
        f'<div class="gp-shown">{"".join(f"<div>{part}</div>" for part in drawn if part)}</div>'
        '<div class="gp-room"><div class="gp-lines"></div>'
        f'<div class="gp-place">{"".join(places)}</div></div></div></section>'
    )


def worked(exercise: Exercise) -> Markup:
    """A question's answer, solution, hints and likely wrong answers, as HTML for the key."""
    answer = exercise.answer
    shown = blocks.block(brief(answer) if isinstance(answer, Rectangles) else str(answer))
    hints = blocks.text(" ".join(exercise.hints))
    slips = "".join(
        f"<li>{blocks.text(f'{each.given} — {each.reveals}')}</li>" for each in exercise.mistakes
    )
    return curled(
        f'<section class="gp-worked"><h2>{blocks.text(exercise.title)}</h2>'
        f'<div class="gp-posed">{blocks.content(exercise.prompt)}</div>'
        f"{blocks.content(reminder(exercise), 'Question')}"
        f'<div class="gp-right"><b>Answer.</b>{shown}</div>'
        f"{blocks.content(exercise.solution, 'Solution')}<p><b>If stuck, ask:</b> {hints}</p>"
        f"{slips and f'<p><b>Likely wrong answers</b></p><ul>{slips}</ul>'}</section>"
    )


def curled(html: str) -> Markup:
    """The HTML with a printer's apostrophes."""
    return Markup(str(html).replace("&#39;", "’"))
