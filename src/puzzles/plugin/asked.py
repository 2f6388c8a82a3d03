"""Runs the code of one question's blanks and parts, and gives the HTML that stands for it."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from itertools import islice, product
from numbers import Rational
from typing import Any

from markupsafe import Markup

from puzzles.plugin import formulas, running, transcript
from puzzles.plugin.mistakes import Refusal
from puzzles.plugin.parts import Malformed, Part, with_replies

_MOST_REPLIES = 500
_MOST_DIGITS = 1000  # typed.js reads this many, with their commas
_TOO_MANY = f"a question has at most {_MOST_REPLIES} replies: use else -> for the rest"


class _Places(Decimal):
    """A decimal that is never written with an exponent."""

    def __str__(self) -> str:
        return f"{self:f}"


@dataclass
class Written:
    """A question's parts, with its code run.

    An option is (label, whether it is right, reply). A reply is (a number or None for each blank,
    words). `shown` has the HTML of each reply, by its plain words.
    """

    kind: str
    values: list[Any]
    name: str = ""
    options: list[tuple[Markup, bool, str]] = field(default_factory=list)
    brackets: set[str] = field(default_factory=set)
    hints: list[Markup] = field(default_factory=list)
    replies: list[tuple[tuple[Any, ...], str]] = field(default_factory=list)
    otherwise: str = ""
    shown: dict[str, Markup] = field(default_factory=dict)

    @property
    def option_words(self) -> str:
        """The options, in an order that moving them does not change."""
        return "".join(sorted(_name(label) for label, _, _ in self.options))

    def plain(self, html: str) -> str:
        """A reply in the words that results give."""
        if "<script" in html:
            raise Refusal("a reply cannot hold a widget: put it in a hint")
        text = re.sub(r"(?s)<math\b.*?</math>", lambda at: _formula(at[0]), html)
        words = _name(Markup(_described(text)))
        self.shown[words] = Markup(html)
        return words


@dataclass(frozen=True)
class Made:
    """What stands for each blank, what follows the question's words, and the scripts for both."""

    kind: str
    gaps: list[Markup]
    foot: Markup
    uses: tuple[str, ...] = ()


def read(box: str, blanks: list[str], parts: list[Part], has_widget: bool, page: str) -> Written:
    """A question from its blanks' code and its parts."""
    written = Written(box or "ask", [])
    for code in blanks:
        with _at("`? " + code):
            written.values.append(_answer(_run(code, page), alone=len(blanks) == 1))
    if not blanks and not any(part.kind == "option" for part in parts) and box == "ask":
        if not has_widget:
            raise Refusal("this box asks nothing: indent a `? blank`, options or a widget in it")
        written.kind = "widget"
    for part in with_replies(parts):
        with _at(part.line):
            _add(written, part, page)
    if len(written.brackets) > 1:
        raise Refusal("options are all ( ) to choose one, or all [ ] to tick several")
    if box == "guess":
        if blanks or not written.name or any(right for _, right, _ in written.options):
            raise Refusal("a guess has a line - Name: word, and no blank or right answer")
    elif box == "explain" and (blanks or written.options):
        raise Refusal("an explain box takes the reader's own words, and no blank or options")
    elif blanks and written.options:
        raise Refusal("a box has blanks or options, not both: make it two boxes")
    return written


