"""MathML as a line of text that still says the same: for the search, the contents and `alt`."""

import re
import unicodedata
from html import escape, unescape
from xml.etree.ElementTree import Element, ParseError, fromstring

from markupsafe import Markup

FORMULA = re.compile(r"(?s)<math\b.*?</math>")
_SCRIPTS = {
    **dict.fromkeys(("msup", "mover"), ("sup",)),
    **dict.fromkeys(("msub", "munder"), ("sub",)),
    **dict.fromkeys(("msubsup", "munderover"), ("sub", "sup")),
}
SPACED = "=", "+", "×", "÷", "≈", "≤", "≥", "&lt;", "&gt;"
_GAP = "\u2061"  # "apply this function"; in a line, a space wherever things would run together
_ACCENTS = str.maketrans("ˆ^ˇ~→←↔‾\u0332", "\u0302\u0302\u030c\u0303\u20d7\u20d6\u20e1\u0305\u0305")


def without_entities(html: str) -> str:
    """XML knows few of HTML's names for characters, and &ApplyFunction; is not among them."""
    return re.sub(r"&\w+;", lambda name: escape(unescape(name[0])), html)


def plain(html: str) -> str:
    """Some HTML with no tags at all: x², for one, becomes x^2."""

    def script(found: re.Match[str]) -> str:
        held = found[2] if found[2].isalnum() or len(found[2]) == 1 else f"({found[2]})"
        follows = " " * found.string[found.end() : found.end() + 1].isalnum()
        return {"p": "^", "b": "_"}[found[1]] + held + follows

    text, count = readable(html), 1
    while count:
        text, count = re.subn(r"<su([pb])>([^<]*)</su\1>", script, text)
    return Markup(text).striptags()


def readable(html: str) -> str:
    """The HTML with each formula as text, in which only <sup> and <sub> are left."""
    return FORMULA.sub(lambda found: _line(found[0]), html)


def _line(math: str) -> str:
    try:
        root = fromstring(without_entities(math))
    except ParseError:  # MathML typed into a page need only be HTML
        return escape(Markup(math).striptags(), quote=False)
    lines: dict[Element, str] = {}
    for element in reversed(list(root.iter())):  # children first
        lines[element] = _shaped(element, [lines[child] for child in element])
    return _closed_up(lines[root])


def _closed_up(text: str) -> str:
    """A gap is dropped at an edge, beside a space, and inside a bracket or before a stop."""
    return re.sub(rf"(?<=[^\s(\[{_GAP}]){_GAP}+(?=[^\s)\],.;{_GAP}])", " ", text).replace(_GAP, "")


def _shaped(element: Element, parts: list[str]) -> str:
    """An element as text, given its children as text."""
    tag, text = element.tag.rpartition("}")[2], (element.text or "").strip("\u2062\u2063")
    match tag, parts:
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{_held(top)} atop {_held(bottom)}"
        case "mrow", ["(", pair, ")"] if element[1].get("linethickness") == "0":
            return f"({pair.replace(' atop ', ' choose ')})"
        case "mfrac", [top, bottom]:
            bottom = f"({bottom})" if re.fullmatch(r"\d+[^\W\d]+", bottom) else _held(bottom)
            return f"{_GAP}{_held(top)}/{bottom}{_GAP}"
        case "msqrt", _:
            return f"√({''.join(parts)})"
        case "mroot", [base, index]:
            return f"{_held(base)}<sup>1/{_held(index)}</sup>"
        case "msup", [base, ("∘" | "′" | "″" | "‴") as mark]:
            return base + mark.replace("∘", "°")
        case "mover", [base, mark] if element.get("accent"):
            return _accented(base, mark)
        case "munder", [base, _] if element.get("accentunder"):
            return base
        case _, [base, *scripts] if tag in _SCRIPTS:
            named = zip(_SCRIPTS[tag], scripts, strict=False)
            shown = ((how, _closed_up(what)) for how, what in named)
            added = "".join(f"<{how}>{what}</{how}>" for how, what in shown if what)
            base = _held(base) if element[0].tag == "mfrac" else base
            return base.removesuffix(_GAP) + added + _GAP * base.endswith(_GAP)
        case "mtable", _:
            between = " " if element.get("displaystyle") == "true" else ", "
            rows = ([cell.strip(" ,") for cell in row.split("\t")] for row in parts)
            return "; ".join(filter(None, (between.join(filter(None, row)) for row in rows)))
        case "mtr", _:
            return "\t".join(parts)
        case "mphantom" | "annotation", _:
            return ""
        case "mspace", _:
            return _GAP * (element.get("width", "-")[:1] != "-")
        case "mo", _ if text == _GAP:
            return _GAP * bool(element.get("lspace"))  # log n, but log(n)
        case "mo", _ if re.match("[a-zA-Z]", text):  # a function, in a table
            before, after = (_GAP * (element.get(side) != "0") for side in ("lspace", "rspace"))
            return before + escape(text, quote=False) + after
    text = re.sub("[𝐀-𝟿]", lambda styled: unicodedata.normalize("NFKC", styled[0]), text)
    text = escape(re.sub("[\ufe00\ufe01]", "", text), quote=False)  # these only choose a glyph
    return f" {text} " if tag == "mo" and text in SPACED else text + "".join(parts)


def _held(part: str) -> str:
    """In brackets, unless it is one word or number, or has them already."""
    part = _closed_up(part)
    return part if re.fullmatch(r"[\w.,]+|\((?:[^()]|\([^()]*\))*\)", part) else f"({part})"


def _accented(base: str, mark: str) -> str:
    """The accent goes on each letter and digit. A brace, for one, is left out."""
    accent = unicodedata.normalize("NFKD", mark.translate(_ACCENTS)).strip()
    if len(accent) != 1 or not unicodedata.combining(accent):
        return base
    return re.sub(r"<[^>]*>|&\w+;|([\w+−])", lambda at: at[0] + accent * bool(at[1]), base)
