"""Tells a box's options, hints and replies from the question's own words, or refuses to guess.

part    a list item that leaves its box: an option, a hint, a name or a reply
typed   some HTML as plain lines, much as its author typed it: `code`, - items and arrows
early   before the place where the reader answers, which is where givens stand
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from html import escape, unescape

from puzzles.plugin.mistakes import Refusal

# What typed text is searched for. Smart punctuation may have changed an arrow or a rule.
_ARROW = r"(?:[-–—=]+ ?>|[→⇒⟶➔➜])"
_BULLET = r"[-*+•–—] *"
_HINT = r"(?i:hints? *\d* *:)"
_SENTENCE = r"[A-Z][^\n]*[.?!][”’\"')]*(?= *(?:\n|$))"
_SURE = rf"(?:{_HINT}|\( *\) *\S|(?i:else) *{_ARROW}|(?i:blank) *\d+ *:[^\n]*{_ARROW})"
_MARK = r"(?:\( *(?:[xX]|`[^`]+`) *\)|\[`[^`]+`\]) +\S"
_WRONG = r"(?:`[^`?][^`]*`|-?[\d,/.]+)"
_FIGURES = r"[-−\d\s,./¼-¾⅐-⅞?…]+"
_TICK = r"\[[ xX]?\] +\S"
_REPLIED = rf"(?:{_WRONG}|(?:{_MARK}|{_TICK})[^\n]*) *-> *"
_LISTED = rf"(?:^|\s){_BULLET}(?:{_SURE}|{_REPLIED}{_SENTENCE})|^ *{_BULLET}{_MARK}"
_LOOSE = rf"{_LISTED}|^ *(?:{_SURE}|{_WRONG} *{_ARROW} *{_SENTENCE})"
_LATE = rf"{_LOOSE}|^ *(?:{_BULLET})?(?:{_MARK}|{_TICK}|(?i:name):|{_WRONG} *-> *\w)"

BODY = rf"(?:{_SURE}|{_MARK}|{_TICK}|{_WRONG} *-> *[A-Z$]\S* \S.*[.?!])"
"""What follows a part's bullet."""
LISTED = re.compile(_LISTED, re.MULTILINE)
"""A part with its bullet, which is a slip anywhere near a question."""
LOOSE = re.compile(_LOOSE, re.MULTILINE)
"""Or a part without one, among a question's own words."""
LATE = re.compile(rf"{_LATE}|^ *[–—] *[A-Z]|{_ARROW} *{_SENTENCE}|\s-\s{_MARK}", re.MULTILINE)
"""Or anything like a part or an explanation, once the parts have begun."""
_RUN_ON = re.compile(rf"{_LATE}|\s-\s(?:{_MARK}|{_TICK}|Name:)|[.?!] +—$", re.MULTILINE)
UNLISTED = re.compile(rf"^ *[-*+]?(?:{_MARK}|{_TICK})", re.MULTILINE)
"""An option that has lost its bullet, or the space after it."""
TICK = re.compile(rf"^ *{_BULLET}{_TICK}", re.MULTILINE)
OPENING = re.compile(
    rf"(?m)^ {{0,3}}[-*+] +(?:[*_]*{_SURE}|{_MARK}|{_TICK}|(?i:name):|`[^`?=][^`]*` *$"
    rf"|{_WRONG} *{_ARROW})"
)
"""The line of Markdown with which a list of parts may begin."""

_CODE = r"<code\b[^>]*>(?P<code>(?!\?)(?:(?!</code>).)*)</code>"
_TO = r"(?P<arrow>(?:[-–—=]|&[nm]dash;)+ ?&gt;|[→⇒⟶➔➜]|&rarr;)"
_NUMBER = r"(?P<number>[-−]?(?:[\d,/.¼-¾⅐-⅞]|&frac\d+;|&#85\d\d;)+)"
_WHICH = r"(?:(?i:blank) *(?P<blank>\d{1,3}) *:\s*)?"
_BODY = r"\s*(?P<body>.+)"
_FORMS = {
    "option": rf"(?P<bracket>[(\[]) *(?:(?P<mark>[xX]?)|{_CODE}) *[)\]]\s+(?P<body>.+)",
    "hint": rf"(?i:(?P<em><(?:em|strong)>)?hints? *\d*(?(em)(?::</\w+>|</\w+>:)| *:)){_BODY}",
    "name": rf"(?i:name):{_BODY}",
    "else": rf"(?i:else)\s*{_TO}{_BODY}",
    "reply": rf"{_WHICH}(?:{_CODE}|{_NUMBER})\s*{_TO}{_BODY}",
    "replies": rf"{_WHICH}{_CODE}",
}
_TASK = r'(?:<label class="task-list-control">)?<input type="checkbox"([^>]*)>(?:<span.*?</label>)?'
_HOW = "write ( ) option, [ ] option, Hint: …, Name: …, `wrong answer` -> reply or else -> reply"


