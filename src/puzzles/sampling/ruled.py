"""Random layouts that keep some rules: exactly fair where they can be counted, else filled in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from puzzles.chance import Chance
from puzzles.errors import PuzzleError
from puzzles.layouts import Layout
from puzzles.layouts.remembering import TooMuchWork, memory, plainly_none
from puzzles.layouts.rules import Rules
from puzzles.sampling import filling

_NAMES = ("no_line_across", "panels", "max_area", "max_side", "min_area", "min_side")


@lru_cache(maxsize=1)
def is_fair(rows: int, cols: int, rules: Rules) -> bool:
    """Whether the layouts can be counted, and so picked exactly fairly."""
    try:
        memory(rows, cols, rules)
    except TooMuchWork:
        return False
    return True


def samples(
    rows: int, cols: int, count: int, chance: Chance, rules: Rules, only_fair: bool
) -> Iterator[Layout]:
    """So many layouts. Rules that cannot be kept are refused at the call."""
    if is_fair(rows, cols, rules):
        known = memory(rows, cols, rules)
        if not known.total:
            relax = _advice(rows, cols, rules)
            raise PuzzleError(f"there is no {rows}×{cols} layout that keeps these rules; {relax}")
        return (known.layout(chance.below(known.total)) for _ in range(count))
    if only_fair or rules.panels or max(rows, cols) > filling.LONGEST_SIDE:
        raise PuzzleError(
            "too large to pick fairly with these rules; try a smaller grid or, up to "
            f"{filling.LONGEST_SIDE}×{filling.LONGEST_SIDE}, leave out the method and the panels"
        )
    filled = (_one(rows, cols, rules, chance) for _ in range(count))
    return chain([next(filled)], filled)


def _one(rows: int, cols: int, rules: Rules, chance: Chance) -> Layout:
    for _ in range(2):
        if found := filling.sample(rows, cols, rules, chance):
            return found
    raise PuzzleError(
        f"none was found, though a {rows}×{cols} layout may keep these rules; "
        f"try another seed, or {_advice(rows, cols, rules)}"
    )


def _advice(rows: int, cols: int, rules: Rules) -> str:
    """The first rule without which a layout is found; failing that, all of them."""
    given = [name for name in _NAMES if getattr(rules, name)]
    for name in given:
        if _has_one(rows, cols, replace(rules, **{name: None})):  # type: ignore[arg-type]
            return f"relax {_flag(name)}"
    return f"relax two or more of {', '.join(map(_flag, given))}"


def _has_one(rows: int, cols: int, rules: Rules) -> bool:
    if plainly_none(rows, cols, rules):
        return False
    if not rules.shape(rows, cols) or (not rules.panels and rules.allows(rows, cols)):
        return True
    if is_fair(rows, cols, rules):
        return memory(rows, cols, rules).total > 0
    small = max(rows, cols) <= filling.LONGEST_SIDE
    return small and not rules.panels and bool(filling.sample(rows, cols, rules, Chance(0)))


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
