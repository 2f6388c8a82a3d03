"""Exercises in the page. The HTML reads whole by itself; practice.js checks the answers."""

from collections.abc import Iterable
from dataclasses import asdict
from itertools import zip_longest

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.render import html
from puzzles.render.assets import shipped
from puzzles.render.html import join
from puzzles.render.widget import BASE, BOARD, script_json, tags
from puzzles.teaching import bank, blocks
from puzzles.teaching.answers import Answer, Choice, Number, Numbers, Proof, Rectangles
from puzzles.teaching.exercise import Block, Exercise, Mistake, Row
from puzzles.teaching.puzzle import Board

__all__ = ["exercises"]

SHARED = (
    *BASE,
    *shipped("teaching", "practice.css", "arithmetic.js", "typed.js", "practice.js", "fields.js"),
)


def exercises(*ids: str, rules_level: int | None = None) -> Markup:
    """The exercises with these ids, under their rules: by default, those of the highest level."""
    if not ids or len(set(ids)) < len(ids):
        raise PuzzleError("name one or more exercises, each once, such as 'layouts.strips.1.1'")
    chosen = [bank.by_id(name) for name in ids]
    level = rules_level or max(each.level for each in chosen)
    return Markup(
        '<div class="gp-practice">{}{}{}'
        "<script>Another.mountAll(document.currentScript.parentElement)</script></div>"
    ).format(
        tags([*SHARED, *shipped("teaching", "pool.js", "another.js"), *uses(chosen)]),
        join(rules(puzzle, level) for puzzle in dict.fromkeys(each.puzzle for each in chosen)),
        join(map(card, chosen)),
    )


def rules(puzzle: str, level: int) -> Markup:
    """What the exercises of a puzzle and level take as known, folded away."""
    return fold("rules", "The rules", blocks.content(bank.rules(puzzle, level), "The rules"))


def card(exercise: Exercise) -> Markup:
    """One exercise: its question, a place to answer, and four helps that open separately."""
    first, second = (blocks.content((hint,)) for hint in exercise.hints)
    return Markup(
        '<div class="gp-exercise" role="group" aria-label="{title}" data-exercise="{id}">'
        '<div class="gp-head"><h3>{title}</h3>'
        '<span class="gp-level" data-search-exclude="true">Level {level}</span></div>'
        '<div class="gp-prompt">{prompt}</div><div data-search-exclude="true">'
        '<div class="gp-given">{figure}</div><div class="gp-work">{work}</div>'
        '<div class="gp-helps">{helps}</div></div>'
        '<script type="application/json">{data}</script></div>'
    ).format(
        id=exercise.id,
        title=exercise.title,
        level=exercise.level,
        prompt=blocks.content(exercise.prompt),
        figure=join(
            _options(exercise, block)
            if _is_options(exercise, block)
            else blocks.block(block, "Question")
            for block in exercise.figure
        ),
        work=_work(exercise),
        helps=fold("hint", "Hint 1", first)
        + fold("hint", "Hint 2", second)
        + fold("key", "Answer", _key(exercise))
        + fold("reasoning", "Reasoning", _reasoning(exercise)),
        data=script_json(_data(exercise)),
    )


def uses(chosen: Iterable[Exercise]) -> list[str]:
    """The scripts that these exercises need, besides the SHARED ones."""
    boards = filter(None, map(_board, chosen))
    return list(dict.fromkeys(address for each in boards for address in (*BOARD, *each.uses)))


def _is_drawn(answer: Answer) -> bool:
    return not isinstance(answer, Number | Numbers | Choice | Proof)


def _board(exercise: Exercise) -> Board | None:
    return bank.named(exercise.puzzle).board if _is_drawn(exercise.answer) else None


def _data(exercise: Exercise) -> dict[str, object]:
    """What the scripts need: the kind of answer, the answer, and the mistakes they can spot."""
    answer = exercise.answer
    if board := _board(exercise):
        kind = board.name
    else:
        kinds = {Number: "numbers", Numbers: "numbers", Choice: "choice", Proof: "proof"}
        kind = kinds.get(type(answer), "paper")
    # The key's mistakes come first: the results page looks them up in the pool by their places.
    known = (
        Mistake(each.given, blocks.plain(each.reveals))
        for each in (*exercise.mistakes, *exercise.replies)
    )
    return {"kind": kind, **marking(answer, known)}


def marking(answer: Answer, mistakes: Iterable[Mistake]) -> dict[str, object]:
    """An answer and its likely mistakes, as the scripts read them."""
    known = [
        {"given": _plain(mistake.given), "words": mistake.reveals}
        for mistake in mistakes
        if not isinstance(mistake.given, str)
    ]
    data = {"answer": _plain(answer), "mistakes": known}
    if isinstance(answer, Choice) and any(answer.says):
        data["says"] = dict(zip(answer.options, map(blocks.plain, answer.says), strict=True))
    return data


