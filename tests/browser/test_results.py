"""The whole round: a class hands in, and the teacher marks it."""

import csv
import html
import io
import json
import random
import re
import textwrap
from dataclasses import replace
from email.message import EmailMessage

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from puzzles.teaching import bank
from puzzles.teaching.exercise import Mistake

from .pupils import (
    IDS,
    PAGE,
    RESULTS,
    SUBMIT,
    assign,
    hand_in,
    marks,
    paste,
    press,
    sign_in,
    spreadsheet,
    work,
)
from .teachers import settled

SET = ("layouts.strips.1", "layouts.missing.1", "sampling.tree.1", "squares.tight-proof.3")
ODD = ["=1+1", "<img src=x>", 'Zoë "Z" O\'Neil, jr', "李明", "محمد", "Sam", "Sam"]
NAMES = [*ODD, *(f"Pupil {n}" for n in range(len(ODD), 32))]
# What a pupil does on an exercise, and what the table then says.
HABITS = {
    ("right", "Reasoning"): "right at once",
    ("slip", "Hint 1", "right"): "right in the end, 2 tries, used Hint 1",
    ("right",): "right at once",
    ("slip",): "wrong",
    ("Answer", "right"): "opened the answer, used Answer",
    ("slip", "right"): "right in the end, 2 tries",
    (): "not answered",
}


def quoted(text):
    lines = (part for line in text.splitlines() for part in textwrap.wrap(line, 41) or [""])
    return "On Monday a pupil wrote:\r\n" + "".join(f"> > {line}\r\n" for line in lines)


def in_a_row(text):
    row = io.StringIO()
    csv.writer(row).writerow(["4/5/2026 9:00", text, "9B"])
    return row.getvalue()


def mailed(text, encoding):
    message = EmailMessage()
    message["Subject"] = "homework"
    message.set_content(text, cte=encoding)
    return message.as_string()


CLUTTER = [
    str,
    quoted,
    in_a_row,
    lambda text: " ".join(text.split()) + " Sent from my phone",
    lambda text: "<div>" + html.escape(text).replace("\n", "<br>") + "</div>",
    lambda text: mailed(text, "quoted-printable"),
    lambda text: mailed(text, "base64"),
    lambda text: json.dumps({"text": text}, ensure_ascii=False),
]


def every_wall(answer):
    cells = tuple((row, col, 1, 1) for row in range(answer.rows) for col in range(answer.cols))
    return Mistake(replace(answer, accepted=(cells,)), "")  # the key has no words for it


def do(page, exercise, habit):
    """Act out a habit, and give the mistake that was made, if any."""
    spotted = [each for each in exercise.mistakes if not isinstance(each.given, str)]
    slip = spotted[0] if spotted else every_wall(exercise.answer)
    for step in habit:
        if step in ("right", "slip"):
            given = exercise.answer if step == "right" else slip.given
            page.evaluate(SUBMIT, [(exercise.id, work(given, exercise.answer))])
        else:
            page.evaluate(OPEN, [exercise.id, step])
    return slip.reveals.replace("*", "") if "slip" in habit else None


OPEN = """([id, name]) => new Promise(done => {
    const help = [...document.querySelectorAll(`[data-exercise="${id}"] details`)]
        .find(each => each.firstChild.textContent === name);
    help.addEventListener("toggle", () => done());
    help.open = true;
})"""


FILE = """text => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], "b.txt"));
    return carried;
}"""


def teach(page):
    """A class of 32 takes turns at one browser. Gives their texts, outcomes, slips and papers."""
    chance, texts, expected, slips, papers = random.Random(1), [], {}, [], []
    assign(page, *SET, varied=True)
    for n, name in enumerate(NAMES):
        sign_in(page, name)
        papers.append(page.locator(".gp-exercise").evaluate_all(IDS))
        habits = chance.choices(list(HABITS), k=3)
        shown = f"Sam ({NAMES[: n + 1].count(name)})" if name == "Sam" else name
        for place, habit in enumerate(habits):
            if (reveals := do(page, bank.by_id(papers[-1][place]), habit)) is not None:
                slips.append((place, reveals, shown))
        if n % 4 == 0:
            page.get_by_label("Your proof").fill(f"=2+2 <b>corners</b>;-1\nSo it needs {n}.")
        expected[shown] = [HABITS[habit] for habit in habits]
        texts.append(hand_in(page))
        press(page, "Next pupil")
        press(page, "Someone else")
    return texts, expected, slips, papers


