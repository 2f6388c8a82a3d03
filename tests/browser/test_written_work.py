"""A set lesson's typed rule and explanation, from the pupil's page to the key and the results."""

from playwright.sync_api import expect

from .pupils import PAGE, RESULTS, assign, hand_in, marks, press, sign_in, spreadsheet
from .teachers import file

LESSON = "layouts/question.html"
BEFORE, AFTER = "Before seeing the model answer", "Afterwards"
# Each pupil's rule, their explanation, the button that they press, and what they then write.
PUPILS = {
    "Ann": ("2ⁿ ÷ 2", "Wall or\nno <b>wall", "Compare", "Two choices, both allowed"),
    "Ben": ("double it", "It just does", "Show me", ""),
    "Cy": ("2^n", "", "Show me", None),
    "Dee": ("2^n", "Not compared", "", None),
    "Eve": ("", "", "", None),
}


def test_rules_are_marked_and_she_marks_explanations_as_first_written(visit):
    page, sent, told = assign(visit(PAGE), LESSON), [], {}
    frame = page.frame_locator("iframe")
    rule, why = frame.locator("[data-ask=formula]"), frame.locator("[data-ask=explain]")
    for name, (typed, first, button, later) in PUPILS.items():
        sign_in(page, name)
        press(page, "Open the lesson")
        frame.locator("[data-ask=explain][data-number]").wait_for(state="attached")
        page.frames[1].evaluate("Lesson.showAll()")
        numbers = [each.get_attribute("data-number") for each in (rule, why)]
        model = frame.locator(".gp-model p").first.text_content()
        rule.get_by_role("textbox").fill(typed)
        why.get_by_role("textbox").fill(first)
        if button:
            press(why, button)
        if later is not None:
            why.get_by_role("textbox").fill(later)
        press(frame.locator("[data-ask=guess]"), "Skip")
        expect(page.locator(".gp-whose")).to_contain_text("1 skipped")
        press(page, "Back to hand in")
        sent.append(hand_in(page))
        told[name] = page.locator(".gp-handing").inner_text()
        press(page, "Next pupil")
        press(page, "Someone else")
    assert [name for name in told if "cannot be read" in told[name]] == ["Ben"]
    assert f"Question {numbers[0]}: double it" in told["Ben"]
    assert [name for name in told if f" {numbers[1]}," in told[name]] == ["Ben", "Eve"]  # to do

    teacher = visit(f"teachers/assign.html#{page.url.split('#')[1]}", before="print = () => {}")
    teacher.get_by_text("Show the key").click()
    press(teacher, "Print key")
    for key in teacher.locator(".gp-keyed"), teacher.locator(".gp-paper"):
        rows = key.locator(".gp-lesson-answer")
        expect(rows.filter(has_text=numbers[0]).locator("> div msup").first).to_have_text("2n−1")
        expect(rows.filter(has_text=numbers[1]).first).to_contain_text(model)

    results = visit(RESULTS)
    file(results, *sent)
    heads = results.locator(".gp-marks thead th").all_text_contents()[1:]
    places = [heads.index(number) for number in numbers]
    assert {name: [row[i] for i in places] for name, row in marks(results, 5).items()} == {
        "Ann": ["right at once", "for you to mark"],
        "Ben": ["wrong", "for you to mark"],
        "Cy": ["wrong", "opened the answer, used Show me"],
        "Dee": ["wrong", "for you to mark"],
        "Eve": ["not answered", "not answered"],
    }
    expect(results.locator(".gp-slips > li").first).to_contain_text("2 pupils: That doubles")
    ann = [BEFORE, "Wall or\nno <b>wall", AFTER, "Two choices, both allowed"]
    ben = [BEFORE, "It just does", AFTER, "Rubbed out."]
    read = results.locator(".gp-proofs p").all_inner_texts()
    assert [each.strip() for each in read] == ["Ann", *ann, "Ben", *ben, "Dee", "Not compared"]
    expect(results.locator(".gp-question:has(.gp-proofs)")).to_contain_text(model)

    press(results.get_by_role("group", name="Mark for Ann"), "Half")
    expect(results.locator('td[title="marked half right"]')).to_have_count(1)
    results.reload()
    assert marks(results, 5)["Ann"][0].startswith("1.5/")
    row = spreadsheet(results)[0]
    assert [row[f"Q{numbers[1]} {each} answer"] for each in ("first", "last")] == ann[1::2]
    press(results.locator(".gp-marks"), "Ann")
    expect(results.get_by_role("dialog", name="Ann")).to_contain_text("".join(ann))
