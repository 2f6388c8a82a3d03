"""A set as a SCORM package, played on scorm-again at another origin than the site's.

platform.json is a package as it was first made, with what its platform then held. Never edit it to
suit a change.
"""

import json
import os
import re
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from ..conftest import NO_SEARCH, PATIENCE
from ..site.test_lessons import LESSONS
from .pupils import RESULTS, marks, paste, press, sign_in
from .school import RUN_TIME, School, unpacked
from .test_edits import ANSWER, EDITS, RIGHT, before_and_after
from .test_homework import PROOF, STRIPS, TREE, answer_rightly, first_box, open_help

LESSON = "squares/proof.html"
WORK, STATUS = "cmi.suspend_data", "cmi.core.lesson_status"
FRAMED = r'"(http[^"]*/)teachers/platform.html(#[^"]*)"'
SET = {"id": "week01", "title": "9B", "instructions": ""}
SET |= {"solutions": True, "marks": True, "varied": False}
NAME = "Zoë O'Neil <b>"
# Answers every question of a lesson, rightly but for each `nth`.
ANSWER_ALL = """(nth) => { Lesson.showAll(); for (const [i, each] of Practice.all.entries()) {
    const {kind, answer, model} = Practice.task(each.root);
    const {texts} = each.pad.start;
    const one = each.root.querySelector(".gp-options [type=radio]");
    if (i % nth === 1 && texts?.length) each.submit({texts: texts.map(() => "987"), ticked: []});
    else if (kind === "numbers") each.submit({texts: Object.values(answer), ticked: []});
    else if (kind === "choice") each.submit({texts, ticked: one ? answer.slice(0, 1) : answer});
    else if (kind === "formula") each.submit({texts: [model], ticked: []});
    else if (kind === "widget") {
        Widget.all.find(({root}) => each.root.contains(root)).solve();
        each.submit(true);
    }
    else if (texts?.length) each.submit({texts: ["It’s 7, as ½ of 14."], ticked: []});
    else if (kind === "guess") each.submit({texts, ticked: [one.value]});
} }"""
BOARDS = "Widget.all.map(({state}) => state)"
SHOWING = """() => Practice.all.map(({root, record}) =>
    [root.dataset.exercise, {...record, past: 0, landmarks: 0}, root.dataset.tone])"""


