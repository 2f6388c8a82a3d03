"""The sampler lab and the room, played through; and their rules, held against Python's."""

import re
from pathlib import Path
from statistics import fmean
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from puzzles import layouts, sampling
from puzzles.chance import Chance
from puzzles.sampling import coin_flip, redraw, settling, uniform

FIRST, SECOND = "sampling/is-it-fair.html", "sampling/making-it-fair.html"
MOVES = ["new", "widen", "grow"]
SIZES = [(1, 1), (1, 7), (7, 1), (2, 2), (5, 9), (60, 60)]
STEP = re.compile("Flip the coin|Roll the die|Next step")
SEEDED = """{
    let state = 2024;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""


def column(lab, number):
    return lab.root.locator(f".gp-tally tbody tr > :nth-child({number})").all_inner_texts()


def tally(lab):
    return [int(text.replace(",", "")) for text in column(lab, 3)]


def exact_box(lab):
    return lab.root.get_by_role("checkbox", name="Show the exact chances")


def saved(room, button):
    with room.page.expect_download() as download:
        room.press(button)
    return Path(download.value.path()).read_text(encoding="utf-8")


def linked(play, path, widget, text):
    return follow(play(path, widget), text)


def follow(hand, text):
    name = hand.root.get_attribute("data-id")
    hand.page.evaluate(
        """([name, text]) => new Promise((done) => {
            addEventListener("hashchange", done);
            location.hash = Saved.fragment(name, 1, text);
        })""",
        [name, text],
    )
    return hand


def test_the_lab_from_prediction_to_the_fair_sampler(play, hand):
    lab = play(FIRST, "lab", hand, before=SEEDED)
    assert lab.status.startswith("Predict first")
    assert not lab.button("Run 1,000").is_visible()
    lab.press(re.compile(r"^A A 2 by 2 grid with 1 panel"))
    assert lab.button("Flip the coin").evaluate("e => e === document.activeElement")

    moves = ["new"]
    while "This run made" not in lab.status:
        lab.press(STEP)
        moves.append(re.search(r"says (\w+)", lab.status)[1])
    made = layouts.unrank(2, 2, tally(lab).index(1))
    assert [step.move for step in coin_flip.trace(made)] == moves

    every = layouts.unrank_many(2, 2, range(8))
    lab.press("Run 1,000")
    assert sum(tally(lab)) == 1001
    assert tally(lab) == pytest.approx([1001 * float(coin_flip.chance(k)) for k in every], abs=40)
    assert lab.status.endswith("You predicted layout A.")
    assert not re.search(r"1/4|Fair|Exact", lab.root.locator(".gp-panel").inner_text())
    assert not lab.button("Fair sampler").is_visible()

    # A link that shows the exact chances brings the whole lab with it.
    follow(lab, "-".join(map(str, [2, 0, 1, "", *tally(lab), *[0] * 8])))
    assert column(lab, 4) == [str(coin_flip.chance(layout)) for layout in every]
    assert "you were right" in lab.status

    lab.press("Fair sampler")
    lab.press("Run 1,000")
    assert tally(lab) == pytest.approx([125] * 8, abs=35)
    assert set(column(lab, 4)) == {"1/8"}
    assert lab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    before = tally(lab)
    lab.press("Reset")
    assert lab.status.startswith("Started again")
    lab.press("Undo")
    lab.page.reload()
    lab.page.evaluate("Lesson.showAll()")
    assert tally(lab) == before


@pytest.mark.parametrize(
    ("path", "sampler", "verdict"), [(FIRST, 0, "not this time"), (SECOND, 1, "you were right")]
)
def test_predicting_no_favourite(play, path, sampler, verdict):
    assert verdict in linked(play, path, "lab", f"1-{sampler}-1-" + "-0" * 16).status


def test_the_fair_lab_shows_the_weights(play):
    lab = play(SECOND, "lab")
    lab.root.evaluate("root => root.closest('details').open = true")
    assert lab.root.locator(".gp-moves").inner_text().split() == ["widen", "3/8", "new", "5/8"]
    lab.press("Draw a ticket")
    assert lab.status.startswith("The ticket says")
    assert set(column(lab, 4)) == {"?"}
    lab.press(exact_box(lab))
    assert lab.status == "Every layout has chance 1/8."


def test_the_room_deals_boards_and_saves_them(play, hand):
    room = play(SECOND, "room", hand)
    assert layouts.read(saved(room, "Save text")) == next(sampling.sample(24, 24, 1, 1, "redraw"))
    room.select("Rows", "7")
    room.select("Columns", "12")
    seen = []
    for button in "New layout", "Coin flips", "New layout":
        room.press(button)
        said = room.status
        seen.append(layouts.read(saved(room, "Save text")))
        assert said.startswith(f"{len(seen[-1].panels)} panels")
    assert len(set(seen)) == 3
    assert {(layout.rows, layout.cols) for layout in seen} == {(7, 12)}
    picture = ElementTree.fromstring(saved(room, "Save picture"))
    assert picture[0].text.startswith(f"A 7 by 12 grid with {len(seen[-1].panels)} panels")
    room.press("Coin flips")  # chosen already, so the board stays
    assert layouts.read(saved(room, "Save text")) == seen[-1]
    room.press("Undo")
    assert layouts.read(saved(room, "Save text")) == seen[-2]
    room.press("Reset")
    assert "#play=room-redraw.1.7-12-1-" in room.link()


def test_the_largest_room_travels_in_a_link(play, visit):
    room = play(SECOND, "room")
    room.select("Rows", "60")
    room.select("Columns", "60")
    before = saved(room, "Save text")
    room.tap((30, 30))
    after, link = saved(room, "Save text"), room.link()
    assert before != after
    assert len(link) < 2000
    other = play(f"{SECOND}#{link.partition('#')[2]}", "room")
    assert saved(other, "Save text") == after


def test_version_1_links_are_pinned(play):
    room = linked(play, FIRST, "room", "3-3-1-326")
    assert saved(room, "Save text") == "AAB;AAC;DEC\n"
    assert (
        "redrawing"
        in room.page.evaluate(
            "document.querySelector('.gp-choice [aria-pressed=true]').textContent"
        ).lower()
    )
    assert unquote(room.link()).split("#")[1].startswith("play=room-coin-flip.1.3-3-1-326.")
    lab = linked(play, FIRST, "lab", "2-1-1-01-9-8-7-6-5-4-3-2-1-2-3-4-5-6-7-8")
    assert tally(lab) == [1, 2, 3, 4, 5, 6, 7, 8]
    assert lab.root.locator(".gp-moves").inner_text().split() == ["widen", "1/2", "new", "1/2"]
    assert set(column(lab, 4)) == {"1/8"}


@pytest.mark.parametrize(
    ("widget", "text"),
    [
        ("room", "3-3-0-32"),
        ("room", "3-3-0-3260"),
        ("room", "3-3-0-226"),
        ("room", "99999-99999-0-0"),
        ("lab", "2-0-0-000" + "-0" * 16),
        ("lab", "2-0-0-" + "-0" * 15),
    ],
)
def test_an_impossible_position_is_refused(play, widget, text):
    assert "damaged" in linked(play, FIRST, widget, text).root.locator(".gp-notice").inner_text()


def test_the_walk_offers_the_moves_that_python_does(visit):
    cases = [*layouts.all_layouts(3, 3), *(coin_flip.sample(*size, Chance(1)) for size in SIZES)]
    traces = list(map(coin_flip.trace, cases))
    found = visit(FIRST).evaluate(
        """(cases) => cases.map(([rows, cols, moves]) => {
            const offered = [];
            const {path} = Samplers.walk(rows, cols, (open) => moves[offered.push(open) - 1]);
            return [offered, Samplers.unpack(rows, cols, Samplers.pack(path)).panels];
        })""",
        [
            [layout.rows, layout.cols, [MOVES.index(step.move) for step in trace]]
            for layout, trace in zip(cases, traces, strict=True)
        ],
    )
    for layout, trace, (offered, panels) in zip(cases, traces, found, strict=True):
        assert offered == [list(map(MOVES.index, step.moves)) for step in trace]
        assert panels == list(map(list, layout.panels))


def test_a_round_is_pythons_round(visit):
    def plain(walls):
        return {name: part[..., 0].tolist() for name, part in walls._asdict().items()}

    page = visit(FIRST)
    for size in [*SIZES[:-1], (20, 30)]:
        boards = list(settling.history(redraw.Walls.filled(*size, False), 4, Chance(1)))
        coins = list(map(plain, redraw.tosses(*size, 4, Chance(1))))
        found = page.evaluate(
            "([walls, coins]) => coins.map((toss) => (walls = Samplers.oneRound(walls, toss)))",
            [plain(boards[0]), coins],
        )
        assert found == list(map(plain, boards[1:]))


def test_the_browsers_samplers_have_the_exact_means(visit):
    page = visit(FIRST, before=SEEDED)
    counts = "Array.from({length: 1500}, () => Samplers.%s.panels.length)"
    flips = page.evaluate(counts % "coinFlips(5, 5, Math.random)")
    redrawn = page.evaluate(counts % "redraw(5, 5, 30, Math.random)")
    assert fmean(flips) == pytest.approx(float(sampling.bias.mean_panels(5, 5)), abs=0.25)
    assert fmean(redrawn) == pytest.approx(float(uniform.mean_panels(5, 5)), abs=0.25)
    picks = page.evaluate("[0, 1, 2, 3, 4, 5, 6, 7].map((n) => Samplers.pick([3, 1, 4], n / 8))")
    assert picks == [0, 0, 0, 1, 2, 2, 2, 2]