def _plain(answer: Answer) -> object:
    """An answer as JSON. Numbers are text, by label, since they may be fractions or very large."""
    match answer:
        case Number():
            return {"Your answer": str(answer.value)}
        case Numbers():
            return {blocks.plain(label): str(value) for label, value in answer.parts}
        case Choice():
            return answer.right
        case Proof():
            return len(answer.points)
        case Rectangles():
            return {"rows": answer.rows, "cols": answer.cols, "accepted": answer.accepted}
    return asdict(answer)


def _work(exercise: Exercise) -> Markup:
    """The place to answer."""
    answer = exercise.answer
    if _is_drawn(answer):
        return Markup('<div class="gp-blank">{}</div>').format(html.row(exercise.grids[:1]))
    note = Markup('<p class="gp-note">Squared paper will help.</p>') * bool(exercise.grids)
    if isinstance(answer, Proof):
        return note + Markup(
            '<label class="gp-box gp-wide"><span>Your proof, here or on paper</span>'
            '<textarea name="proof" rows="4" autocomplete="off"></textarea></label>'
        )
    if isinstance(answer, Choice):
        pictured = any(_is_options(exercise, block) for block in exercise.figure)
        return Markup() if pictured else _options(exercise)
    box = Markup(
        '<label class="gp-box"><span>{}</span><input name="{}" type="text" autocomplete="off" '
        'autocapitalize="off" spellcheck="false" enterkeyhint="done"></label>'
    )
    labels = (
        [label for label, _ in answer.parts] if isinstance(answer, Numbers) else ["Your answer"]
    )
    return note + join(box.format(blocks.text(label), blocks.plain(label)) for label in labels)


def _is_options(exercise: Exercise, block: Block) -> bool:
    """Whether the block is a picture of each option, so that the pictures can be ticked."""
    if not isinstance(exercise.answer, Choice) or not isinstance(block, Row):
        return False
    return exercise.answer.options == tuple(each.label for each in block.cards)


def _options(exercise: Exercise, pictures: Block | None = None) -> Markup:
    answer = exercise.answer
    assert isinstance(answer, Choice)
    shown = [each.picture for each in pictures.cards] if isinstance(pictures, Row) else []
    ticks = (
        option(exercise.id, answer.several, name, blocks.text(name), picture)
        for name, picture in zip_longest(answer.options, shown)
    )
    return fieldset("Tick all that fit" if answer.several else "Choose one", ticks)


def _key(exercise: Exercise) -> Markup:
    answer = exercise.answer
    if isinstance(answer, Proof):
        point = Markup(
            '<label class="gp-check"><input type="checkbox" name="point" value="{}" '
            'autocomplete="off"><span>{}</span></label>'
        )
        points = (
            point.format(index, blocks.text(words)) for index, words in enumerate(answer.points)
        )
        return Markup("<p>A full proof shows all of these. Does yours?</p>") + join(points)
    if board := _board(exercise):
        return html.row([board.picture(answer)])
    return Markup("<p><strong>{}</strong></p>").format(blocks.text(str(answer)))


def _reasoning(exercise: Exercise) -> Markup:
    """The solution. A proof has no machine to spot its mistakes, so they are listed after it."""
    solution = blocks.content(exercise.solution, "Solution")
    if not isinstance(exercise.answer, Proof) or not exercise.mistakes:
        return solution
    item = Markup("<li><em>{}.</em> {}</li>")
    slips = (
        item.format(blocks.text(str(each.given)), blocks.text(each.reveals))
        for each in exercise.mistakes
    )
    return solution + Markup("<p>A proof falls short if it goes like this:</p><ul>{}</ul>").format(
        join(slips)
    )


def option(id: str, several: bool, name: str, label: Markup, picture: object = None) -> Markup:
    """A box to tick, under its picture if it has one."""
    return Markup(
        '<label class="gp-option">{}<span>'
        '<input type="{}" name="{}" value="{}" autocomplete="off">{}</span></label>'
    ).format(picture or "", "checkbox" if several else "radio", id, name, label)


def fieldset(legend: str, options: Iterable[Markup], wordy: bool = False) -> Markup:
    """Options under a few words. If wordy, each takes a line, so that none stands out."""
    template = Markup('<fieldset class="gp-options{}"><legend>{}</legend>{}</fieldset>')
    return template.format(" gp-wordy" * wordy, legend, join(options))


def fold(kind: str, name: str, inside: Markup) -> Markup:
    """A help that the pupil may open."""
    return Markup(
        '<details class="gp-help gp-{0}" data-help="{1}"><summary>{1}</summary><div>{2}</div>'
        "</details>"
    ).format(kind, name, inside)