def test_a_class_of_32_on_one_computer_is_marked_from_one_cluttered_paste(visit):
    pupil = visit(PAGE, from_disk=True)
    texts, expected, slips, papers = teach(pupil)
    assert len(set(map(tuple, papers))) == 32
    assign(pupil, SET[0], id="other1", title="7A")
    sign_in(pupil, "Stranger")
    foreign = hand_in(pupil)

    page = visit(RESULTS)
    cut, bare = texts[30][:-40], texts[31].partition("Record for")[0]
    sent = [CLUTTER[n % len(CLUTTER)](text) for n, text in enumerate(texts[:30])]
    paste(page, "\n".join([foreign, cut, *sent, bare, texts[9]]))
    assert set(marks(page, 30)) == set(expected) - {"Pupil 30", "Pupil 31"}
    notes = page.locator(".gp-notes")
    for words in (
        "Pupil 30: the record is damaged",
        "Pupil 31: the record at the end is missing",
        "Sam (1), Sam (2): one name",
        "Stranger: for another assignment, “7A”",
    ):
        expect(notes).to_contain_text(words)
    assert notes.locator("li").count() == 4

    dropped = page.evaluate_handle(FILE, texts[31])
    page.locator("h1").dispatch_event("drop", {"dataTransfer": dropped})
    marks(page, 31)
    files = {"a.txt": texts[30].encode("utf-16"), "c.png": b"\x89PNG"}
    chosen = [{"name": k, "mimeType": "text/plain", "buffer": v} for k, v in files.items()]
    page.locator(".gp-intake input").set_input_files(chosen)
    table = marks(page, 32)
    assert notes.locator("li").all_inner_texts()[0].startswith("c.png: no hand-in")
    assert notes.locator("li").count() == 2
    for name, outcomes in expected.items():
        right = sum(each.startswith("right") for each in outcomes)
        once = outcomes.count("right at once")
        assert table[name] == [f"{right}/4", str(once), *outcomes, "for you to mark"]

    questions = page.locator(".gp-question")
    listed = [each.locator(".gp-slips > li").all_inner_texts() for each in questions.all()]
    for place, reveals, name in slips:
        assert any(reveals in item and name in item for item in listed[place]), (reveals, name)
    counts = [int(item.split()[0]) for item in listed[0]]
    assert counts == sorted(counts, reverse=True)
    assert questions.nth(1).locator(".gp-slips svg").count() > 0
    assert page.locator(".gp-results :is(img, .gp-proofs b)").count() == 0

    press(page.get_by_role("group", name="Mark for =1+1"), "Half")
    expect(page.locator('.gp-marks [title="marked half right"]')).to_have_count(1)
    page.reload()
    assert marks(page, 32)["=1+1"][-1] == "marked half right"
    rows = {row["Name"]: row for row in spreadsheet(page)}
    assert set(rows) == {"'" * (name[0] in "=<") + name for name in expected}
    assert rows["'=1+1"]["Q4 last answer"] == "'=2+2 <b>corners</b>;'-1\nSo it needs 0."
    assert rows["'=1+1"]["Right"].endswith(".5")
    assert Axe().run(page, context=".gp-results").response["violations"] == []

    press(page, "Project without names")
    for _ in SET:
        projected = page.get_by_role("dialog", name="9B").inner_text()
        assert [name for name in expected if name in projected] == []
        page.keyboard.press("ArrowRight")
    assert "So it needs 4." in projected
    press(page, "Close")

    press(page, "Delete these results")
    press(page, "Undo")
    assert marks(page, 32)["=1+1"][-1] == "marked half right"
    press(page, "Delete these results")
    assert list(marks(page, 1)) == ["Stranger"]
    press(page, "Delete these results")
    marks(page, 0)
    page.reload()
    settled(page)
    expect(page.locator(".gp-keeping")).to_be_empty()


COPIES = """([text, count]) => {
    const handedIn = HandIn.decode(HandIn.find(text).codes[0]);
    const copy = (_, n) => HandIn.write({...handedIn, pupil: `p${n}`, name: `Pupil ${n}`}, []);
    return Array.from({length: count}, copy).join("\\n");
}"""


