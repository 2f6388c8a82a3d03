"""Exercises on keeping a list of layouts honest: none missing, none twice."""

from itertools import combinations

from puzzles.chance import Chance
from puzzles.layouts.model import Layout
from puzzles.layouts.symmetry import images
from puzzles.lessons.layouts.exercises.stock import CELL, blanks, drawn, every, gallery, size
from puzzles.render.html import listed
from puzzles.teaching.exercise import Mistake, Task, table
from puzzles.teaching.phrases import LETTERS, ticks

_LISTS = {1: [(2, 3, 3), (3, 2, 3), (2, 3, 5), (3, 2, 5)], 2: [(2, 3, 4), (3, 2, 4)]}
_MIRRORED = "One is a turn or mirror image of the other, so they count as different."


def missing(level: int, chance: Chance) -> Task:
    """Draw the one layout that a list lacks."""
    rows, cols, panels = chance.choice(_LISTS[level])
    whole = every(rows, cols, panels)
    lost = chance.choice([layout for layout in whole if len(images(layout)) > 1])
    shown = [layout for layout in chance.shuffled(whole) if layout != lost]
    kin = {LETTERS[i]: layout for i, layout in enumerate(shown) if layout in images(lost)}
    return Task(
        prompt=(
            f"A {rows}×{cols} grid has {len(whole)} layouts with exactly {panels} panels. "
            f"Here are {len(shown)} of them. Draw the one that is missing.",
        ),
        figure=(gallery(shown, LETTERS, 18),),
        hints=(
            "Can you sort the pictures into groups that use the same shapes?",
            "Hold a mirror beside each picture, and then below it. Is what you see in the list?",
        ),
        answer=drawn(lost),
        solution=(
            "A mirror image of a layout has as many panels, so it belongs in the list too. Flip "
            "each picture left to right, and top to bottom, and look for the result. Every flip "
            f"is there except this one, which belongs with {listed(kin)}.",
            gallery([*kin.values(), lost], [*kin, "missing"], CELL),
        ),
        mistakes=(
            Mistake("A layout that is in the list", "This comes of checking the list in no order."),
            Mistake(
                "“None is missing”", "This takes a layout and its mirror image to be the same."
            ),
        ),
        replies=tuple(
            Mistake(drawn(layout), f"That is picture {letter}, which is in the list already.")
            for layout, letter in zip(shown, LETTERS, strict=False)
        ),
        grids=blanks(rows, cols, 2, CELL),
    )


def repeat(level: int, chance: Chance) -> Task:
    """Find the layout that a list holds twice."""
    shown = chance.shuffled(every(3, 3, 4))[:10]
    first = chance.below(5)
    second = first + 3 + chance.below(len(shown) - first - 2)
    shown.insert(second, shown[first])
    piles: dict[str, list[str]] = {}
    for layout, letter in zip(shown, LETTERS, strict=False):
        piles.setdefault(size(layout.panels[0]), []).append(letter)
    pile = size(shown[first].panels[0])
    others = {layout: images(layout)[1:] for layout in shown}
    places = range(len(shown))
    alike = tuple(
        Mistake(ticks(place in (a, b) for place in places), _MIRRORED)
        for a, b in combinations(places, 2)
        if shown[b] in others[shown[a]]
    )

    def says(letter: str, layout: Layout) -> str:
        start = size(layout.panels[0])
        if layout == shown[first]:
            return f"Its match has a {start} panel at the top left too."
        if rivals := [other for other in piles[start] if other != letter]:
            return f"{letter} has no match. It starts like {listed(rivals)}, but then differs."
        return f"{letter} has no match. No other picture has a {start} panel at the top left."

    answer = ticks((layout == shown[first] for layout in shown), map(says, LETTERS, shown))
    return Task(
        prompt=("One layout has been drawn twice, the same way up. Which two pictures match?",),
        figure=(gallery(shown, LETTERS),),
        hints=(
            "What size is the top-left panel in each picture?",
            "If you sort the pictures into piles by that size, which pairs are worth comparing?",
        ),
        answer=answer,
        solution=(
            "Matching pictures have the same top-left panel, so sort by it.",
            table(["Top-left panel", "Pictures"], *((k, listed(piles[k])) for k in sorted(piles))),
            f"Compare within each pile. In the {pile} pile, {answer} agree in every panel.",
        ),
        mistakes=(
            *alike[:1],
            Mistake(
                "Two with the same shapes", "This compares the panels' sizes but not their places."
            ),
        ),
        replies=alike[1:],
    )
