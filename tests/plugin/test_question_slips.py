"""Questions as people mistype them, and beside other extensions. No site is built."""

import random
import re
import textwrap
from decimal import Decimal
from fractions import Fraction
from html import unescape
from itertools import accumulate
from string import punctuation

import pytest
from markdown import Markdown
from markdown_exec import markdown_config
from material.extensions import emoji

from puzzles.plugin import running
from puzzles.plugin.extension import PuzzlesExtension
from puzzles.plugin.mistakes import Record
from puzzles.plugin.rounding import half_up

from .conftest import ROOT
from .test_questions import box, data, ids

OURS = [
    *("admonition", "attr_list", "md_in_html", "smarty", "tables", "toc"),
    *(f"pymdownx.{name}" for name in ("details", "highlight", "superfences", "tabbed")),
]
MORE = "arithmatex betterem caret critic emoji inlinehilite keys mark smartsymbols snippets"
RECOMMENDED = [
    *OURS,
    *("abbr", "def_list", "footnotes", "pymdownx.blocks.caption"),
    *(f"pymdownx.{name}" for name in [*MORE.split(), "tasklist", "tilde"]),
]
OPTIONS = {
    "pymdownx.tabbed": {"alternate_style": True},
    "pymdownx.arithmatex": {"generic": True},
    "pymdownx.emoji": {"emoji_index": emoji.twemoji, "emoji_generator": emoji.to_svg},
    "pymdownx.snippets": {"base_path": [str(ROOT)]},
    "pymdownx.tasklist": {"custom_checkbox": True},
    "toc": {"permalink": True},
}
STYLED = OPTIONS | {
    "pymdownx.inlinehilite": {"style_plain_text": "python"},
    "pymdownx.tasklist": {},
}
SETTINGS = {
    "ours": (OURS, OPTIONS),
    "recommended": (RECOMMENDED, OPTIONS),
    "all code highlighted": (RECOMMENDED, STYLED),
}


@pytest.fixture(params=SETTINGS.values(), ids=SETTINGS)
def convert(request, tmp_path):
    """Give a page's HTML and its mistakes."""
    extensions, options = request.param
    running.begin(str(tmp_path), 20)

    def convert(text, file="part/page.md"):
        extension = PuzzlesExtension()
        extension.record = Record(file)
        markdown_config.save([*extensions, extension], options)
        html = Markdown(extensions=[*extensions, extension], extension_configs=options).convert(
            text
        )
        return html, sorted(set(extension.record.mistakes))

    return convert


@pytest.fixture
def built(convert):
    def built(text):
        html, mistakes = convert(text)
        assert mistakes == []
        return html

    return built


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def in_the_open(html):
    """What a reader sees before answering or opening anything."""
    html = re.sub(r'(?s)<(script|template|details|b(?= class="gp-told"))\b.*?</\1>', " ", html)
    return words(html.partition('<div class="gp-then')[0])


def replies(task):
    return {tuple(each["given"].items()): each["words"] for each in task["mistakes"]}


def test_every_part_works_beside_the_other_extensions(built):
    parts = ["- Hint: The GCD, ==marked==.[^1]", "- 1/2 -> Half.", "- `2 > 1 and 3` -> Three."]
    html = built(
        "Six sevens make `? 6 * 7 if 1 < 2 else 0`, in H~2~O. ``? 1`` is code.\n\n"
        + box("`? 8` of ++ctrl+c++ {++new++}", "", *parts, "", "---", "", "- [x] a task")
        + box("- [x] 2", "- [ ] 4 -> Even.", "- [`5 > 4`] `n -> 5`")
        + box("- (x) :material-check:", "- ( ) :material-close:")
        + "\n*[GCD]: a -> b\n[^1]: A note.\n"
    )
    product, number, ticks, icons = data(html)
    assert product["answer"] == {"Your answer": "42"} and "6 * 7" not in words(html)
    assert replies(number) == {
        (("Your answer", "1/2"),): "Half.",
        (("Your answer", "3"),): "Three.",
    }
    assert (ticks["options"][:2], ticks["says"]["4"]) == (["2", "4"], "Even.")
    assert ticks["answer"] == ["2", "n -> 5"] and len(set(icons["options"])) == 2
    assert "GCD" not in in_the_open(html) and "a task" in html
    was = re.findall(r'data-was="(.*?)"', built("A strip has `? layouts.count(1, 4)` layouts."))
    assert was == ["ask.9ba53c8d"]


