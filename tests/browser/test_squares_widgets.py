"""The square-drawing game and the strategy stepper."""

import re

import pytest
from playwright.sync_api import expect

from puzzles import squares
from puzzles.chance import Chance
from puzzles.squares import STRATEGIES, Drawing

PAGE = "squares/challenge.html"
PROOF = "squares/proof.html"
STEPPER = "squares/strategies.html"
TABLE = [(m, n) for m in range(1, 9) for n in range(m, 9)] + [(9, 9), (10, 10), (7, 9)]
GAME_LINK = "#play=game-3x3.1.10x10-00a234-.gz5"
STEP_LINK = "#play=strategies-6.1.four-corners_7_2.4gi"


def draw(player, some, drag=False):
    for row, col, side in some:
        (player.drag if drag else player.tap)((row, col), (row + side, col + side))


def named(text):
    side, row, col = map(int, re.search(r"side (\d+) at row (\d+), column (\d+)", text).groups())
    return row - 1, col - 1, side


def score(player):
    return player.root.locator(".gp-title span").inner_text()


@pytest.mark.parametrize("drag", [False, True], ids=["taps", "drags"])
def test_win(play, hand, drag):
    game = play(PAGE, "game", hand)
    *most, last = squares.fewest(3, 3).drawing.squares
    draw(game, most, drag)
    left = len(squares.undrawn(Drawing(3, 3, most)))
    assert f"{left} segments still to draw" in game.status
    assert score(game) == "3 squares · best ?"
    draw(game, [last], drag)
    assert "4 squares: the fewest possible" in game.status
    assert score(game) == "4 squares · best 4"
    game.press("Next grid")
    assert score(game) == "0 squares · best ?"
    assert game.board.get_attribute("data-rows") == "4"


@pytest.mark.parametrize("size", [(10, 10), (5, 8), (7, 9)])
def test_win_the_largest_grids_on_a_phone_with_a_shaky_finger(play, size):
    game = play(PAGE, "game", "touch")
    game.select("Grid", "{}x{}".format(*size))
    assert game.pixel((0, 1))[0] - game.pixel((0, 0))[0] >= 27
    for row, col, side in squares.fewest(*size).drawing.squares:
        game.tap((row - 0.4, col + 0.4), (row + side + 0.3, col + side - 0.4))
    assert "the fewest possible" in game.status


def test_a_larger_grid_answers_the_question_and_a_smaller_one_says_what_is_wanted(play):
    game = play(PAGE, "game")
    for n, wanting in (2, True), (5, False):
        game.select("Grid", f"{n}x{n}")
        draw(game, squares.fewest(n, n).drawing.squares)
        assert game.status.endswith("Now try 3×3." if wanting else "the fewest possible!")
        assert (game.root.get_attribute("data-solved") is None) == wanting


def test_any_complete_drawing_counts_and_can_be_improved(play, hand):
    game = play(PAGE, "game", hand)
    draw(game, [(0, 0, 3), (1, 1, 1), *squares.fewest(3, 3).drawing.squares])
    assert "All drawn with 6 squares. It can be done with fewer." in game.status
    assert score(game) == "6 squares · best ?"
    game.press("Remove side 3 at row 1, column 1")
    for keys, count in ("Control+z", 6), ("Control+y", 5):
        assert game.root.locator(":focus").count() == 1
        game.page.keyboard.press(keys)
        assert score(game).startswith(f"{count} squares")
    draw(game, [(1, 1, 1)])  # drawing a square again removes it
    assert "the fewest possible" in game.status


def test_a_square_that_missed_can_be_adjusted_with_large_buttons(play, hand):
    game = play(PAGE, "game", hand)
    game.select("Grid", "10x10")
    draw(game, [(1, 1, 3)])
    for name, square in [("Left", (1, 0, 3)), ("Down", (2, 0, 3)), ("Larger", (2, 0, 4))]:
        assert min(game.button(name).bounding_box()[key] for key in ("width", "height")) >= 44
        game.press(name)
        assert named(game.status) == square
    game.press("Left")
    assert "no room" in game.status
    assert score(game).startswith("1 square ")


def test_each_grid_keeps_its_work_over_a_reset_and_a_reload(play):
    game = play(PAGE, "game")
    draw(game, [(0, 0, 2)])
    game.select("Grid", "2x5")
    draw(game, [(0, 0, 2), (0, 1, 1)])
    game.press("Reset")
    game.page.reload()
    game.press("Undo")
    assert score(game).startswith("2 squares")
    game.select("Grid", "3x3")
    assert score(game).startswith("1 square ")


