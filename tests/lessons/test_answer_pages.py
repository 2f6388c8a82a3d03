"""What the answer pages state in formulas or in words, held to the solver."""

import csv
from decimal import Decimal
from fractions import Fraction
from itertools import product

import pytest

from puzzles import layouts, squares
from puzzles.layouts.sweep import next_column
from puzzles.lessons.layouts import answer_page
from puzzles.lessons.sampling.answer_page import rounds_needed
from puzzles.sampling import bias, coin_flip, settling


def test_the_table_to_download_has_every_grid_and_the_published_counts():
    lines = csv.DictReader(answer_page.files()["layouts/counts.csv"]().decode().splitlines())
    table = {(int(line["rows"]), int(line["columns"])): int(line["layouts"]) for line in lines}
    assert set(table) == set(product(range(1, 13), repeat=2))
    assert table[3, 6] == table[6, 3] == 314662
    assert table[12, 12] == 59647666241586874002530830848160043213559146735474


def test_the_trap_is_rounded_outwards():
    assert answer_page.trap(4) == (Decimal("2.00"), Decimal("2.85"))


@pytest.mark.parametrize("rows", range(1, 10))
def test_the_shortest_recurrence_is_as_long_as_the_mirror_allows(rows):
    """A shorter one would make this matrix of counts singular, and so singular modulo a prime."""
    order, prime = (2 ** (rows - 1) + 2 ** (rows // 2)) // 2, 2**31 - 1
    ways, counts = [1] * 2 ** (rows - 1), []
    for _ in range(2 * order):
        counts.append(sum(ways) % prime)
        ways = [each % prime for each in next_column(ways, rows)]
    lines = [counts[at : at + order] for at in range(order)]
    while lines:
        [pivot, *_] = [line for line in lines if line[0]]
        lines.remove(pivot)
        lines = [
            [(x * pivot[0] - y * line[0]) % prime for x, y in zip(line, pivot, strict=True)][1:]
            for line in lines
        ]
    assert rows > 5 or answer_page.orders(rows)[-1] == order


@pytest.mark.parametrize("n", range(4, 14))
def test_the_table_of_strategies(n):
    odd = n % 2
    stated = {
        "every-cell": (n**2, 4 * n**2),
        "checkerboard": ((n**2 + 2 + odd) / 2, 2 * (n + 1) ** 2 if odd else 2 * n * (n + 2)),
        "two-corners": (2 * n - 1, 4 * n**2),
        "outside-in": (2 * (n - 1), 4 * n * (n - 1)),
        "four-corners": (2 * (n - 1), 2 * (n - 1) * (3 * n - 1) if odd else 2 * n * (3 * n - 4)),
    }
    for name, expected in stated.items():
        drawing = squares.STRATEGIES[name].drawing(n)
        assert (len(drawing.squares), squares.ink(drawing)) == expected


@pytest.mark.parametrize("rows, cols", [(1, 5), (2, 2), (2, 4), (3, 3), (4, 2), (3, 4)])
def test_following_every_run_agrees_with_tracing_each_layout(rows, cols):
    traced = [(each, coin_flip.chance(each)) for each in layouts.all_layouts(rows, cols)]
    assert list(coin_flip.distribution(rows, cols).items()) == traced
    assert max(chance for _, chance in traced) == Fraction(1, 2 ** (rows + cols - 2))
    assert bias.spread(rows, cols) == 3 ** ((rows - 1) * (cols - 1))


def test_the_rounds_needed_are_the_first_that_are_near_enough():
    rounds, far = rounds_needed(3, 3, 0.01), settling.distances(3, 3, 10)
    assert far[rounds] <= 0.01 < far[rounds - 1]