UNDERSTOOD = {
    "no empty line": ["- Hint: secret", "- `7` -> secret"],
    "numbered hints": ["", "- Hint 1: secret", "- hint 2 : secret"],
    "a bold hint": ["", "* **Hint:** secret", "* *Hint*: secret"],
    "a numbered list": ["", "1. Hint: secret", "2. `7` -> secret"],
    "merged with steps": ["", "1. Count.", "2. Add.", "", "- Hint: secret"],
    **{to: ["", f"- `7` {to} secret", f"- else {to} secret"] for to in ("→", "=>", "-->", "⇒")},
    "a rule too close": ["", "Think well.", "---", "The secret."],
    "a rule after a hint": ["", "- Hint: secret", "---", "The secret."],
    "words on the rule's line": ["", "--- The secret."],
    "a short rule": ["", "--", "", "The secret."],
    "a negative number": ["", "- -8 -> secret"],
    "a question about code": ["", "- Hint: What is `a`? And `b`? A secret."],
}


@pytest.mark.parametrize("lines", UNDERSTOOD.values(), ids=UNDERSTOOD)
def test_a_slip_is_understood(built, lines):
    html = built(box("`? 8` layouts", *lines))
    assert "secret" not in in_the_open(html) and "<h2" not in html
    assert html.count("secret") == "".join(lines).count("secret")


GIVENS = {
    "before": ["- 1 -> 3", "- 2 -> 5", "", "It makes `? 9`."],
    "after": ["It makes `? 9`.", "", "- 1 -> 3", "- 2 -> 5"],
    "code": ["- `1` -> `3`", "- x -> 5", "", "It makes `? 9`."],
    "words": ["- 1 → three", "- two → 5", "", "It makes `? 9`."],
    "with the blank": ["- 1 -> 3", "- 2 -> 5", "- 4 -> `? 9`", "", "- Hint: secret"],
    "with options": ["- 1 -> 3", "- 2 -> 5", "", "- (x) 9", "- ( ) 8"],
}


@pytest.mark.parametrize("lines", GIVENS.values(), ids=GIVENS)
def test_givens_with_arrows_stay_a_list(built, lines):
    html = built(box(*lines))
    assert re.search(r"1 (->|→) (3|three) \w+ (->|→) 5", in_the_open(html))
    assert data(html)[0]["mistakes"] == [] and "secret" not in in_the_open(html)


def test_an_option_keeps_its_own_arrow_and_its_picture(built):
    html = built(
        box("- (x) `n -> 2*n`", "- ( ) `m -> m+2` -> That is m\\*1 + 2.")
        + box("- (x) 2 -> 4", "- ( ) 2 -> 5")
        + box("- (x) ![a square](a.svg)", "- ( ) ![an oblong](b.svg)")
        + box("- (x) ![a square](a.svg) A", "- ( ) ![an oblong](b.svg) B")
        + box("- (x) ![](a.svg)", "- ( ) ![](b.svg)")
    )
    assert [each["options"] for each in data(html)] == [
        ["n -> 2*n", "m -> m+2"],
        ["2 -> 4", "2 -> 5"],
        ["a square", "an oblong"],
        ["A", "B"],
        ["(option 1)", "(option 2)"],
    ]
    assert data(html)[0]["says"]["m -> m+2"] == "That is m*1 + 2."


def test_a_less_than_sign_before_an_arrow_opens_no_tag(built):
    html = built(
        box("- (x) <b>x>y</b> -> Yes.", "- ( ) x<y -> A secret.")
        + '\nSo a<b => c, as <abbr title="a -> b">here</abbr>.\n'
    )
    assert data(html)[0]["says"] == {"x>y": "Yes.", "x<y": "A secret."}
    assert "So a<b => c" in words(html) and "<abbr title=" in html


def test_a_reply_names_its_blank_and_holds_a_formula(built):
    named = ["- Blank 2: `range(3, 6)` -> Is it *really* $2^4$, or 2⁴?", "- blank 1: 7 -> No."]
    html = built(box("`? 8` and `? 4`", "", *named))
    said = "Is it really 2^4, or 2⁴?"
    expected = {(("blank 2", "3"),): said, (("blank 2", "5"),): said, (("blank 1", "7"),): "No."}
    assert replies(data(html)[0]) == expected
    assert f'<template data-reply="{said}">Is it <em>really</em> <math' in html
    tuples = built(
        box("`? 8` and `? 4`", "", f"- `(None, range(3, 6))` -> {said}", "- `7, None` -> No.")
    )
    assert replies(data(tuples)[0]) == expected