@pytest.mark.parametrize(
    ("size", "start"),
    [
        ((3, 3), STRATEGIES["two-corners"].drawing(3).squares),
        ((5, 5), [(1, 1, 2), (0, 1, 3), (0, 0, 5)]),
        ((3, 5), [(0, 0, 1), (0, 2, 3)]),
    ],
)
def test_following_the_hints_wins_from_a_bad_position(play, size, start):
    game = play(PAGE, "game")
    game.select("Grid", "{}x{}".format(*size))
    draw(game, start)
    for _ in range(len(start) + squares.fewest(*size).count):
        if "fewest possible" not in game.status:
            game.press("Hint")
            if game.status.endswith("?"):
                game.press("Hint")
            draw(game, [named(game.status)])
    assert "fewest possible" in game.status


def test_hints_keep_all_that_can_be_kept(visit):
    """Whenever Python can finish a position in the best count, the hint's plan keeps all of it."""
    chance, cases = Chance("hints"), []
    for size in (4, 4), (5, 5), (6, 6), (3, 6), (4, 5), (5, 6):
        best = squares.all_fewest(*size)
        for _ in range(12):
            part = chance.shuffled(chance.choice(best).squares)[: 1 + chance.below(5)]
            extra = [chance.choice(squares.all_squares(*size))] * chance.below(2)
            cases.append((size, sorted({*part, *extra}), best))
    plans = visit(PAGE).evaluate(
        "cases => cases.map(([[rows, cols], a, b]) => SquareHints.closest({rows, cols}, a, b))",
        [[size, start, best[0].squares] for size, start, best in cases],
    )
    for (size, start, best), plan in zip(cases, plans, strict=True):
        drawing = Drawing(*size, plan)
        assert drawing in best
        kept = [len(set(start) & set(d.squares)) for d in (drawing, *best)]
        assert kept[0] == max(kept)


@pytest.mark.brief
def test_the_rules_agree_with_python(visit):
    chance = Chance("rules")
    cases = [
        Drawing(*size, chance.shuffled(squares.all_squares(*size))[: chance.below(15)])
        for size in TABLE
    ]
    answers = visit(PAGE).evaluate(
        """cases => cases.map(([rows, cols, squares]) => {
            const [R, grid] = [SquareRules, {rows, cols}];
            const span = (n) => Array.from({length: n + 3}, (_, i) => i - 1);
            const tries = span(rows).flatMap(r =>
                span(cols).flatMap(c => span(9).map(s => [r, c, s])));
            return [
                R.undrawn(grid, R.read(R.write(squares))),
                R.undrawn(grid, []).filter(segment => R.isSpoke(grid, segment)),
                tries.filter(square => R.fits(grid, square)),
            ];
        })""",
        [[d.rows, d.cols, d.squares] for d in cases],
    )
    for drawing, answer in zip(cases, answers, strict=True):
        left, rim, fitting = (list(map(tuple, part)) for part in answer)
        assert left == squares.undrawn(drawing)
        assert set(rim) == squares.spokes(drawing.rows, drawing.cols)
        assert fitting == squares.all_squares(drawing.rows, drawing.cols)


def test_only_opposite_corners_make_a_square(visit):
    points = [(row, col) for row in range(4) for col in range(6)]
    pairs = [(a, b) for a in points for b in points if a != b]
    made = visit(PAGE).evaluate(
        """pairs => pairs.map(ends =>
            SquareRules.between({rows: 3, cols: 5}, ...ends.map(([row, col]) => ({row, col}))))""",
        pairs,
    )
    diagonals = {
        frozenset(ends): (r, c, s)
        for r, c, s in squares.all_squares(3, 5)
        for ends in [((r, c), (r + s, c + s)), ((r + s, c), (r, c + s))]
    }
    for ends, square in zip(pairs, made, strict=True):
        assert (tuple(square) if square[2] else None) == diagonals.get(frozenset(ends))


@pytest.mark.parametrize("board", ["game", '[data-exercise="squares.finish.2.1"]'])
def test_two_taps_that_make_no_square_are_told_why(play, board):
    player = play(PAGE + "#your-turn", board, "touch")
    player.tap((0, 0), (1, 2))
    assert "2 across and 1 down, so it is not a square" in player.status
    player.tap((0, 0), (0, 2))
    assert "on one line" in player.status
    expect(player.button("Undo")).to_be_disabled()


def test_find_a_partner(play, hand):
    player = play(PAGE + "#your-turn", "partner", hand)
    for square, reply in [
        ((1, 1, 2), "not in a corner"),
        ((0, 0, 5), "the whole border"),
        ((3, 0, 2), "two shaded lines"),
        ((0, 0, 1), "none of the shaded"),
        ((2, 2, 1), "leaves 4 shaded segments"),
        ((0, 2, 3), "Sides 2 and 3: two whole lines"),
        ((0, 0, 4), "two shaded lines"),
        ((4, 3, 1), "finishes one line, but not the other"),
    ]:
        draw(player, [square])
        assert reply in player.status


