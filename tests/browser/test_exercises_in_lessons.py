"""The exercises that end each lesson."""

from fractions import Fraction

import pytest

from puzzles.chance import Chance
from puzzles.squares import Drawing, Square, best_finishes
from puzzles.teaching import bank

QUESTION = "layouts/question.html"
STRIPS, MISSING = "layouts.strips.2.3", "layouts.missing.1.1"
TYPED = {
    ("7", "right"): "7 more squares|≥7|>= 7|number 7|no. 7|#7|७|7e0"
    "|7 more|at least 7 more|7 or more|seven more squares",
    ("7", "unread"): "more than 7|7 more than that",
    ("5/8", "right"): r"five eighths|five-eighths|5 eighths|$\frac58$|\dfrac{5}{8}",
    ("1/64", "right"): r"a 1 in 64 chance|1.5625E-2|\frac{1}{64}|१/६४|\frac{1}{2^6}",
    ("1/4", "right"): "٢٥٪|٠٫٢٥",
    ("2.280", "right"): "2.28|2,28|2.2804",
    ("2.280", "wrong"): "2.3|2.281",
    (
        "1/12",
        "right",
    ): "1/12|2/24| 1 / 12 |1 in 12|one in twelve|1 out of 12|1÷12|1⁄12|１／１２|1/12."
    "|1/2 × 1/6|1/(3*4)|12^-1|p = 1/12|1 chance in 12",
    ("1/12", "close"): "0.083|.08|0,0833|8.3%|8 %|0.08333…|≈0.083",
    ("1/12", "wrong"): "12|1/11|0.09|0|0.0|-1/12|12/1",
    ("70878", "right"): "70878|70,878|70 878|70.878|70\u2009878|70\u00a0878|70\u202f878|70'878"
    "|７０，８７８|70878.|70,878.0|70.878,00|\u200e70878|70 878 layouts",
    ("70878", "wrong"): "70,87|7.0878|70879",
    ("1/8", "right"): "0.125|0,125|.125|12.5%|12,5 %|12.5 per cent|⅛|(1/2)^3|2⁻³|an answer: 1/8",
    ("8", "right"): "8|= 8|8 layouts|8 ways.|eight|2^3|2³|2**3|2×4|2 x 4|5+3|2^3 = 8|(a) 8|8.0|٨"
    "|there are 8|08|16/2|8 układów",
    (
        "8",
        "unread",
    ): "lots|?|8 or 9|8 thousand|not 8|8k|1/0|0^-1|8 9|8,,0|((8)|9^9^9^9|8!|twenty-eighth"
    "|8 and a half|34 thousands|8 hundreds|one more than 7|eight nine|8 tens",
    ("24", "right"): "24 out of 48|24 of the 48|24 of 48|twenty-four|Twenty four of them",
    ("24", "wrong"): "30 of the 48|24/48|twenty",
    ("1", "wrong"): "1 out of 8|one in eight|50%",
    ("3/8", "right"): "A: 3/8|B 3/8|3\\8|3 out of 8|3 of the 8|blank 1: 3:8",
    ("0", "right"): "none|None of them|zero|nought",
    ("1/65", "right"): "one in sixty-five",
    ("322", "right"): "three hundred and twenty-two|three hundred twenty two",
    ("3164", "right"): "three thousand, one hundred and sixty-four",
    ("100", "right"): "a hundred|one hundred",
    ("304", "close"): "303.8|304,2",
    ("5/2", "right"): "2 1/2|2½|2.5|2,5",
    ("1/2", "right"): "a half|half|50%",
    ("8", "empty"): "|  ",
}


def card(name):
    return f'[data-exercise="{name}"]'


def fill(p, *values):
    for box, value in zip(p.root.get_by_role("textbox").all(), values, strict=True):
        box.fill(str(value))


def draw(p, panels):
    """Tap the inner walls on each panel's left and top."""
    for row, col, height, width in panels:
        p.tap(*[(row + i + 0.5, col) for i in range(height) if col])
        p.tap(*[(row, col + i + 0.5) for i in range(width) if row])


def test_numbers_are_read_however_they_are_typed(visit):
    cases = [(text, *key) for key, texts in TYPED.items() for text in texts.split("|")]
    chance = Chance(1)
    for _ in range(200):
        n, d = 1 + chance.below(10 ** (1 + chance.below(24))), 2 + chance.below(2000)
        for mark in ",. \u2009":
            text = f"{n:,}".replace(",", mark)
            cases += [(text, str(n), "right"), (text, str(n + 1000), "wrong")]
        cases += [(f"{3 * n:,}/{3 * d}", str(Fraction(n, d)), "right")]
        exact = Fraction(f"{1 / d:.6f}") == Fraction(1, d)
        cases += [(f"{1 / d:.6f}", f"1/{d}", "right" if exact else "close")]
    got = visit(QUESTION).evaluate("all => all.map(([a, b]) => Typed.compare(a, b))", cases)
    assert [(case, mark) for case, mark in zip(cases, got, strict=True) if mark != case[2]] == []


