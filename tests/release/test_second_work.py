"""Hand-ins, links and saved work from the second release open whole in the present site.

Its lessons may have been rewritten since. test_second_copy.py has the checks that need their words.
"""

from playwright.sync_api import expect

from ..browser.pupils import RESULTS, hand_in, paste, press, spreadsheet
from .second import (
    KEPT,
    TYPED,
    assert_every_class_keeps_its_marks,
    carry_on,
    earned,
    right_answers,
    saved,
    seen,
    shown_marks,
)
from .test_stored_work import holding

PROOF = "Each corner <b> counts once.\nSo ½ of them do."


def test_a_hand_in_of_every_lesson_keeps_its_mark(visit):
    assert_every_class_keeps_its_marks(visit(RESULTS))


def test_filed_results_keep_the_teachers_marks_and_notes(visit):
    case = KEPT["results"]
    page = visit(RESULTS, before=holding(case))
    for _ in "as the release left them", "as they are kept now":
        assert shown_marks(page, case["marks"]) == earned(case["marks"])
        expect(page.get_by_role("listitem").filter(has_text="Cy:")).to_contain_text("damaged")
        expect(page.get_by_role("listitem").filter(has_text="Dee:")).to_contain_text("missing")
        page.reload()
    proofs = {row["Name"]: list(row.values()).count(PROOF) for row in spreadsheet(page)}
    assert proofs == {"Zoë <3": 4, "Ben": 2}  # each is a first answer and a last one


def test_a_link_opens_its_set_and_each_pupil_finds_their_own_variants_and_answers(visit):
    case = KEPT["unfinished"]
    page = visit(case["link"], before=holding(case))
    expect(page.locator("h1")).to_have_text(case["title"])
    expect(page.locator(".gp-instructions")).to_have_text(case["instructions"])
    for name, answers in case["typed"].items():
        carry_on(page, name)
        expect(page.get_by_role("button", name="Open the lesson")).to_have_count(3)
        expect(page.locator("[data-exercise]")).to_have_count(len(answers))
        for exercise, typed in answers.items():
            boxes = page.locator(f'[data-exercise="{exercise}"]').locator("[type=text], textarea")
            assert boxes.evaluate_all(TYPED) == typed
        press(page, "Not you?")


def test_work_that_was_not_yet_handed_in_earns_what_it_would_have(visit):
    """Zoë has begun every lesson. One that a pupil has not begun is set as it now stands."""
    case, name = KEPT["unfinished"], "Zoë <3"
    page, teacher = visit(case["link"], before=holding(case)), visit(RESULTS)
    carry_on(page, name)
    paste(teacher, hand_in(page))
    assert shown_marks(teacher, [name])[name] == earned(case["marks"])[name]


def test_a_teacher_finds_her_sets_her_shelf_and_her_options_for_paper(visit):
    case = KEPT["teacher"]
    page = visit("teachers/sheets.html", before=holding(case))
    expect(page.locator(f'input[data-item="{case["shown"]}"]')).to_be_checked()
    for label, value in case["menus"].items():
        expect(page.get_by_role("combobox", name=label, exact=True)).to_have_value(value)
    for label, on in case["switches"].items():
        expect(page.get_by_label(label)).to_be_checked(checked=on)

    page = visit("teachers/assign.html", before=holding(case))
    sets = page.get_by_role("combobox", name="Your sets")
    expect(sets.locator("option")).to_contain_text(case["titles"])
    for place, link in enumerate(case["links"]):
        sets.select_option(index=place)
        assert page.get_by_label("Link for your pupils").input_value().endswith(link)


def test_a_reader_keeps_each_answer_that_is_still_a_right_one_in_its_lesson(visit):
    page = visit("index.html", before=holding(KEPT["reader"]))
    top, work, compared = page.url.removesuffix("index.html"), saved(KEPT["reader"]), 0
    for lesson, then in KEPT["right"].items():
        page.goto(top + lesson)
        now, shown = right_answers(page), seen(page)
        for right in (each for each in then.values() if each in now.values()):
            given = [work[id] | {"right": True} for id in then if then[id] == right]
            found = [shown[id] for id in now if now[id] == right]
            kept = [each for each in found if each in given]
            assert len(kept) >= min(len(given), len(found)), (lesson, right, given, found)
            compared += 1
    assert compared


def test_a_reader_who_chose_the_dark_still_has_it(visit):
    page = visit("index.html")
    page.evaluate("localStorage.setItem('grid-puzzles.scheme', 'slate')")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_a_reader_has_still_finished_the_lessons(visit):
    page = visit("index.html", before=holding(KEPT["reader"]))
    expect(page.locator("[data-continue]")).to_contain_text("26 of ")


def test_a_lesson_that_was_shown_whole_still_is_and_is_the_one_to_continue(visit):
    case = KEPT["beginner"]
    page = visit("index.html", before=holding(case))
    page.get_by_role("link", name="Continue:").click()
    page.wait_for_url(f"**/{case['lesson']}*")
    expect(page.get_by_role("button", name="Start this lesson again")).to_be_visible()
    expect(page.locator(".gp-exercise").last).to_be_visible()
