"""The HTML in which a lesson's question is answered. web/lesson/ask.js brings it to life.

Without scripts, and once the reader asks to be shown, the parts marked `gp-told` give the answer.
"""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.render.assets import shipped
from puzzles.render.html import join, number
from puzzles.render.svg import Picture
from puzzles.render.widget import BOARD, script_json
from puzzles.teaching import bank, ordering, practice
from puzzles.teaching.answers import Choice, Number, Numbers, Proof
from puzzles.teaching.asking import Option, Question
from puzzles.teaching.formula import Formula

SCRIPTS = (*practice.SHARED, *shipped("teaching", "ask.css", "ask.js", "formula.js"))

_BOX = Markup(
    '<input type="text" name="{}" aria-label="{}" size="{}" autocomplete="off" '
    'autocapitalize="off" spellcheck="false" enterkeyhint="done">'
)
_GAP = Markup('<span class="gp-gap">{}<b class="gp-told">{}</b></span>')
_REPLY = Markup('<template data-reply="{}">{}</template>')
_TICK = Markup('<span class="gp-told" role="img" aria-label="right"></span>')


def blank(label: str, value: int | Fraction | Decimal, size: int) -> Markup:
    """A box in a sentence or a table."""
    box = _BOX.format(label, label.capitalize(), size)
    return _GAP.format(box, str(value) if isinstance(value, Decimal) else number(value))


def answer(
    id: str,
    question: Question,
    hints: Sequence[Markup] = (),
    otherwise: str = "",
    labels: Sequence[Markup] = (),
    shown: Mapping[str, Markup] | None = None,
) -> Markup:
    """What follows a question's own words.

    `labels` stand in for the names of its options, and `shown` for the words of its replies.
    """
    kind, work = "numbers", Markup()
    if isinstance(question.answer, Choice):
        kind, work = "choice", _options(id, question, labels)
    elif not isinstance(question.answer, Number | Numbers):
        board = bank.named(question.puzzle).board if question.puzzle else None
        if not board or isinstance(question.answer, Proof):
            raise PuzzleError("a drawn answer needs a board: give the Question its puzzle=")
        picture = board.picture(question.answer)
        kind = board.name
        work = Markup('<div class="gp-blank"></div><div class="gp-told">{}</div>').format(picture)
    data = practice.marking(question.answer, question.mistakes)
    if isinstance(question.answer, Choice):
        data["options"] = question.answer.options  # in the source's order, whatever is shown
    if labels and "says" in data:  # these come from Markdown, so a * in one is a *
        data["says"] = {each.name: each.says for each in question.options}
    return _foot(
        work + _replies(shown or {}), hints, {"kind": kind, **data, "otherwise": otherwise}
    )


def rule_blank(rule: Formula, told: Markup) -> Markup:
    """A box for a formula. Its size is the same for all."""
    box = _BOX.format("Your rule", f"Your rule, in {' and '.join(rule.letters)}", 10)
    return _GAP.format(box, told)


def rule(
    right: Formula,
    replies: Iterable[tuple[Sequence[Fraction], str]],
    hints: Sequence[Markup],
    otherwise: str,
    shown: Mapping[str, Markup],
) -> Markup:
    """What follows a formula's blank. A reply is to a rule that has those results."""
    cases = list(zip(right.cases, map(str, right.results()), strict=True))
    data = {
        "kind": "formula",
        "answer": {"letters": right.letters, "cases": cases},
        "mistakes": [{"given": [*map(str, given)], "words": words} for given, words in replies],
    }
    wording = {"model": right.text, "counter": right.says, "otherwise": otherwise}
    return _foot(_replies(shown), hints, data | wording)


def explanation(hints: Sequence[Markup]) -> Markup:
    """A place to write why."""
    box = Markup(
        '<label class="gp-box gp-wide"><span>In your own words</span><textarea name="Your reason" '
        'rows="3" placeholder=" " autocomplete="off"></textarea></label>'
    )
    return _foot(box, hints, {"kind": "explain", "answer": "", "mistakes": []})