def test_paint_a_lower_bound(play, hand):
    player = play(PROOF + "#your-turn", "painting-3", hand)
    player.press("Paint them all")
    assert player.status.startswith("12 painted. The square shown draws 4,")
    assert score(player) == "Proved: 3 of 4"
    player.tap((1, 1.5), (2, 1.5), (1.5, 1), (1.5, 2))
    assert player.status.endswith("more. 8 ÷ 2 is 4. So at least 4 squares are needed.")
    expect(player.root.locator(".gp-status")).to_have_attribute("data-tone", "good")
    assert ".1.101101110011." in player.link()

    chance = Chance("painting")
    cases = [chance.shuffled(squares.all_segments(5, 5))[: 1 + chance.below(40)] for _ in range(40)]
    found = player.page.evaluate(
        "cases => cases.map(c => SquareRules.greediest({rows: 5, cols: 5}, c).draws.length)",
        [[list(map(int, segment)) for segment in case] for case in cases],
    )
    every = [set(square.segments()) for square in squares.all_squares(5, 5)]
    assert found == [max(len(drawn.intersection(case)) for drawn in every) for case in cases]


@pytest.mark.parametrize("screen", [(1024, 768), (1920, 1080)])
def test_each_widget_fills_a_projector_without_overflow(play, screen):
    width, height = screen
    for page, name in (
        (PAGE, "game"),
        (PAGE, "partner"),
        (STEPPER, "strategies"),
        (PROOF, "painting"),
    ):
        player = play(page + "#your-turn", name, width=width, height=height)
        player.press("Full screen")
        if name == "game":
            player.select("Grid", "10x10")
            draw(player, squares.fewest(10, 10).drawing.squares)
        spare = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
        assert player.root.locator(".gp-live").evaluate(spare) == [0, 0], name
        assert player.board.bounding_box()["height"] > 0.6 * height, name


def test_every_grid_of_the_table_is_offered_with_its_proved_best(play):
    game = play(PAGE, "game")
    game.press(game.root.get_by_label("Show best"))
    for rows, cols in TABLE:
        game.select("Grid", f"{rows}x{cols}")
        assert score(game) == f"0 squares · best {squares.fewest(rows, cols).count}"


def test_the_spokes_are_counted_but_not_offered_before_the_proof(play, hand):
    expect(play(PAGE, "game", hand).root.get_by_label("Show spokes")).to_be_hidden()
    game = play(PROOF + "#your-turn", "game", hand)
    game.page.get_by_text("Play with the spokes shown").click()
    draw(game, [(0, 0, 2)])
    assert "14 of the 16 spokes" in game.status


def test_links_are_fixed(play):
    game = play(PAGE, "game")
    game.select("Grid", "10x10")
    draw(game, [(0, 0, 10), (2, 3, 4)])
    assert game.link().endswith(GAME_LINK)
    assert score(play(PAGE + GAME_LINK, "game")) == "2 squares · best ?"
    assert play(PAGE + STEP_LINK, "strategies").status.startswith("Step 2 of 3: 8 squares")


def test_step_through_a_strategy(play, hand):
    stepper = play(STEPPER + "#your-turn", "strategies", hand)
    stepper.select("Strategy", "outside-in")
    stepper.select("Grid", "5")
    drawing = Drawing(5, 5)
    for number, step in enumerate(STRATEGIES["outside-in"].steps(5), 1):
        drawing = drawing.adding(*step)
        left = len(squares.undrawn(drawing))
        assert stepper.status == (
            f"Step {number} of 4: {len(drawing.squares)} squares, {squares.ink(drawing)} units of "
            f"ink. {f'{left} segments still to draw' if left else 'All drawn'}."
        )
        if left:
            stepper.press("Next")
    stepper.press("Back")
    assert stepper.status.startswith("Step 3 of 4")


def test_every_strategy_finishes(play):
    stepper = play(STEPPER + "#your-turn", "strategies")
    stepper.select("Grid", "10")
    for name, strategy in STRATEGIES.items():
        stepper.select("Strategy", name)
        stepper.press("Finish")
        assert f": {len(strategy.drawing(10).squares)} squares" in stepper.status
        assert stepper.status.endswith("All drawn.")


def test_a_later_slide_keeps_the_styles_of_an_earlier_one(visit):
    page = visit(PROOF + "#present=1")
    for _ in range(20):
        if page.locator('.gp-show [data-id="painting-5"] .gp-spoke').count():
            break
        page.keyboard.press("PageDown")
    expect(page.locator(".gp-show .gp-spoke")).to_have_css("stroke", "rgb(255, 209, 102)")
