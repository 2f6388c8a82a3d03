"""The LaTeX that people write, respelt as the LaTeX that math-core reads."""

import re
from collections.abc import Iterable
from functools import reduce

from puzzles.plugin.mistakes import Refusal

_FUNCTIONS = """lcm hcf sgn sign sech csch arccot arcsec arccsc arsinh arcosh artanh arcsinh arccosh
arctanh erf tr rank diag im Hom Var Cov"""
_IGNORED = "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge hfill strut"
_WORDS = {  # one command for another
    **{name: rf"\operatorname{{{name}}}" for name in _FUNCTIONS.split()},
    **{name: rf"\mathbb{{{name}}}" for name in "QC"},
    **dict.fromkeys(("sfrac", "nicefrac"), r"\tfrac"),
    **dict.fromkeys([*_IGNORED.split(), "allowbreak", "/", "-"], ""),
    **dict.fromkeys(("cr", "newline"), r"\\"),
    **dict.fromkeys(("dotsc", "dotso"), r"\ldots"),
    **dict.fromkeys(("dotsb", "dotsm", "dotsi"), r"\cdots"),
    "\n": r"\ ",
    "*": "*",
    "pmb": r"\boldsymbol",
    "qed": r"\square",
    "euro": r"\text{€}",
    "textdegree": "°",
}
_TABLES = {  # \pmatrix{…} is \begin{pmatrix}…\end{pmatrix}
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
    "eqalign": r"\begin{aligned}#1\end{aligned}",
    "displaylines": r"\begin{gathered}#1\end{gathered}",
    **{name: rf"\begin{{{name}}}#1\end{{{name}}}" for name in ("matrix", "pmatrix", "cases")},
}
MACROS = _TABLES | {
    "abs": r"\left|#1\right|",
    "norm": r"\left\|#1\right\|",
    "overarc": r"\overset{\frown}{#1}",
    **dict.fromkeys(("smash", "mathclap", "ensuremath"), "{#1}"),
}
_ENVIRONMENTS = {  # the starred ones number no row unasked
    **{name: f"{name}*" for name in ("align", "equation", "gather", "multline")},
    **dict.fromkeys(("alignat", "alignat*", "flalign", "flalign*"), "align*"),
    **dict.fromkeys(("split", "alignedat", "eqnarray", "eqnarray*"), "aligned"),
    "smallmatrix": "matrix",
    "displaymath": "equation*",
}

_GROUP = reduce(lambda inner, _: rf"\{{(?:\\.|[^\\{{}}]|{inner})*\}}", range(8), "(?!)")
_DEFINITION = re.compile(
    r"\\(?P<how>def|(?:re)?newcommand|DeclareMathOperator)(?P<star>\*?)\s*"
    r"\{?(?P<name>\\[a-zA-Z]+)\}?\s*(?:\[(?P<count>\d)\]|(?P<slots>(?:#\d)*))\s*"
    rf"(?P<body>{_GROUP})",
    re.DOTALL,
)
_PIECE = re.compile(
    rf"""\\(?P<font>text(?:rm|tt|bf|it|sf|up|normal)?|[mh]box)\s*(?P<words>{_GROUP})
    | \\begin\{{array\}}\s*(?P<columns>{_GROUP})
    | \\mathop\{{(?:\\rm\s|(?P<roman>\\(?:mathrm|text)\{{))?(?P<operator>[a-zA-Z]+)(?(roman)\}})\}}
      \s*\\limits
    | \\(?P<part>text)?color\{{\#(?P<rgb>[0-9a-fA-F]{{6}})\}}(?(part)(?P<painted>{_GROUP}))
    | \\(?P<side>begin|end)\s*\{{(?P<environment>[a-z]+\*?)\}}
      (?:(?:(?<=at\}})|(?<=at\*\}}))\{{\d\}})?
    | (?P<row>\\\\)(?:\\(?=\s)|\*?\[\s*-?[\d.]+\s*(?:pt|e[mx]|[cm]m|in)\s*\])
    | (?P<dropped>\\(?:require|vspace\*?){_GROUP})
    | (?P<space>\\hspace)\*
    | \\(?P<command>[a-zA-Z]+|.)""",
    re.VERBOSE | re.DOTALL,
)
_INNER = re.compile(rf"\\begin\{{([a-zA-Z*]+)\}}.*?\\end\{{\1\}}|{_GROUP}|(\\\\)|\\.", re.DOTALL)
_LABEL = re.compile(r"\\label\{([^{}]*)\}")
_TAG = re.compile(r"\\tag\*?\s*\{?((?<=\{)[^{}]*|\w)")
_ROW = re.compile(r"(\\\\|\\cr\b)")


