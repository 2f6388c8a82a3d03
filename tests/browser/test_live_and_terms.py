"""Live figures and words that explain themselves, on a small site."""

import pytest
from playwright.sync_api import expect

from ..plugin.conftest import Project

LESSON = """---
minutes: 5
---
# Trial

Two lines cross at a [vertex](term:).

```python exec="1" session="page"
def tower(n, m=1):
    picture = render.svg.Picture(60 * m, 20 * n, "", f"{m} by {n}")
    return render.html.figure(picture, caption=f"Height {n}. " + "More words. " * 3 * (5 - n))

print(render.live.figure(tower, m=[1, 2], n=range(1, 6), labels={"n": "Height"}, play=True))
```

## Asking

!!! ask "How many?"
    ```python exec="1" session="page"
    print(render.live.figure(tower, n={"low": 1, "high": 4}))
    ```

    `? 4` layouts

    - `3` -> Count each [panel](term:).

    ---

    ```python exec="1" session="page"
    print(render.live.figure(tower, n=range(1, 6)))
    ```
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("live"))
    project.settings(files='["assets/*"]')
    project.write("docs/trial.md", LESSON)
    project.build()
    return project.site


def in_view(figure):
    """What a screen reader finds, which leaves out struts and stills."""
    return [each.get_attribute("aria-label") for each in figure.get_by_role("img").all()]


def heights(figure):
    slider, found = figure.get_by_role("slider").last, set()
    for at in range(5):
        slider.fill(str(at))
        found.add((figure.bounding_box()["height"], figure.evaluate("it => it.offsetTop")))
    return found


def test_keys_and_fingers_move_it_from_a_disk(visit):
    page = visit("trial.html", phone=True, from_disk=True)
    figure = page.locator("[data-live]").first
    slider = figure.get_by_role("slider", name="Height")
    slider.press("ArrowRight")
    figure.locator('[data-by="1"]').first.tap()
    assert in_view(figure) == ["2 by 2"]
    assert slider.get_attribute("aria-valuetext") == "2"
    expect(figure.locator("[aria-live]")).to_contain_text("Height 2.")
    assert figure.locator("svg").count() <= 6  # of ten frames: one in view, struts and stills
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_page_does_not_jump_even_for_a_figure_that_was_held_back(visit):
    page = visit("trial.html", phone=True)
    first, _, last = page.locator("[data-live]").all()
    assert len(heights(first)) == 1
    page.get_by_role("button", name="Show me").click()
    expect(last.locator(".gp-strut")).to_have_count(2)
    assert len(heights(last)) == 1


def test_play_runs_to_the_end_pauses_and_starts_again(visit):
    page = visit("trial.html", clock=True)
    figure = page.locator("[data-live]").first
    figure.get_by_role("button", name="Play").click()
    page.clock.run_for(9000)
    assert in_view(figure) == ["1 by 5"]
    figure.locator(".gp-play").evaluate("button => { button.click(); button.click() }")
    page.clock.run_for(9000)
    assert in_view(figure) == ["1 by 1"]


def test_a_slider_in_a_question_is_no_part_of_its_answer(visit):
    page = visit("trial.html")
    question = page.locator("[data-ask]")
    question.get_by_role("textbox").fill("4")
    for key in "End", "Enter":
        question.get_by_role("slider").press(key)
    assert in_view(question) == ["1 by 4"]
    assert not page.evaluate("Lesson.questions[0].done")
    question.get_by_role("textbox").press("Enter")
    assert page.evaluate("Lesson.questions[0].done")


@pytest.mark.parametrize("scripts", [True, False])
def test_paper_and_a_browser_without_scripts_show_chosen_frames_and_plain_words(visit, scripts):
    page = visit("trial.html", java_script_enabled=scripts)
    page.emulate_media(media="print" if scripts else "screen")
    assert in_view(page.locator("[data-live]").first) == ["1 by 1", "1 by 3", "1 by 5"]
    expect(page.get_by_role("slider")).to_have_count(0)
    expect(page.locator("[data-term]").first).to_have_css("text-decoration-line", "none")


def test_a_clicker_steps_through_the_chosen_frames_before_it_moves_on(visit):
    page = visit("trial.html#present=1")
    figure = page.locator(".gp-slide [data-live]")
    for key, height in ("PageDown", 3), ("PageDown", 5), ("PageUp", 3), ("PageDown", 5):
        page.keyboard.press(key)
        assert in_view(figure) == [f"1 by {height}"] and page.url.endswith("=1")
    page.keyboard.press("PageDown")
    assert page.url.endswith("=2")


@pytest.mark.parametrize("place", ["", "#present=1"])
def test_a_term_opens_within_a_phones_screen_and_escape_shuts_only_it(visit, place):
    page = visit(f"trial.html{place}", phone=True, from_disk=True)
    term, tip = page.get_by_role("button", name="vertex"), page.locator(".gp-tip")
    term.tap()
    expect(tip).to_contain_text("where two grid lines cross")
    expect(tip.get_by_role("img")).to_be_visible()
    expect(tip).to_be_in_viewport(ratio=1)
    term.press("Escape")
    expect(tip).to_be_empty()
    term.press("Enter")
    expect(term).to_have_attribute("aria-expanded", "true")
    assert page.url.endswith(f"trial.html{place}")


def test_a_term_in_a_reply_explains_itself(visit):
    page = visit("trial.html")
    page.locator("[data-ask]").get_by_role("textbox").fill("3")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="panel").click()
    expect(page.locator(".gp-tip")).to_contain_text("One of the rectangles")
