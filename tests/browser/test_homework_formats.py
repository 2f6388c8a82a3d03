"""Version 1 of a hand-in, of results and of a backup, and version 2 of pupils' work, open whole.

homework.json and backup.json were made in Chromium. Never edit them to suit a change.
"""

import json
from pathlib import Path

from playwright.sync_api import expect

from ..release.test_stored_work import CAPTURED, holding
from .pupils import RESULTS, assign, hand_in, marks, paste, press, spreadsheet
from .teachers import choose, gradebook

PINNED = json.loads(Path(__file__).with_name("homework.json").read_text(encoding="utf-8"))
MARKED = ["right in the end, 2 tries, used Hint 1", "right at once", "wrong"]


def test_pinned_work_is_handed_in_and_marked_as_the_pinned_hand_in_is(visit):
    pupil = visit(PINNED["pupils"]["link"], before=holding(PINNED["pupils"]))
    expect(pupil.get_by_text("Carry on as Ben, or someone else?")).to_be_visible()
    pupil.get_by_text("Find my work").click()
    press(pupil, "Carry on as Zoë <3")
    for text in PINNED["text"], hand_in(pupil):
        page = visit(RESULTS)
        paste(page, text)
        assert marks(page, 1) == {"Zoë <3": ["2/4", "1", *MARKED, "for you to mark"]}
        [row] = spreadsheet(page)
        assert row["Q4 last answer"] == "Count the spokes.\nSo ½ of them do."


def test_pinned_results_keep_the_teachers_marks(visit):
    page = visit(RESULTS, before=holding(PINNED["results"]))
    assert marks(page, 1) == {"Zoë <3": ["2.5/4", "1", *MARKED, "marked half right"]}


def test_a_pinned_backup_has_her_set_her_class_her_choices_and_her_marks(visit):
    page = visit(RESULTS)
    said = choose(page, Path(__file__).with_name("backup.json").read_bytes())
    assert said == "The backup added 1 set, 1 class list, 3 hand-ins and 2 marks."
    assert marks(page, 2) == {
        "Ben Cole": ["1/2", "0", "marked right, changed from “wrong”", "for you to mark"],
        "Zoë Lee": ["1.5/2", "1", "right at once", "marked half right"],
    }
    expect(page.locator(".gp-notes")).to_contain_text("Cy Fox: the record is damaged")
    press(page, "9B")
    scores = [row[3:] for row in gradebook(page)[1:]]
    assert scores == [["001", "1.5"], ["002", "1"], ["003", ""], ["004", ""]]


def test_released_work_follows_a_changed_set_but_no_other_class(visit):
    case = CAPTURED["assignment"]
    page = visit(case["link"], before=holding(case))
    families = [name.removesuffix(".2") for name in case["seen"]]
    known = {"families": dict.fromkeys(families, "")}
    id = page.evaluate("known => Links.read(location.hash, known).id", known)
    assign(page, *families, id="other1", title="9C")
    expect(page.get_by_label("Your name")).to_have_value("")
    expect(page.get_by_text("Find my work")).to_be_hidden()

    assign(page, "layouts.strips.1", families[0], id=id, title=case["title"])
    press(page, f"Carry on as {case['name']}")
    teacher = visit(RESULTS)
    paste(teacher, hand_in(page))
    carried = "right in the end, tries not recorded, used Hint 1"
    assert marks(teacher, 1) == {case["name"]: ["1/2", "0", "not answered", carried]}
