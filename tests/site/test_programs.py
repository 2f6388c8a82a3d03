"""The downloads run in a Python that has nothing installed, and so does what a reader is shown."""

import inspect
import re
import subprocess
import sys
from html import unescape

import pytest

from puzzles import layouts
from puzzles.errors import PuzzleError
from puzzles.render import html, program

COUNT, SQUARES, COINS = (
    "layouts/count_layouts.py",
    "squares/fewest_squares.py",
    "sampling/coin_flips.py",
)
PRINTS = {
    COUNT: ["has 322 layouts"],
    "layouts/sweep_layouts.py": ["314,662", "15,657,867,573,050,419,014,814,618,149,422,562"],
    "layouts/growth_rule.py": ["A = 2.30256", "535,236,230,270"],
    "layouts/count_with_rules.py": ["86705 layouts"],
    SQUARES: ["at least 8 squares", "fewest is 8. Best drawings: 27."],
    COINS: ["8 layouts", "AA;AA 1/4", "AB;AB 1/8", "AB;CD 1/12"],
}
LISTING = re.compile(r'(?s)<div class="[^"]*highlight[^"]*"><pre>.*?<code>(.*?)</code>')


def bare(*arguments):
    command = [sys.executable, "-I", "-S", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def listings(page):
    for listing in LISTING.findall(page):
        yield unescape(re.sub(r"<[^>]*>", "", listing))


@pytest.mark.parametrize("address", program.published())
def test_a_download_runs_in_a_bare_python(site, address):
    done = bare(site / address)
    assert done.stderr == ""
    assert all(words in done.stdout for words in PRINTS[address])


@pytest.mark.parametrize("address", [COUNT, SQUARES, COINS])
def test_an_answer_page_shows_its_download_and_what_that_prints(site, address):
    page = (site / address).with_name("answer.html").read_text("utf-8")
    code, printed = listings(page)
    assert code == (site / address).read_text("utf-8")
    assert printed == bare(site / address).stdout


@pytest.mark.parametrize(
    "address, old, new, expected",
    [
        (COUNT, "rows, cols = 3, 3", "rows, cols = 4, 4", "has 70878 layouts"),
        (
            COUNT,
            "in first_panels(free):",
            "in [p for p in first_panels(free) if p.height == p.width]:",
            "has 6 layouts",  # all cells, one whole, or a 2×2 in any of four corners
        ),
        (SQUARES, "rows, cols = 5, 5", "rows, cols = 3, 5", "least 3 squares.\nThe fewest is 6."),
        (
            SQUARES,
            "    most =",
            "    squares = [s for s in squares if s.side < 4]\n    most =",
            "The fewest is 8.",
        ),
        (SQUARES, "rows, cols = 5, 5", "rows, cols = 1, 1", "The fewest is 1."),
        (COINS, "rows, cols = 2, 2", "rows, cols = 1, 4", "AAAA 1/8"),
        (COINS, "rows, cols = 2, 2", "rows, cols = 3, 3", "ABC;DEF;GHI 1/1296"),
        (COINS, "moves.append(panel._replace(height=panel.height + 1))", "pass", "AB;CD 1/4"),
    ],
)
def test_the_suggested_changes_work(address, old, new, expected):
    assert program.text(address).count(old) == 1
    assert expected in bare("-c", program.text(address).replace(old, new)).stdout


def test_every_listing_in_a_lesson_runs_or_links_to_its_program(site):
    checked = 0
    for folder in "layouts", "squares", "sampling":
        for path in (site / folder).glob("*.html"):
            page = path.read_text("utf-8")
            linked = re.findall(r'href="([^":]*\.py)"', page)
            programs = "".join((path.parent / each).read_text("utf-8") for each in linked)
            for code in listings(page):
                if re.search(r"(?m)^ *(def|class|for|from|import|print)\b", code):
                    parts = code.strip().split("\n\n\n")
                    within = all(part in programs for part in parts)
                    assert within or bare("-c", code).returncode == 0, (path.name, code)
                    checked += 1
    assert checked > 3


def test_a_program_holds_the_solvers_own_source():
    assert inspect.getsource(layouts.listing.covers) in program.text(COUNT)


def test_a_function_in_no_program_is_listed_with_no_link():
    assert html.source(layouts.rank).endswith("```")
    assert f'href="/{COUNT}"' in html.source(layouts.listing.first_panels)


def test_an_unknown_program_is_refused_with_the_known_ones():
    with pytest.raises(PuzzleError, match=f"the programs are .*{COUNT}"):
        program.listing("count.py")
