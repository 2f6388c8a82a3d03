"""Nothing that is filed is lost: earlier hand-ins, her marks, two tabs, backups and the limit."""

import json
import random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ..release.second import KEPT
from ..release.test_stored_work import holding
from .pupils import RESULTS, marks, press
from .teachers import (
    add_class,
    back_up,
    choose,
    downloaded,
    file,
    give_mark,
    handed,
    settled,
    stored,
    texts,
    turn_to,
)

WEEK_2 = {"set": "week02", "title": "Week 2"}
FULL = "IDBObjectStore.prototype.put = function () { this.transaction.abort() }"
BLOCKED = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"


def totals(page, pupils):
    return {name: row[0] for name, row in marks(page, pupils).items()}


def test_a_first_visit_has_only_the_place_to_paste(visit):
    page = visit(RESULTS)
    settled(page)
    buttons = page.locator(".gp-results").get_by_role("button")
    expect(buttons).to_have_text(["Choose files", "Add a class list"])
    assert file(page, handed("Ann"), 'Not a "grid-puzzles-backup"') == "1 hand-in read, 1 new."
    assert totals(page, 1) == {"Ann": "1/2"}


def test_any_order_of_pasting_gives_the_same_page(visit):
    given = [
        handed("Sam", pupil="a", time=2),
        handed("Sam", False, pupil="b", time=2),
        handed("Ann", False, title="Wek 1"),
        handed("Ann", time=3),
        handed("Cy", time=4, title="Wek 1"),
        handed("Cy", False, time=4),
        handed("Ann", False, **WEEK_2),
    ]
    seen = set()
    for seed in range(3):
        page = visit(RESULTS)
        order = random.Random(seed).sample(given * 2, 14)
        for start in range(0, 14, 5):
            file(page, *order[start : start + 5])
        page.reload()
        turn_to(page, "Week 1")
        seen.add(page.locator(".gp-report").inner_text())
        assert totals(page, 4)["Ann"] == "1/2"
    assert len(seen) == 1


def test_a_new_assignment_turns_the_page_and_touches_nothing_old(visit):
    page = visit(RESULTS)
    file(page, handed("Ann", proof="Spokes."), handed("Ben"))
    give_mark(page, "Ann", 2, "Right")
    assert file(page, handed("Ann", False, time=8, **WEEK_2)) == "1 hand-in read, 1 new."
    assert totals(page, 1) == {"Ann": "0/2"}
    turn_to(page, "Week 1")
    assert totals(page, 2) == {"Ann": "2/2", "Ben": "1/2"}


def test_a_mended_title_keeps_results_together_unless_she_says_otherwise(visit):
    page = visit(RESULTS)
    file(
        page,
        handed("Ann", title="Wek 1"),
        handed("Ben", time=2),
        handed("Cy", title="Wek 1", time=3),
    )
    expect(page.locator(".gp-report h2").first).to_have_text("Week 1 (3 pupils)")
    page.get_by_label("“Wek 1”").uncheck()
    assert list(marks(page, 1)) == ["Ben"]
    page.get_by_label("“Wek 1”").check()
    marks(page, 3)


def test_she_sees_earlier_hand_ins_and_her_mark_follows_the_answer(visit):
    page = visit(RESULTS)
    file(page, handed("Ann", False, proof="First thoughts."))
    give_mark(page, "Ann", 1, "Half")
    give_mark(page, "Ann", 2, "Right")
    assert marks(page, 1)["Ann"][2:] == ["marked half right, changed from “wrong”", "marked right"]
    file(page, handed("Ann", False, proof="Second thoughts.", time=2, title="Week one"))
    assert marks(page, 1)["Ann"][::3] == ["0.5/2", "for you to mark"]
    expect(page.locator(".gp-notes")).to_contain_text("Ann: changed an answer that you had marked")

    press(page, "Ann")
    paper = page.get_by_role("dialog", name="Ann")
    paper.get_by_role("combobox", name="Hand-in").select_option(index=0)
    expect(paper).to_contain_text("First thoughts.")
    expect(paper).to_contain_text("1.5 of 2 right")
    assert Axe().run(page, context="dialog").response["violations"] == []
    press(paper, "Count this one")
    settled(page)
    assert totals(page, 1) == {"Ann": "1.5/2"}
    give_mark(page, "Ann", 1, "Half")  # which takes it away
    file(page, handed("Ann", False, time=3))
    assert marks(page, 1)["Ann"] == ["0/2", "0", "wrong", "for you to mark"]


