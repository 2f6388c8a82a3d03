"""A pupil's hands on the assignment page, and a teacher's on the results page."""

import csv
import io
from dataclasses import asdict

from playwright.sync_api import expect

from puzzles.teaching import homework
from puzzles.teaching.answers import Choice, Number, Numbers, Outlines, Proof, Rectangles

PAGE = homework.PUPILS_PAGE
RESULTS = "teachers/results.html"
IDS = "roots => roots.map(root => root.dataset.exercise)"
# Gives each answer and checks it, and returns what the page then says.
SUBMIT = """cases => cases.map(([id, given]) => {
    const work = given.panels?.reduce(Layouts.withPanel, Layouts.build(given, () => false)).walls
        ?? given;
    const exercise = Practice.all.findLast(({root}) => root.dataset.exercise === id);
    exercise.submit(work);
    return exercise.verdict;
})"""


def work(given, answer):
    """An answer as the page holds it. `given` may name only some parts of `answer`."""
    match given:
        case Number():
            return {"texts": [str(given)], "ticked": []}
        case Numbers():
            parts = dict(answer.parts) | dict(given.parts)
            return {"texts": [str(Number(value)) for value in parts.values()], "ticked": []}
        case Choice():
            return {"texts": [], "ticked": given.right}
        case Proof():
            return {"texts": [""], "ticked": [str(i) for i in range(len(given.points))]}
        case Rectangles():
            return asdict(given) | {"panels": [list(box) for box in given.accepted[0]]}
        case Outlines():
            return [list(square) for square in given.example]


def assign(page, *names, **changes):
    """Open a set of these families and lessons, on a pupil's page that is open already."""
    items = [
        {"lesson": name} if name.endswith((".html", "/")) else {"family": name, "start": 1}
        for name in names
    ]
    chosen = {"id": "week01", "items": items, "title": "9B", "instructions": ""}
    chosen |= {"solutions": True, "marks": True, "varied": False} | changes
    with page.expect_event("load"):
        page.evaluate("set => { location.hash = Links.write(set) }", chosen)
    page.locator(".gp-door-ask").wait_for()
    return page


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def sign_in(page, name):
    """Begin as a new pupil, on a page that is asking for a name."""
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")
    namesake = page.get_by_role("button", name="No, I am new here")
    page.locator(".gp-who").or_(namesake).wait_for()
    if namesake.is_visible():
        namesake.click()
    return page


def hand_in(page):
    press(page, "Hand in")
    return page.get_by_label("Text to send").input_value()


def paste(page, text):
    """All at once, as a paste is: `fill` types a long text line by line."""
    put = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input')) }"
    page.get_by_label("Paste the hand-ins").evaluate(put, text)


def marks(page, pupils):
    """The results table in words: each pupil's total, number right at once, and outcomes."""
    rows = page.locator(".gp-marks tbody tr")
    expect(rows).to_have_count(pupils)
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.title || cell.textContent))"
    return {name: rest for name, *rest in rows.evaluate_all(cells)}


def spreadsheet(page):
    with page.expect_download() as download:
        press(page, "Download CSV")
    text = download.value.path().read_bytes().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))
