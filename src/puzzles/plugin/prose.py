"""The expressions and formulas in a piece of inline text: `= layouts.count(3, 3)`, $x^2$, $$x^2$$.

Whatever does not look like one is left as it was typed, for Markdown to read.
"""

import re
from collections.abc import Callable
from fractions import Fraction

from markupsafe import Markup

from puzzles.plugin import fences, running, scope
from puzzles.plugin.formulas import mathml
from puzzles.plugin.latex import Notation
from puzzles.plugin.mistakes import Refusal

LONG = 24  # characters that are sure to fit on a line of a phone
VERBATIM = "script", "style", "svg", "math", "pre", "code", "textarea"
EXPRESSION = re.compile(r"`=\s+[^`\s][^`]*`")

_ON = r"(?!\n[ >]*\n|</[a-z])"  # on within the same paragraph
_TEX = rf"(?:{_ON}(?:\\.|`\ ?=[^`]*`|[^\\$`]))"
_BLANK = r"`\?\s[^`]*`"
_ONE = r"\b(?:[a-zA-Z]|\d+[a-z]?)"  # a number, or a variable of one letter
_MATHS = rf"\\[a-zA-Z]{{2}}|{_ONE}(?:\^[\w{{]|_(?:\w\b|\{{)|\ *[+=<×]\ *{_ONE}\b)"
# `less` is the sign in `x<y -> z`, which Markdown would take for a tag. `kept` passes over what is
# not prose. The groups from `dollar` on belong to nothing, and yet look meant.
TOKEN = re.compile(
    rf"""(?=[\\<`$=\]h~'’‘´])(?:
      (?P<less><(?=[a-zA-Z](?:(?!=["'])[^<>\n])*\ [-=]+>))
    | (?P<kept>
          \\[\\`$]
        | <(?P<tag>{"|".join(VERBATIM)})\b.*?</(?P=tag)>
        | <[a-zA-Z][\w-]*(?:\s+[\w:-]+(?:="[^"`]*"|='[^'`]*')?)+\s*/?>
        | <!--.*?-->
        | https?://[^\s<>)`]+ | \]\([^\s)`]*\)
        | (?<=\b[A-Z]{{2}})\$(?=\d+\b[^$])
        | \$\{{?[A-Za-z_]{{2}}[^\s$\\^]*(?=\$\{{|\$[A-Za-z_]{{3}})
      )
    | (?P<fence>
        (?:(?<![^\n ])(?:``|[~'’‘´])[`~'’‘´]*|(?<!`)```)\ *(?i:py\w*|{"|".join(fences.LANGUAGES)})
        \ +exec(?=\ *[=\n])
      )
    | (?<!`)(?P<ticks>`+)(?!`)(?P<code>(?:(?!\n[ >]*\n).)+?)(?<!`)(?P=ticks)(?!`)
    | (?<!\$)\$\$(?![$)])(?P<display>(?:{_ON}(?:\\.|[^\\]))+?)(?<![^\\]\$)\$\$(?!\$)
    | (?P<environment>\\begin\{{(?P<kind>[a-z]+\*?)\}}(?:{_ON}.)*?\\end\{{(?P=kind)\}})
    | \\\[(?P<square>(?=\ *\n|(?:(?!\\\]).)*?(?:{_MATHS}))(?:{_ON}.)+?)\\\]
    | \\\((?P<round>(?:{_ON}(?!\\\().)+?)\\\)
    | (?P<asking>
        \$(?:(?P<loose>\ )(?!\d)|(?![\s$),;.]))(?:{_TEX}*{_BLANK})+{_TEX}*(?(loose)|(?<!\s))
        \$(?![\w`\\])
      )
    | (?<!\$\$)\$(?![\s$,;]|\)(?!\$(?![\w$]))|\.\s)(?P<inline>{_TEX}+)(?<!\s)\$(?!\d)
    | \$(?P<spaced>(?=\ *[a-zA-Z]\ *\$|{_TEX}*?(?:{_MATHS})){_TEX}+)\$(?![\w\\($])
    | (?P<dollar>\$\$?\s*(?:{_MATHS})|(?<![^\n])\$\$(?=\ *\n))
    | (?P<tex>(?<![\w:])\\[a-z]{{2,}}\{{)
    | (?P<unquoted>`=\ |=[ `]?(?P<name>[a-z_]+)\.[\w.]+\()
    )""",
    re.VERBOSE | re.DOTALL,
)
FORMULAS = "display", "environment", "square", "round", "inline", "spaced"
_SIGN_OUTSIDE = re.compile(r"(?<=(?<!\S)\?)")
_HOW = "write a backtick, =, a space, the expression and a backtick"
_AS_CODE = "to show it as code, put it between double backticks"
_AS_TEXT = r"for a plain dollar sign write \$"
_OUTSIDE = "a blank cannot stand inside a formula: close the formula first, as in $x =$ `? 3`"


def uses_round_brackets(text: str) -> bool:
    r"""Whether a page writes formulas as \(x^2\). If not, \(a\) is a letter in brackets."""
    return any(re.search(_MATHS, found) for found in re.findall(r"\\\((.*?)\\\)", text))


