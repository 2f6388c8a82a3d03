"""Every lesson, played to its end: each question wrongly first, and then rightly.

A widget that is a question is shown here, and won in its own test.
"""

import re

import pytest
from playwright.sync_api import expect

from ..site.test_lessons import LESSONS
from .hands import HANDS
from .pupils import press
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
    if kind == "explain":
        player.root.locator("textarea").fill("Because it does.")
        assert checked(player)[0] == "good"
        return None
    if kind == "formula":
        type_in(player, ["987"])
        wrong = checked(player)
        type_in(player, [task["model"]])
    elif kind == "numbers":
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
        first = page.locator("[data-ask], [data-widget], [data-live]").first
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


SLIDE = """async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);  // it refits on a resize
    const slide = document.querySelector(".gp-slide"), box = slide.getBoundingClientRect();
    const gaps = [box.top, box.left, innerHeight - box.bottom, innerWidth - box.right];
    const inside = Math.min(...gaps) >= 0;
    return [inside, 16 * slide.style.getPropertyValue("--scale"), slide.textContent.slice(0, 60)];
}"""
ON_SCREEN = """() => {
    const slide = document.querySelector(".gp-slide");
    const seen = each => each.checkVisibility();
    const pictures = [...slide.querySelectorAll("svg, .gp-told")].filter(seen);
    return slide.innerText + pictures.map(each => each.innerHTML);
}"""
HANDOUT = """() => {
    dispatchEvent(new Event("beforeprint"));
    const page = document.querySelector("article");
    const secrets = [...page.querySelectorAll(".gp-gap > .gp-told")].map(each => {
        const mark = Object.assign(document.createElement("span"), {textContent: " ☐ "});
        each.before(mark);
        return mark.getClientRects().length ? each.textContent : null;
    });
    for (const each of page.querySelectorAll(".gp-exercise, .gp-option, .gp-lesson-head")) each.style.display = "none";
    return [page.innerText, secrets.filter(each => each !== null)];
}"""  # noqa: E501


@pytest.mark.parametrize("name", LESSONS)
def test_each_press_of_a_clicker_changes_a_slide_that_fits_and_can_be_read(visit, name):
    width, height = (1920, 1080) if LESSONS.index(name) % 2 else (1024, 768)
    page = visit(f"{name}#present=1", width=width, height=height)
    onward = page.locator(".gp-show .gp-primary").last
    before = None
    while True:
        inside, letters, words = page.evaluate(SLIDE)
        assert inside and letters >= height / 45, words
        assert before != (before := page.evaluate(ON_SCREEN)), words
        if onward.get_attribute("aria-disabled") != "false":
            break
        page.keyboard.press("PageDown")
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('puzzles:'))") == []
    assert page.locator("article [data-ask]").count() == 0  # each has been on a slide


@pytest.mark.parametrize(
    ("name", "question", "subject"),
    [
        ("layouts/by-hand", "So how many layouts", "Two opposite walls"),
        ("sampling/is-it-fair", "exact chances?", "Share the counters"),
    ],
)
def test_a_question_shares_its_slide_with_what_it_asks_about(visit, name, question, subject):
    page = visit(f"{name}.html#present=1", width=1024, height=768)
    slide = page.locator(".gp-slide")
    for _ in range(100):
        if question not in slide.inner_text():
            page.keyboard.press("PageDown")
    expect(slide.get_by_text(question)).to_be_in_viewport()
    expect(slide.get_by_text(subject).first).to_be_in_viewport()


@pytest.mark.parametrize("name", LESSONS)
def test_a_blank_handout_gives_no_answer_away(visit, name):
    page = visit(name)
    page.emulate_media(media="print")
    text, secrets = page.evaluate(HANDOUT)
    pieces = re.sub(r"\[answer\s\d+\]", "", text).split("☐")
    numbers = [set(re.findall(r"\d+(?:[,./]\d+)*", piece)) for piece in pieces]
    for at, secret in enumerate(secrets, 1):
        given = len(secret) == 1 or any(secret in each for each in numbers[:at])
        assert given or not any(secret in each for each in numbers[at:]), secret
    assert "What we found" not in text
    assert page.locator(":is(.gp-then, .gp-told, script):visible").count() == 0


@pytest.mark.parametrize(
    ("name", "masks"),
    [
        ("layouts/counting-cuts.html", ["4, blank 2", "4, blank 1"]),
        ("layouts/any-grid.html", []),
        ("squares/rectangles.html", []),
    ],
)
def test_a_handouts_masks_name_their_blanks_and_spare_what_was_given(visit, name, masks):
    page = visit(name)
    page.emulate_media(media="print")
    text = " ".join(page.evaluate(HANDOUT)[0].split())
    assert re.findall(r"(?<!“)\[answer (.*?)\]", text) == masks


def test_starting_again_clears_every_board_and_undo_brings_them_back(visit):
    page = visit("squares/challenge.html")
    states = "Widget.all.map(each => each.state)"
    fresh = page.evaluate(states)
    page.evaluate("Lesson.questions.forEach(each => each.reveal())")
    solved = page.evaluate(states)
    assert solved != fresh
    press(page, "Start this lesson again")
    assert page.evaluate(states) == fresh
    press(page.locator(".gp-lesson-foot"), "Undo")
    page.reload()
    assert page.evaluate(states) == solved

    page.goto(page.url.replace("squares/challenge", "index"))
    page.evaluate("Saved.store('sets:1', ['hers']), Saved.store('sandbox:1', {})")
    keys = page.evaluate("Saved.keys().sort()")
    press(page, "Clear my progress")
    assert page.evaluate("Saved.keys().sort()") == ["sandbox:1", "sets:1"]
    press(page.locator("[data-continue]"), "Undo")
    assert page.evaluate("Saved.keys().sort()") == keys


def test_continue_opens_at_the_open_question(visit):
    page = visit("layouts/by-hand.html", phone=True)
    page.evaluate("Lesson.questions.slice(0, 3).forEach(each => each.reveal())")
    page.goto(page.url.replace("layouts/by-hand", "index"))
    page.get_by_role("link", name="Continue:").click()
    expect(page.locator("[data-ask]").nth(3)).to_be_in_viewport()


def test_paper_with_answers_has_its_boards_solved_and_saves_nothing(visit):
    page = visit(
        "layouts/by-hand.html", before="print = () => dispatchEvent(new Event('beforeprint'))"
    )
    states = "Widget.all.map(each => each.state)"
    fresh = page.evaluate(states)
    press(page, "Print")
    press(page, "With answers")
    page.emulate_media(media="print")
    expect(page.locator(".gp-printed .gp-live").first).to_be_visible()
    assert page.evaluate(states) != fresh
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    page.reload()
    assert page.evaluate(states) == fresh


@pytest.mark.parametrize(
    ("done", "then"), [([], "by-hand"), (["layouts/by-hand.html"], "symmetry")]
)
def test_a_detour_returns_to_the_lesson_that_is_waiting(visit, done, then):
    page = visit("layouts/converse.html")
    page.evaluate("done => Saved.store('progress:1', {done, last: ''})", done)
    page.get_by_role("button", name="Show the whole lesson").click()
    assert page.locator(".gp-next").get_attribute("href").endswith(f"layouts/{then}.html")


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
        "Watchmen": "layouts/question",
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