@pytest.fixture
def school():
    if not RUN_TIME.exists():
        required = os.environ.get("PUZZLES_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("scorm-again is missing: run npm install")
    school = School()
    yield school
    school.close()


@pytest.fixture
def teacher(visit):
    """Open Set work on a set of these families and lessons."""

    def teacher(*names, from_disk=False, **changes):
        items = [{"lesson": n} if "/" in n else {"family": n, "start": 1} for n in names]
        chosen = SET | {"items": items} | changes
        page = visit("teachers/assign.html", from_disk=from_disk)
        page.evaluate("set => { location.hash = Links.write(set) }", chosen)
        expect(page.locator(".gp-order > li")).to_have_count(len(names))
        return page

    return teacher


def download(page):
    with page.expect_download() as file:
        press(page, "Download for a learning platform")
    return unpacked(file.value.path().read_bytes())


@pytest.fixture
def launch(browser, school):
    """Open the activity in a fresh profile, and give the frame of the pupil's page."""
    contexts, problems = [], []

    def launch(before="", **options):
        context = browser.new_context(reduced_motion="reduce", **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(f"{NO_SEARCH};{before}")
        own = (re.search(FRAMED, school.files["index.html"])[1], school.address, "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(own) or problems.append(r.url))
        context.on("weberror", lambda error: problems.append(str(error.error)))
        page = context.new_page()
        page.goto(school.address)
        inside = page.frame_locator("iframe").frame_locator("iframe")
        inside.locator(".gp-who, .gp-door-ask").wait_for()
        return page.frames[2]

    yield launch
    for context in contexts:
        context.close()
    assert not problems


def saved(pupil):
    expect(pupil.get_by_text("Saved", exact=True)).to_be_visible()


def warning(pupil):
    return pupil.locator(".gp-who .gp-unsaved")


def leave(pupil, school):
    """Leave the activity, which must have had no value refused and left nothing in the browser."""
    assert pupil.evaluate("[localStorage.length, sessionStorage.length]") == [0, 0]
    assert pupil.page.evaluate("refused") == []
    school.record["cmi.core.session_time"] = ""
    pupil.page.evaluate("delete tried['cmi.core.session_time']")
    pupil.page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    pupil.page.wait_for_function("api.isTerminated()")
    school.wait_for(lambda: school.record["cmi.core.session_time"])
    assert school.record["cmi.core.exit"] == "suspend"
    pupil.page.context.close()


def point(school, address, fragment=""):
    """Make the package frame another copy of the site, or another set."""
    school.files["index.html"] = re.sub(
        FRAMED,
        lambda found: f'"{address}teachers/platform.html{fragment or found[2]}"',
        school.files["index.html"],
    )


def hand_in_by_text(pupil):
    press(pupil, "Hand in")
    box = pupil.get_by_label("Text to send")
    expect(box).to_be_visible()
    return box.input_value()


def lesson(pupil, n=0):
    press(pupil.locator(".gp-set-lesson").nth(n), "Open the lesson")
    inside = pupil.locator("iframe").nth(n).element_handle().content_frame()
    inside.locator(".gp-lesson-foot").wait_for()
    inside.wait_for_load_state()
    return inside


def test_a_package_is_made_with_its_title_as_text_and_fixes_the_set(teacher, address):
    title = '</title><script>Żółw & "9B" ]]> 🐢'
    page = teacher(STRIPS)
    press(page, "Use for another class")
    page.get_by_label("Title").fill(title + "\x08")
    files = download(page)
    assert list(files) == ["imsmanifest.xml", "index.html"]
    manifest = ElementTree.fromstring(files["imsmanifest.xml"])
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert [each.text.strip() for each in manifest.iterfind(".//{*}title")] == [title] * 2
    resource = manifest.find(".//{*}resource").attrib
    assert resource["{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype"] == "sco"
    assert resource["href"] == "index.html"
    assert files["index.html"].count("<script") == 1
    assert f'"{address}teachers/platform.html#play=' in files["index.html"]
    expect(page.get_by_text("This set has been given out")).to_be_visible()

    page = teacher(STRIPS, from_disk=True)
    press(page, "Download for a learning platform")
    expect(page.get_by_text("a copy on a disk")).to_be_visible()


def test_a_pupil_starts_leaves_resumes_elsewhere_finishes_and_reviews(
    teacher, school, launch, visit
):
    school.files = download(teacher(STRIPS, TREE, PROOF, LESSON, varied=True))
    pupil = launch()
    expect(pupil.locator(".gp-who strong")).to_have_text(NAME)
    assert pupil.get_by_label("Your name").count() == 0
    answer_rightly(pupil, STRIPS)
    open_help(pupil, TREE, "Answer")
    answer_rightly(pupil, TREE)
    proof = "Each corner <b> counts “once” & so ½ of them do.\n" * 12
    pupil.get_by_label("Your proof").fill(proof)
    inside = lesson(pupil)
    inside.evaluate(ANSWER_ALL, 4)
    press(pupil, "Back to hand in")
    saved(pupil)
    kinds = inside.evaluate("Practice.all.map(({root}) => Practice.task(root).kind)")
    assert {"numbers", "formula", "explain", "widget"} <= set(kinds)
    before = pupil.evaluate(SHOWING), inside.evaluate(SHOWING), inside.evaluate(BOARDS)
    leave(pupil, school)
    assert school.record[STATUS] == "incomplete"

    pupil = launch()
    inside = lesson(pupil)
    assert (pupil.evaluate(SHOWING), inside.evaluate(SHOWING), inside.evaluate(BOARDS)) == before
    press(pupil, "Back to hand in")
    press(pupil, "Hand in")
    expect(pupil.get_by_text("Handed in.")).to_be_visible()
    expect(pupil.get_by_label("Text to send")).to_be_hidden()
    leave(pupil, school)
    assert school.record[STATUS] == "completed"
    assert [result for *_, result in school.answers[:3]] == ["correct", "wrong", "neutral"]
    assert re.fullmatch(r"Q1_Variant-\d+-Strips", school.answers[0][0])
    assert school.answers[3][0].startswith("Q4-1_Prediction-")
    parts = [text[6:] for id, text, _ in school.answers if id.startswith("Q3_")]
    assert "".join(parts) == " ".join(proof.split())

    school.record["cmi.core.lesson_mode"] = "review"
    score, work = school.score, school.record[WORK]
    pupil = launch()
    expect(warning(pupil)).to_contain_text("Changes are not saved")
    results = visit(RESULTS)
    paste(results, hand_in_by_text(pupil))
    right, of = map(int, marks(results, 1)[NAME][0].split("/"))
    assert right > 2
    assert score == round(100 * right / of, 2)
    first_box(pupil).fill("999")
    leave(pupil, school)
    assert (school.score, school.record[WORK], school.record[STATUS]) == (score, work, "completed")


def test_an_explanation_is_reported_as_it_was_before_the_model_answer_too(teacher, school, launch):
    school.files = download(teacher(LESSON))
    pupil = launch()
    inside = lesson(pupil)
    inside.evaluate("Lesson.questions.forEach(q => q.root.dataset.ask === 'explain' || q.reveal())")
    box = inside.locator("[data-ask=explain]").first
    box.locator("textarea").fill("My own idea.")
    press(box, "Compare")
    box.locator("textarea").fill("The model's idea.")
    press(pupil, "Back to hand in")
    saved(pupil)
    leave(pupil, school)
    both = "My own idea. [After seeing the model answer:] The model's idea."
    assert both in [text for _, text, _ in school.answers]


def test_the_score_follows_the_work_but_never_falls_below_an_earlier_visits(
    teacher, school, launch
):
    school.files = download(teacher(STRIPS, TREE, marks=False))
    pupil = launch()
    answer_rightly(pupil, TREE)
    answer_rightly(pupil, STRIPS)
    saved(pupil)
    assert school.score == 100
    first_box(pupil).fill("999")
    pupil.page.wait_for_function("API.cmi.core.score.raw === '50'")
    leave(pupil, school)  # with no pause for a commit
    pupil = launch()
    expect(first_box(pupil)).to_have_value("999")
    first_box(pupil, TREE).fill("999")
    saved(pupil)
    assert school.score == 50


def test_when_work_outgrows_its_room_marks_come_first_and_the_pupil_is_told(
    teacher, school, launch
):
    school.files = download(teacher(STRIPS, PROOF, TREE))
    pupil = launch()
    answer_rightly(pupil, STRIPS)
    proof = "The corners. " * 350
    pupil.get_by_label("Your proof").fill(proof)
    expect(warning(pupil)).to_contain_text("your marks, but not what you answered to question 2.")
    expect(pupil.get_by_text("Saved", exact=True)).to_be_hidden()
    leave(pupil, school)

    pupil = launch()
    expect(pupil.get_by_text("no room to keep what you answered to question 2.")).to_be_visible()
    answer_rightly(pupil, TREE)
    saved(pupil)
    assert school.score == 66.67
    parts = [text.partition(") ")[2] for id, text, _ in school.answers if id.startswith("Q2_")]
    assert "".join(parts) == proof.strip()
    pupil.get_by_label("Your proof").fill("A shorter one.")
    saved(pupil)
    assert [text for id, text, _ in school.answers if id.startswith("Q2_") and text] == [
        "A shorter one."
    ]
    pupil.get_by_label("Your proof").fill(proof * 2)
    assert proof[:100] in hand_in_by_text(pupil)
    expect(warning(pupil)).to_contain_text("will not see the end of your long answer")


# Answers a set of every lesson in `Saved`, and packs it. Then unpacks that for a second device.
EVERY_LESSON = """async () => {
    Saved.forgetful();
    const items = (await Pool.lessons()).map(({address}) => ({lesson: address}));
    const sources = await Promise.all(items.map(({lesson}) => Marking.load(lesson)));
    const work = {set: {id: "all", title: "", items}, sources, rules: []};
    const device = (id, text, act) => {
        const pupil = {id, name: "Ann", variants: {}};
        const suspended = new Suspended(text, work, pupil);
        act?.(Pupils.space(pupil));
        const questions = suspended.marked(new Desk(work, pupil, {changed() {}}).progress());
        return {...suspended.pack(questions), outcomes: questions.map(each => each.outcome)};
    };
    const first = device("a", "", space => {
        for (const [i, {id, kind, answer}] of sources.flatMap(s => s.lesson.now).entries()) {
            if (!["numbers", "choice"].includes(kind)) continue;
            const texts = kind === "numbers" ? Object.values(answer) : [];
            const work = {texts, ticked: kind === "choice" ? answer : []};
            const opened = i % 5 ? [] : ["Show me"];
            const notes = {first: work, tries: 1, opened, late: 0, checked: true, solved: true};
            Saved.store(`${space}exercise:1:${id}`, {work, ...notes});
        }
    });
    return [first, device("b", first.text)];
}"""


def test_the_marks_of_every_lesson_at_once_are_kept(visit):
    first, second = visit("teachers/platform.html").evaluate(EVERY_LESSON)
    assert len(first["text"]) <= 4096
    assert len(first["outcomes"]) > 5 * len(LESSONS)
    assert first["answers"]
    assert {"once", "shown"} < set(first["outcomes"])
    assert second["outcomes"] == first["outcomes"]


# As in Moodle, which falls back on a request whose fate it never learns.
HOPEFUL = "{ const commit = API.LMSCommit.bind(API); API.LMSCommit = () => commit('') && 'true' }"


@pytest.mark.parametrize("quirk", ["", HOPEFUL], ids=["reported", "unreported"])
def test_a_dropped_connection_is_told_and_all_is_sent_when_it_returns(
    teacher, school, launch, quirk
):
    school.files = download(teacher(STRIPS, TREE))
    pupil = launch()
    saved(pupil)
    pupil.page.evaluate(f"() => {{ {quirk} }}")
    school.down = True
    answer_rightly(pupil, STRIPS)
    expect(warning(pupil)).to_contain_text("connection is lost")
    expect(pupil.get_by_text("Saved", exact=True)).to_be_hidden()
    assert hand_in_by_text(pupil).startswith(f"Hand-in from {NAME}")
    school.down = False
    saved(pupil)
    expect(warning(pupil)).to_be_empty()
    assert (school.score, school.record[STATUS]) == (50, "completed")
    assert school.answers[0][2] == "correct"
    expect(first_box(launch())).to_have_value(first_box(pupil).input_value())


def test_leaving_once_the_connection_is_back_sends_all_that_it_had_missed(teacher, school, launch):
    school.files = download(teacher(STRIPS, TREE))
    school.down = True
    pupil = launch()
    answer_rightly(pupil, STRIPS)
    answer_rightly(pupil, TREE)
    assert hand_in_by_text(pupil)
    school.down = False
    leave(pupil, school)
    assert (school.score, school.record[STATUS]) == (100, "completed")
    assert [result for *_, result in school.answers] == ["correct"] * 2


def test_a_preview_keeps_nothing_and_does_not_count_as_completed(teacher, school, launch):
    school.files = download(teacher(STRIPS))
    school.record["cmi.core.lesson_mode"] = "browse"
    pupil = launch()
    expect(warning(pupil)).to_contain_text("This is a preview")
    answer_rightly(pupil, STRIPS)
    leave(pupil, school)
    assert (school.record[STATUS], school.record.get(WORK, "")) == ("browsed", "")


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    return before_and_after(tmp_path_factory, "teachers/platform.html")


def test_edits_between_visits_take_no_answer_or_mark_from_the_platform(
    teacher, school, launch, serve, editions
):
    page = teacher(STRIPS)
    school.files = download(page)
    items = [{"lesson": f"{quote(name)}.html"} for name in EDITS]
    fragment = page.evaluate("set => Links.write(set)", SET | {"items": items})
    point(school, serve(editions[0]), fragment)

    def in_each_lesson(script):
        pupil, found = launch(), []
        for n in range(len(EDITS)):
            found.append(lesson(pupil, n).evaluate(script))
            press(pupil, "Back to hand in")
        saved(pupil)
        leave(pupil, school)
        return found

    in_each_lesson(ANSWER)
    score, results = school.score, [result for *_, result in school.answers]
    assert set(results) == {"correct", "neutral"}
    point(school, serve(editions[1]))
    answered = [still for *_, still in EDITS.values()]
    assert in_each_lesson(RIGHT) == answered
    assert school.score == score
    assert [result for _, response, result in school.answers if response] == results
    assert len(school.answers) == len(results) + sum(each.count(False) for each in answered)


QUIRKS = {
    "your work for next time": "name === 'cmi.suspend_data' && set(name, value.slice(0, 40))",
    "your mark": "name.endsWith('raw') && 'false'",
    "your answers for your teacher": "name.includes('interactions') && 'false'",
}


def test_a_value_that_is_refused_or_cut_is_told_and_the_text_is_offered(teacher, school, launch):
    school.files = download(teacher(STRIPS))
    pupil = launch()
    saved(pupil)
    kept = school.record[WORK]
    for n, (what, quirk) in enumerate(QUIRKS.items()):
        pupil.page.evaluate(f"() => {{ window.quirk = (name, value, set) => {quirk} }}")
        answer_rightly(pupil, STRIPS) if n % 2 else first_box(pupil).fill(f"99{n}")
        expect(warning(pupil)).to_contain_text(f"refused {what}.")
        assert hand_in_by_text(pupil)
        assert (school.record[WORK] == kept) == (n == 0)


def test_work_that_cannot_be_read_is_left_as_it_is(teacher, school, launch):
    school.files = download(teacher(STRIPS))
    school.record |= {WORK: "2 from a later site", "cmi.core.score.raw": "80"}
    pupil = launch()
    expect(warning(pupil)).to_contain_text("could not be read")
    first_box(pupil).fill("1")
    assert hand_in_by_text(pupil)
    leave(pupil, school)
    assert (school.record[WORK], school.score) == ("2 from a later site", 80)


def test_with_no_platform_the_pupil_is_told_and_hands_in_by_text(teacher, school, launch):
    school.files = download(teacher(STRIPS))
    pupil = sign_in(launch("window.absent = true"), "Ann")
    expect(warning(pupil)).to_contain_text("no learning platform answered")
    assert hand_in_by_text(pupil).startswith("Hand-in from Ann")
    assert pupil.evaluate("localStorage.length") == 0


def test_work_goes_only_to_the_launching_frame_and_never_from_storage(teacher, school, launch):
    school.files = download(teacher(STRIPS, LESSON))
    spy = """window.heard = []; addEventListener("message", ({data}) => heard.push(data));
        const {getItem} = Storage.prototype;
        const note = key => key.startsWith("grid-puzzles:") && heard.push({key});
        Storage.prototype.getItem = function (key) { note(key); return getItem.call(this, key) }"""
    pupil = launch(spy)
    first_box(pupil).fill("7")
    inside = lesson(pupil)
    inside.evaluate(ANSWER_ALL, 4)
    saved(pupil)
    player, package = pupil.page.frames[:2]
    assert player.evaluate("heard") == []
    assert package.evaluate("heard") == [{"gridPuzzles": "hello"}]
    assert [list(each) for each in inside.evaluate("heard")] == [["numbers"]]

    # Neither end takes a greeting from any other window.
    greet = """() => { const {port1, port2} = new MessageChannel();
        port1.onmessage = ({data}) => heard.push(data);
        frames[0].postMessage({gridPuzzles: "hello"}, "*");
        frames[0][0].postMessage({gridPuzzles: 1}, "*", [port2]);
    }"""
    player.evaluate(greet)
    press(pupil, "Back to hand in")
    first_box(pupil).fill("8")
    school.wait_for(lambda: "8" in school.answers[0][1])
    assert player.evaluate("heard") == []


def test_the_pinned_package_resumes_its_pinned_work(school, launch, address):
    pinned = json.loads(Path(__file__).with_name("platform.json").read_text(encoding="utf-8"))
    school.files, school.record = pinned["files"], pinned["record"]
    point(school, address)
    score = school.score
    pupil = launch()
    showing = [
        [id, record["work"], record["tries"], record["opened"]]
        for id, record, _ in pupil.evaluate(SHOWING)
    ]
    assert showing == pinned["showing"]
    expect(pupil.locator(".gp-set-lesson > p")).to_contain_text(re.compile(r"^[1-9]\d* of"))
    press(pupil, "Hand in")
    expect(pupil.get_by_text("Handed in.")).to_be_visible()
    assert (school.score >= score, school.record[STATUS]) == (True, "completed")