def test_who_must_send_again_is_shown_with_their_own_assignment_until_they_do(visit):
    page = visit(RESULTS)
    ann, ben, cy = texts(page, handed("Ann"), handed("Ben"), handed("Cy", set="w3", title="Week 3"))
    notes = page.locator(".gp-notes li")
    said = file(page, " ".join(ann.split())[:-30], ann[:-30], ann, ben[:-30])
    assert said == "1 hand-in read, 1 new, and 1 unreadable."
    expect(notes).to_have_count(1)
    file(page, handed("Ben", **WEEK_2))
    expect(notes).to_have_count(0)
    file(page, cy.partition("Record")[0])
    expect(page.locator(".gp-report")).to_contain_text("No hand-ins yet for “Week 3”")
    expect(notes).to_contain_text(["Cy: the record at the end is missing"])
    page.reload()
    turn_to(page, "Week 1")
    expect(notes).to_contain_text(["Ben: the record is damaged"])
    for text in ben, cy:
        file(page, text)
        expect(notes).to_have_count(0)
    expect(page.get_by_role("combobox", name="Assignment").locator("option")).to_have_count(3)


def test_undo_merges_with_what_was_pasted_since_and_deleting_leaves_no_name(visit):
    page = visit(RESULTS)
    file(page, handed("Ann"), handed("Ben"), texts(page, handed("Cy"))[0][:-30])
    give_mark(page, "Ann", 2, "Right")
    press(page, "Delete these results")
    settled(page)
    assert stored(page) == []
    file(page, handed("Ann"))
    press(page, "Undo")
    assert totals(page, 2) == {"Ann": "2/2", "Ben": "1/2"}


def test_two_tabs_keep_each_others_work_even_if_neither_hears_of_it(visit):
    page = visit(RESULTS, before="BroadcastChannel.prototype.postMessage = () => {}")
    file(page, handed("Ann"))
    tab = page.context.new_page()
    tab.goto(page.url)
    file(tab, handed("Ben"))
    give_mark(tab, "Ann", 1, "Wrong")
    file(page, handed("Cy"))
    give_mark(page, "Ann", 2, "Half")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert totals(page, 3) == {"Ann": "0.5/2", "Ben": "1/2", "Cy": "1/2"}


def test_an_open_page_follows_another_tab(visit):
    page = visit(RESULTS)
    tab = page.context.new_page()
    tab.goto(page.url)
    file(tab, handed("Ann"))
    assert list(marks(page, 1)) == ["Ann"]


def test_home_and_school_are_brought_together(visit):
    school, home = visit(RESULTS), visit(RESULTS, from_disk=True)
    items = [{"family": "layouts.strips.1", "start": 1}]
    make = """set => Sets.restore(
        [{link: Links.write({...Sets.blank(), ...set}), time: 1, given: true}])"""
    school.evaluate(make, {"title": "Next week", "items": items})
    file(school, handed("Ann Lee"), handed("Ben Cole"))
    add_class(school, "9B", "Ann Lee\nBen Cole")
    give_mark(school, "Ann Lee", 2, "Wrong")
    give_mark(school, "Ben Cole", 2, "Half")
    keeping = school.locator(".gp-keeping")
    expect(keeping).to_contain_text("in a backup: 1 set, 1 class list, 2 hand-ins and 2 marks.")
    expect(keeping).to_contain_text("may delete")
    file(home, handed("Ann Lee"), handed("Cy Fox"))
    add_class(home, "9b", "Ann Lee\nCy Fox")
    give_mark(home, "Ann Lee", 2, "Right")

    first = back_up(school)
    resaved = json.dumps(json.loads(first), indent=1).replace("\n", "\r\n").encode("utf-16")
    assert "It differed on 1 mark" in choose(home, resaved)
    expect(home.locator(".gp-keeping")).to_contain_text("1 class list, 1 hand-in and 1 mark.")
    file(school, back_up(home).decode())
    choose(school, first)
    for page in school, home:
        page.reload()
        assert totals(page, 3) == {"Ann Lee": "2/2", "Ben Cole": "1.5/2", "Cy Fox": "1/2"}
        expect(page.locator(".gp-register")).to_contain_text("Everybody has handed in")
        expect(page.locator(".gp-keeping")).to_contain_text("Everything here is in a backup")
        assert len(page.evaluate("Sets.backup()")) == 1


