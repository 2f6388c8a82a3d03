"""Questions in Markdown, on a small site that has one of each kind."""

import pytest
from playwright.sync_api import expect

from ..plugin.conftest import Project
from .pupils import press

LESSON = """---
ages: 11+
minutes: 5
---
# Trial

!!! guess "How many?"
    - Name: pages
    - ( ) about 20
    - ( ) about 200

A strip has `? layouts.count(1, 4)` layouts.

??? more "A fold"
    Folded `? 3`.

    Inside.

## Middle

!!! ask "And 2×2?"
    `? layouts.count(2, 2)` layouts, or `? round(Decimal(2.28), 2)`

    - Hint: What can go wrong?
    - `(16, None)` -> That counts the broken ones.

    ---

    The giveaway. `? guess pages`

!!! ask "Which fit?"
    - [x] First -> Why not the first?
    - [ ] Second -> The second is odd.
    - [x] Third

!!! ask "Tap"
    `? teaching.asking.tap(lessons.layouts.pictures.draw_walls(1, 2, set(), 99), [
    teaching.asking.Option(str(x), x > 99, "Too far left.", place=(x, 50)) for x in (50, 150)])`

## End

The last words.

```python exec="1"
print(teaching.practice.exercises("layouts.strips.1.1"))
```
"""

