"""Exercises on making a sampler fair: by throwing results away, or by weighting the choices."""

from fractions import Fraction
from functools import cache
from itertools import compress, product

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.lessons.layouts.exercises.finishing import by_first_panel, start
from puzzles.lessons.layouts.exercises.stock import CELL, THUMB, every, gallery, some, undecided
from puzzles.lessons.layouts.pictures import draw_walls, labelled
from puzzles.render.html import listed, number
from puzzles.sampling import bias, coin_flip
from puzzles.teaching.answers import numbers
from puzzles.teaching.exercise import Mistake, Task, row
from puzzles.teaching.phrases import LETTERS, multiplied, power


def rejection(level: int, chance: Chance) -> Task:
    """How often does tossing a coin for each wall give a layout?"""
    return _three_coins(chance) if level == 1 else _every_wall(chance)


def _three_coins(chance: Chance) -> Task:
    rows, cols, wanted = 2, 3, chance.choice([2, 3, 4, 5, 6])
    while True:
        dashed = chance.shuffled(sorted(layouts.inner_walls(rows, cols)))[:3]
        fixed = layouts.walls_of(some(rows, cols, chance)) - set(dashed)
        outcomes = [fixed | set(compress(dashed, on)) for on in product((0, 1), repeat=3)]
        faults = [layouts.faults(rows, cols, walls) for walls in outcomes]
        if sum(not found for found in faults) == wanted:
            break
    tries = 8 * chance.choice([3, 4, 5, 6, 10])
    odds, kept = "(a) chance", "(b) kept"
    picture = undecided(rows, cols, fixed, set(dashed), 28)
    ringed = [draw_walls(rows, cols, w, THUMB, f) for w, f in zip(outcomes, faults, strict=True)]
    return Task(
        prompt=(
            "Toss a coin for each of the three dashed places: heads is a wall, tails is not. "
            "Nothing else changes. Keep the result only if it is a layout: all rectangles, with "
            "no loose wall inside one. (a) What is the chance that you keep it? "
            f"(b) In {tries} tries, how many would you expect to keep?",
        ),
        figure=(row([picture]),),
        hints=(
            "In how many ways can three coins fall? Can you draw them all?",
            "In which of your drawings does a piece bend, or a wall stop short?",
        ),
        answer=numbers({odds: Fraction(wanted, 8), kept: tries * wanted // 8}),
        solution=(
            "(a) Three coins can fall in 2 × 2 × 2 = 8 equally likely ways. Rings mark the faults.",
            row(ringed, ("no" if found else "keep" for found in faults)),
            f"So the chance is {wanted} in 8. (b) {tries} ÷ 8 × {wanted} = {tries * wanted // 8}.",
        ),
        mistakes=(
            Mistake(
                numbers({odds: Fraction(1, 2)}), "This takes “keep” and “not” to be equally likely."
            ),
            Mistake(numbers({kept: wanted}), "This counts the ways that are kept, not the tries."),
            Mistake(numbers({odds: Fraction(8 - wanted, 8)}), "This counts the ones thrown away."),
        ),
        replies=(
            Mistake(
                numbers({odds: wanted}), "That counts the ways that are kept. Out of how many?"
            ),
            *(
                Mistake(
                    numbers({odds: Fraction(n, 8)}),
                    f"That keeps {n} of the 8 ways, but {'more' if n < wanted else 'fewer'} "
                    "are layouts.",
                )
                for n in range(1, 9)
            ),
        ),
        grids=(picture,) * 8,
    )


def _every_wall(chance: Chance) -> Task:
    rows, cols = chance.choice([(2, 3), (3, 2), (2, 4), (4, 2), (3, 3)])
    coins, total = len(layouts.inner_walls(rows, cols)), layouts.count(rows, cols)
    times = chance.choice([2, 3, 5, 10])
    tries = times * 2**coins
    tossed, kept, single = "(a) coins", "(b) kept", "(c) chance"
    return Task(
        prompt=(
            f"A {rows}×{cols} grid has {total} layouts. Toss a coin for every dashed place: heads "
            "is a wall. Keep the result if it is a layout, and otherwise throw it all away. (a) "
            f"How many coins does one try take? (b) In {number(tries)} tries, how many would you "
            "expect to keep? (c) If you try until you keep one, what is the chance that it is the "
            "layout with no walls?",
        ),
        figure=(row([undecided(rows, cols, set(), set(layouts.inner_walls(rows, cols)), CELL)]),),
        hints=(
            "In how many equally likely ways can the coins fall, and how many of them are layouts?",
            "On any one try, is one layout likelier than another?",
        ),
        answer=numbers({tossed: coins, kept: times * total, single: Fraction(1, total)}),
        solution=(
            f"(a) There are {(rows - 1) * cols} horizontal places and {rows * (cols - 1)} "
            f"vertical: {coins} coins.",
            f"(b) They fall in {power(2, coins)} = {2**coins} equally likely ways, of which "
            f"{total} are layouts: {number(tries)} × {total}/{2**coins} = {times * total}.",
            f"(c) Each layout is exactly one of those ways, so none has an advantage: 1/{total}.",
        ),
        mistakes=(
            Mistake(numbers({tossed: rows * cols}), "This tosses for the cells, not the walls."),
            Mistake(
                numbers({single: Fraction(1, 2**coins)}),
                "This gives the chance on one try, though failed tries are thrown away.",
            ),
        ),
        lines=2,
    )


def weights(level: int, chance: Chance) -> Task:
    """What chance must each first panel have, for every completion to be equally likely?"""
    cols, free, ways = (3, 4, range(5, 9)) if level == 2 else (4, 5, range(9, 17))
    groups: dict[layouts.Panel, list[tuple[layouts.Panel, ...]]] = {}
    while len(groups) != 3 or len({len(group) for group in groups.values()}) == 1:
        begun = start(3, cols, chance.choice([free, free + 1]), ways, chance)
        groups = begun.branches()
    counts = dict(zip(LETTERS, map(len, groups.values()), strict=False))
    total = sum(counts.values())
    options = [
        labelled(begun.draw((p,), 18), 18, {p: c}) for p, c in zip(groups, counts, strict=True)
    ]
    shares = listed(f"{many}/{total} for {letter}" for letter, many in counts.items())
    return Task(
        prompt=(
            "The shaded panels are fixed. The first empty cell must be covered by panel A, B or "
            "C, which is then fixed too. You want to finish the layout at random, so that every "
            "possible result is equally likely. What chance should you give to each of A, B and C?",
        ),
        figure=(row([begun.draw(cell=18), *options], ["start", *counts]),),
        hints=(
            "In how many ways can each of A, B and C be finished?",
            "If all the finished layouts are equally likely, what share of them begin with A?",
        ),
        answer=numbers({letter: Fraction(many, total) for letter, many in counts.items()}),
        solution=(
            "List the ways to finish each of them.",
            by_first_panel(begun, LETTERS),
            f"There are {total}, so each must have chance 1/{total}. A choice needs the chances "
            f"of all that follow from it: {shares}.",
        ),
        mistakes=(
            Mistake(
                numbers(dict.fromkeys(counts, Fraction(1, 3))),
                "This makes the step fair instead of the result. A choice with few ways to "
                "finish then gives each of them too often.",
            ),
        ),
        replies=(
            Mistake(numbers(counts), "Those are the counts, not yet divided by their total."),
            *(
                Mistake(numbers({letter: many}), f"That counts the ways for {letter}. Now divide.")
                for letter, many in counts.items()
            ),
        ),
        lines=3,
    )


@cache
def _likelier(rows: int, cols: int, than: Fraction) -> list[layouts.Layout]:
    return [each for each in every(rows, cols) if coin_flip.chance(each) > than]


def thinning(level: int, chance: Chance) -> Task:
    """Make coin flips fair by throwing the likelier layouts away more often."""
    rows, cols = chance.choice([(2, 3), (3, 2), (2, 4), (4, 2)])
    least, total = min(bias.spectrum(rows, cols)), layouts.count(rows, cols)
    layout = chance.choice(_likelier(rows, cols, 2 * least))
    exact = coin_flip.chance(layout)
    keep, share = "(a) keep", "(b) share"
    return Task(
        prompt=(
            f"Of the {total} layouts of a {rows}×{cols} grid, the coin-flip sampler gives the "
            f"rarest chance {number(least)}, and this one {number(exact)}. To make it fair, keep "
            "each result with a chance that depends on the layout, and otherwise start again. The "
            "rarest is always kept. (a) With what chance must you keep this one? (b) What share "
            "of all runs is kept?",
        ),
        figure=(gallery([layout], cell=16),),
        hints=(
            "What is the chance that one run makes the rarest layout and keeps it?",
            "For fairness, what must that chance be for every other layout?",
        ),
        answer=numbers({keep: least / exact, share: total * least}),
        solution=(
            f"(a) A run makes and keeps the rarest layout with chance {number(least)}. To be "
            "fair, every layout must be made and kept with that same chance. So keep this one "
            f"with chance {number(least)} ÷ {number(exact)} = {number(least / exact)}.",
            f"(b) Add over all the layouts: {multiplied([total, least])}.",
        ),
        mistakes=(
            Mistake(
                numbers({keep: 1 / (total * exact)}),
                f"This aims at 1/{total} on each run, which the rarest layout cannot reach.",
            ),
            Mistake(
                numbers({keep: 1 - least / exact}), "This gives the chance of throwing it away."
            ),
        ),
        lines=2,
    )
