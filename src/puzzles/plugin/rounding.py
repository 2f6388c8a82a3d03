"""The `round` of a page's expressions and blanks."""

import math
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any


def half_up(number: Any, ndigits: int | None = None) -> Any:
    """`round`, but a half goes away from zero, as at school. A float is taken as it prints."""
    rounded = round(number, ndigits)
    if not isinstance(number, int | float | Fraction | Decimal) or rounded in (math.inf, -math.inf):
        return rounded
    if rounded != rounded:  # not a number
        return rounded
    if isinstance(rounded, Decimal):
        return Context(MAX_PREC, ROUND_HALF_UP).quantize(Decimal(str(number)), rounded)
    exact = Fraction(str(number) if isinstance(number, float) else number)
    unit = Fraction(10) ** -(ndigits or 0)
    size = math.floor(abs(exact) / unit + Fraction(1, 2)) * unit
    return type(rounded)(size if exact >= 0 else -size)
