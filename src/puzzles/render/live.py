"""A figure that the reader moves. Python draws every frame, and web/live.js shows one at a time.

slider   one argument of the drawing function, with the values that it takes
place    a position on each slider, counted from 0
frame    what the function draws at a place
still    a frame chosen to stand in without scripts and on paper; a clicker visits these too
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product
from math import prod
from typing import Any

from markupsafe import Markup, escape

from puzzles.errors import PuzzleError
from puzzles.render import html
from puzzles.render.assets import shipped
from puzzles.render.widget import tags

__all__ = ["MOST_FRAMES", "figure"]

MOST_FRAMES = 200

Place = tuple[int, ...]

_USES = shipped("render", "live.css", "live.js")
_FIGURE = re.compile(
    r'(?s)<figure class="gp-figure"><div [^>]*>((?:(?!</figure>).)*)</div>'
    r"<figcaption>((?:(?!</figure>).)*)</figcaption></figure>"
)
_TOO_MANY = f"a live figure has at most {MOST_FRAMES} frames: give its sliders fewer values"


@dataclass(frozen=True)
class _Slider:
    name: str
    label: str
    values: list[Any]
    words: list[str]  # what the reader is shown for each value

    def position(self, wanted: Any) -> int:
        for among in self.values, self.words:
            if wanted in among:
                return among.index(wanted)
        span = f"from {self.words[0]} to {self.words[-1]}"
        raise PuzzleError(f"{self.name}={wanted!r} is not on its slider, which runs {span}")


@dataclass(frozen=True)
class _Frame:
    body: Markup
    caption: Markup


def figure(
    draw: Callable[..., object],
    /,
    *,
    labels: Mapping[str, str] | None = None,
    start: Mapping[str, object] | None = None,
    play: bool = False,
    paper: Sequence[Mapping[str, object]] = (),
    **sliders: Iterable[Any],
) -> Markup:
    """What `draw` returns, a figure or a picture, with a slider for each other keyword.

    A slider runs over a sequence, or over a dict of {words shown: value}. `labels` renames sliders,
    and `start` sets them. With `play`, a button runs the last slider. `paper` lists the frames
    shown without scripts and in print; left out, they are the first, a middle one and the last.
    """
    if not callable(draw):
        raise PuzzleError("a live figure takes the function itself, with no (…) after its name")
    if not sliders:
        raise PuzzleError("a live figure needs a slider, such as n=range(3, 10)")
    _check_names("labels", labels := labels or {}, sliders)
    made = [_slider(name, labels.get(name), values) for name, values in sliders.items()]
    if (count := prod(len(each.values) for each in made)) > MOST_FRAMES:
        raise PuzzleError(f"{_TOO_MANY}; these make {html.number(count)}")
    first = _place("start", start or {}, made, (0,) * len(made))
    stills = [_place("each entry of paper", each, made, first) for each in paper]
    stills = list(dict.fromkeys(stills or _spread(made, first, play)))
    places = list(product(*(range(len(each.values)) for each in made)))
    frames = {place: _frame(draw, made, place) for place in places}
    controls = (
        _control(each, at, play and each is made[-1]) for each, at in zip(made, first, strict=True)
    )
    return tags(_USES) + Markup(
        '<div class="gp-moving" data-live="{}"><div class="gp-sliders" hidden>{}</div>{}{}'
        "<script>Live.mount(document.currentScript.parentElement)</script></div>"
    ).format(
        " ".join(str(places.index(place)) for place in dict.fromkeys([first, *stills])),
        html.join(controls),
        _stills({_title(made, place): frames[place] for place in stills}),
        html.join(map(_template, frames.values())),
    )


def _slider(name: str, label: str | None, given: Iterable[Any]) -> _Slider:
    if isinstance(given, str | set | frozenset) or not isinstance(given, Iterable):
        raise PuzzleError(
            f"the slider {name} takes a list, a range or a dict, not {given!r:.40}; "
            f"to hold {name} still, give it to the function in a lambda"
        )
    keys = list(islice(given, MOST_FRAMES + 1))
    if len(keys) > MOST_FRAMES:
        raise PuzzleError(_TOO_MANY)
    if not keys:
        raise PuzzleError(f"the slider {name} has no values")
    values = [given[key] for key in keys] if isinstance(given, Mapping) else keys
    words = [_words(key) or f"{n} of {len(keys)}" for n, key in enumerate(keys, 1)]
    return _Slider(name, label or name.replace("_", " "), values, words)


def _words(value: object) -> str:
    """A value as a reader would say it, or nothing for a layout or the like."""
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | Fraction():
            return html.number(value)
        case float():
            return f"{value:g}"
        case str():
            return str(value)
        case _:
            return ""


def _check_names(keyword: str, given: object, names: Iterable[str]) -> None:
    if not isinstance(given, Mapping):
        raise PuzzleError(f"{keyword} is a dict, with a slider's name for each key")
    for name in given:
        if name not in names:
            raise PuzzleError(f"{keyword} names {name!r}, but the sliders are {html.listed(names)}")


def _place(
    keyword: str, given: Mapping[str, object], sliders: list[_Slider], otherwise: Place
) -> Place:
    _check_names(keyword, given, [each.name for each in sliders])
    return tuple(
        each.position(given[each.name]) if each.name in given else at
        for each, at in zip(sliders, otherwise, strict=True)
    )


def _spread(sliders: list[_Slider], first: Place, play: bool) -> list[Place]:
    """Both ends, and the start or else the middle. A process moves only its last slider."""
    low, middle, high = (tuple((len(s.values) - 1) * k // 2 for s in sliders) for k in range(3))
    if play:
        low, middle, high = ((*first[:-1], place[-1]) for place in (low, middle, high))
    return [low, middle if first in (low, high) else first, high]


def _frame(draw: Callable[..., object], sliders: list[_Slider], place: Place) -> _Frame:
    pairs = list(zip(sliders, place, strict=True))
    try:
        drawn = draw(**{each.name: each.values[at] for each, at in pairs})
        if not hasattr(drawn, "__html__"):
            kind = "None" if drawn is None else f"a {type(drawn).__name__}"
            raise PuzzleError(f"the function gives {kind}, where a figure or a picture is needed")
        if "<script" in (text := escape(drawn)):
            raise PuzzleError("a frame cannot hold a widget or another live figure")
    except Exception as error:
        error.add_note(f"in the frame {', '.join(f'{s.name}={s.words[at]}' for s, at in pairs)}")
        raise
    parts = _FIGURE.fullmatch(text)
    return _Frame(Markup(parts[1]), Markup(parts[2])) if parts else _Frame(text, Markup())


def _title(sliders: list[_Slider], place: Place) -> str:
    return ", ".join(f"{s.label}: {s.words[at]}" for s, at in zip(sliders, place, strict=True))


def _control(slider: _Slider, at: int, play: bool) -> Markup:
    """The two arrows are for fingers. Keys and screen readers have the slider itself."""
    arrow = Markup('<button type="button" data-by="{}" tabindex="-1" aria-hidden="true"></button>')
    return Markup(
        '<div class="gp-slider"><span aria-hidden="true">{label}: <b></b></span>{less}'
        '<input type="range" min="0" max="{last}" value="{at}" aria-label="{label}" '
        'data-words="{words}" autocomplete="off">{more}{play}</div>'
    ).format(
        label=slider.label,
        last=len(slider.values) - 1,
        at=at,
        words=json.dumps(slider.words, ensure_ascii=False),
        less=arrow.format(-1),
        more=arrow.format(1),
        play=Markup('<button type="button" class="gp-play">Play</button>') * play,
    )


def _template(frame: _Frame) -> Markup:
    template = Markup('<template><div class="gp-body">{}</div><span>{}</span></template>')
    return template.format(frame.body, frame.caption)


def _stills(frames: Mapping[str, _Frame]) -> Markup:
    """Frames side by side under their titles. A caption that they share is written once."""
    captions = {frame.caption for frame in frames.values()}
    shared = captions.pop() if len(captions) == 1 else Markup()
    own = Markup("<small>{}</small>")
    groups = (
        html.group(title, _renamed(frame.body), "" if shared else own.format(frame.caption))
        for title, frame in frames.items()
    )
    stills = html.figure(html.row(groups), caption=shared or "Stills from a figure that moves.")
    return Markup('<div class="gp-stills">{}</div>').format(stills)


def _renamed(body: Markup) -> Markup:
    """A chart's parts have ids, which a still must not share with the frame in view."""
    ids = "|".join(map(re.escape, re.findall(r' id="([^"]+)"', body)))
    return Markup(re.sub(rf'( id="|#)({ids})(?=[")])', r"\1still-\2", str(body))) if ids else body