@contextmanager
def _at(line: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Malformed(str(refusal), line) from refusal


def _add(written: Written, part: Part, page: str) -> None:
    if written.kind != "ask" and (part.reply or part.kind in ("else", "reply", "replies")):
        name = "an explanation" if written.kind == "explain" else f"a {written.kind}"
        raise Refusal(f"{name} has no wrong answer, so this reply would never be shown")
    if (part.kind == "name" and written.name) or (part.kind == "else" and written.otherwise):
        raise Refusal(f"a box has only one line of this kind: {part.line[:40]!r} is its second")
    match part.kind:
        case "option":
            right = _run(part.code, page) if part.code else bool(part.mark)
            if type(right) is int or str(right) not in ("True", "False"):
                kind = type(right).__name__
                raise Refusal(f"an option's code gives True or False, and this gives a {kind}")
            written.options.append((Markup(part.body), bool(right), written.plain(part.reply)))
            written.brackets.add(part.bracket)
        case "hint":
            written.hints.append(Markup(f"<p>{part.body}</p>"))
        case "name":
            written.name = part.body
        case "else":
            written.otherwise = written.plain(part.body)
        case "reply":
            wrong = _run(part.code, page) if part.code else _number(part.number)
            _reply(written, part, wrong, written.plain(part.body))
        case _:
            table = _run(part.code, page)
            if not isinstance(table, Mapping) or not all(
                isinstance(w, str) for w in table.values()
            ):
                cause = "code alone gives {wrong answer: sentence}, or else write -> and a reply"
                raise Refusal(f"{part.line[:40]!r} is no part of a question: {cause}")
            for wrong, words in table.items():
                _reply(written, part, wrong, written.plain(str(Markup.escape(words))))


def _reply(written: Written, part: Part, wrong: Any, words: str) -> None:
    from puzzles.errors import PuzzleError
    from puzzles.teaching.formula import Formula

    values = written.values
    if values and isinstance(rule := values[0], Formula):
        try:
            for text in wrong if isinstance(wrong, list | tuple | set) else [wrong]:
                if (results := rule.results(str(text))) == rule.results():
                    raise Refusal(f"{text} is a right rule, so this reply would never be shown")
                written.replies.append((tuple(results), words))
        except PuzzleError as error:
            raise Refusal(str(error)) from error
        return
    if not values or not isinstance(values[0], Fraction | Decimal):
        raise Refusal("`wrong answer` -> … is for numbers; put a reply after its option")
    if part.blank:
        if not 1 <= (blank := int(part.blank)) <= len(values):
            raise Refusal(f"there is no blank {blank}: this box has {len(values)}")
        wrong = tuple(wrong if n == blank else None for n in range(1, len(values) + 1))
    for given in _each(wrong, len(values)):
        exact = tuple(None if n is None else _exact(n) for n in given)
        if any(n is not None and n != right for n, right in zip(exact, values, strict=True)):
            written.replies.append((exact, words))
        if len(written.replies) > _MOST_REPLIES:
            raise Refusal(_TOO_MANY)


def _each(wrong: Any, blanks: int) -> Iterator[tuple[Any, ...]]:
    """The wrong answers that a reply stands for, each with a number or None for every blank."""
    if blanks > 1 and isinstance(wrong, tuple):
        if len(wrong) != blanks:
            raise Refusal(f"a wrong answer here has {blanks} parts; write None for any number")
        yield from product(*(islice(_several(part), _MOST_REPLIES + 2) for part in wrong))
    elif isinstance(wrong, Collection) and not isinstance(wrong, str):
        for each in wrong:
            yield from _each(each, blanks)
    elif blanks > 1:
        raise Refusal(
            f"with {blanks} blanks, begin with Blank 1: or give a tuple, as in (16, None)"
        )
    else:
        yield (wrong,)


def _several(part: Any) -> Collection[Any]:
    return part if isinstance(part, Collection) else [part]


def make(id: str, written: Written) -> Made:
    """The question's HTML."""
    from puzzles.errors import PuzzleError
    from puzzles.teaching import forms
    from puzzles.teaching.formula import Formula

    labels = [label for label, _, _ in written.options]
    if written.kind == "guess":
        names = _distinct(labels, [label.striptags() for label in labels])
        return Made("guess", [], forms.guess(id, written.name, labels, names, written.hints))
    if written.kind == "widget":
        return Made("widget", [], forms.played(written.hints))
    if written.kind == "explain":
        return Made("explain", [], forms.explanation(written.hints))
    if written.values and isinstance(rule := written.values[0], Formula):
        gap = forms.rule_blank(rule, Markup(formulas.mathml(rule.latex, display=False)))
        foot = forms.rule(rule, written.replies, written.hints, written.otherwise, written.shown)
        return Made("formula", [gap], foot)
    try:
        question, gaps = _question(written)
        foot = forms.answer(id, question, written.hints, written.otherwise, labels, written.shown)
    except PuzzleError as error:
        raise Refusal(str(error)) from error
    return Made(type(question.answer).__name__.lower(), gaps, foot, forms.uses(question))


def _question(written: Written) -> tuple[Any, list[Markup]]:
    from puzzles.teaching import answers, asking, forms
    from puzzles.teaching.exercise import Mistake

    if written.options:
        shown, rights, says = zip(*written.options, strict=True)
        options = map(asking.Option, _distinct(shown, [*map(_name, shown)]), rights, says)
        return asking.choose(options, "[" in written.brackets), []
    values = written.values
    if isinstance(values[0], asking.Question):
        return values[0], [Markup()]
    labels = [f"blank {n}" for n in range(1, len(values) + 1)] if values[1:] else ["Your answer"]

    def labelled(numbers: Sequence[Any]) -> answers.Numbers:
        pairs = zip(labels, numbers, strict=True)
        return answers.numbers({label: n for label, n in pairs if n is not None})

    mistakes = tuple(Mistake(labelled(wrong), words) for wrong, words in written.replies)
    size = max(3, 1 + max(len(str(value)) for value in values))  # one size tells least
    gaps = [forms.blank(label, value, size) for label, value in zip(labels, values, strict=True)]
    return replace(asking.Question(labelled(values)), mistakes=mistakes), gaps


def _answer(value: object, alone: bool) -> Any:
    from puzzles.teaching import answers, asking, formula

    if isinstance(value, formula.Formula):
        if not alone:
            raise Refusal("a formula is the only blank of its sentence or box: part them")
        return value
    if not alone or not isinstance(value, asking.Question):
        return _exact(value)
    if isinstance(value.answer, answers.Number | answers.Numbers):
        raise Refusal("give a number as it is, with no Question round it")
    return value


def _exact(value: object) -> Any:
    too_long = Refusal(f"nobody could type this number: it has over {_MOST_DIGITS} digits")
    if isinstance(value, Decimal) and value.is_finite():
        _, digits, exponent = value.as_tuple()
        if max(len(digits), abs(int(exponent))) > _MOST_DIGITS:
            raise too_long
        if int(exponent) < 0:
            return _Places(value or value.copy_abs())
        value = int(value)
    if not isinstance(value, Rational) or isinstance(value, bool):
        kind = type(value).__name__
        raise Refusal(f"a blank takes an int, a Fraction or round(Decimal(x), 2), not a {kind}")
    exact = Fraction(int(value.numerator), int(value.denominator))
    if abs(exact.numerator) * exact.denominator >= 10**_MOST_DIGITS:
        raise too_long
    return exact


def _number(text: str) -> Fraction:
    try:
        return Fraction(text.replace(",", ""))
    except (ValueError, ZeroDivisionError) as error:
        raise Refusal(f"{text[:40]} is not a number, so nobody can give it as an answer") from error


def _run(code: str, page: str) -> Any:
    try:
        return running.result(code, page)
    except Refusal as refusal:
        not_python = str(refusal).startswith(("SyntaxError", "NameError"))
        literal = "; to show it as code, use double backticks" * not_python
        raise Refusal(f"`{code}`: {refusal}{literal}") from refusal


def _distinct(labels: Sequence[Markup], names: list[str]) -> list[str]:
    """Readers' work is kept under these names, so they change only where two would be alike."""
    if len(set(names)) < len(names):
        names = [_name(Markup(_described(label))) for label in labels]
    if len(set(names)) < len(names) == len(set(labels)):
        names = [f"{name} (option {n})".lstrip() for n, name in enumerate(names, 1)]
    return names


def _described(html: str) -> str:
    return re.sub(r'<img\b[^>]*?\balt="([^"]*)"[^>]*>', r"\1", str(html))


def _formula(html: str) -> str:
    return str(Markup.escape(transcript.plain(html)))


def _name(label: Markup) -> str:
    """An option in words: those of its formulas and the descriptions of its drawings too."""
    described = re.sub(r'(?s)<svg[^>]*aria-label="([^"]*)".*?</svg>', r"\1", str(label))
    return Markup(re.sub(r"<sup>(.*?)</sup>", r"^\1", formulas.linear(described))).striptags()