def test_a_damaged_or_newer_backup_changes_nothing(visit):
    school, page = visit(RESULTS), visit(RESULTS)
    file(school, handed("Ann"), handed("Ben"))
    give_mark(school, "Ann", 2, "Half")
    whole = back_up(school)
    kept = json.loads(whole)
    for damaged in (
        whole[:-9],
        whole[25:],
        whole.replace(b",0.5]", b",1]"),
        json.dumps(kept | {"handIns": kept["handIns"][1:]}).encode(),
    ):
        assert "edited or cut short, so nothing was changed" in choose(page, damaged)
    assert "damaged" in choose(page, b"", "grid-puzzles-backup-2027-01-04.json")
    assert "newer copy" in choose(page, json.dumps(kept | {"version": 2}).encode())
    page.reload()
    settled(page)
    expect(page.locator(".gp-keeping")).to_be_empty()


@pytest.mark.parametrize("fault", [FULL, BLOCKED])
def test_what_cannot_be_stored_is_said_not_to_be_and_can_be_backed_up(visit, fault):
    page = visit(RESULTS, before=f"{fault};{holding(KEPT['results'])}")
    file(page, handed("Ann"))
    expect(page.get_by_role("alert")).to_contain_text("last only until you close this page")
    assert page.evaluate("Saved.load('results:1').filed.length") == 2
    backup = downloaded(page, "Save a backup")
    assert choose(visit(RESULTS), backup) == "The backup added 3 hand-ins and 4 marks."


def test_the_piles_of_the_second_release_stay_as_she_left_them(visit):
    page = visit(RESULTS)
    version_1 = """code => {
        const body = btoa(JSON.stringify(code)).replace(/=/g, "")
            .replace(/[9+/]/g, s => "9" + "9+/".indexOf(s));
        const sum = [...body]
            .reduce((sum, c) => Math.imul(sum ^ c.charCodeAt(0), 0x01000193), 0x811c9dc5);
        return "1" + body.length.toString(36).padStart(4, "0")
            + (sum >>> 0).toString(36).padStart(7, "0") + body;
    }"""
    part = ["layouts.strips.1", 0, [".2", None, 0, [], 0]]
    filed = [
        {"code": page.evaluate(version_1, [set, title, name, name, 5, part]), "pile": f"old:{pile}"}
        for set, title, name, pile in [
            ("old", "9B", "Ann", "9B"),
            ("old", "9C", "Ben", "9C"),
            ("other", "7A", "Cy", "9C"),
        ]
    ]
    left = {"grid-puzzles:results:1": {"filed": filed, "shown": "old:9C"}}
    page = visit(RESULTS, before=holding({"stored": left}))
    assert list(marks(page, 2)) == ["Ben", "Cy"]
    file(page, handed("Dee", set="old", title="9B"))
    assert list(marks(page, 2)) == ["Ann", "Dee"]
    # She had made the next week's work by editing the set, and now mends the title of another.
    file(page, handed("Ann", set="old", title="Week 2", pupil="Ann"))
    assert list(marks(page, 1)) == ["Ann"]
    mended = handed("Eve", set="old", title="9C, mended")
    file(page, mended | {"parts": mended["parts"][:1]})
    assert list(marks(page, 3)) == ["Ben", "Cy", "Eve"]


COPIES = """([each, from, count]) => Array.from({length: count}, (_, i) => from + i)
    .map(n => HandIn.write({...each, set: `s${n >> 5}`, pupil: `p${n}`, name: `Pupil ${n}`}, []))
    .join("\\n")"""


def test_the_limit_counts_different_hand_ins_and_refuses_a_paste_whole(visit):
    page = visit(RESULTS)
    assert page.evaluate("Filing.MOST") == 10_000  # tests/benchmarks/results.py files a year
    page.evaluate("Filing.MOST = 100")
    some = page.evaluate(COPIES, [handed(""), 0, 30])
    assert file(page, *[some] * 4) == "30 hand-ins read, 30 new."
    refused = file(page, page.evaluate(COPIES, [handed(""), 30, 71]))
    assert "at most 100 hand-ins, and these would make 101, so none was added" in refused
    assert file(page, page.evaluate(COPIES, [handed(""), 0, 100])).endswith("70 new.")
    other = visit(RESULTS)
    file(other, handed("Ann"))
    assert "would make 101" in choose(page, back_up(other))
    assert len(stored(page)) == 100
