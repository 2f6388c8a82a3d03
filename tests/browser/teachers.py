"""A teacher's hands on the results page, and hand-ins made to order."""

import csv
import io

from playwright.sync_api import expect

from puzzles.teaching import bank

from .pupils import paste, press, work

STRIPS, PROOF = "layouts.strips.1", "squares.tight-proof.3"
_WRITE = "all => all.map(each => HandIn.write(each, ['1. Strips']))"


def handed(name, right=True, *, set="week01", title="Week 1", pupil=None, time=1, proof=""):
    """A hand-in of one exercise, right or wrong, and one proof."""
    answer = bank.by_id(f"{STRIPS}.2").answer
    given = work(answer, answer) if right else {"texts": ["999", "999"], "ticked": []}
    works = {STRIPS: given, PROOF: {"texts": [proof], "ticked": []} if proof else None}
    done = {"tries": 0, "opened": [], "early": 0}
    parts = [
        {"item": item, "variant": 0, "entries": [done | {"id": f"{item}.2", "last": w, "first": w}]}
        for item, w in works.items()
    ]
    whose = {"pupil": pupil or f"{set}{name}", "name": name, "time": 1.8e12 + time * 864e5}
    return {"set": set, "title": title, **whose, "parts": parts}


def texts(page, *hand_ins):
    return page.evaluate(_WRITE, hand_ins)


def settled(page):
    expect(page.locator(".gp-results")).to_have_attribute("aria-busy", "false")


def stored(page, *kind):
    """The facts that the browser really holds."""
    read = """kind => {
        const ledger = new Ledger(() => {});
        return ledger.read().then(() => ledger.all(...kind));
    }"""
    return page.evaluate(read, kind)


def _taken(page, give):
    page.locator(".gp-intake .gp-status").evaluate("said => said.replaceChildren()")
    give()
    expect(page.locator(".gp-intake .gp-status")).not_to_be_empty()
    return page.locator(".gp-intake .gp-status").inner_text()


def file(page, *given):
    """Paste texts, or hand-ins, and give what the page says of them."""
    written = [each if isinstance(each, str) else texts(page, each)[0] for each in given]
    return _taken(page, lambda: paste(page, "\n\n".join(written)))


def choose(page, content, name="copy.json"):
    chosen = {"name": name, "mimeType": "text/plain", "buffer": content}
    return _taken(page, lambda: page.locator(".gp-intake input").set_input_files(chosen))


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def back_up(page):
    content = downloaded(page, "Save a backup")
    expect(page.locator(".gp-keeping")).to_contain_text("Everything here is in a backup")
    return content


def gradebook(page):
    text = downloaded(page, "Download for a gradebook").decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline="")))


def turn_to(page, title):
    settled(page)
    menu = page.get_by_role("combobox", name="Assignment")
    if menu.count():
        menu.select_option(menu.get_by_text(f"{title} (").get_attribute("value"))
        settled(page)
    expect(page.locator(".gp-report h2").first).to_contain_text(f"{title} (")


def add_class(page, name, text):
    press(page, "Add a class list")
    page.get_by_label("Name of the class").fill(name)
    page.get_by_label("Paste its pupils").fill(text)
    press(page, "Keep this list")
    settled(page)


def give_mark(page, name, question, mark):
    press(page.locator(".gp-marks"), name)
    press(page.get_by_role("group", name=f"Your mark for {question}", exact=True), mark)
    table = page.locator(".gp-marks").element_handle()
    press(page, "Close")
    page.wait_for_function("table => !table.isConnected", arg=table)
    settled(page)
