"""A choice among small pictures, set out in rows that fit a phone."""

from collections.abc import Sequence
from dataclasses import replace

from puzzles.render import svg
from puzzles.render.svg import Picture
from puzzles.teaching.asking import Option, Question, tap

_PAD, _LABEL = 7, 16
_ZOOM = 2  # for a laptop; a phone shrinks the whole to its own width


def among(shown: Sequence[tuple[Option, Picture, str]], across: int, several: bool) -> Question:
    """Tap options, each with its picture and a short label, `across` to a row."""
    width = max(picture.width for _, picture, _ in shown) + 2 * _PAD
    height = max(picture.height for _, picture, _ in shown) + 2 * _PAD + _LABEL
    body, options = "", []
    for index, (option, picture, label) in enumerate(shown):
        x, y = index % across * width, index // across * height
        body += picture.at(x + _PAD, y + _PAD)
        body += svg.text(x + width / 2, y + height - _LABEL + 4, label, size=12)
        place = x + 1, y + 1, width - 2, height - 2
        options.append(replace(option, place=tuple(_ZOOM * each for each in place)))
    words = " ".join(dict.fromkeys(picture.description for _, picture, _ in shown))
    zoomed = f'<g transform="scale({_ZOOM})">{body}</g>'
    whole = Picture(_ZOOM * across * width, _ZOOM * (y + height), zoomed, words, margin=0)
    return tap(whole, options, several)
