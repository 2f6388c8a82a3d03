"""What people kept from the second release, 17cfc99, and how to see that it is whole.

second.json was made by playing that release in Chromium, with a seeded mix of answers. Never edit
it to suit a change. `stored` is what the release left in localStorage, and the rest is what it
showed. `marks` are rows of its results table.

classes      every lesson as homework, handed in by three pupils; the first was always right
reader       one who answered every question and exercise of every lesson rightly
right        each lesson's right answers, by question
beginner     one who began a lesson, showed it whole, and asked for another exercise
teacher      her two sets, the shelf on show, and her options for paper
unfinished   two pupils at one computer, who have not yet handed in the first of those sets
results      their hand-ins, filed, with her marks for the proofs and notes of two unreadable ones
"""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from ..browser.pupils import marks, paste, press

KEPT = json.loads(Path(__file__).with_name("second.json").read_text(encoding="utf-8"))
TYPED = "boxes => boxes.map(box => box.value)"
# What each question shows, under its released id.
SEEN = """roots => Object.fromEntries(roots.map(root => {
    const values = which => [...root.querySelectorAll(which)]
        .filter(each => !each.closest("[data-widget]")).map(each => each.value);
    return [root.dataset.was ?? root.dataset.exercise, {
        texts: values("[type=text], textarea"),
        ticked: values("input:checked").sort(),
        right: root.dataset.tone === "good",
    }];
}))"""
# What each question takes as right, under the same id. An exercise's id says that already.
RIGHT = """roots => Object.fromEntries(roots.map(root => {
    const id = root.dataset.was ?? root.dataset.exercise;
    if (!id.startsWith("ask.")) return [id, [id]];
    const task = [...root.querySelectorAll("script[type='application/json']")].at(-1);
    const {kind, answer} = JSON.parse(task.text);
    const options = [...root.querySelectorAll("[type=radio], [type=checkbox]")];
    const particulars = {
        choice: () => [options[0].type, ...answer.toSorted()],
        guess: () => [answer, ...options.map(each => each.value)],
        numbers: () => Object.values(answer),
        widget: () => [root.querySelector("[data-widget]").dataset.id],
    };
    return [id, [kind, ...(particulars[kind]?.() ?? [answer])]];
}))"""
# A cell may go on to say more, such as that its question has changed.
OUTCOME = re.compile(
    r"(right at once|right in the end|solved|marked (half )?right|wrong|opened the answer"
    r"|for you to mark|not answered|optional, not tried)"
    r"(, \d+ tries)?(, (used )?(Hint( \d)?|Show me|Answer|Reasoning))*"
)


def seen(place):
    return place.locator("[data-exercise]").evaluate_all(SEEN)


def saved(case, space=""):
    """The same, as the release stored it. A drawing or a widget shows only in being right."""
    prefix, found = f"grid-puzzles:{space}exercise:1:", {}
    for key, record in case["stored"].items():
        if key.startswith(prefix):
            work = record["work"] if isinstance(record["work"], dict) else {}
            found[key.removeprefix(prefix)] = {
                "texts": work.get("texts", []),
                "ticked": sorted(work.get("ticked", [])),
                "right": record["solved"],
            }
    return found


def right_answers(place):
    return place.locator("[data-exercise]").evaluate_all(RIGHT)


def earned(table):
    """Each pupil's total, number right at once, and outcomes, in whatever order the columns are."""

    def outcomes(cells):
        found = [(cell, OUTCOME.match(cell)) for cell in cells if cell != "not set"]
        return sorted(match[0] if match else cell for cell, match in found)

    return {name: (total, once, outcomes(cells)) for name, (total, once, *cells) in table.items()}


def shown_marks(page, pupils):
    """What these pupils have earned, once the results page has got to them."""
    for name in pupils:
        expect(page.locator(".gp-marks tbody")).to_contain_text(name)
    return earned(marks(page, len(pupils)))


def assert_every_class_keeps_its_marks(page):
    found, released = {}, {}
    for each in KEPT["classes"]:
        paste(page, "\n\n".join(each["texts"]))
        found[each["lesson"]] = shown_marks(page, each["marks"])
        released[each["lesson"]] = earned(each["marks"])
    assert found == released


def carry_on(page, name):
    """Go in as one of the pupils who have worked at this computer."""
    expect(page.get_by_role("button", name="Someone else")).to_be_visible()
    if not page.get_by_role("button", name=f"Carry on as {name}").is_visible():
        page.get_by_text("Find my work").click()
    press(page, f"Carry on as {name}")
    expect(page.get_by_label("Your name")).to_have_value(name)
