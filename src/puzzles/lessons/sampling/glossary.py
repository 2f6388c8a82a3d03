"""The words of random layouts, each with a sentence and a picture."""

from puzzles.layouts import Panel
from puzzles.lessons.layouts import glossary as layouts
from puzzles.lessons.layouts import pictures
from puzzles.render import svg
from puzzles.render.svg import Picture
from puzzles.teaching.glossary import CELL, SIDE, Glossary, Term, beside, bold, icon, on_grid, path


def glossary() -> Glossary:
    """Each word with its entry. Here a flip is a coin's, so the mirror is left out."""
    die = svg.element("rect", "paper ink-line", x=5, y=5, width=32, height=32, rx=6, stroke_width=2)
    pips = "".join(svg.circle(at, at, 3, "ink") for at in (13, 21, 29))
    face = svg.circle(21, 21, 18, "shade ink-line", 2) + svg.circle(21, 16, 6, "muted")
    face += svg.element("path", "muted", d="M11 32a10 9 0 0 1 20 0z")
    coin = icon(face, "A coin with a head on it.")
    balls = "".join(svg.circle(7 + 12 * i, 21, 5, "ink-line" if i else "ink", 1) for i in range(3))
    share = svg.text(52, 11, 1) + path([(46, 21), (58, 21)], 1) + svg.text(52, 31, 3)
    bars = svg.boxes([(3 + 13 * i, 8, 10, 30) for i in range(3)], "shade ink-line", 1.2)
    return {
        **{word: entry for word, entry in layouts.glossary().items() if "flip" not in word},
        "die, dice": icon(die + pips, "A die that shows three."),
        "coin": coin,
        "chance": Term(
            "How likely something is, from 0 for never to 1 for always.",
            Picture(60, SIDE, balls + share, "One ball of three is black: one third."),
            on_sheets=True,
        ),
        "fair, equally": Term(
            "A way of picking is fair if every layout has exactly the same chance.",
            icon(bars + path([(0, 38), (SIDE, 38)]), "Three bars of equal height."),
            on_sheets=True,
        ),
        **_samplers(coin),
    }


def _samplers(coin: Picture) -> Glossary:
    def drawn(*panels: Panel) -> Picture:
        return pictures.draw_panels(3, 3, panels, CELL)

    one = drawn(Panel(0, 0, 1, 2), Panel(0, 2, 1, 1), Panel(1, 0, 2, 3))
    other = drawn(Panel(0, 0, 3, 1), Panel(0, 1, 2, 2), Panel(2, 1, 1, 2))
    before = drawn(Panel(0, 0, 1, 1)).adding(svg.circle(1.5 * CELL, CELL / 2, 3.5, "accent"))
    inner = (CELL, 2 * CELL)
    across = svg.lines([(0, at, SIDE, at) for at in inner], "accent-line", 2.5)
    down = svg.lines([(at, 0, at, SIDE) for at in inner], "accent-line", 2.5)
    run = [Panel(0, 0, 1, 1)], [Panel(0, 0, 1, 2)], [Panel(0, 0, 2, 2)]
    first, wide, whole = (pictures.draw_panels(2, 2, panels, CELL) for panels in run)
    ways = [Panel(1, 0, 1, 2)], [Panel(1, 0, 1, 1), Panel(1, 1, 1, 1)]
    ends = [pictures.draw_panels(2, 2, [*run[1], *rest], CELL) for rest in ways]
    chain = bold((2, 0, 2, 3)) + svg.lines([(3, CELL, 2 * CELL - 3, CELL)], "accent-line", 3)
    return {
        "path": Term(
            "The list of moves by which a sampler makes a layout.",
            beside([first, "→", wide, "→", whole], "A panel starts, widens and grows."),
        ),
        "completions, completion": Term(
            "The finished layouts that can still be made from an unfinished one.",
            beside([wide, "→", whole, *ends], "A covered top row has three completions."),
        ),
        "chain": Term(
            "Neighbouring places on a line that must all be walls, or all be empty, because no "
            "wall touches the line between them.",
            on_grid(chain, "Two places are picked out, from the edge of a grid to a wall."),
        ),
        "sampler": Term(
            "A method that picks a layout at random.",
            beside([coin, "→", one], "A coin leads to a layout."),
        ),
        "move": Term(
            "What a sampler chooses at one cell: to start a new panel, or to add the cell to one.",
            beside([before, "→", drawn(Panel(0, 0, 1, 2))], "A panel widens to take in a cell."),
        ),
        "round": Term(
            "Redrawing each inner line of the grid once: those across, then those down.",
            beside(
                [on_grid(across, ""), "→", on_grid(down, "")],
                "The lines across a grid are picked out, then the lines down.",
            ),
        ),
        "twins, twin": Term(
            "Two layouts that are redrawn side by side, using the same tosses of the coins.",
            beside([one, coin, other], "Two layouts share one coin."),
        ),
    }