class Malformed(Refusal):
    """A fault at the line that is most like these words."""

    def __init__(self, cause: str, words: str) -> None:
        super().__init__(cause)
        self.words = words


@dataclass(frozen=True)
class Part:
    """`body` and an option's `reply` are HTML. The rest is as typed, or empty."""

    kind: str
    line: str
    body: str = ""
    reply: str = ""
    code: str = ""
    number: str = ""
    blank: str = ""
    bracket: str = ""
    mark: str = ""
    arrow: str = ""


def typed(html: str) -> str:
    """Listings are left out, a picture is `□`, and a formula is `$x$`."""
    html = re.sub(r"(?s)<(pre|script|style|details)\b.*?</\1>|<!--.*?-->", "", _ticked(html))
    html = re.sub(r'<a class="headerlink".*?</a>', "", html)
    html = re.sub(r"(?s)<svg\b.*?</svg>|<img\b[^>]*>", "□", html)
    html = re.sub(r"(?s)<math\b.*?</math>", "$x$", html)
    html = re.sub(r"(?s)<code\b.*?</code>", lambda code: f"`{escape(source(code[0]))}`", html)
    html = re.sub(r"<li\b[^>]*>\s*(<p>)?", "\n- ", re.sub(r"<hr\b[^>]*>", "\n---\n", html))
    html = re.sub(r"<(p|h\d|br|dd|div)\b[^>]*>", "\n", html)
    return unescape(re.sub(r"</?[a-z][^>]*>", "", html)).strip()


def source(html: str) -> str:
    """Inline code on one line, however it is highlighted."""
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def refuse_stray(pattern: re.Pattern[str], text: str, where: str = "") -> None:
    """Refuse typed text in which a part or a rule would be published as it stands."""
    if found := pattern.search(text):
        line = text[found.start() :].strip().partition("\n")[0]
        how = where or "start each with - on a line of its own, in one list, and put --- after it"
        cause = (
            f"{line[:40]!r} looks like an option, a hint, a reply or ---, but would be mere text"
        )
        raise Malformed(f"{cause}: {how}", line)


def sort(items: Sequence[str], early: int, numbered: bool) -> list[Part | None]:
    """For each item of a list its part, or None if it stays. The first `early` items are early."""
    found = [_part(item, at < early) for at, item in enumerate(items)]
    for at, (item, part) in enumerate(zip(items, found, strict=True)):
        text, blank = typed(item), _blank_in(item)
        if part:
            _check(text, blank)
            continue
        asks, pair = bool(blank), bool(re.search(_ARROW, text))
        given = asks or (at < early and pair) or (numbered and not any(found[:at]))
        if (any(found) and not given) or (not asks and _is_slip(text, at < early)):
            raise Malformed(f"{text[:40]!r} is no part of a question: {_HOW}", text)
    return found


def is_option(html: str) -> bool:
    """Whether a list item starts as an option does."""
    return bool(re.fullmatch(_FORMS["option"], _bare(html), re.DOTALL))


def with_replies(parts: Sequence[Part]) -> list[Part]:
    """Each option cut at its arrow, unless all the options are pairs such as `2 -> 4`."""
    cuts = {part: _cut(part.body) for part in parts if part.kind == "option"}
    if all(reply and not _has_words(reply) for _, reply in cuts.values()):
        return list(parts)
    replying = any(reply for _, reply in cuts.values())
    for part, (label, reply) in cuts.items():
        if not label:
            raise Malformed("an option needs some words before its arrow", part.line)
        # Beside replies, a dash is half an arrow.
        half = r"| (?:-\S?|–)\s" * (replying and not reply)
        if re.search(rf"(?:{_ARROW}\S?| -?\S?>{half}) *(?=\w+ ){_SENTENCE}", _prose(label)):
            cause = "write -> before an option's reply, or put the option's own arrow in a formula"
            raise Malformed(cause, part.line)
    return [replace(p, body=cuts[p][0], reply=cuts[p][1]) if p in cuts else p for p in parts]