def test_the_later_hand_in_counts_whichever_version_of_the_set_it_is_for(visit):
    pupil = assign(visit(PAGE, clock=True), *SET[:2])
    sign_in(pupil, "Ann")
    earlier = hand_in(pupil)
    pupil.clock.fast_forward("01:00")
    assign(pupil, SET[2], SET[0])  # the teacher has changed the set
    press(pupil, "Carry on as Ann")
    do(pupil, bank.by_id(f"{SET[0]}.2"), ["right"])
    later = hand_in(pupil)

    page = visit(RESULTS)
    paste(page, later + earlier.replace("Not answered", "Result: correct"))
    assert marks(page, 1) == {"Ann": ["1/2", "1", "not answered", "right at once"]}
    expect(page.locator(".gp-notes")).to_contain_text("Ann: handed in more than once")
    paste(page, page.evaluate(COPIES, [earlier, 30]))
    table = marks(page, 31)
    assert table["Ann"] == ["1/2", "1", "right at once", "not set", "not answered"]
    expect(page.locator(".gp-notes")).to_contain_text("Ann: had another version of this set")


# As the Back button does, in a browser that keeps a page and drops the events that it misses.
AWAY_AND_BACK = """() => {
    dispatchEvent(new PageTransitionEvent("pagehide", {persisted: true}));
    dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));
}"""


def test_going_away_and_back_keeps_work_that_cannot_be_stored(visit):
    pupil = assign(visit(PAGE, storage=False), SET[0])
    sign_in(pupil, "Ann")
    pupil.evaluate(AWAY_AND_BACK)
    assert hand_in(pupil).startswith("Hand-in from Ann")


def test_every_lesson_can_be_set_handed_in_and_shown(visit):
    pupil = visit(PAGE)
    lessons = [each["address"] for each in pupil.evaluate("Pool.lessons()")]
    sign_in(assign(pupil, *lessons), "Ann")
    text = hand_in(pupil)
    page = visit(RESULTS, width=360)
    paste(page, text)
    marks(page, 1)
    counts = [int(count) for count in re.findall(r"0 of (\d+) answered", text)]
    headings = page.locator(".gp-question > h3").all_text_contents()
    required = [each.split(".")[0] for each in headings if "optional" not in each.lower()]
    assert required == [str(n) for n, count in enumerate(counts, 1) for _ in range(count)]
    assert min(counts) > 0

    teacher = visit(f"teachers/assign.html#{pupil.url.split('#')[1]}")
    teacher.get_by_text("Show the key").click()
    numbers = [heading.split()[0].rstrip(".") for heading in headings]
    expect(teacher.locator(".gp-lesson-answer > b")).to_have_text(numbers)
    told = "all => all.map(each => each.textContent.trim() || each.querySelector('svg')?.tagName)"
    assert all(teacher.locator(".gp-lesson-answer > div").evaluate_all(told))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_record_comes_back_whole_or_is_refused(visit):
    page = visit(RESULTS)
    chance = random.Random(2)
    signs = '"\\[]{},=+/ \n\t\x01\x7f\x85é½李🐢9null'

    def noise():
        return "".join(chance.choices(signs, k=chance.randrange(12))) + chance.choice(["", "[GP1"])

    def record():
        first, last = ({"texts": [noise(), noise()], "ticked": []} for _ in "ab")
        entry = {"id": "a.b.1.2", "last": last, "first": first, "tries": 2, "early": 0}
        parts = [{"item": "a.b.1", "variant": 7, "entries": [entry | {"opened": ["Hint 1"]}]}]
        return {
            "set": "s",
            "title": noise(),
            "pupil": "p",
            "name": noise(),
            "time": 5,
            "parts": parts,
        }

    records = [record() for _ in range(200)]
    texts = page.evaluate("all => all.map(each => HandIn.write(each, [each.name]))", records)
    read = "texts => texts.map(text => HandIn.find(text).codes.map(HandIn.decode))"
    cluttered = [chance.choice(CLUTTER)(text) for text in texts]
    assert page.evaluate(read, cluttered) == [[each] for each in records]

    def damage(text):
        at = chance.choice([i for i in range(text.rindex("[GP"), len(text)) if text[i].isalnum()])
        return text[:at] + chance.choice(["", "a" if text[at] != "a" else "b"]) + text[at + 1 :]

    found = page.evaluate(read, list(map(damage, texts)))
    assert all(got in ([], [sent]) for got, sent in zip(found, records, strict=True))
    assert found.count([]) > 190  # a length that is too long does no harm