def guess(
    id: str,
    name: str,
    labels: Sequence[Markup],
    names: Sequence[str] = (),
    hints: Sequence[Markup] = (),
) -> Markup:
    """Options, or else a box, in which any answer is accepted and kept under the name."""
    box = Markup('<span class="gp-box gp-wide">{}</span>').format(_BOX.format(id, "Your guess", 12))
    named = zip(names or [label.striptags() for label in labels], labels, strict=True)
    options = (_option(id, False, Option(words, False), label) for words, label in named)
    work = practice.fieldset("Your guess", options, _wordy(labels)) if labels else box
    return _foot(work, hints, {"kind": "guess", "answer": name, "mistakes": []})


def played(hints: Sequence[Markup]) -> Markup:
    """What follows a widget that is a question."""
    return _foot(Markup(), hints, {"kind": "widget", "answer": True, "mistakes": []})


def uses(question: Question) -> tuple[str, ...]:
    """The scripts of a drawn answer's board."""
    board = bank.named(question.puzzle).board if question.puzzle else None
    return (*BOARD, *board.uses) if board else ()


def boards() -> list[str]:
    """The scripts of every board: an earlier edition of a lesson may have used any."""
    known = filter(None, (bank.named(puzzle).board for puzzle in bank.puzzles()))
    return [*BOARD, *(address for board in known for address in board.uses)]


def _replies(shown: Mapping[str, Markup]) -> Markup:
    """Replies as HTML, if any of them is more than text."""
    if not any("<" in html for html in shown.values()):
        return Markup()
    return join(_REPLY.format(words, html) for words, html in shown.items() if words)


def _foot(work: Markup, hints: Sequence[Markup], data: Mapping[str, object]) -> Markup:
    names = ["Hint"] if len(hints) == 1 else [f"Hint {n}" for n in range(1, len(hints) + 1)]
    helps = (practice.fold("hint", *each) for each in zip(names, hints, strict=True))
    return Markup(
        '<div class="gp-practice gp-foot" data-search-exclude="true"><div class="gp-work">{}</div>'
        '<div class="gp-helps">{}</div></div><script type="application/json">{}</script>'
    ).format(work, join(helps), script_json(data))


def _options(id: str, question: Question, labels: Sequence[Markup]) -> Markup:
    choice = question.answer
    assert isinstance(choice, Choice)
    options = question.options or [Option(name, name in choice.right) for name in choice.options]
    if question.picture:
        kind = "checkbox" if choice.several else "radio"
        spots = (_spot(id, kind, each, question.picture) for each in options)
        legend = "Tap all that fit" if choice.several else "Tap one"
        return practice.fieldset(legend, [_tapped(question.picture, spots)])
    order = ordering.shown(choice.options) if labels else range(len(options))
    labels = labels or [join([each.name]) for each in options]
    ticks = (_option(id, choice.several, options[at], labels[at]) for at in order)
    legend = "Tick all that fit" if choice.several else "Choose one"
    return practice.fieldset(legend, ticks, not options[0].picture and _wordy(labels))


def _wordy(labels: Sequence[Markup]) -> bool:
    return any("<svg" not in label and len(label.striptags()) > 14 for label in labels)


def _option(id: str, several: bool, option: Option, label: Markup) -> Markup:
    marked = Markup("<span>{}</span>").format(label) + _TICK * option.right
    return practice.option(id, several, option.name, marked, option.picture)


def _tapped(picture: Picture, spots: Iterable[Markup]) -> Markup:
    width = (picture.width + 2 * picture.margin) / 15
    template = Markup('<div class="gp-tapped" style="width:{:.1f}em">{}{}</div>')
    return template.format(width, picture, join(spots))


def _spot(id: str, kind: str, option: Option, picture: Picture) -> Markup:
    """A tick box laid over a picture, placed in per cent of it."""
    x, y, *size = option.place
    edge = picture.margin
    whole = [picture.width + 2 * edge, picture.height + 2 * edge] * 2
    lengths = zip(
        ("left", "top", "width", "height"), (x + edge, y + edge, *size), whole, strict=False
    )
    return Markup(
        '<label class="gp-spot{}" style="{}"><input type="{}" name="{}" value="{}" '
        'aria-label="{}" autocomplete="off"><i></i>{}</label>'
    ).format(
        " gp-point" * (not size),
        ";".join(f"{side}:{length / of:.1%}" for side, length, of in lengths),
        *(kind, id, option.name, option.name, _TICK * option.right),
    )