def _part(html: str, early: bool) -> Part | None:
    for kind, form in _FORMS.items():
        if found := re.fullmatch(form, _bare(html), re.DOTALL):
            fields = {name: (text or "").strip() for name, text in found.groupdict().items()}
            for name in fields.keys() - {"body"}:
                fields[name] = source(fields[name])
            fields.pop("em", "")
            part = Part(kind, typed(html).partition("\n")[0], **fields)
            number = unicodedata.normalize("NFKC", part.number).replace("⁄", "/").replace("−", "-")
            part = replace(part, number=number)
            return None if kind == "reply" and _is_given(part, early) else part
    return None


def _is_given(pair: Part, early: bool) -> bool:
    """Whether `1 -> 3` is something that the question tells, rather than a reply."""
    after = typed(pair.body)
    if pair.blank:
        return False
    if after.startswith("`? ") or (pair.number and re.fullmatch(_FIGURES, after)):
        return True
    if not early or re.search(r"[a-z][.?!]$", after):
        return False
    if pair.arrow != "->" or not _has_words(pair.body):
        return True
    if pair.number:
        cause = "if this is a reply, put it after the blank; if it is given, write → for its arrow"
        raise Malformed(f"{pair.line[:40]!r}: {cause}", pair.line)
    return False


def _is_slip(text: str, early: bool) -> bool:
    """Whether an item that is no part was surely meant for one."""
    if re.fullmatch(_FIGURES + _ARROW + _FIGURES, text):
        return False
    if re.search(rf"{_ARROW} *{_SENTENCE}" if early else rf"->|=> |{_ARROW} *{_SENTENCE}", text):
        return not early or "->" in text
    word = re.match(r"\W*(.{3,5}(?=:)|[a-z]*)( *\d* *[:;])?", text.lower())
    assert word
    rhymes = word[1] in ("lint", "mint", "pint", "tint")
    near = not rhymes and SequenceMatcher(None, word[1], "hint").ratio() >= 0.75
    tells = word[1] in ("answer", "solution", "explanation", "reply", "clue", "tip")
    unjoined = re.match(rf"(?:`[^`]*`|(?i:else))(?:\W+| *(?:\w>|-\w>?) *){_SENTENCE}", text)
    late = not early and ((word[2] and (near or tells)) or unjoined)
    return bool(re.fullmatch("hint.?", word[1]) or late)


def _blank_in(html: str) -> str:
    """The first blank, if any. Backticks pair up once the author's literal ones are gone."""
    codes = re.findall(r"`[^`]*`", typed(html.replace("`", "'")))
    return next((code for code in codes if code.startswith("`? ")), "")


def _check(text: str, blank: str) -> None:
    """Nothing else may have run into a part."""
    if blank:
        cause = "a blank cannot stand in an option, a hint or a reply; `= …` shows a number"
        raise Malformed(cause, blank)
    refuse_stray(_RUN_ON, "… " + text)


def _cut(html: str) -> tuple[str, str]:
    """At the first arrow that is in no code, formula, picture or tag."""
    for found in re.finditer(r"(?s)<(code|math|svg)\b.*?</\1>|<[^>]*>|(-&gt;)", html):
        if found[2]:
            return html[: found.start()].strip(), html[found.end() :].strip()
    return html, ""


def _prose(html: str) -> str:
    return re.sub(r"`[^`]*`", "`x`", typed(html))


def _has_words(html: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", _prose(html)))


def _bare(html: str) -> str:
    return _ticked(re.sub(r"</?p>", " ", html)).strip()


def _ticked(html: str) -> str:
    """The brackets that `pymdownx.tasklist` has made into a box."""
    return re.sub(_TASK, lambda box: "[x]" if "checked" in box[1] else "[ ]", html)