TABS = """# Tabs

=== "Easy"

    Two and two make `? 2 + 2`.

    Well done.

=== "Hard"

    !!! ask "How many layouts, and on how many cells?"
        `? 8` layouts on `? 4` cells

        - Hint: Is it $2^4$?
        - Blank 1: `16` -> Some of the $2^4$ patterns are *broken*.

After the tabs.

An eighth is `? round(Decimal(1) / 8, 2)`, 1234 is about `? round(Decimal(1234), -2)`, and this
is long: `? 7**1000`.
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("questions"))
    project.settings(files='["assets/*"]')
    project.write("docs/index.md", "# Home\n\n<div data-continue></div>\n")
    project.write("docs/a.md", LESSON)
    project.write("docs/b.md", "---\nminutes: 4\n---\n# Second\n\n`? guess pages` So `? 1`.\n")
    project.write("docs/folds.md", "# Folds\n\n" + '??? answer "Show me"\n    Eight.\n\n' * 2)
    project.write("docs/tabs.md", TABS)
    project.build()
    return project.site


def ask(page, n):
    return page.locator("[data-ask]").nth(n)


def answer(root, *texts):
    for box, text in zip(root.get_by_role("textbox").all(), texts, strict=True):
        box.fill(text)
    box.press("Enter")
    return root.locator(".gp-status").text_content()


def tick(root, *names, button="Check"):
    for name in names:
        root.locator(f'[value="{name}"]').click()
    press(root, button)
    return root.locator(".gp-status").text_content()


@pytest.mark.brief
def test_a_lesson_from_its_first_question_to_the_next_lesson(visit):
    page = visit("a.html", phone=True)
    expect(ask(page, 1)).to_be_hidden()
    tick(ask(page, 0), "about 200", button="Keep my guess")
    expect(ask(page, 1)).to_be_focused()
    assert answer(ask(page, 1), "7").startswith("Not yet.")
    expect(page.get_by_role("heading", name="Middle")).to_be_hidden()
    top = ask(page, 1).bounding_box()["y"]
    assert answer(ask(page, 1), "eight") == "Correct."
    assert ask(page, 1).bounding_box()["y"] == top
    assert "That counts the broken ones." in answer(ask(page, 3), "16", "2.28")
    expect(page.get_by_text("The giveaway.")).to_be_hidden()
    answer(ask(page, 3), "8", "2.2803")
    expect(page.get_by_text("The giveaway. You guessed: about 200.")).to_be_visible()
    assert "The second is odd." in tick(ask(page, 4), "Second", "Third")
    assert "Why not the first?" in tick(ask(page, 4), "Second")
    assert tick(ask(page, 4), "First") == "Correct."
    assert "Too far left." in tick(ask(page, 5), "50")
    expect(page.locator(".gp-next")).to_have_count(0)
    press(ask(page, 5), "Show me")
    expect(ask(page, 5).locator(".gp-told")).to_be_visible()
    page.reload()
    expect(page.get_by_text("The last words.")).to_be_visible()
    record = page.evaluate("Lesson.questions[1].record")
    assert (record["tries"], record["first"]["texts"]) == (2, ["7"])
    page.get_by_role("link", name="Next: Second").first.click()
    expect(page.get_by_text("You guessed: about 200.")).to_be_visible()
    expect(page.locator('a[href="a.html"] .gp-tick')).to_have_count(1)

    page.goto(page.url.replace("b.html", "index.html"))
    expect(page.get_by_role("link", name="Continue: Second")).to_be_visible()
    press(page, "Clear my progress")
    assert page.evaluate("Saved.keys()") == []
    expect(page.locator(".gp-tick")).to_have_count(0)
    press(page, "Undo")
    expect(page.get_by_text("1 of 2 lessons finished.")).to_be_visible()


def test_a_question_holds_back_only_its_own_tab(visit):
    page = visit("tabs.html", phone=True)
    expect(page.get_by_text("After the tabs.")).to_be_visible()
    expect(page.get_by_text("Well done.")).to_be_hidden()
    page.locator("label", has_text="Hard").click()
    expect(ask(page, 1)).to_be_visible()
    page.locator("label", has_text="Easy").click()
    answer(ask(page, 0), "4")
    expect(page.get_by_text("Well done.")).to_be_visible()


def test_a_reply_to_one_blank_shows_its_formula(visit):
    page = visit("tabs.html", phone=True)
    page.locator("label", has_text="Hard").click()
    assert "patterns are broken." in answer(ask(page, 1), "16", "4")
    expect(ask(page, 1).locator(".gp-status msup")).to_be_visible()
    expect(ask(page, 1).locator(".gp-status em")).to_have_text("broken")
    assert "broken" not in answer(ask(page, 1), "8", "16")


def test_rounded_and_long_answers_can_be_given(visit):
    question = ask(visit("tabs.html", phone=True), 2)
    assert answer(question, "0.12", "1200", f"{7**1000:,}").startswith("Not yet.")
    assert answer(question, "0.13", "1200", f"{7**1000:,}") == "Correct."


def test_nothing_is_locked(visit):
    end = "The last words."
    page = visit("a.html", storage=False)
    press(page, "Show the whole lesson")
    expect(page.get_by_text(end)).to_be_visible()
    page.get_by_text("A fold").click()
    expect(page.get_by_text("Inside.")).to_be_visible()
    page = visit("a.html#end")
    expect(page.get_by_text(end)).to_be_in_viewport()
    answer(page.locator(".gp-exercise"), "1", "2")
    page.goto(page.url.partition("#")[0])
    expect(page.locator(".gp-exercise").get_by_role("textbox").last).to_have_value("2")
    page = visit("a.html#trial", from_disk=True)
    expect(page.get_by_text(end)).to_be_hidden()
    page.evaluate("location.hash = 'end'")
    expect(page.get_by_text(end)).to_be_in_viewport()
    page = visit("a.html", java_script_enabled=False)
    expect(page.get_by_text(end)).to_be_visible()
    assert ask(page, 1).inner_text().strip() == "A strip has 8 layouts."


@pytest.mark.parametrize("lost", ["dom", "saved", "typed", "practice", "fields", "ask", "lesson"])
def test_with_a_script_lost_the_lesson_reads_whole(browser, serve, site, lost):
    page = browser.new_page()
    page.route(f"**/{lost}.js", lambda route: route.abort())
    page.goto(serve(site) + "a.html")
    expect(page.get_by_text("The last words.")).to_be_visible()
    assert ask(page, 1).inner_text().strip() == "A strip has 8 layouts."
    page.close()


def test_starting_again_can_be_undone(visit):
    page = visit("a.html")
    press(ask(page, 0), "Skip")
    answer(ask(page, 1), "8")
    press(page, "Start this lesson again")
    expect(ask(page, 1)).to_be_hidden()
    press(page, "Undo")
    expect(ask(page, 1).get_by_role("textbox")).to_have_value("8")


def test_a_screen_reader_hears_which_question_it_is_and_no_answer(visit):
    question = ask(visit("a.html#end"), 1)
    expect(question).to_have_accessible_name("Question: A strip has blank layouts.")
    expect(question.locator(".gp-told")).to_have_attribute("aria-hidden", "true")


def test_paper_is_blank_or_right_and_never_the_readers_own(visit):
    page = visit(
        "a.html#end", before="window.print = () => dispatchEvent(new Event('beforeprint'))"
    )
    exercise = page.locator(".gp-exercise")
    answer(ask(page, 1), "77"), answer(exercise, "77", "77")
    press(page, "Print")
    for choice, answers in ("Blank handout", False), ("With answers", True):
        press(page, choice)
        page.emulate_media(media="print")
        assert not any(page.locator("article [type=text]").evaluate_all("a => a.map(b => b.value)"))
        assert ask(page, 1).locator(".gp-told").is_visible() == answers
        assert page.get_by_text("The giveaway.").is_visible() == answers
        assert exercise.locator(".gp-key strong").is_visible() == answers
        page.emulate_media(media="screen")
        page.evaluate("dispatchEvent(new Event('afterprint'))")
        expect(ask(page, 1).get_by_role("textbox")).to_have_value("77")
    assert page.evaluate("Practice.all.at(-1).record.opened") == []


def test_a_page_with_no_question_prints_only_its_opened_answers(visit):
    page = visit("folds.html")
    opened, folded = (page.locator("details.answer").nth(n) for n in (0, 1))
    opened.locator("summary").first.click()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(opened.locator("> :not(summary)").first).to_be_visible()
    expect(folded.locator("> :not(summary)").first).to_be_hidden()
    page.emulate_media(media="screen")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(folded).to_be_visible()
    expect(folded).not_to_have_attribute("open", "")


def test_a_clicker_presents_it_and_the_teachers_work_is_unseen(visit):
    page = visit("a.html", width=1024, height=768)
    press(ask(page, 0), "Skip")
    answer(ask(page, 1), "8")
    stored = page.evaluate("JSON.stringify(localStorage)")
    press(page, "Present")
    slide = page.locator(".gp-slide")
    expect(slide).to_contain_text("How many?")
    page.keyboard.press("PageDown")
    expect(slide.get_by_role("textbox")).to_have_value("")
    expect(slide.locator(".gp-told")).to_be_hidden()
    assert answer(slide, "7") == "Not yet. 7 is too small."
    expect(page.get_by_role("button", name="Reveal")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(slide.locator(".gp-told")).to_be_visible()
    page.keyboard.press("PageUp")
    expect(slide.locator(".gp-told")).to_be_hidden()
    page.keyboard.press("ArrowUp")
    expect(slide).to_contain_text("How many?")
    slide.get_by_text("about 200").click()
    expect(slide).to_be_focused()
    for key in ".", "b", "ArrowDown":
        page.keyboard.press(key)
        expect(page.locator(".gp-blanked")).to_have_count(int(key == "."))
    page.keyboard.press("PageDown")
    page.keyboard.press("F5")
    expect(slide.locator(".gp-told")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(slide).to_contain_text("Folded")
    press(page, "Leave")
    expect(page.get_by_text("Your own answers are hidden")).to_be_visible()
    assert not any(page.locator("article [type=text]").evaluate_all("a => a.map(b => b.value)"))
    press(page, "Show them")
    expect(ask(page, 1).get_by_role("textbox")).to_have_value("8")
    assert page.evaluate("JSON.stringify(localStorage)") == stored