def notation(text: str) -> Notation:
    """What the formulas in a page's text share."""
    tokens = TOKEN.finditer(text) if r"\label" in text else ()
    return Notation(token[0] for token in tokens if token.lastgroup in FORMULAS)


def calls_the_package(code: str) -> bool:
    """Whether some code starts with a name that only a page has."""
    name = re.match(r"\s*(\w+)\.[a-z]", code)
    return bool(name and name[1] in {*scope.package_names(), "figures", "widgets"})


def replacement(
    token: re.Match[str], page: str, place: Callable[[str], str], shared: Notation
) -> str:
    """What is to stand for a token.

    `place` is told each result, and gives its stand-in: for Markup, a placeholder that Markdown
    leaves alone.
    """
    if token["less"]:
        return "&lt;"
    if code := token["code"]:
        if EXPRESSION.fullmatch(token[0]):
            return _written(_value(code, page), page, place, shared)
        nearly = re.match(r" += \w", code) or (code[0] == "=" and calls_the_package(code[1:]))
        if token["ticks"] == "`" and nearly:
            raise Refusal(f"mistyped expression {' '.join(token[0].split())}: {_HOW}; {_AS_CODE}")
        if token["ticks"] == "`" and _SIGN_OUTSIDE.match(token.string, token.start()):
            raise Refusal(f"mistyped blank ?{token[0]}: put the ? and a space inside the backticks")
        if token["ticks"] == "`" and EXPRESSION.match(token.string, token.end() - 1):
            raise Refusal(r"a backtick here has no partner: close it, or write \` for a backtick")
    elif latex := token["display"] or token["environment"] or token["square"]:
        made = _formula(latex, page, shared, display=True)
        return place(made and _box("gp-math", "Formula", made))
    elif latex := token["inline"] or token["spaced"] or token["round"]:
        made = _formula(latex, page, shared, display=False)
        long = len(re.sub(r"<[^>]*>", "", made)) > LONG * 2 // 3  # operators are spaced out
        return place(_box("gp-long", "Formula", made) if long else made)
    elif token["asking"]:
        raise Refusal(f"{_OUTSIDE}; {_AS_TEXT}")
    elif token["fence"]:
        raise Refusal(f"mistyped fence: {fences.HOW}, on a line of its own; {fences.AS_TYPED}")
    elif token["dollar"]:
        raise Refusal(f"{token[0].strip()}… opens no formula: close it; {_AS_TEXT}")
    elif token["tex"]:
        raise Refusal(f"{token[0]} is LaTeX outside a formula: put it between $ signs; {_AS_CODE}")
    elif token["unquoted"] and (not token["name"] or calls_the_package(token[0].lstrip("= `"))):
        raise Refusal(f"mistyped expression {token[0]}…: {_HOW}; {_AS_CODE}")
    return token[0]


def _value(code: str, page: str) -> int | Fraction | str:
    expression = re.sub(r"\n *", " ", code[1:]).strip()
    try:
        return running.value(expression, page)
    except Refusal as refusal:
        not_python = str(refusal).startswith(("SyntaxError", "NameError"))
        raise Refusal(f"`= {expression}`: {refusal}" + f"; {_AS_CODE}" * not_python) from refusal


def _written(
    found: int | Fraction | str, page: str, place: Callable[[str], str], shared: Notation
) -> str:
    if isinstance(found, Markup):
        return place(found)
    if isinstance(found, str) and not re.fullmatch(r"[\d,./]+", found):
        return place(
            TOKEN.sub(
                lambda at: at[0] if at["round"] else replacement(at, page, place, shared), found
            )
        )
    digits = Markup(found if isinstance(found, str) else running.written(found))
    return place(_box("gp-long", "Number", digits) if len(digits) > LONG else digits)


def _formula(latex: str, page: str, shared: Notation, display: bool) -> Markup:
    def fill(expression: re.Match[str]) -> str:
        try:
            found = _value(expression[0].strip("`"), page)
        except Refusal as refusal:
            raise Refusal(str(refusal), latex.count("\n", 0, expression.start())) from refusal
        if isinstance(found, str):
            return found
        return "{" + running.written(found).replace(",", "{,}") + "}"

    filled = EXPRESSION.sub(fill, latex)
    if blank := re.search(_BLANK, latex):
        raise Refusal(_OUTSIDE, latex.count("\n", 0, blank.start()))
    if "`" in filled:
        raise Refusal(f"mistyped expression in a formula: {_HOW}; {_AS_TEXT}")
    try:
        return Markup(mathml(filled, display, shared))
    except Refusal as refusal:
        raise Refusal(f"{refusal}; if it is no formula, {_AS_TEXT}") from refusal


def _box(kind: str, label: str, html: Markup) -> Markup:
    """Something that may be too wide, in a box that the arrow keys can scroll."""
    box = Markup('<span class="{}" role="group" tabindex="0" aria-label="{}">{}</span>')
    return box.format(kind, label, html)
