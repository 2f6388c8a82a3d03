"""A lesson is done, and then edited. Nobody's answers or marks change."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from puzzles.chance import Chance

from ..plugin.conftest import Project
from .pupils import PAGE, assign, hand_in, marks, paste, press, sign_in
from .teachers import back_up, choose, file, give_mark


def ask(title, *lines, kind="ask"):
    return f'!!! {kind} "{title}"\n' + "".join(f"    {line}\n" for line in lines)


def folded(text):
    return f'??? more "More"\n    {text}\n'


THREE, FOUR = "A strip of three has `? 4` layouts.", "A strip of four has `? 8` layouts."
CORNERS = "How many corners has a square? `? 4`"
YES, NO = ask("A layout?", "- (x) Yes", "- ( ) No"), ask("A layout?", "- ( ) Yes", "- (x) No")
PROOF = '```python exec="1"\nprint(teaching.practice.exercises("squares.corners-proof.3.1"))\n```'
# The lesson as it is done, as it then becomes, and which of its questions are then answered.
EDITS = {
    "reworded": (
        [
            ask("Guess", "- Name: g", "- ( ) few", "- ( ) lots", kind="guess"),
            THREE,
            CORNERS,
            ask("Why?", "- [x] Walls meat", "- [ ] Luck", "- [x] It is square"),
        ],
        [
            ask("Predict", "- Name: g", "- ( ) some", "- ( ) many", kind="guess"),
            "Count for 1×3: `? layouts.count(1, 3)`.",
            ask("And the vertices of a cell?", "`? 2 * 2`"),
            ask("Give the reasons", "- [x] Lines join", "- [ ] Chance", "- [x] Sides agree"),
        ],
        [True] * 4,
    ),
    "moved": ([YES, NO, THREE, CORNERS], [CORNERS, NO, THREE, YES], [True] * 4),
    "options moved": ([YES], [ask("A layout?", "- ( ) No", "- (x) Yes")], [True]),
    "twin added": ([THREE], [CORNERS, THREE.replace("has", "makes")], [False, True]),
    "1.2-added": ([THREE], [FOUR, THREE], [False, True]),
    "folded": ([THREE, folded(FOUR)], [folded(THREE), FOUR], [True, True]),
    "brüche": ([THREE, FOUR, PROOF], [FOUR], [True]),
    "changed": (
        [ask("Three?", "`? 4`", "", "- Name: s"), YES],
        [ask("Five?", "`? 16`", "", "- Name: s"), NO],
        [False, False],
    ),
}
GONE = {"brüche": "1.1†, 1.3†", "changed": "1.1†, 1.2†"}
ANSWER = """() => { for (const each of Practice.all) {
    const {kind, answer} = Practice.task(each.root);
    const first = each.root.querySelector("input")?.value;
    each.submit({
        texts: {numbers: Object.values(answer), proof: ["Because."]}[kind] ?? [],
        ticked: {choice: answer, guess: [first]}[kind] ?? [],
    });
}}"""
RIGHT = "Lesson.questions.map(each => each.verdict[0] === 'good')"


def before_and_after(tmp_path_factory, pupils_page):
    """The site before the edits, and after."""

    def build(which):
        project = Project(tmp_path_factory.mktemp("edits"))
        project.settings(files=f'["assets/*", "{pupils_page}"]')
        results = '```python exec="1"\nprint(teaching.homework.results())\n```'
        project.write("docs/results.md", f"# Results\n\n{results}")
        project.write("docs/assets/site.css", "")
        for name, edit in EDITS.items():
            text = "\n\n".join(["---\nminutes: 5\n---", f"# {name}", *edit[which]])
            project.write(f"docs/{name}.md", text)
        project.build()
        return project.site

    return build(0), build(1)


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    return before_and_after(tmp_path_factory, "teachers/assignment.html")


def same_browser(page):
    """A script that gives a new profile this one's storage."""
    items = page.evaluate("({...localStorage})")
    empty = "location.protocol === 'http:' && !localStorage.length"
    return f"if ({empty}) Object.assign(localStorage, {json.dumps(items)})"


def results(visit, site, text):
    page = visit("results.html", site=site)
    paste(page, text)
    return page, marks(page, 1)["Ada"]


@pytest.mark.parametrize("name", EDITS)
def test_a_readers_answers_stay_with_their_questions(visit, sites, name):
    page = visit(f"{name}.html", site=sites[0])
    page.evaluate(ANSWER)
    page = visit(f"{name}.html", site=sites[1], before=same_browser(page))
    assert page.evaluate(RIGHT) == EDITS[name][2]


