"""Figures for "Four quick answers": the poster tested, the 96 drawn, and the count trapped."""

from math import ceil, log10

from markupsafe import Markup

from puzzles.layouts.counting import count
from puzzles.layouts.model import Layout, Panel
from puzzles.layouts.notation import read
from puzzles.layouts.symmetry import image, symmetries
from puzzles.layouts.walls import inner_walls, walls_at
from puzzles.lessons.layouts import pictures
from puzzles.lessons.layouts.figures.question import on_poster
from puzzles.render import svg
from puzzles.render.html import card, figure, number, plural, row
from puzzles.render.svg import Picture

POSTER = 81  # how many layouts the friend's poster shows
GUESSES = (30, 300, 3000, 30_000)  # those that the first lesson offers

# What the argument for 96 chooses from, by number of panels: one layout of each class.
ROWS = {"1 panel": "GGG", "2 panels": "GGH", "3 panels": "GHI"}
BLOCKS = {"1 panel": "AA;AA", "2 panels": "AA;BB", "3 panels": "AA;BC", "4 panels": "AB;CD"}

_PATTERNS = 2 ** len(inner_walls(3, 3))
_STACKS = 2 * count(1, 3) ** 3 - 1
# What is known after each argument: at least so many layouts, and at most so many.
BOUNDS: dict[str, tuple[int, int | None]] = {
    "the poster": (POSTER, None),
    "stacked strips": (_STACKS, None),
    "yes or no": (_STACKS, _PATTERNS),
    "one block": (_STACKS, _PATTERNS * count(2, 2) // 2 ** len(inner_walls(2, 2))),
}


def poster_test(test: int = 1) -> Markup:
    """One layout, and a ring round the same one on the friend's poster."""
    shown, across, cell, pitch, left = on_poster(POSTER), 12, 7, 26, 110
    found = 29 * test % POSTER  # a stride that hops about the poster
    spots = [(left + i % across * pitch, i // across * pitch) for i in range(POSTER)]
    by_fill: dict[str, list[svg.Box]] = {}
    for layout, (x, y) in zip(shown, spots, strict=True):
        for p in layout.panels:
            area = x + p.col * cell, y + p.row * cell, p.width * cell, p.height * cell
            by_fill.setdefault(pictures.corner_fill(p), []).append(area)
    (x, y), height = spots[found], ceil(POSTER / across) * pitch - 5
    wanted = pictures.draw(shown[found], 30)
    body = (
        "".join(svg.boxes(areas, f"{fill} ink-line", 0.8) for fill, areas in by_fill.items())
        + wanted.at(0, (height - wanted.height) / 2)
        + svg.circle(x + 1.5 * cell, y + 1.5 * cell, 19, "accent-line", 4)
    )
    words = f"{wanted.description} The same one is ringed among {POSTER} tiny layouts."
    return figure(
        Picture(left + across * pitch - 5, height, body, words, margin=11),
        caption="✓ The artist drew this layout, and found it on the poster.",
    )


def _eight(bottom: str, block: str) -> list[Layout]:
    """The turns and mirrors of a block on a bottom row. The two cells left over stay single."""
    upper, lower = block.split(";")
    layout = read(f"{upper}E;{lower}F;{bottom}")
    return [image(layout, symmetry) for symmetry in symmetries(3, 3)]


def ninety_six(bottom: str = "GGH", block: str = "AA;BC") -> Markup:
    """One choice of bottom row and block, beside the eight pictures that the argument counts."""

    def fill(panel: Panel) -> str:
        return "f6" if panel.row == 2 else "f0" if panel.col < 2 else "paper"

    eight, cell, pitch = _eight(bottom, block), 17, 62
    start = pictures.draw(eight[0], 30, list(map(fill, eight[0].panels)))
    body = start.at(0, 11) + svg.text(107, 56, "→", size=20)
    for i, each in enumerate(eight):
        plain = pictures.draw(each, cell, ["f8"] * len(each.panels))
        body += plain.at(124 + i % 4 * pitch, i // 4 * pitch)
    words = f"{start.description} Beside it are its {len(eight)} turns and mirrors."
    return figure(
        Picture(124 + 3 * (pitch + cell), pitch + 3 * cell, body, words),
        caption="A block on a bottom row, then turned and mirrored in every way.",
    )


def really_different() -> int:
    """How many different layouts there are among the 96 pictures."""
    return len({each for r in ROWS.values() for b in BLOCKS.values() for each in _eight(r, b)})


def not_on_poster() -> Markup:
    """A layout that the friend's poster lacks."""
    lacking = read("ABC;DDD;EFG")
    return figure(pictures.draw(lacking, 26), caption="This layout is not on the poster.")


def made_both_ways() -> Markup:
    """The one layout that is three flat strips and also three upright ones."""
    layouts = {"flat only": "AAB;CDD;EEE", "both": "ABC;DEF;GHI", "upright only": "ABC;ADC;EDC"}
    return figure(
        row((card(pictures.draw(read(text), 24), way) for way, text in layouts.items()), grow=True),
        caption="Three layouts made of strips.",
    )


def one_block() -> Markup:
    """The 3×3 grid, with the four places inside its top-left 2×2 block marked."""
    inside, block = set(walls_at((1, 1))), set(Panel(0, 0, 2, 2).cells())
    others = len(inner_walls(3, 3)) - len(inside)
    return figure(
        pictures.draw_walls(3, 3, set(), 40, undecided=inside, tinted=block),
        caption=f"The block has {plural(len(inside), 'place')}. There are {others} others.",
    )


def closing_in(after: str = "one block") -> Markup:
    """A number line with the stretch in which the count must lie, after one of the BOUNDS."""
    low, high = BOUNDS[after]
    width, line = svg.PHONE - 6, 44

    def x(value: int) -> float:
        return width * log10(value / 10) / log10(9000)

    start, end = x(low), x(high) if high else width
    body = svg.boxes([(start, line - 11, end - start, 22)], "f0")
    body += svg.lines([(0, line, width, line)], "ink-line", 1.5)
    for bound, label in (low, "{} →"), (high, "← {}"):
        if bound:
            body += svg.lines([(x(bound), line - 20, x(bound), line + 11)], "accent-line", 3)
            body += svg.text(x(bound), 12, label.format(number(bound)), "accent", bold=True)
    for guess in GUESSES:
        alive = low <= guess <= (high or guess)
        body += svg.circle(x(guess), line, 4.5, "ink" if alive else "paper ink-line", 1.5)
        body += svg.text(x(guess), line + 24, number(guess), "ink" if alive else "muted", 13)
        body += svg.text(x(guess), line + 42, "?" if alive else "✗", "ink" if alive else "bad")
    known = f"at least {number(low)}" + (f", and at most {number(high)}" if high else "")
    words = f"A number line, shaded from {low} {f'to {high}' if high else 'upwards'}."
    return figure(
        Picture(width, line + 52, body, words),
        caption=f"The count is {known}. The dots are the first lesson's guesses.",
    )