def test_too_large_or_small_is_said_of_the_likelier_reading(visit):
    cases = [("2.279", "2.280"), ("2,281", "2.280"), ("70.879", "70878"), ("0", "4"), ("-3", "0")]
    got = visit(QUESTION).evaluate("all => all.map(([a, b]) => Typed.exceeds(a, b))", cases)
    assert got == [False, True, True, False, False]


@pytest.mark.brief
def test_typed_answers_are_marked_on_request_and_kept(play):
    p = play(QUESTION, card(STRIPS))
    first, second = (value for _, value in bank.by_id(STRIPS).answer.parts)
    fill(p, 2 * first, second)
    assert p.status == ""
    p.press("Check")
    assert "a choice at each cell" in p.status
    assert "Right so far: (b)" in p.status
    fill(p, "lots", "")
    p.press("Check")
    assert "could not be read" in p.status
    assert p.root.get_attribute("data-tone") == ""
    fill(p, f"{first} layouts", second)
    p.page.keyboard.press("Enter")
    p.page.reload()
    assert p.status == "Correct."


def test_a_layout_is_drawn_by_any_hand_and_survives_a_mis_tap(play, hand):
    p = play(QUESTION, card(MISSING), hand, from_disk=hand == "keyboard")
    p.tap((0.5, 1))
    p.press("Check")
    assert "crack" in p.status
    p.press("Undo")
    draw(p, bank.by_id(MISSING).answer.accepted[0])
    p.press("Clear")
    p.page.reload()
    p.page.evaluate("Lesson.showAll()")
    p.press("Undo")
    p.press("Check")
    assert p.status == "Correct."


def test_any_finish_of_a_grid_is_accepted_but_not_with_a_square_too_many(play, hand):
    answer = bank.by_id("squares.finish.2.1").answer
    start = Drawing(answer.rows, answer.cols, tuple(Square(*each) for each in answer.given))
    last = best_finishes(start)[-1]
    added = [each for each in last.squares if each not in start.squares]
    p = play("squares/challenge.html", card("squares.finish.2.1"), hand)
    for row, col, side in [*added, (2, 2, 1)]:
        p.tap((row, col), (row + side, col + side))
    p.press("Check")
    assert "Can you do it with 3?" in p.status
    p.drag((2, 2), (3, 3))
    p.press("Check")
    assert p.status.startswith("Correct")


def test_a_proof_is_checked_by_its_writer(play):
    p = play("squares/proof.html", card("squares.tight-proof.3.1"))
    p.press("Compare")
    for point in p.root.get_by_role("checkbox").all():
        assert "Tick each point" in p.status
        point.check()
    assert "every point" in p.status


@pytest.mark.parametrize("stored", [None, "{", '{"work":{"texts":7},"past":3,"opened":[{}]}'])
def test_blocked_or_rubbish_storage_is_survived(play, stored):
    rubbish = f"Storage.prototype.getItem = key => key.includes('exercise') ? '{stored}' : null"
    p = play(QUESTION, card(STRIPS), before=rubbish if stored else None, storage=bool(stored))
    fill(p, *(value for _, value in bank.by_id(STRIPS).answer.parts))
    p.press("Check")
    assert p.status == "Correct."


def test_work_stored_in_version_1_opens(play):
    record = '{"work":{"texts":["1","2"],"ticked":[]},"past":[],"checked":true,"opened":[]}'
    p = play(QUESTION, card(STRIPS))
    p.page.evaluate(f"localStorage['grid-puzzles:exercise:1:{STRIPS}'] = '{record}'")
    p.page.reload()
    assert [box.input_value() for box in p.root.get_by_role("textbox").all()] == ["1", "2"]
    assert p.status.startswith("Not yet")


@pytest.mark.parametrize("script", [True, False])
def test_helps_open_separately_and_a_blank_handout_has_none(play, script):
    p = play(QUESTION, card(STRIPS), java_script_enabled=script)
    helps = p.root.locator("details > div")
    p.root.get_by_text("Hint 2").click()
    assert [each.is_visible() for each in helps.all()] == [False, True, False, False]
    if script:
        p.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    p.page.emulate_media(media="print")
    assert [each.is_visible() for each in helps.all()] == [False, not script, False, False]
    assert p.root.locator(".gp-prompt").is_visible()
