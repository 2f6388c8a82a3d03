"""Time the results page of site/ over a year: five classes of 32, with 38 assignments each.

python tests/benchmarks/results.py
"""

from gzip_server import SITE, chromium
from playwright.sync_api import sync_playwright

FAMILIES = "layouts.strips.1", "layouts.repeat.1", "sampling.tree.1", "squares.gaps.1"
LESSON = "layouts/by-hand.html"
# Each pupil has their own variants, and types a number or ticks an option in every question.
HAND_INS = """async ([items, first, count]) => {
    const sources = await Promise.all(items.map(Marking.load));
    const entry = (card, n) => {
        const marking = Marking.of(card);
        const options = Pool.element(card.card).querySelectorAll("input:not([type=text])");
        const work = {
            texts: marking.pad.start.texts?.map(() => String(n % 9)),
            ticked: options.length ? [options[n % options.length].value] : [],
        };
        return marking.told(marking.entry({work, first: work, tries: 1}));
    };
    return Array.from({length: count}, (_, k) => {
        const n = first + k, set = n >> 5;
        const parts = sources.map(({cards, lesson}, i) => {
            const variant = lesson ? 0 : 1 + ((n * (2 * i + 1)) % cards.length);
            const entries = (lesson ? cards : [cards[variant - 1]]).map(card => entry(card, n));
            return {item: items[i], variant, entries};
        });
        const whose = {pupil: `p${n}`, name: `Pupil ${n % 160}`, time: 1.8e12 + set * 1e8};
        return HandIn.write({set: `s${set}`, title: `Work ${set}`, ...whose, parts}, []);
    }).join("\\n");
}"""
PASTE = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input')) }"
YEAR = 5 * 32 * 38


def cpu_seconds(page, act, done):
    """Of the page's own thread, from an act until its result is drawn."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clock():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    start = clock()
    act()
    page.wait_for_function(
        f"document.querySelector('.gp-results[aria-busy=false] {done}')", polling=200
    )
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
    return clock() - start


def acts(page):
    """What she does, each with a selector that matches once it is done."""

    def paste(first, count):
        text = page.evaluate(HAND_INS, [[*FAMILIES, LESSON], first, count])
        page.reload()
        page.locator("[aria-busy=false]").wait_for(state="attached")
        return lambda: page.get_by_label("Paste the hand-ins").evaluate(PASTE, text)

    def press(name):
        return lambda: page.get_by_role("button", name=name, exact=True).dispatch_event("click")

    read = ".gp-intake [data-tone=good]"
    yield "Paste the first 32 hand-ins", paste(0, 32), read
    yield f"Paste {YEAR - 64} more at once", paste(32, YEAR - 64), read
    for n in range(5):
        press("Add a class list")()
        page.get_by_label("Name of the class").fill(f"Class {n}")
        page.get_by_label("Paste its pupils").fill(
            "\n".join(f"Pupil {32 * n + k}" for k in range(32))
        )
        press("Keep this list")()
        page.locator(".gp-classes").get_by_text(f"Class {n}").wait_for()
    yield "Then paste 32", paste(YEAR - 32, 32), read
    yield f"Open the page, with {YEAR} filed", page.reload, ".gp-marks"
    menu = page.get_by_role("combobox", name="Assignment")
    yield "Turn to another assignment", lambda: menu.select_option(index=9), ".gp-marks"
    yield "Show a class's 38 assignments", press("Class 0"), ".gp-term"
    yield "Save a backup", press("Save a backup"), '.gp-keeping[data-state=""]'
    extra = page.evaluate("Filing.MOST") + 1 - YEAR
    yield f"Refuse {extra} more, one past the limit", paste(YEAR, extra), "[data-tone=bad]"


def main():
    print("| Act | CPU seconds |\n|---|---|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=["--disable-gpu"])
        page = browser.new_page()
        page.set_default_timeout(300_000)
        page.goto((SITE / "teachers/results.html").as_uri())
        for name, act, done in acts(page):
            print(f"| {name} | {cpu_seconds(page, act, done):.1f} |", flush=True)


if __name__ == "__main__":
    main()
