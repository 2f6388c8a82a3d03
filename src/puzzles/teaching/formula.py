"""A blank that takes a rule, such as 2(n - 1). web/answering/formula.js reads the reader's."""

import ast
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product

from puzzles.errors import PuzzleError

MOST_CASES = 400
_MOST_BITS = 3000  # arithmetic.js works to 2,000 digits
_SIGNS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_HOW = "a formula has numbers, its own letters, brackets and + - * / ^"


@dataclass(frozen=True)
class Formula:
    """A rule, and the values of its letters at which another must agree with it, smallest first."""

    text: str
    letters: tuple[str, ...]
    cases: tuple[tuple[int, ...], ...]
    says: str = ""

    def results(self, text: str = "") -> list[Fraction]:
        """What this rule gives in each case, or else another rule in the same letters."""
        tree, found = _parsed(text := text or self.text), []
        for case in self.cases:
            try:
                found.append(_value(tree, dict(zip(self.letters, case, strict=True))))
            except ArithmeticError as error:
                why = "divides by zero" if isinstance(error, ZeroDivisionError) else error
                raise PuzzleError(f"at {self.named(case)}, {text} {why}") from error
        return found

    def named(self, case: tuple[int, ...]) -> str:
        """A case in words: m = 2, n = 3."""
        return ", ".join(f"{name} = {n}" for name, n in zip(self.letters, case, strict=True))

    @property
    def latex(self) -> str:
        """The rule as a textbook would set it."""
        return _latex(_parsed(self.text))


def formula(
    text: str,
    solver: Callable[..., object] | None = None,
    /,
    says: str = "",
    **letters: Iterable[int],
) -> Formula:
    """Any rule that agrees with `text` at all these values of its letters.

    `solver` takes the letters' values in their order, and must agree too. `says` words a
    counterexample, with {yours}, {right} and each letter in braces.
    """
    if not letters or not all(re.fullmatch("[a-z]", name) for name in letters):
        raise PuzzleError("give each small letter its values, as in formula('2*n', n=range(1, 9))")
    ranges = (
        [*islice(each, MOST_CASES + 1)] if isinstance(each, Iterable) else [None]
        for each in letters.values()
    )
    cases = list(islice(product(*ranges), MOST_CASES + 1))
    if not 2 <= len(cases) <= MOST_CASES or any(type(n) is not int for case in cases for n in case):
        raise PuzzleError(f"a formula is tried in 2 to {MOST_CASES} cases, all of whole numbers")
    if unknown := set(re.findall(r"\{(.*?)\}", says)) - {*letters, "yours", "right"}:
        raise PuzzleError(f"says= has {{{min(unknown)}}}: use a letter, {{yours}} or {{right}}")
    rule = Formula(text, tuple(letters), tuple(sorted(cases, key=lambda at: (sum(at), at))), says)
    for case, result in zip(rule.cases, rule.results(), strict=True):
        if solver and (solved := solver(*case)) != result:
            raise PuzzleError(
                f"at {rule.named(case)}, {text} is {result}, but the solver gives {solved}"
            )
    return rule


def _parsed(text: object) -> ast.expr:
    if not isinstance(text, str):
        raise PuzzleError('write a formula between quotes, as in "2*n"')
    python = re.sub(r"(?<=[\w)]) *(?=[a-z(])", "*", text.replace("^", "**").replace("−", "-"))
    try:
        return ast.parse(python.replace("×", "*").strip(), mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise PuzzleError(f"{text} cannot be read: {_HOW}") from error


def _value(tree: ast.expr, known: Mapping[str, int]) -> Fraction:
    match tree:
        case ast.Constant(int() | float() as number):
            return Fraction(str(number))
        case ast.Name(name) if name in known:
            return Fraction(known[name])
        case ast.UnaryOp(ast.USub(), inner):
            return -_value(inner, known)
        case ast.BinOp(left, ast.Pow(), right):
            base, power = _value(left, known), _value(right, known)
            if power.denominator > 1:
                raise ArithmeticError("has a power that is not a whole number")
            if (
                abs(power) * max(1, (base.numerator * base.denominator).bit_length() - 1)
                > _MOST_BITS
            ):
                raise OverflowError("is too large to work out")
            return base**power.numerator
        case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
            return _SIGNS[type(sign)](_value(left, known), _value(right, known))
    raise PuzzleError(f"{ast.unparse(tree)} is not allowed: {_HOW}")


def _latex(tree: ast.expr, binding: int = 0) -> str:
    """In brackets if it holds together less tightly than `binding`: a sum is 1, a product 2."""
    match tree:
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            minus = isinstance(sign, ast.Sub)
            own, text = 1, f"{_latex(left)} {'+-'[minus]} {_latex(right, 1 + minus)}"
        case ast.BinOp(left, ast.Mult(), right):
            second = _latex(right, 2)
            own, text = (
                2,
                _latex(left, 2) + (" " if re.match("[a-z(]", second) else r" \times ") + second,
            )
        case ast.BinOp(left, ast.Div(), right):
            own, text = 2, rf"\frac{{{_latex(left)}}}{{{_latex(right)}}}"
        case ast.BinOp(left, _, right):
            own, text = 3, f"{_latex(left, 4)}^{{{_latex(right)}}}"
        case ast.UnaryOp(_, inner):
            own, text = 1, f"-{_latex(inner, 2)}"
        case _:
            return ast.unparse(tree)
    return f"({text})" if own < binding else text