def test_nothing_that_an_author_writes_is_dropped(built):
    assert "A clue." in built(box("- Name: n", "- Hint: A clue.", kind="guess"))
    html = built("- Outer `? 1`\n    - inner `? 2`\n")
    assert len(ids(html)) == 2 and html.index("Ask.mount") < html.index("inner")


def test_ordinary_lists_and_code_are_left_alone(built):
    lists = "- Hint: a\n- ( ) b\n- `a` -> Is c.\n\nUse `?1` here.\n\n"
    assert "data-ask" not in built(lists + '!!! task "T"\n    - [x] done\n')
    assert "?.map(f)" in words(built("Use `?.map(f)` here.")).replace(" ", "")
    html = built(box("- Pint: 568 ml", "- (a) hunt", "", "`? 8`", "", "- in ml", "- `f` is free"))
    assert "568 ml" in in_the_open(html) and "is free" in in_the_open(html)
    for kind in "explainer", "explanation", "example", "plain":
        assert "Two." in in_the_open(built(box("One.", "", "---", "", "Two.", kind=kind)))
    assert built(box("- ![one](a.svg)", "- ![two](b.svg)", "", "`? 2`")).count("<img") == 2


NO_SLIPS = {
    "dashes in a table": ["| a | b | c |", "|---|---|---|", "| — | - | `? 2` |"],
    "a narrow table": ["a | b", "-|-", "1 | `? 2`"],
    "a comment": ["`? 2`", "", "<!-- to do", "-->"],
    "a listing": ["```c", "i--", "}", "```", "", "`? 2`"],
    "a hint in brackets": ["Add them.", "(Hint: it is even.)", "`? 2`"],
    "givens in a table": ["| a | b |", "|---|---|", "| 1 -> 3 | `? 2` |"],
    "givens in lines": ["-10 -> 3", "", "> 1 -> A", "", "`? 2`"],
    "a function": ["f (x) is `? 2`"],
    "rhymes": ["`? 2`", "", "- Pint: 568 ml", "- Point: A"],
}


@pytest.mark.parametrize("lines", NO_SLIPS.values(), ids=NO_SLIPS)
def test_what_only_looks_like_a_slip_builds(built, lines):
    assert len(ids(built(box(*lines) + "  - A list that\n    wraps.\n"))) == 1


def test_a_quotation_may_follow_a_box(built):
    assert "one" in in_the_open(built(box("`? 2`") + "> Hint: a word for the next one.\n"))