class Notation:
    """What the formulas of one page share: the commands that they define, and their numbers."""

    def __init__(self, formulas: Iterable[str] = ()) -> None:
        """The page's formulas are read ahead, since one may refer to a later one."""
        self.definitions: dict[str, str] = {}
        self.numbers: dict[str, str] = {}
        self.count = 0
        for formula in formulas:
            self._numbered(formula)

    def respelt(self, formula: str, display: bool) -> str:
        """A formula that stands on its own. Empty if it only defines commands."""
        earlier = "".join(self.definitions.values())
        formula = _DEFINITION.sub(self._define, formula)
        if self.definitions and not _DEFINITION.sub("", formula).strip():
            return ""
        formula = re.sub(r"\\(eq)?ref\{([^{}]*)\}", self._reference, self._numbered(formula))
        if r"\begin{eqnarray" in formula:  # its relations have a column to themselves
            formula = re.sub(r"&(\s*(?:[=<>]|\\[a-zA-Z]+)?\s*)&", r"&\1 ", formula)
        return _PIECE.sub(self._piece, earlier) + _rows(_PIECE.sub(self._piece, formula), display)

    def _define(self, found: re.Match[str]) -> str:
        r"""Always as \def, which unlike \newcommand may take a name that is in use."""
        slots = found["slots"] or "".join(f"#{n + 1}" for n in range(int(found["count"] or 0)))
        body = found["body"]
        if found["how"] == "DeclareMathOperator":
            body = rf"{{\operatorname{found['star']}{body}}}"
        self.definitions[found["name"]] = made = rf"\def{found['name']}{slots}{body}"
        return made

    def _numbered(self, formula: str) -> str:
        r"""A row with a \label and no \tag is given the page's next number."""
        rows = _ROW.split(formula)
        for at, row in enumerate(rows):
            if label := _LABEL.search(row):
                tag = _TAG.search(row)
                if label[1] not in self.numbers:
                    self.count += not tag
                    self.numbers[label[1]] = tag[1] if tag else str(self.count)
                if not tag:
                    rows[at] = row.replace(label[0], rf"\tag{{{self.numbers[label[1]]}}}{label[0]}")
        return "".join(rows)

    def _reference(self, found: re.Match[str]) -> str:
        if found[2] not in self.numbers:
            raise Refusal(rf"{found[0]} refers to nothing: put \label{{{found[2]}}} in a formula")
        number = self.numbers[found[2]]
        return rf"\text{{({number})}}" if found[1] else rf"\text{{{number}}}"

    def _piece(self, found: re.Match[str]) -> str:
        if found["words"]:
            upright = found["font"] in ("mbox", "hbox", "textup", "textnormal")
            return self._text("text" if upright else found["font"], found["words"][1:-1])
        if found["columns"]:
            return rf"\begin{{array}}{_columns(found['columns'])}"
        if found["operator"]:
            return rf"\operatorname*{{{found['operator']}}}"
        if found["rgb"]:
            colour, painted = rf"\color[HTML]{{{found['rgb']}}}", found["painted"]
            return f"{{{colour}{_PIECE.sub(self._piece, painted)}}}" if painted else colour
        if name := found["environment"]:
            return rf"\{found['side']}{{{_ENVIRONMENTS.get(name, name)}}}"
        if found["command"] in _WORDS and found[0] not in self.definitions:
            return f"{_WORDS[found['command']]} "
        return "" if found["dropped"] else found["row"] or found["space"] or found[0]

    def _text(self, font: str, words: str) -> str:
        r"""As in MathJax, \text{…} may hold _, & and #, or a formula between dollar signs."""
        signs = r"[_&]|#(?!\d)" if self.definitions else "[_&#]"
        parts = re.split(r"(?<!\\)\$", words)
        escaped = rf"\\([_&#%$])|(?<!\\)({signs})"  # without {}, the space after one is lost
        parts[::2] = [re.sub(escaped, r"\\\1\2{}", part) for part in parts[::2]]
        parts[::2] = [rf"\{font}{{{part}}}" for part in parts[::2]]
        parts[1::2] = [_PIECE.sub(self._piece, part) for part in parts[1::2]]
        return parts[0] if len(parts) == 1 else "{" + "".join(parts) + "}"


def _columns(written: str) -> str:
    r"""An array's columns, with *{3}{c} as ccc, and without spacing such as @{} or @{\,}."""
    written = re.sub(r"@\{(?:\\[,;:! ]|\\q?quad|\\hspace\{[^{}]*\}|\s)*\}", "", written)
    return re.sub(r"\*\{(\d\d?)\}\{([^{}]*)\}", lambda run: int(run[1]) * run[2], written)


def _rows(formula: str, display: bool) -> str:
    """math-core breaks a line, or gives it a number, only inside an environment that has rows."""
    if re.search(r"\\begin\{(align|equation|gather|multline)\*\}", formula):
        return formula
    if _TAG.search(formula):
        whole = re.fullmatch(r"(?s)\s*\\begin\{(align|gather)ed\}(.*)\\end\{\1ed\}\s*", formula)
        kind, formula = whole.groups() if whole else ("gather", formula)
        return rf"\begin{{{kind}*}}{formula}\end{{{kind}*}}"
    outside = _INNER.sub(lambda found: found[2] or "", formula)
    if display and ("&" in outside or r"\\" in outside):
        kind = "aligned" if "&" in outside else "gathered"
        return rf"\begin{{{kind}}}{formula}\end{{{kind}}}"
    return formula
