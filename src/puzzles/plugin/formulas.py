"""LaTeX to MathML at build time, and the text that a formula is stored under."""

import re
from contextlib import suppress
from functools import cache
from html import escape
from itertools import accumulate
from xml.etree.ElementTree import Element, ParseError, fromstring

from math_core import LatexError, LatexToMathML

from puzzles.plugin import transcript
from puzzles.plugin.latex import MACROS, Notation
from puzzles.plugin.mistakes import Refusal

DEEPEST = 500  # braces within braces; far more would overflow math-core's stack

_CONVERTER = LatexToMathML(macros=MACROS, fancy_error=False, allow_unreliable_rendering=True)
_THOUSANDS = re.compile(r'</mn><mo rspace="0">,</mo><mn>(?=\d{3}\b)')  # 70{,}878 is one number
_ADVICE = {  # by the words of math-core's complaint; the first that fits
    r'"\\(ce|pu|SI|si|qty|unit|ang)"': r"write it out, as in \mathrm{H_2O} or 3\,\mathrm{m/s}",
    r'"\\(root|of)"': r"write \sqrt[3]{x}",
    r'"\\rule"': r"for a line to write on, use \underline{\qquad}",
    r'"\\enclose"': r"use \boxed or \cancel, or for long division 3\overline{)123}",
    r'"\\(f?colorbox|bbox)"': r"use \boxed{…} or \textcolor{red}{…}",
    r'"\\(cline|multicolumn)"': r"use whole cells, and \hline for a rule",
    r'"\\(intertext|href|url)"': "end the formula, and write this in Markdown",
    "Unknown command": r"check its spelling, write a function as \operatorname{name}, "
    r"or define it with \newcommand",
    "Unknown environment": "use aligned, gathered, cases, array or a matrix, or draw a picture",
    "Unknown color": r"use a name such as red, or \color[RGB]{200,0,0}",
    "in text mode": r"close \text{…} before the mathematics",
    "in math mode": r"put words inside \text{…}",
    "Duplicate sub": "group with braces, as in x^{a^b}",
    r"\\limits": r"write \operatorname*{name}_{below} or \underset{below}{x}",
    r"\\tag": r"put one \tag{…} at the end of a row of align, or of the whole formula",
    '"&"': r"write \& for the sign, or put the rows inside \begin{aligned}…\end{aligned}",
    "string literal": "use only plain letters, digits and punctuation there",
    "": r"check that each {, \left and \begin is closed, and that each command, ^ and _ has "
    "its argument",
}
_SHAPES = {
    "mfrac": "{held[0]}/{held[1]}",
    "msqrt": "√({all})",
    "mroot": "{held[0]}<sup>1/{held[1]}</sup>",
    "mtr": "[{all}]",
    "mtd": " {all} ",
    **dict.fromkeys(("msup", "mover"), "{0}<sup>{1}</sup>"),
    **dict.fromkeys(("msub", "munder"), "{0}<sub>{1}</sub>"),
    **dict.fromkeys(("msubsup", "munderover"), "{0}<sub>{1}</sub><sup>{2}</sup>"),
}


def mathml(latex: str, display: bool, notation: Notation | None = None) -> str:
    """A `<math>` element, or nothing for a formula that only defines commands."""
    if not latex.strip():
        raise Refusal("empty formula")
    if re.search(r"(?<!\\)%", latex):
        raise Refusal(r"bad formula: % would hide the rest of the line; write \%")
    if max(accumulate((sign == "{") - (sign == "}") for sign in latex)) > DEEPEST:
        raise Refusal(f"bad formula: braces go over {DEEPEST} deep; write it in several parts")
    known = (notation or Notation()).respelt(latex, display)
    try:
        return known and _converted(known, display)
    except LatexError as error:
        with suppress(LatexError):  # respelling can spoil what math-core reads as it was typed
            return _converted(latex, display)
        cause = " ".join(re.sub(r"^[\d:. ]+", "", str(error)).rstrip(".").split())
        advice = next(advice for words, advice in _ADVICE.items() if re.search(words, cause))
        raise Refusal(f"bad formula ${' '.join(latex.split())}$: {cause}; {advice}") from error


@cache
def _converted(latex: str, display: bool) -> str:
    made = _CONVERTER.convert_with_local_state(latex, displaystyle=display)
    return _THOUSANDS.sub(",", transcript.without_entities(made))


def linear(html: str) -> str:
    """The HTML with each formula as the text that an option is known by.

    Readers' answers are stored under this text, so it must never change. Where nothing is stored,
    `transcript` reads better. It also serves for named functions and for MathML that is not XML.
    """

    def name(found: re.Match[str]) -> str:
        with suppress(ParseError, IndexError, RecursionError):
            if "\u2061" not in found[0]:
                return _line(fromstring(found[0]))
        return transcript.readable(found[0])

    return transcript.FORMULA.sub(name, html)


def _line(element: Element) -> str:
    parts = [_line(child) for child in element]
    if element.tag in _SHAPES:
        held = [part if re.fullmatch(r"[\w.,]+|\(.*\)", part) else f"({part})" for part in parts]
        return _SHAPES[element.tag].format(*parts, held=held, all="".join(parts))
    text = escape((element.text or "").strip("\u2061\u2062\u2063"), quote=False)
    spaced = element.tag == "mo" and text in ("=", "+", "×", "÷", "≈", "≤", "≥", "&lt;", "&gt;")
    return f" {text} " if spaced else text + "".join(parts)
