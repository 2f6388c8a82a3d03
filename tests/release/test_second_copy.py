"""A teacher's copy of the second release, and the work done in it, after upgrading the package."""

from pathlib import Path

from playwright.sync_api import expect

from ..browser.hands import Mouse
from ..browser.pupils import RESULTS, hand_in, paste, press
from ..browser.test_lessons import TASK, WAITING, answer
from . import copies
from .second import (
    KEPT,
    assert_every_class_keeps_its_marks,
    carry_on,
    earned,
    saved,
    seen,
    shown_marks,
)
from .test_stored_work import holding

RELEASE = "17cfc99"
QUESTIONS = Path(__file__).with_name("questions.txt").read_text().splitlines()
# Between them, these have every kind of question.
PLAYED = ["layouts/question.html", "squares/challenge.html", "sampling/numbering.html"]


def assert_a_reader_finds_every_answer(visit, copy):
    page = visit("index.html", site=copy, before=holding(KEPT["reader"]))
    top, found, asked = page.url.removesuffix("index.html"), {}, []
    for lesson in (each["lesson"] for each in KEPT["classes"]):
        page.goto(top + lesson)
        expect(page.get_by_role("button", name="Show the whole lesson")).to_be_hidden()
        expect(page.locator("[data-ask=widget] [data-widget]:not([data-solved])")).to_have_count(0)
        found |= (here := seen(page))
        asked += [f"{lesson} {id}" for id in here if id.startswith("ask.")]
    assert sorted(asked) == sorted(QUESTIONS)
    assert found == {id: work | {"right": True} for id, work in saved(KEPT["reader"]).items()}
    page.goto(top + "index.html")
    expect(page.locator("[data-continue]")).to_contain_text("26 of 26 lessons finished.")


def assert_a_beginner_finds_the_other_exercise_and_the_guess(visit, copy):
    case = KEPT["beginner"]
    page = visit(case["lesson"], site=copy, before=holding(case))
    expect(page.locator(f'[data-exercise="{case["another"]}"]')).to_be_visible()
    assert seen(page).items() >= saved(case).items()
    lesson, words = case["recalled"]
    page.goto(page.url.replace(case["lesson"], lesson))
    expect(page.get_by_text(words)).to_be_attached()


def assert_pupils_carry_on_and_hand_in(visit, copy):
    case = KEPT["unfinished"]
    [pupils] = (value for key, value in case["stored"].items() if ":pupils:2:" in key)
    page, texts = visit(case["link"], site=copy, before=holding(case)), []
    ben, zoe = pupils

    # One hands in at once, so his work must be found without its lessons being opened.
    carry_on(page, ben["name"])
    texts.append(hand_in(page))
    press(page, "Next pupil")

    carry_on(page, zoe["name"])
    found = {}
    for button in page.get_by_role("button", name="Open the lesson").all():
        button.click()
        lesson = page.frame_locator("dialog[open] iframe")
        expect(lesson.locator(".gp-lesson-foot")).to_be_attached()
        found |= seen(lesson)
        press(page, "Back to hand in")
    work = saved(case, f"pupil:2:{zoe['id']}:")
    assert {id: found[id] for id in work} == work
    texts.append(hand_in(page))

    teacher = visit(RESULTS, site=copy)
    paste(teacher, "\n\n".join(texts))
    assert shown_marks(teacher, case["marks"]) == earned(case["marks"])


def play(page):
    while (n := page.evaluate(WAITING)) >= 0:
        answer(Mouse(page.locator("[data-ask]").nth(n)), page.evaluate(TASK, n))
    expect(page.locator(".gp-next")).to_be_visible()


def test_the_copy_builds_and_plays_and_all_its_work_opens_whole(visit, tmp_path):
    """One test, so that parallel workers do not each build the copy."""
    copies.unpack(RELEASE, tmp_path)
    copy = copies.build(tmp_path)
    for lesson in PLAYED:
        play(visit(lesson, site=copy))
    assert_a_beginner_finds_the_other_exercise_and_the_guess(visit, copy)
    assert_a_reader_finds_every_answer(visit, copy)
    assert_pupils_carry_on_and_hand_in(visit, copy)
    assert_every_class_keeps_its_marks(visit(RESULTS, site=copy))
