"""Typed rules and explanations: in a lesson, on paper, and from homework to the results."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from puzzles.chance import Chance
from puzzles.teaching.formula import formula

from ..plugin.conftest import Project
from .pupils import press

LESSON = """---
minutes: 5
---
# Rules

!!! ask "How few squares draw n×n?"
    `? formula("2*(n - 1)", n=range(5, 9), says="For {n}×{n} yours gives {yours}, but {right} will do.")`

    - `"2*n"` -> Is $2n$ *needed*?

!!! explain "Why?"

    ---

    Each square draws two spokes.

The end.
"""  # noqa: E501
SAME = {
    "2*(n-1)": "2n-2|2(N−1)|2 x n - 2|(n-1)2|2[n–1]|y = 2n - 2|f(n)=2n-2.|２ｎ－２"
    "|(n-1)+(n-1)|4(n-1)÷2|2 times n minus 2|$2\\cdot(n-1)$|-2+2n",
    "n^2": "n²|n**2|nn|n squared|n x n|N^2|n^{2}",
    "2^(n-1)": "2^(n-1)|2ⁿ⁻¹|2^n/2|2^{n-1}|0.5*2^n|0,5×2ⁿ|½(2^n)",
    "n*(n+1)/2": "n x (n+1) ÷ 2|n(n+1)/2|½n(n+1)|\\frac{n(n+1)}{2}|(n²+n)/2|(n+1)!/(n-1)!/2",
    "2^(m-1) * 2^(n-1)": "2^(m+n-2)|2^m × 2^n / 4",
}
UNREAD = {
    "2(n-1": "never closed",
    "2n-1)": "do not match",
    "2n-": "stops too soon",
    "2k-2": "with n, and without “k”",
    "double it": "without “double”",
    "1/2n": "Put in brackets",
    "n2": "missing before “2”",
    "n, 2n": "just one rule",
    "<b>n": "“<” cannot",
    "n+" * 101: "at most 200 characters",
}
JUDGE = "all => all.map(([text, answer]) => Formula.judge(text, {answer, mistakes: []}))"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("formulas"))
    project.settings(files='["assets/puzzles/*", "assets/logo.svg"]')
    project.write("docs/rules.md", LESSON)
    project.build()
    return project.site


def cases(text):
    rule = formula(text, **{letter: range(1, 7) for letter in "mn" if letter in text})
    return {
        "letters": rule.letters,
        "cases": list(zip(rule.cases, map(str, rule.results()), strict=True)),
    }


def test_a_rule_is_read_as_pupils_write_it_or_else_they_are_told_why(visit, small):
    page = visit("rules.html", site=small)
    typed = [(text, cases(rule)) for rule, texts in SAME.items() for text in texts.split("|")]
    verdicts = page.evaluate(JUDGE, typed)
    assert [
        (t, said) for (t, _), (tone, said) in zip(typed, verdicts, strict=True) if tone != "good"
    ] == []
    verdicts = page.evaluate(JUDGE, [(text, cases("n")) for text in UNREAD])
    for (tone, said), cause in zip(verdicts, UNREAD.values(), strict=True):
        assert not tone and cause in said
    odd = {
        "9^9^9^n": "is too large to work out",
        "1/(n-1)": "divides by zero",
        "99999!": "too large",
    }
    verdicts = page.evaluate(JUDGE, [(text, cases("n")) for text in odd])
    for (_, said), cause in zip(verdicts, odd.values(), strict=True):
        assert said.startswith("Not yet. For n = 1 yours") and cause in said


def test_random_rules_agree_with_python_and_rubbish_gets_a_sentence(visit, small):
    chance = Chance(18)

    def rule(depth):
        if not depth:
            return chance.choice(["n", "n", "1", "2", "7", "10"])
        if not chance.below(5):
            return f"({rule(depth - 1)})**{chance.below(4)}"
        return chance.choice(["({}{}{})", "{}{}{}"]).format(
            rule(depth - 1), chance.choice("+-*/"), rule(chance.below(depth))
        )

    typed = []
    for text in (rule(4) for _ in range(300)):
        python = re.sub(r"\d+", r"Fraction(\g<0>)", text)
        try:
            found = [
                [[n], str(eval(python, {"n": Fraction(n), "Fraction": Fraction}))] for n in (3, 8)
            ]
        except ZeroDivisionError:
            continue
        typed.append((text, {"letters": ["n"], "cases": found}))
    page = visit("rules.html", site=small)
    assert len(typed) > 200 and {tone for tone, _ in page.evaluate(JUDGE, typed)} == {"good"}

    signs = [*"nnm0129 ()[]{}^*/+-!.,=x²½\\%_<'😀", "constructor", "e9"]
    rubbish = ["".join(chance.choice(signs) for _ in range(chance.below(14))) for _ in range(5000)]
    own = r"Type a rule|Your rule fits|Not yet\. For n = \d yours (gives|has|is too|divides)|That could not be read\. (A |It |The |Put |Give |Write |“)"  # noqa: E501
    verdicts = page.evaluate(JUDGE, [(text, cases("n")) for text in rubbish])
    assert [
        (t, said) for t, (_, said) in zip(rubbish, verdicts, strict=True) if not re.match(own, said)
    ] == []


@pytest.mark.brief
def test_a_reader_conjectures_then_explains_and_both_are_kept(visit, small):
    page = visit("rules.html", site=small, phone=True)
    box, status = page.get_by_label("Your rule, in n"), page.locator(".gp-status").first
    box.fill("2N")
    expect(page.locator(".gp-reading")).to_have_text("Read as 2 × n")
    box.press("Enter")
    expect(status).to_contain_text("For 5×5 yours gives 10, but 8 will do. Is")
    expect(status.locator("em")).to_have_text("needed")
    box.fill("2(n-1)")
    box.press("Enter")
    expect(status).to_contain_text("fits all 4 cases tried. That is not yet a proof.")

    model, words = page.get_by_text("Each square draws"), page.get_by_label("In your own words")
    press(page, "Compare")
    words.fill("Two <b>each")
    expect(model).to_be_hidden()
    press(page, "Compare")
    words.fill("Two spokes each")
    page.reload()
    expect(model).to_be_visible()
    expect(words).to_have_value("Two spokes each")
    assert page.evaluate("Lesson.questions[1].record.first.texts") == ["Two <b>each"]


def test_without_scripts_the_rule_and_the_model_answer_are_there(visit, small):
    page = visit("rules.html", site=small, java_script_enabled=False)
    expect(page.locator(".gp-told math")).to_be_visible()
    expect(page.get_by_text("Each square draws")).to_be_visible()
    expect(page.locator("textarea")).to_be_hidden()
