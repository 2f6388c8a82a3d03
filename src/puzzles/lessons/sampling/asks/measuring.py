"""Questions about a layout's chance under coin flips."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from puzzles import layouts
from puzzles.lessons.layouts.pictures import draw
from puzzles.render.html import listed, plural
from puzzles.sampling import coin_flip
from puzzles.sampling.coin_flip import Step
from puzzles.teaching.asking import Option, Question, choose, tap

RIVAL = (6, 1, 4, 2, 6, 1, 3, 1)  # a made-up sampler's counters, with more than one heap too tall


def surplus(heaps: Sequence[int]) -> Fraction:
    """How many counters must shift to level some heaps."""
    level = Fraction(sum(heaps), len(heaps))
    return sum((size - level for size in heaps if size > level), Fraction(0))


def likeliest(*written: str) -> Question:
    """Choose the layout that coin flips make most often, or say that there is none."""
    made = {name: layouts.read(text) for name, text in zip("ABCD", written, strict=False)}
    chances = {name: coin_flip.chance(layout) for name, layout in made.items()}
    even = len(set(chances.values())) == 1
    options = [
        Option(
            name,
            not even and chances[name] == max(chances.values()),
            f"The path to {name} meets {_tools(coin_flip.trace(layout))}. Now follow the other.",
            draw(layout, 44),
        )
        for name, layout in made.items()
    ]
    hint = "Follow each path to its last cell. How many moves are open there?"
    return choose([*options, Option("Equally often", even, hint)])


def dice_cells(side: int = 4) -> Question:
    """Tap the cells at which the layout of single cells needs the die."""
    cell = 56
    steps = list(coin_flip.walk(side, side, lambda *_: "new"))
    singles = layouts.Layout(side, side, coin_flip.panels_after(steps))

    def option(step: Step) -> Option:
        row, col = step.cell
        name, place = f"row {row + 1}, column {col + 1}", (col * cell, row * cell, cell, cell)
        why = f"the open moves are {listed(step.moves)}" if step.moves[1:] else "there is no choice"
        return Option(name, len(step.moves) == 3, f"At {name}, {why}.", place=place)

    return tap(draw(singles, cell, ["f8"] * side**2), map(option, steps), several=True)


def dice(side: int) -> int:
    """How many dice are on the path to a square room of single cells."""
    return sum(len(step.moves) == 3 for step in coin_flip.walk(side, side, lambda *_: "new"))


def slips(layout: str) -> dict[int | Fraction, str]:
    """Likely wrong chances for a layout under coin flips, each with what it shows."""
    ways = [len(step.moves) for step in coin_flip.trace(layouts.read(layout))]
    coins, rolls = ways.count(2), ways.count(3)
    found: dict[int | Fraction, str] = {
        Fraction(1, 2**a * 3**b): f"That is {coins_and_dice(a, b)}. Count again."
        for a in range(len(ways) + 1)
        for b in range(len(ways) + 1 - a)
    }
    added = Fraction(1, 2 * coins + 3 * rolls)
    found.setdefault(added, "That adds the 2s and 3s. Each one divides again.")
    found[prod(ways)] = "The layout comes once in that many runs. Write its chance as a fraction."
    del found[Fraction(1, prod(ways))]
    return found


def one_in(layout: str) -> str:
    """The choices on a layout's path, multiplied out: "2 × 2 × 3 = 12"."""
    ways = sorted(len(step.moves) for step in coin_flip.trace(layouts.read(layout)))
    return f"{' × '.join(str(n) for n in ways if n > 1)} = {prod(ways)}"


def coins_and_dice(coins: int, rolls: int) -> str:
    """The choices on a path, in words: "2 coins and 1 die"."""
    return f"{plural(coins, 'coin')} and {plural(rolls, 'die', 'dice')}"


def _tools(steps: list[Step]) -> str:
    ways = [len(step.moves) for step in steps]
    return coins_and_dice(ways.count(2), ways.count(3))