ASK = "`? 8`", ""
REFUSED = {
    "a blank in a hint": (box(*ASK, "- Hint: it is `? 2` cubed"), 4, "cannot stand"),
    "a blank in a reply": (box(*ASK, "- `7` -> It is `? 2` cubed."), 4, "cannot stand"),
    "a blank in a formula": ("One\nIt is $x = `? 3`$.", 2, "inside a formula"),
    "a misspelt hint": (box(*ASK, "- Hnit: a"), 4, "no part"),
    "no colon": (box(*ASK, "- Hint think"), 4, "no part"),
    "an empty hint": (box(*ASK, "- Hint:"), 4, "no part"),
    "no bullet": (box(*ASK, "Hint: think"), 4, "looks like"),
    "no arrow": (box(*ASK, "- `7` One short."), 4, "no part"),
    "two in a line": (box(*ASK, "- Hint: a - `7` -> One short."), 4, "looks like"),
    "under a hint": (box(*ASK, "- Hint: a", "    - `7` -> One short."), 5, "looks like"),
    "after the rule": (box(*ASK, "---", "", "- Hint: a"), 6, "before any ---"),
    "too far in": (box(*ASK, "    - Hint: a"), 4, "shown as code"),
    "not indented": (box(*ASK) + "- Hint: a", 4, "indent it"),
    "a tick not indented": (box("- [x] a", "- [ ] b") + "- [x] c", 4, "indent it"),
    "the rule not indented": (box(*ASK) + "---\n\n    Because.", 6, "indent the ---"),
    "the rule too far in": (box(*ASK, "- Hint: a", "", "    ---", "", "Because."), 6, "too far in"),
    "replies not indented": (
        box(*ASK) + "- `dict()`\n\n    ---\n\n    Because.",
        4,
        "ends the box",
    ),
    "replies in a list of their own": (
        box(*ASK) + "* - `dict()`\n\n    ---\n\n    Because.",
        4,
        "ends the box",
    ),
    "a marred bullet before a formula": (box(*ASK, "#- `2` -> $T^2$ is less."), 4, "looks like"),
    "no box": ("It is `? 8`.\n\n- Hint: a", 3, "!!! ask box"),
    "options in a note": (box("- ( ) a", "- (x) b", kind="note"), 3, "belong in a box"),
    "a misspelt box": (box("- [ ] a", "- [x] b", kind="aks"), 1, "write !!! ask"),
    "a box's name in a sentence": ("She asks.\n\n" + box(*ASK, kind="asks"), 3, "write !!! ask"),
    "a backtick in a misspelt box": (box(r"A \` and `? 8`", kind="aks"), 1, "write !!! ask"),
    "a backtick before a hint's blank": (box(*ASK, r"- Hint: a \` is `? 2`"), 4, "cannot stand"),
    "a backtick in a hint's code": (box(*ASK, "- Hint: ``a`b`` is `? 2`"), 4, "cannot stand"),
    "a misspelt explain": (box("Why?", "", "---", "", "So.", kind="explian"), 1, "!!! explain"),
    "a space in a box's kind": (box(*ASK, kind="a k"), 1, "write !!! ask"),
    "hints, and no colon": (box(*ASK, "- Hints think"), 4, "no part"),
    "a mark after a wrong answer": (box(*ASK, "- `7`? -> One short."), 4, "no part"),
    "a tag's sign": (box(*ASK, "- <else -> One short."), 4, "no part"),
    "a heading's sign": (box("- # ) a -> Count again.", "- (x) b", "- ( ) c"), 2, "no part"),
    "a bullet's space": (box("-[x] a", "- [ ] b", "- [x] c"), 2, "looks like"),
    "a marred backtick": (box("`? 8` and !? max(2, 3)` ways"), 2, "a backtick at each end"),
    "a marred space": (box("`? 8` and `?!max(2, 3)` ways"), 2, "put a space"),
    "two marks": ('!! ask "T"\n    `? 8`', 1, "mistyped box"),
    "a space among the marks": ('! !! ask "T"\n    `? 8`', 1, "mistyped box"),
    "a mistyped rule": (box(*ASK, "-*-", "", "Because."), 4, "looks like"),
    "a first option's bullet": (box("(x) a", "- (x) b", "- ( ) c"), 2, "looks like"),
    "half an arrow": (box("- (x) a", "- ( ) b >> Count them again."), 3, "write ->"),
    "no quotes": ("!!! ask How many\n    `? 8`", 1, "between quotes"),
    "a box in a box": (box(*ASK, '!!! ask "U"', "    `? 1`"), 4, "inside another"),
    "no space": ("One\nIt is `?2**3`.", 2, "put a space"),
    "no closing backtick": ("One\nIt is `? 8.", 2, "a backtick at each end"),
    "no opening backtick": ("One\nIt is ? 8`.", 2, "a backtick at each end"),
    "a sum's opening backtick": ("One\nIt is = 2**12`.", 2, "a backtick at each end"),
    "another arrow": (box("- (x) a", "- ( ) b → Count them again."), 3, "write ->"),
    "reply or given": (box("- 7 -> one short", "", "`? 8`"), 2, "if it is given"),
    "two of else": (box(*ASK, "- else -> One.", "- else -> Two."), 5, "only one"),
    "a guess's reply": (box("- Name: n", "- ( ) a -> Why?", kind="guess"), 3, "never be shown"),
    "no number": (box(*ASK, "- 1/0 -> no"), 4, "not a number"),
    "a reply raises": (box(*ASK, "- `1` -> a", "- `1/0` -> no"), 5, "ZeroDivisionError"),
    "no such blank": (box(*ASK, "- Blank 2: `7` -> no"), 4, "no blank 2"),
    "endless replies": (box(*ASK, "- `range(10**30)` -> no"), 4, "at most 500"),
    "a long answer": (box("Words.", "`? 10**5000`"), 3, "1000 digits"),
    "a long reply": (box(*ASK, "- `10**5000` -> no"), 4, "1000 digits"),
    "a long option": (box("- (x) a", "- (`10**5000`) b"), 3, "True or False"),
}


