"""A term at random, at home and at school, against a plain model of what should be kept."""

import random
from copy import deepcopy

import pytest
from playwright.sync_api import expect

from puzzles.teaching import bank, pool

from .pupils import PAGE, RESULTS, SUBMIT, hand_in, marks, press, sign_in, work
from .teachers import (
    PROOF,
    STRIPS,
    back_up,
    choose,
    file,
    give_mark,
    handed,
    settled,
    stored,
    turn_to,
)

NAMES = ["Ann Lee", "Ben Cole", "Zoë <3"]
WORTH = {"Right": "marked right", "Half": "marked half right", "Wrong": "wrong"}
# She edits the set that her page reopens with, says what the change is, and gives out its link.
SET = """([families, title, corrects]) => {
    const sets = new Sets({families: Object.fromEntries(families.map(name => [name, ""]))});
    sets.change({title, items: families.map(family => ({family, start: 1}))});
    if (corrects) sets.correct();
    else sets.beginNew();
    sets.giveOut();
    return [sets.set.id, Links.write(sets.set)];
}"""


class Browser:
    """One of the teacher's computers, and the hand-ins and marks that it should hold."""

    def __init__(self, page):
        self.page, self.filed, self.marks, self.deleted = page, {}, {}, []

    def merge(self, filed, marks):
        self.filed |= filed
        self.marks |= {key: max(mark, self.marks.get(key, mark)) for key, mark in marks.items()}

    def rows(self):
        """Each set's pupils, each with their hand-ins, earliest first."""
        found = {}
        for each in sorted(self.filed.values(), key=lambda each: each["step"]):
            found.setdefault(each["set"], {}).setdefault(each["name"], []).append(each)
        return found

    def turn(self, set):
        settled(self.page)
        menu = self.page.get_by_role("combobox", name="Assignment")
        if menu.count():
            menu.select_option(set)
            settled(self.page)

    def check(self):
        assert len(stored(self.page, "hand-in")) == len(self.filed)
        for set, pupils in self.rows().items():
            self.turn(set)
            wanted = {}
            for name, (*_, last) in pupils.items():
                _, mark = self.marks.get((set, name, last["proof"]), (0, None))
                wanted[name] = [last["outcome"], WORTH.get(mark, "for you to mark")]
            assert {name: row[2:] for name, row in marks(self.page, len(wanted)).items()} == wanted


class Term:
    def __init__(self, visit, seed):
        self.chance, self.step = random.Random(seed), 0
        self.school, self.home = Browser(visit(RESULTS)), Browser(visit(RESULTS))
        self.shared = visit(PAGE)
        self.links, self.sent, self.backups, self.begun = [], {}, [], {}

    def set(self, _, corrects=False):
        self.links.append(
            self.school.page.evaluate(SET, [[STRIPS, PROOF], f"Work {self.step}", corrects])
        )

    def correct(self, _):
        self.set(_, corrects=True)
        assert self.links[-1][0] == self.links[-2][0]

    def hand_in(self, _):
        """Any link that was ever given out is opened at the one computer."""
        page, (set, link), name = (
            self.shared,
            self.chance.choice(self.links[-3:]),
            self.chance.choice(NAMES),
        )
        address = page.url.partition("#")[0] + link
        page.goto("about:blank")
        page.goto(address)
        page.locator(".gp-door-ask").or_(page.get_by_label("Your name")).first.wait_for()
        if (set, name) in self.begun:
            for fold in page.get_by_text("Find my work").all():
                fold.click()
            press(page, f"Carry on as {name}")
        else:
            if any(each == set for each, _ in self.begun):
                press(page, "Someone else")
            sign_in(page, name)
            answer, right = bank.by_id(f"{STRIPS}.2").answer, self.chance.random() < 0.5
            given = work(answer, answer) if right else {"texts": ["999", "999"], "ticked": []}
            page.locator(".gp-exercise").first.wait_for()
            page.evaluate(SUBMIT, [(f"{STRIPS}.2", given)])
            self.begun[set, name] = {"outcome": "right at once" if right else "wrong"}
        done = self.begun[set, name]
        if "proof" not in done or self.chance.random() < 0.5:
            done["proof"] = f"{name} {self.step}"
            page.get_by_label("Your proof").fill(done["proof"])
        self.sent[hand_in(page)] = done | {"set": set, "name": name, "step": self.step}

    def paste(self, at):
        texts = self.chance.choices(list(self.sent), k=3)
        file(at.page, *texts)
        at.merge({text: self.sent[text] for text in texts}, {})

    def mark(self, at):
        for set, pupils in self.chance.sample(list(at.rows().items()), bool(at.filed)):
            name = self.chance.choice(list(pupils))
            key = set, name, pupils[name][-1]["proof"]
            mark = self.chance.choice(list(WORTH))
            at.turn(set)
            give_mark(at.page, name, 2, mark)
            at.marks[key] = self.step, None if at.marks.get(key, (0, None))[1] == mark else mark

    def delete(self, at):
        for set, pupils in self.chance.sample(list(at.rows().items()), bool(at.filed)):
            names = self.chance.choice([[self.chance.choice(list(pupils))], pupils])
            at.turn(set)
            if names is pupils:
                press(at.page, "Delete these results")
            else:
                press(at.page.locator(".gp-marks"), names[0])
                at.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
            gone = {(set, name) for name in names}
            texts = [text for text, each in at.filed.items() if (each["set"], each["name"]) in gone]
            keys = [key for key in at.marks if key[:2] in gone]
            at.deleted.append(
                ({t: at.filed.pop(t) for t in texts}, {k: at.marks.pop(k) for k in keys})
            )

    def undo(self, at):
        if at.deleted:
            press(at.page, "Undo")
            at.merge(*at.deleted.pop())

    def back_up(self, at):
        if at.filed:
            self.backups.append((back_up(at.page), dict(at.filed), deepcopy(at.marks)))

    def restore(self, at):
        for content, *held in self.chance.sample(self.backups, bool(self.backups)):
            choose(at.page, content)
            at.merge(*held)

    def reload(self, at):
        at.page.reload()
        at.deleted = []


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_after_a_random_term_no_hand_in_or_mark_is_missing_or_under_anothers_name(visit, seed):
    term = Term(visit, seed)
    often = {"hand_in": 9, "paste": 10, "mark": 8, "delete": 4, "undo": 5, "back_up": 4}
    often |= {"restore": 4, "set": 2, "correct": 2, "reload": 1}
    acts = [act for act, count in often.items() for _ in range(count)]
    for act in ["set", "hand_in", "hand_in", "paste", *term.chance.sample(acts, len(acts))]:
        term.step += 1
        at = term.chance.choice([term.school, term.school, term.home])
        getattr(term, act)(at)
        settled(at.page)
        if act in ("undo", "restore"):
            at.check()
    for at in term.school, term.home:
        term.reload(at)
        at.check()


def test_each_familys_commonest_mistake_opens_its_step_as_a_slide(visit):
    page = visit(RESULTS)
    file(page, handed("Ann", False), handed("Ben", False))
    turn_to(page, "Week 1")
    steps = page.evaluate("STEPS")
    assert set(steps) >= {name for puzzle in bank.puzzles() for name in pool.families(puzzle)}
    with page.expect_popup() as opened:
        page.locator(".gp-slips > li").first.get_by_role("link", name="Project the lesson").click()
    slide = opened.value.locator(".gp-slide")
    expect(slide.get_by_role("heading", name=steps[STRIPS]["title"])).to_be_visible()
    expect(slide).to_contain_text("strip")
