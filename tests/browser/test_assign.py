"""Assign by link, from the teacher's ticks to her results."""

import pytest
from playwright.sync_api import expect

from .pupils import IDS, PAGE, RESULTS, hand_in, marks, paste, press, sign_in
from .teachers import add_class, back_up, choose, file, give_mark, gradebook


@pytest.mark.brief
def test_a_teacher_makes_a_link_and_marks_what_a_pupil_hands_in(visit):
    title = "Żółw (9B): <i>50% ~ #1</i>. 🐢"
    page = visit("teachers/assign.html", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("checkbox", name="Strips").check()
    page.get_by_role("button", name="Fewest squares").click()
    page.get_by_role("button", name="Level 3").click()
    page.get_by_role("checkbox", name="Nothing to spare").check()
    page.get_by_label("Title").fill(title)
    page.get_by_label("Show solutions").uncheck()
    page.get_by_role("button", name="New set").click()
    page.get_by_role("button", name="Undo").click()
    page.reload()
    page.get_by_role("button", name="Copy link").click()
    results = page.get_by_role("link", name="See the results").evaluate("link => link.href")
    page.goto(page.evaluate("navigator.clipboard.readText()") + ").")

    sign_in(page, "Zoë <3")
    assert page.locator("h1").inner_text() == title
    ids = ["layouts.strips.1.2", "squares.tight-proof.3.2"]
    assert page.locator(".gp-exercise").evaluate_all(IDS) == ids
    assert set(page.locator(".gp-exercise summary").all_inner_texts()) == {"Hint 1", "Hint 2"}
    page.get_by_text("Hint 1").first.click()
    page.get_by_label("(a) layouts").fill("1")
    page.keyboard.press("Enter")
    text = hand_in(page)

    page.goto(results)
    page.get_by_text(f"No hand-ins yet for “{title}”").wait_for()
    paste(page, text)
    assert marks(page, 1) == {"Zoë <3": ["0/2", "0", "wrong, used Hint 1", "for you to mark"]}


def test_a_second_week_a_correction_and_a_second_class_each_keep_their_own_work(visit):
    teacher, shared = visit("teachers/assign.html"), visit(PAGE)
    results = teacher.context.new_page()
    results.goto(teacher.url.replace("assign", "results"))

    def give_out(title, decision=None):
        teacher.get_by_label("Title").fill(title)
        if decision:
            press(teacher, decision)
        press(teacher, "Copy link")
        return teacher.get_by_label("Link for your pupils").input_value()

    def sit(link, name, words=None):
        shared.goto("about:blank")
        shared.goto(link)
        if words is None:
            press(shared, f"Carry on as {name}")
        else:
            sign_in(shared, name).get_by_label("Your proof").fill(words)
        return file(results, hand_in(shared))

    teacher.get_by_role("button", name="Fewest squares").click()
    teacher.get_by_role("button", name="Level 3").click()
    teacher.get_by_role("checkbox", name="Nothing to spare").check()
    sit(give_out("Weke 1"), "Ann Lee", "Count the spokes")
    expect(results.locator(".gp-marks tbody tr")).to_be_in_viewport()
    add_class(results, "9B", "Lee, Ann\nCole, Ben")
    give_mark(results, "Ann Lee", 1, "Right")

    sit(give_out("Week 1", "Correct that assignment"), "Ann Lee")
    expect(results.locator(".gp-report h2").first).to_have_text("Week 1 (1 pupil)")
    assert marks(results, 1) == {"Ann Lee": ["1/1", "0", "marked right"]}

    sit(give_out("Week 2", "Begin a new assignment"), "ann lee", "Count the spokes")
    assert marks(results, 1) == {"Ann Lee": ["0/1", "0", "for you to mark"]}
    give_mark(results, "Ann Lee", 1, "Half")
    press(teacher, "Use for another class")
    sit(give_out("Week 2, 9C"), "Cy Fox", "No idea")
    add_class(results, "9C", "Cy Fox\nDee Roy")
    expect(results.locator(".gp-register")).to_contain_text("Not handed in (1): Dee Roy")

    home = visit(RESULTS)
    added = choose(home, back_up(results))
    assert added == "The backup added 3 sets, 2 class lists, 4 hand-ins and 2 marks."
    press(home, "9B")
    assert gradebook(home) == [
        ["Name", "First name", "Last name", "Week 1 (out of 1)", "Week 2 (out of 1)"],
        ["Ann Lee", "Ann", "Lee", "1", "0.5"],
        ["Ben Cole", "Ben", "Cole", "", ""],
    ]
    home.goto(teacher.url)
    kept = home.get_by_label("Your sets").locator("option").all_text_contents()
    assert sorted(kept) == [
        f"{title} (1 question, given out)" for title in ("Week 1", "Week 2", "Week 2, 9C")
    ]
