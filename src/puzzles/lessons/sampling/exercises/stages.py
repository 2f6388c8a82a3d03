"""Exercises on other samplers that choose in stages, and look fair until one works them out."""

from fractions import Fraction
from math import prod

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.layouts import Layout
from puzzles.lessons.layouts.exercises.stock import every, plain
from puzzles.render import svg
from puzzles.render.html import listed, number
from puzzles.render.svg import Picture
from puzzles.teaching.answers import numbers
from puzzles.teaching.exercise import Mistake, Task, row, table
from puzzles.teaching.phrases import LETTERS, added, multiplied

_STRIP = 4


def _odds(layout: Layout) -> list[Fraction]:
    """The chance of each panel's length, when it is picked evenly among those that fit."""
    return [Fraction(1, layout.cols - panel.col) for panel in layout.panels]


def tree(level: int, chance: Chance) -> Task:
    """Read chances from a probability tree: of single ends, or at level 2 of an event."""
    ends = every(1, _STRIP)
    odds = list(map(_odds, ends))
    a = chance.below(len(ends))
    b = chance.choice([i for i, each in enumerate(odds) if prod(each) != prod(odds[a])])
    first = f"(a) {LETTERS[a]}"
    if level == 1:
        hits, asked = [b], f"layout {LETTERS[b]}"
    else:
        length = chance.choice([1, 2])
        hits = [i for i, end in enumerate(ends) if end.panels[-1].width == length]
        asked = f"a last panel of length {length}"
    second = f"(b) {LETTERS[b]}" if level == 1 else "(b)"
    chances = [Fraction(prod(odds[i])) for i in hits]
    paths = "; ".join(f"{LETTERS[i]}: {multiplied(odds[i])}" for i in hits)
    return Task(
        prompt=(
            f"Here is one way to cut a strip of {_STRIP} cells. Start at the left. Pick the "
            "next panel's length at random: each length that still fits has the same chance. "
            "Go on until the strip is full. The tree shows every way it can go, with each length "
            f"in a circle. What is the chance of (a) layout {LETTERS[a]}, (b) {asked}?",
        ),
        figure=(row([_tree(ends)]),),
        hints=(
            "At each fork, how many branches are there? So what is the chance of each?",
            "To get a half of a quarter, do you add the fractions or multiply them?",
        ),
        answer=numbers({first: prod(odds[a]), second: sum(chances)}),
        solution=(
            "The branches at a fork are equally likely, so each has chance 1 ÷ the number of "
            "branches. Multiply along the path from the left.",
            f"(a) {LETTERS[a]}: {multiplied(odds[a])}. (b) {paths}."
            + (f" Add these: {added(chances)}." if hits[1:] else ""),
            f"A fair sampler would give every layout 1/{len(ends)}, so this one is not fair.",
        ),
        mistakes=(
            Mistake(
                numbers({first: Fraction(1, len(ends))}),
                "This takes the ends to be equally likely.",
            ),
            Mistake(
                numbers({second: Fraction(len(hits), len(ends))}),
                "This takes the ends to be equally likely.",
            ),
            Mistake(numbers({first: sum(odds[a])}), "This adds along a path: it must multiply."),
        ),
        lines=1,
    )


def _tree(ends: tuple[Layout, ...]) -> Picture:
    """The tree of lengths, growing to the right, with each layout at the end of its path."""
    gap, step, tip = 19, 34, 190
    paths = [tuple(panel.width for panel in end.panels) for end in ends]

    def place(path: tuple[int, ...]) -> svg.Point:
        below = [i for i, other in enumerate(paths) if other[: len(path)] == path]
        return step * len(path) + (30 if path else 4), gap * ((below[0] + below[-1]) / 2 + 0.5)

    forks = sorted({path[:depth] for path in paths for depth in range(1, len(path) + 1)})
    body = svg.lines(((*place(fork[:-1]), *place(fork)) for fork in forks), "ink-line", 1.2)
    body += svg.lines(((*place(p), tip - 4, place(p)[1]) for p in paths), "muted-line", 1, "1 4")
    body += svg.circle(*place(()), 3, "ink")
    for fork in forks:
        body += svg.circle(*place(fork), 8, "paper ink-line", 1)
        body += svg.text(*place(fork), fork[-1], size=12)
    for end, path, letter in zip(ends, paths, LETTERS, strict=False):
        y = place(path)[1]
        body += plain(end, 12).at(tip, y - 6) + svg.text(tip + 60, y, letter, size=12)
    routes = (f"{c}: {', '.join(map(str, path))}" for c, path in zip(LETTERS, paths, strict=False))
    words = f"A tree whose paths give these lengths. {'; '.join(routes)}."
    return Picture(tip + 66, gap * len(ends), body, words)


def panels_first(level: int, chance: Chance) -> Task:
    """Pick the number of panels, then the layout: how unfair is that?"""
    rows, cols = chance.choice([(1, 5), (1, 6), (1, 7), (2, 3), (3, 2)])
    counts = layouts.count_by_panels(rows, cols)
    k = chance.choice(range(2, rows * cols))
    kinds, total = len(counts), sum(counts.values())
    one = Fraction(1, kinds * counts[k])
    method = (
        f"To pick a {rows}×{cols} layout, first pick its number of panels fairly from 1 to "
        f"{kinds}, then pick fairly among the layouts with that many. (a) What is the chance of "
        f"one particular layout with {k} panels? "
    )
    if level == 2:
        value = Fraction(counts[k])
        ask = "(b) The layout with a single panel is how many times as likely as that one?"
        hint = "How many layouts share the chance that goes to one panel?"
        worked = (
            f"(b) The single panel has all of its 1/{kinds}: that is {counts[k]} times as much."
        )
        wrong = Mistake(numbers({"(b)": 1}), "This assumes that two fair steps make a fair result.")
    else:
        over = [n for n, many in counts.items() if many * kinds < total]
        share = sum(counts[n] for n in over)
        value = Fraction(len(over), kinds) - Fraction(share, total)
        ask = (
            "(b) Take every layout whose chance is above the fair chance, and add up the amounts "
            "by which they exceed it. What is the total? (It is called the *distance* from fair.)"
        )
        hint = "Which numbers of panels have fewer layouts than average, and so too much chance?"
        worked = (
            f"(b) There are {total} layouts. One is above 1/{total} when its group has fewer than "
            f"{total}/{kinds} members: the groups with {listed(over)} panels. These {share} "
            f"layouts have chance {len(over)}/{kinds} in all, where {share}/{total} is fair. The "
            f"difference is {number(value)}."
        )
        wrong = Mistake(
            numbers({"(b)": 2 * value}), "This adds the shortfalls as well as the excesses."
        )
    return Task(
        prompt=(method + ask,),
        figure=(table(["Panels", *counts], ["Layouts", *counts.values()]),),
        hints=(f"What is the chance of picking {k} panels, and how many layouts share it?", hint),
        answer=numbers({"(a)": one, "(b)": value}),
        solution=(
            f"(a) Both picks must go its way: "
            f"{multiplied([Fraction(1, kinds), Fraction(1, counts[k])])}.",
            worked,
        ),
        mistakes=(
            Mistake(numbers({"(a)": Fraction(1, total)}), "This assumes that the method is fair."),
            Mistake(numbers({"(a)": Fraction(1, counts[k])}), "This forgets the first pick."),
            wrong,
        ),
        lines=3,
    )