@pytest.mark.parametrize("name", EDITS)
def test_a_mark_is_that_of_the_lesson_as_it_was_done(visit, sites, name):
    before, after = sites
    pupil = visit(PAGE, site=before)
    assign(pupil, quote(f"{name}.html"))
    sign_in(pupil, "Ada")
    press(pupil, "Open the lesson")
    expect(pupil.frame_locator("iframe").locator(".gp-lesson-foot")).to_be_attached()
    pupil.frames[1].evaluate(ANSWER)
    press(pupil, "Back to hand in")
    expect(pupil.get_by_text("Still to do")).to_have_count(0)
    early = hand_in(pupil)
    _, (total, once, *outcomes) = results(visit, before, early)
    assert total.startswith(f"{once}/") and "right at once" in outcomes

    # She comes back after the edit, looks at the lesson, and only then hands in.
    link = PAGE + pupil.evaluate("location.hash")
    pupil = visit(link, site=after, before=same_browser(pupil))
    press(pupil, "Carry on as Ada")
    press(pupil, "Open the lesson")
    expect(pupil.frame_locator("iframe").locator(".gp-lesson-foot")).to_be_attached()
    assert pupil.frames[1].evaluate(RIGHT) == EDITS[name][2]
    press(pupil, "Back to hand in")
    for text in early, hand_in(pupil):
        page, row = results(visit, after, text)
        assert (row[:2], sorted(row[2:])) == ([total, once], sorted(outcomes))
        said = page.get_by_text(f"{GONE.get(name, '')}: changed or taken out")
        expect(said).to_have_count(int(name in GONE))


def test_questions_with_the_same_answer_are_paired_one_to_one(visit, sites):
    chance, cases = Chance(17), []
    for _ in range(200):
        ids = [f"ask.{chance.below(2**32):08x}.{chance.choice('abc')}" for _ in range(12)]
        cases.append([ids[: chance.below(9)], ids[chance.below(9) :][::-1]])
    page = visit("moved.html", site=sites[0])
    found = page.evaluate("cases => cases.map(each => [...Editions.pair(...each)])", cases)
    for (then, now), pairs in zip(cases, map(dict, found), strict=True):
        assert len(set(pairs.values())) == len(pairs)
        assert all(
            old[-1] == new[-1] and (old == new or old not in now) for old, new in pairs.items()
        )
        left = set(then) - pairs.keys(), set(now) - set(pairs.values())
        assert not {id[-1] for id in left[0]} & {id[-1] for id in left[1]}


def test_her_marks_outlive_a_rewording_and_a_second_hand_in(visit, sites):
    before, after = sites
    pupil = sign_in(assign(visit(PAGE, site=before), "reworded.html"), "Ada")
    texts = []
    for site in sites:
        if site is after:
            link = PAGE + pupil.evaluate("location.hash")
            pupil = visit(link, site=after, before=same_browser(pupil))
            press(pupil, "Carry on as Ada")
        press(pupil, "Open the lesson")
        expect(pupil.frame_locator("iframe").locator(".gp-lesson-foot")).to_be_attached()
        pupil.frames[1].evaluate(ANSWER)
        press(pupil, "Back to hand in")
        texts.append(hand_in(pupil))
    page, _ = results(visit, before, texts[0])
    give_mark(page, "Ada", 1.2, "Half")
    give_mark(page, "Ada", 1.4, "Wrong")
    backup = back_up(page)
    page = visit("results.html", site=after)
    choose(page, backup)
    for text in texts:
        file(page, text)
        total, _, *outcomes = marks(page, 1)["Ada"]
        assert (total, ["changed from" in each for each in outcomes]) == (
            "1.5/3",
            [True, False, True],
        )
    expect(page.locator(".gp-notes")).to_contain_text("Ada: handed in more than once")


def test_a_mistake_in_a_lesson_opens_that_question_as_a_slide(visit, sites):
    pupil = sign_in(assign(visit(PAGE, site=sites[0]), "reworded.html"), "Ada")
    press(pupil, "Open the lesson")
    expect(pupil.frame_locator("iframe").locator(".gp-lesson-foot")).to_be_attached()
    pupil.frames[1].evaluate("Lesson.questions[2].submit({texts: ['5'], ticked: []})")
    press(pupil, "Back to hand in")
    page, _ = results(visit, sites[1], hand_in(pupil))
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Project the lesson step").click()
    expect(opened.value.locator(".gp-slide")).to_contain_text("the vertices of a cell")
