"""Formula blanks and explanations, as the build reads them. tests/browser plays them."""

import pytest

from puzzles.errors import PuzzleError
from puzzles.teaching.formula import formula

from .test_question_slips import convert, in_the_open  # noqa: F401
from .test_questions import data, ids

RULE = '`? formula("2*(n - 1)", n=range(3, 6))`'
EXPLAIN = '!!! explain "Why?"\n    - Hint: Look.\n\n    ---\n\n    Because of walls.\n'


@pytest.mark.parametrize(
    ("text", "latex", "at_4"),
    [
        ("2*(n - 1)", "2 (n - 1)", 6),
        ("2n-2", "2 n - 2", 6),
        ("2^(n-1)", "2^{n - 1}", 8),
        ("n*(n+1)/2", r"\frac{n (n + 1)}{2}", 10),
        ("3*2**n - (n - 1)", r"3 \times 2^{n} - (n - 1)", 45),
        ("(-1)**n * 0.5n", r"(-1)^{n} \times 0.5 n", 2),
    ],
)
def test_an_authors_rule_is_worked_out_exactly_and_set_as_a_textbook_would(text, latex, at_4):
    rule = formula(text, n=[4, 5])
    assert (rule.latex, rule.results()[0]) == (latex, at_4)


def test_the_smallest_cases_come_first():
    assert formula("m*n", m=[9, 1], n=[2, 1]).cases == ((1, 1), (1, 2), (9, 1), (9, 2))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: formula("2*n", lambda n: n * n, n=[2, 3]), "n = 3, 2\\*n is 6, but .* gives 9"),
        (lambda: formula("2*k", n=[1, 2]), "k is not allowed"),
        (lambda: formula("1/(n-2)", n=[1, 2]), "n = 2, .* divides by zero"),
        (lambda: formula("9^9^n", n=[8, 9]), "too large"),
        (lambda: formula("2^(n/2)", n=[2, 3]), "not a whole number"),
        (lambda: formula("2*(n", n=[1, 2]), "cannot be read"),
        (lambda: formula("n", n=range(10**9)), "2 to 400 cases"),
        (lambda: formula("n", n=3), "2 to 400 cases"),
        (lambda: formula("n"), "give each small letter its values"),
        (lambda: formula("n", n=[1, 2], says="{mine}"), "says= has {mine}"),
    ],
)
def test_a_rule_that_cannot_be_asked_is_refused(make, cause):
    with pytest.raises(PuzzleError, match=cause):
        make()


def test_a_rule_is_the_same_question_however_it_is_spelt(convert):  # noqa: F811
    html, _ = convert(f"It takes {RULE}.", "page.md")
    other, _ = convert('You need `? formula("2n - 2", n=[3, 4, 5])` squares.', "page.md")
    assert data(html)[0]["answer"]["cases"] == [[[3], "4"], [[4], "6"], [[5], "8"]]
    assert ids(html)[0].split(".")[2] == ids(other)[0].split(".")[2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"It is {RULE} or `? 4`.", "the only blank"),
        (f'!!! ask "Rule?"\n    {RULE}\n\n    - `"2n-2"` -> No.\n', "is a right rule"),
        (EXPLAIN.replace("    ---\n", ""), "needs --- and then a model answer"),
        (EXPLAIN.replace("Hint: Look.", "( ) Yes"), "no blank or options"),
        (EXPLAIN.replace("Hint: Look.", "else -> No."), "no wrong answer"),
    ],
)
def test_a_slip_is_refused(convert, text, cause):  # noqa: F811
    assert cause in convert(text, "page.md")[1][0].cause


def test_a_box_that_only_shares_the_name_stays_a_box(convert):  # noqa: F811
    html, mistakes = convert('!!! explain "The idea"\n    Walls meet.\n', "page.md")
    assert not mistakes and not ids(html) and "Walls meet." in in_the_open(html)
