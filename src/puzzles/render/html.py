"""Figures, tables and listings as HTML. Text is escaped; Markup and Pictures pass through."""

import inspect
import textwrap
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from markupsafe import Markup, escape


def number(value: int | Fraction) -> str:
    """An exact number as the site writes it: 4096, 70,878, 1/12."""
    if value.denominator != 1:
        return f"{number(value.numerator)}/{number(value.denominator)}"
    return f"{int(value):,}" if abs(value.numerator) >= 10_000 else str(value)


def power(base: object, exponent: int) -> str:
    """A power in plain text: 2⁵, 10⁻³."""
    return f"{base}{str(exponent).translate(str.maketrans('-0123456789', '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'))}"


def percent(share: float | Fraction, places: int = 0) -> str:
    """A share of the whole, rounded: 7.9%."""
    return f"{float(share):.{places}%}"


def plural(count: int, noun: str, many: str = "") -> str:
    """A count with its noun: "1 panel", "2 panels"."""
    return f"{number(count)} {noun if count == 1 else many or noun + 's'}"


def listed(things: Iterable[object]) -> str:
    """Things in a sentence: "1, 2 and 3"."""
    *most, last = map(_written, things)
    return f"{', '.join(most)} and {last}" if most else last


def _written(thing: object) -> str:
    if hasattr(thing, "__html__"):
        return escape(thing)
    return number(thing) if isinstance(thing, int | Fraction) else str(thing)


def join(parts: Iterable[object]) -> Markup:
    """Parts one after another."""
    return Markup("".join([escape(_written(part)) for part in parts]))


def figure(*parts: object, caption: str) -> Markup:
    """Pictures, rows or tables over a caption. Only the caption is seen by the search."""
    return Markup(
        '<figure class="gp-figure"><div class="gp-body" data-search-exclude="true">{}</div>'
        "<figcaption>{}</figcaption></figure>"
    ).format(join(parts), caption)


def row(parts: Iterable[object], tight: bool = False, grow: bool = False) -> Markup:
    """Pictures or cards side by side, wrapping on a narrow screen. Thumbnails go tight.

    With `grow`, a few pictures stay on one line and share its width, so they are large on a laptop.
    """
    kinds = " gp-tight" * tight + " gp-grow" * grow
    return Markup(f'<div class="gp-row{kinds}">{join(parts)}</div>')


def card(picture: object, *labels: object) -> Markup:
    """A picture with a line or two of text beneath it."""
    below = "".join(f"<span>{escape(_written(label))}</span>" for label in labels)
    return Markup(f'<div class="gp-card">{escape(picture)}{below}</div>')


def group(title: str, *parts: object) -> Markup:
    """A titled part of a figure."""
    return Markup('<div class="gp-group"><p>{}</p>{}</div>').format(title, join(parts))


def sign(symbol: str) -> Markup:
    """A ×, + or → to stand between the pictures of a row."""
    return Markup('<span class="gp-sign">{}</span>').format(symbol)


def table(head: Sequence[object], rows: Iterable[Sequence[object]], caption: str) -> Markup:
    """A captioned table that scrolls inside its box. Each row's first cell is its heading."""
    return figure(bare_table(head, rows, caption), caption=caption)


def bare_table(head: Sequence[object], rows: Iterable[Sequence[object]], label: str) -> Markup:
    """A table to go inside a figure. The label names it to a screen reader."""

    def cell(value: object, scope: str = "") -> Markup:
        if scope and value != "":
            return Markup('<th scope="{}">{}</th>').format(scope, _written(value))
        return Markup("<td>{}</td>").format(_written(value))

    def line(cells: Iterable[Markup]) -> Markup:
        return Markup("<tr>{}</tr>").format(join(cells))

    top = line(cell(value, "col") for value in head)
    body = join(line([cell(first, "row"), *map(cell, rest)]) for first, *rest in rows)
    return Markup(
        '<div class="gp-scroll" role="group" tabindex="0" aria-label="{}">'
        '<table class="gp-table"><thead>{}</thead><tbody>{}</tbody></table></div>'
    ).format(label, top, body)


def source(*functions: Callable[..., object]) -> str:
    """The functions' own source code as a Markdown listing, and a link to the whole program."""
    from puzzles.render import program  # which imports this module

    code = "\n\n".join(textwrap.dedent(inspect.getsource(function)) for function in functions)
    listing, whole = f"```python\n{code}```", program.containing(*functions)
    link = f'<a href="/{whole}" download>a whole program, which you can download and run</a>'
    return f"{listing}\n\nThis is part of {link}." if whole else listing
