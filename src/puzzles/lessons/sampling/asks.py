"""Questions about the moves and their chances, answered on pictures."""

from puzzles import layouts
from puzzles.chance import Chance
from puzzles.lessons.layouts.exercises.stock import drawn
from puzzles.lessons.layouts.pictures import draw
from puzzles.lessons.sampling.paths import coins_and_dice
from puzzles.lessons.sampling.pictures import draw_board, draw_steps
from puzzles.render.html import listed, plural
from puzzles.render.svg import Picture
from puzzles.sampling import coin_flip, redraw, tree
from puzzles.sampling.coin_flip import Step
from puzzles.teaching.asking import Option, Question, choose, tap
from puzzles.teaching.exercise import Mistake

_WHY = {
    ("new", True): "A new panel can start on any empty cell.",
    ("widen", True): "The panel on the left began in this row, so it can widen.",
    ("widen", False): "The panel on the left began in a higher row. Widening would make an L.",
    ("grow", True): "The dot is under the left end of the panel above, so that panel can grow.",
    ("grow", False): "The dot is not under the left end of the panel above, so that cannot grow.",
}


def before(layout: str, row: int, col: int, cell: float = 44) -> Picture:
    """A layout as far as it is drawn on reaching a cell, counted from 1. A dot marks that cell."""
    made = layouts.read(layout)
    done = [step for step in coin_flip.trace(made) if step.cell < (row - 1, col - 1)]
    return draw_steps(made.rows, made.cols, done, cell, (row - 1, col - 1))


def open_moves(layout: str, row: int, col: int) -> Question:
    """Tick the moves open at an inner cell, on the way to a layout."""
    step = _visits(layout)[row - 1, col - 1]
    options = (
        Option(move, move in step.moves, _WHY[move, move in step.moves])
        for move in ("new", "widen", "grow")
    )
    return choose(options, several=True)


def needed(layout: str, row: int, col: int) -> Question:
    """Tick each move at a cell that keeps a target layout within reach."""
    step = _visits(layout)[row - 1, col - 1]
    harm = {
        "new": "That walls this cell off from the rest of its panel, and no move rubs a wall out.",
        "widen": "That joins this cell to the panel on its left. In the target they are apart.",
        "grow": "That joins this cell to the panel above. In the target they are apart.",
    }
    says = harm | {step.move: "Look at the target’s panel on this cell. Where did it begin?"}
    return choose((Option(move, move == step.move, says[move]) for move in step.moves), True)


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


def fair_room(side: int = 32, seed: int = 1) -> Question:
    """Choose which of two rooms was cut nearly fairly, and not by coin flips."""
    flips = coin_flip.sample(side, side, Chance(seed))
    fair = redraw.sample(side, side, Chance(seed))
    says = (
        f"Room A has {len(flips.panels)} panels, and room B has {len(fair.panels)}. "
        "On 2×2, which kind of layout did the coins favour?"
    )
    return choose(
        [
            Option("Room A", False, says, draw_board(flips, 7 * side)),
            Option("Room B", True, picture=draw_board(fair, 7 * side)),
        ]
    )


def next_move(rank: int, rows: int, cols: int, done: int) -> Question:
    """Choose the next move on the way to a layout's number, after some moves are done."""
    (node, held), (taken, _) = list(tree.descend(tree.root(rows, cols), rank))[done : done + 2]
    options, first = [], 0
    for branch in node.branches:
        move, last = branch.steps[-1].move, first + branch.completions - 1
        options.append(
            Option(
                f"{move}: {plural(branch.completions, 'completion')}",
                branch is taken,
                f"Here “{move}” owns the numbers {first} to {last}, and you hold {held}.",
                draw_steps(rows, cols, branch.steps, 26),
            )
        )
        first = last + 1
    return choose(options)


def unranked(rank: int, rows: int, cols: int) -> Question:
    """Draw the layout that has a number. Any other layout is told its own number."""
    every = [
        layouts.Layout(rows, cols, coin_flip.panels_after(leaf.steps))
        for leaf in tree.root(rows, cols).leaves()
    ]
    mistakes = (
        Mistake(drawn(other, f"number {n}"), f"That is layout number {n}.")
        for n, other in enumerate(every)
        if n != rank
    )
    return Question(drawn(every[rank]), tuple(mistakes), puzzle="layouts")


def on_the_way(rank: int, rows: int, cols: int, done: int) -> tuple[int, Picture]:
    """The number held after some moves towards a rank, and the picture so far."""
    node, held = list(tree.descend(tree.root(rows, cols), rank))[done]
    return held, draw_steps(rows, cols, node.steps, 32, node.branches[0].steps[-1].cell)


def _visits(layout: str) -> dict[tuple[int, int], Step]:
    return {step.cell: step for step in coin_flip.trace(layouts.read(layout))}


def _tools(steps: list[Step]) -> str:
    ways = [len(step.moves) for step in steps]
    return coins_and_dice(ways.count(2), ways.count(3))
