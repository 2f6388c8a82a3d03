"""Every lesson, played to its end: each question wrongly first, and then rightly.

A widget that is a question is shown here, and won in its own test.
"""

import pytest
from playwright.sync_api import expect

from ..site.test_lessons import LESSONS
from .hands import HANDS
from .test_exercises_in_lessons import draw

WAITING = (
    "Lesson.questions.findIndex(q => !q.done && q.root.offsetParent && !q.root.closest('details'))"
)
TASK = "n => Practice.task(Lesson.questions[n].root)"


def type_in(player, texts):
    for box, text in zip(player.root.locator(".gp-gap input").all(), texts, strict=True):
        box.fill(text)


def tick(player, names):
    boxes = player.root.locator(".gp-foot input")
    for n, (name, on, kind) in enumerate(
        boxes.evaluate_all("a => a.map(b => [b.value, b.checked, b.type])")
    ):
        if (name in names) != on and (name in names or kind == "checkbox"):
            player.press(boxes.nth(n))


def checked(player):
    player.press(player.root.locator(".gp-foot .gp-primary"))
    status = player.root.locator(".gp-foot .gp-status")
    return status.get_attribute("data-tone"), status.text_content()


def answer(player, task):
    """Give a wrong answer and then the right one. Returns the reply to the wrong one."""
    kind, right = task["kind"], task["answer"]
    if kind == "widget":
        player.press(player.root.locator(".gp-give"))
        return None
    if kind == "guess":
        box = player.root.locator(".gp-foot input").first
        box.fill("7") if box.get_attribute("type") == "text" else player.press(box)
        assert checked(player)[0] == "good"
        return None
    if kind == "numbers":
        type_in(player, ["987"] * len(right))
        wrong = checked(player)
        type_in(player, right.values())
    elif kind == "choice":
        names = player.root.locator(".gp-foot input").evaluate_all("a => a.map(b => b.value)")
        tick(player, ([name for name in names if name not in right] or names)[:1])
        wrong = checked(player)
        several = player.root.locator(".gp-foot [type=checkbox]").count()
        tick(player, right if several else right[:1])
    else:
        player.board = player.root.locator(".gp-foot .gp-board")
        player.tap(*([(0.5, 1)] if kind == "layout" else [(0, 0), (1, 1)]))
        wrong = checked(player)
        player.press("Clear")
        if kind == "layout":
            draw(player, right["accepted"][0])
        for row, col, side in right.get("example", []):
            player.tap((row, col), (row + side, col + side))
    assert wrong[0] == "bad", wrong
    assert checked(player)[0] == "good"
    return wrong[1]


@pytest.mark.parametrize("hand", ["touch", "keyboard"])
@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_played_to_its_end(visit, name, hand):
    page = visit(name, phone=hand == "touch", width=360 if hand == "touch" else 1280)
    if hand == "touch":
        first = page.locator("[data-ask], [data-widget]").first
        controls = first.locator("input:visible, button:visible, .gp-board:visible")
        assert (
            controls.evaluate_all("a => Math.min(...a.map(e => e.getBoundingClientRect().top))")
            < 620
        )
    expect(page.locator(".gp-next")).to_have_count(0)
    while (n := page.evaluate(WAITING)) >= 0:
        expect(page.locator("[data-ask]:visible").last).to_have_attribute(
            "data-exercise", page.evaluate(f"Lesson.questions[{n}].root.dataset.exercise")
        )
        reply = answer(HANDS[hand](page.locator("[data-ask]").nth(n)), page.evaluate(TASK, n))
        assert reply is None or "Try again, or" not in reply, f"question {n + 1} has no reply"
        assert page.evaluate("document.activeElement !== document.body")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect(page.locator(".gp-next")).to_be_visible()
    assert page.evaluate("Saved.load('progress:1').done") == [name]


SLIDE = """() => {
    const slide = document.querySelector(".gp-slide"), box = slide.getBoundingClientRect();
    const gaps = [box.top, box.left, innerHeight - box.bottom, innerWidth - box.right];
    const inside = Math.min(...gaps) >= 0;
    return [inside, 16 * slide.style.getPropertyValue("--scale"), slide.textContent.slice(0, 60)];
}"""


@pytest.mark.parametrize("name", LESSONS)
def test_every_slide_fits_a_projector_and_can_be_read(visit, name):
    width, height = (1920, 1080) if LESSONS.index(name) % 2 else (1024, 768)
    page = visit(f"{name}#present=1", width=width, height=height)
    onward = page.locator(".gp-show .gp-primary").last
    while True:
        inside, letters, words = page.evaluate(SLIDE)
        assert inside and letters >= height / 45, words
        if onward.get_attribute("aria-disabled") != "false":
            break
        page.keyboard.press("PageDown")
    assert page.evaluate("Saved.keys()") == []


def test_a_slide_and_its_buttons_fit_a_phone(visit):
    page = visit("layouts/question.html#present=1", phone=True)
    inside, _, words = page.evaluate(SLIDE)
    assert inside, words
    boxes = [button.bounding_box() for button in page.locator(".gp-slide-bar button").all()]
    assert max(box["x"] + box["width"] for box in boxes) <= 320
    assert len({box["height"] for box in boxes}) == 1


def test_search_finds_the_lesson_first(visit):
    page = visit("index.html", search=True)
    for words, lesson in {
        "3x3": "layouts/question",
        "314662": "layouts/transfer-matrix",
        "symmetry": "layouts/symmetry",
        "vertex rule": "layouts/vertex-rule",
    }.items():
        box = page.get_by_role("textbox", name="Search")
        box.clear()
        box.press_sequentially(words)
        expect(
            page.locator(f'.md-search-result__item:first-child > a[href*="{lesson}"]').first
        ).to_be_visible()


def test_an_exercise_offers_another_like_it_and_keeps_both(visit):
    page = visit("layouts/question.html#your-turn", from_disk=True)
    card = page.locator(".gp-exercise").first
    first = card.get_attribute("data-exercise")
    card.locator("input").first.check()
    card.get_by_role("button", name="Another like this").click()
    expect(card).not_to_have_attribute("data-exercise", first)
    other = card.get_attribute("data-exercise")
    assert other.rpartition(".")[0] == first.rpartition(".")[0]
    card.locator("input").last.check()
    page.reload()
    expect(card).to_have_attribute("data-exercise", other)
    expect(card.locator("input").last).to_be_checked()
    card.get_by_role("button", name="Back to the first").click()
    expect(card.locator("input").first).to_be_checked()
