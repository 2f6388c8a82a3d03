"""The order in which a question's options are shown. It is never told which of them are right.

Numbers rise, and so do the steps of a scale such as fewer, exactly, more. Other options are
shuffled, with their own words as the seed. One that speaks of the rest, such as "Neither", is last.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import prod

from puzzles.chance import Chance

_SHORT = 6  # the most words in an option that is only a quantity, or a step of a scale
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_WORDS: dict[str, int | str] = {
    **{word: n for n, word in enumerate(_SMALL.split())},
    "half": "1/2",
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
}
_DIGITS = r"(?:(?<![\w)] )(?<![\w)])-)?\d+(?:,\d{3})*(?:\.\d+|/[1-9]\d*(?:,\d{3})*)?"
_WORD = rf"\b(?:{'|'.join(_WORDS)})\b"
_NUMBER = re.compile(rf"(?:{_DIGITS}|{_WORD})(?: {_WORD})*")
_SCALES = (
    (
        r"fewer|less|smaller|lower|under|shrinks?|falls?|too (?:small|low|few)",
        r"exactly|same|equal|just right",
        r"more|greater|bigger|larger|higher|over|grows?|rises?|too (?:big|large|high|many)",
    ),
    ("none|never", "hardly any", "some|sometimes", "half", "most|nearly all", "^all|always"),
    ("seconds?", "minutes?", "hours?", "days?", "weeks?", "months?", "years?"),
    ("top", "right", "bottom", "left"),
    ("^yes", "^no"),
    ("^true", "^false"),
    tuple(f"{letter}$" for letter in "abcdefgh"),
    tuple(rf"^\(?{letter}(?=[.:)] )" for letter in "abcdefgh"),
    ("first", "second", "third", "fourth", "fifth", "last"),
)
_LAST = re.compile(
    r"(?:neither|both|either|none|nothing)(?:$|[.,:]| at all| of (?:them|these|the others))"
    r"|all of these|it could be either|(?:we|you|nobody) (?:cannot|can) (?:tell|know)"
    r"|they (?:are|have) (?:the same|equal)"
)


def shown(options: Sequence[str]) -> list[int]:
    """The options' places in the source, in the order to show them."""
    words = [" ".join(each.lower().replace("−", "-").split()).rstrip(".") for each in options]
    if any("of the above" in each for each in words):
        return list(range(len(words)))
    if order := _rising(words):
        return order
    places = sorted(range(len(words)), key=words.__getitem__)
    last = [at for at in places if _LAST.match(words[at])]
    rest = [at for at in range(len(words)) if at not in last]
    if order := _rising([words[at] for at in rest]):
        return [rest[at] for at in order] + last
    chance = Chance("\n".join(sorted(words)))
    return chance.shuffled(at for at in places if at in rest) + last


def _rising(words: Sequence[str]) -> list[int]:
    """Their places from least to greatest, if they are quantities or steps of one scale."""
    short = all(len(each.split()) <= _SHORT for each in words)
    numbers = [tuple(map(_value, _NUMBER.findall(each))) for each in words]
    alike = len({_NUMBER.split(each)[0] for each in words}) == 1  # "Step 1: …", "Step 2: …"
    if all(numbers) and len(set(numbers)) > 1 and (short or alike):
        return sorted(range(len(words)), key=numbers.__getitem__)
    for scale in _SCALES:
        steps = [_step(scale, each) for each in words]
        if -1 not in steps and len(set(steps)) == len(words) > 1:
            return sorted(range(len(words)), key=steps.__getitem__)
    return []


def _value(number: str) -> Fraction:
    parts = (Fraction(_WORDS.get(part, part.replace(",", ""))) for part in number.split())
    return prod(parts, start=Fraction(1))


def _step(scale: Sequence[str], words: str) -> int:
    opening = " ".join(words.split()[:_SHORT])
    found = (n for n, step in enumerate(scale) if re.search(rf"(?<!\w)(?:{step})(?!\w)", opening))
    return next(found, -1)