@pytest.mark.parametrize(("text", "line", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_slip_is_refused_at_its_line(convert, text, line, cause):
    _, [mistake] = convert(f"# T\n\n{text}\n")
    assert (mistake.line, cause in mistake.cause) == (line + 2, True), mistake


ROUNDED = {
    "round(Decimal(1) / 8, 2)": "0.13",
    "round(Decimal(-1) / 8, 2)": "-0.13",
    "round(Decimal(-1) / 1000, 2)": "0.00",
    "round(Decimal(1) / 10**8, 8)": "0.00000001",
    "round(Decimal(1250), -2)": "1300",
    "round(Decimal('2.5'))": "3",
    "round(Fraction(1, 2))": "1",
    "round(25, -1)": "30",
}


def test_a_half_rounds_up(built):
    html = built("\n\n".join(f"`? {code}`" for code in ROUNDED) + "\n\nSo `= round(2.675, 2)`.")
    assert [each["answer"]["Your answer"] for each in data(html)] == [*ROUNDED.values()]
    assert re.findall(r'gp-told">(.*?)<', html) == [*ROUNDED.values()] and "So 2.68." in html


def test_only_a_half_rounds_otherwise_than_in_python():
    chance = random.Random(1)
    for _ in range(2000):
        exact, places = Fraction(chance.randrange(-9999, 9999), 64), chance.randrange(-2, 5)
        is_half = exact * Fraction(10) ** places % 1 == Fraction(1, 2)
        expected = round(exact * (1 + Fraction(is_half, 10**9)), places)
        assert half_up(exact, places) == expected
        assert half_up(Decimal(float(exact)), places) == expected
        assert half_up(float(exact), places) == float(expected)


# Each is a pattern in a box, and what a slip of the hand may put in its place.
SLIPS = {
    r"\n\n": ["\n", "\n\n\n", " \n \n"],
    r"\n    (?=\S)": ["\n", "\n  ", "\n   ", "\n     ", "\n      ", "\n        ", "\n\t"],
    r"\n+    (?=- )": [" "],
    r"(?<=\n    )- ": ["", "-", "* ", "+ ", "– ", "• ", "1. ", "- - "],
    r" -> ": [" → ", "->", " => ", " --> ", " - > ", " ->\n    ", " -> -> "],
    r"Hint:": [
        "Hint",
        "hint:",
        "HINT:",
        "Hint 1:",
        "Hnit:",
        "Hint;",
        "Hints:",
        "**Hint:**",
        "Hin:",
    ],
    r"else ": ["Else ", "els ", "otherwise ", "else: "],
    r"---": ["--", "----", "—", "***", "- - -", "--- "],
    r"---\n\n    ": ["--- "],
    r"    ---": ["-   ---", "*   ---", ":    ---"],
    r"\( \)|\[ \]": ["()", "(  )", "( ]", "(", "(o)", "[]"],
    r"\(x\)|\[x\]": ["(X)", "( x )", "x)", "(*)"],
    r"`": ["", "'", "``", "` "],
    r"`\? ": ["`?", "?`", "` ? "],
    r"!!! ask": ["!! ask", "!!!ask", "!!! Ask", "!!! aks", "!!!! ask", "??? ask", "!!! asks"],
    r'"': [""],
}


@pytest.mark.parametrize("half", ["-", "-*"])
def test_beside_other_replies_half_an_arrow_is_refused(convert, half):
    options = f"    - (x) A\n    - ( ) B -> Count again.\n    - ( ) C {half} That is too many.\n"
    _, mistakes = convert(f'!!! ask "Which?"\n{options}', "page.md")
    assert [each.line for each in mistakes] == [4]


@pytest.mark.parametrize("opening", ["= ", "'= ", "?`", "``? "])
def test_code_that_is_opened_wrongly_is_refused(convert, opening):
    _, mistakes = convert(f"Words.\n\nThere are {opening}max(2, 3)` ways.\n", "page.md")
    assert [each.line for each in mistakes] == [3]


def test_a_list_that_falls_out_of_its_box_with_the_explanation_is_refused(convert):
    text = '!!! ask "How many?"\n    `? 2`\n\n  - `dict()`\n\n    ---\n\n    Because.\n'
    _, mistakes = convert("  - An earlier list.\n\nWords.\n\n" + text, "page.md")
    assert [each.line for each in mistakes] == [8]


# Braces mark where a stray key is tried.
STRUCTURES = [
    '{!!! ask} "How many?"\n    `? 8`\n\n    {- Hint}: A secret.\n{\n    ---}\n\n    The secret.\n',
    '!!! ask "How many?"\n    `? 8`\n\n    {- }`7` {->} It is a secret.\n',
    '!!! ask "Which?"\n    {- }( ) One {->} It is a secret.\n    - (x) Two -> So is this.\n',
]


def test_no_stray_key_publishes_a_hint_a_reply_or_an_explanation(convert, request):
    chance = random.Random(request.node.name)
    for marked in STRUCTURES:
        pieces = re.split("[{}]", marked)
        text = "".join(pieces)
        ends = list(accumulate(map(len, pieces)))
        places = [at for span in zip(ends[::2], ends[1::2], strict=False) for at in range(*span)]
        for at in chance.choices(places, k=100):
            key = chance.choice(punctuation + "ax1")
            edited = text[:at] + key + text[at + chance.randrange(2) :]
            html, mistakes = convert(edited)
            assert mistakes or "secret" not in in_the_open(html), edited


@pytest.mark.parametrize("start", ["Words. - (`1 > 2`)", "– [x]", "-[ ]"])
def test_a_first_option_that_runs_into_the_question_is_refused(convert, start):
    text = f'!!! ask "Which?"\n    {start} One -> Count again.\n    - [x] Two\n    - [ ] Three\n'
    _, mistakes = convert(text, "page.md")
    assert [each.line for each in mistakes] == [2]


def lesson_boxes():
    """The lessons' boxes, without their pictures, which are slow to draw."""
    for path in sorted(ROOT.glob("docs/[ls]*/*.md")):
        for found in re.finditer(
            r"(?m)^( *)!!! ask .*\n(?:\1    .*\n|\n)*", path.read_text("utf-8")
        ):
            text = re.sub(r"(?s)    ```.*?```\n+", "", textwrap.dedent(found[0]))
            yield f"{path.parent.name}/{path.name}", text.rstrip() + "\n"


def plain_words(markdown):
    return re.findall(r"\b[A-Za-z]{4,}\b", re.sub(r"(?s)`.*?`|\$.*?\$|\]\(.*?\)", " ", markdown))


def secrets(text):
    """Words that only the hints, replies and explanation have."""
    asking, _, explanation = text.partition("\n    ---\n")
    hidden = r"(?<=Hint:).*|(?<= -> ).*"
    public = re.sub(hidden, "", asking).lower() + " your answer choose tick that hint"
    told = plain_words("\n".join([*re.findall(hidden, asking), explanation]))
    return {word for word in told if word.lower() not in public}


def test_no_slip_in_our_own_lessons_crashes_leaks_or_loses_words(convert, request):
    chance = random.Random(request.node.name)
    faults, tried = [], 0
    for file, text in chance.sample(list(lesson_boxes()), 25):
        html, mistakes = convert(text, file)
        if mistakes:  # it needs its picture, or the rest of its page
            continue
        hidden = secrets(text) - set(plain_words(in_the_open(html)))
        kept = set(plain_words(text)) & set(plain_words(html)) - {"Hint", "else", "Name"}
        patterns = [pattern for pattern in SLIPS if re.search(pattern, text)]
        for pattern in chance.choices(patterns, k=8):
            at = chance.choice(list(re.finditer(pattern, text)))
            edited = text[: at.start()] + chance.choice(SLIPS[pattern]) + text[at.end() :]
            html, mistakes = convert(edited, file)
            tried += 1
            assert all(1 <= each.line <= edited.count("\n") for each in mistakes), edited
            leaked = hidden & set(plain_words(in_the_open(html)))
            leaked |= set(re.findall(r"\( ?x ?\)|\[x\]|^\?\S.*|`", in_the_open(html)))
            lost = {word for word in kept if word not in html}
            if not mistakes and (leaked or lost or len(ids(html)) != 1):
                faults.append((edited[max(0, at.start() - 50) : at.end() + 50], leaked, lost))
    assert tried > 100 and not faults, faults
