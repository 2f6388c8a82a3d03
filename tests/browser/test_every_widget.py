"""What every widget promises, tried on each kind of widget that a lesson uses."""

import re
from functools import partial
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DOCS = Path(__file__).parents[2] / "docs"
WIDGETS = {
    name: page.relative_to(DOCS).with_suffix(".html").as_posix()
    for page in sorted(DOCS.glob("*/*.md"))
    if page.parent.name != "contributing"
    for name in re.findall(r"\bwidgets\.(\w+)\(", page.read_text(encoding="utf-8"))
}

STORED = "JSON.stringify(Object.entries(localStorage).filter(([k]) => /^grid-/.test(k)).sort())"
SPOIL = """text => Object.keys(localStorage).filter(key => /^grid-/.test(key))
    .forEach(key => localStorage.setItem(key, text))"""

FIT = """live => {
    const seen = [...live.querySelectorAll(".gp-main > *")].filter(part => part.offsetWidth);
    const boxes = seen.map(part => part.getBoundingClientRect());
    const used = Math.max(...boxes.map(b => b.bottom)) - Math.min(...boxes.map(b => b.top));
    return {
        hidden: [live.scrollHeight - live.clientHeight, live.scrollWidth - live.clientWidth],
        readable: parseFloat(getComputedStyle(live).fontSize) >= innerHeight / 45,
        filled: used > 0.4 * innerHeight,
    };
}"""
FRAMES = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"


@pytest.fixture(params=WIDGETS)
def start(request, play):
    def start(*hand, **options):
        player = play(WIDGETS[request.param], request.param, *hand, **options)
        if options.get("java_script_enabled", True):
            show(player)
        return player

    return start


def show(player):
    """Bring out a widget that its lesson holds back, or that stands in a fold."""
    player.root.evaluate(
        """root => {
            if (typeof Lesson !== "undefined") Lesson.showAll();
            for (let at = root; at; at = at.parentElement) if ("open" in at) at.open = true;
        }"""
    )


def position(player):
    return player.link().partition("#")[2]


def move(player):
    """Make some move, and return the positions before and after it."""
    before = position(player)
    buttons = player.root.locator(".gp-main button:visible:not([aria-disabled=true])")
    primary = buttons.and_(player.root.locator(".gp-primary, .gp-tile"))
    tries = [partial(player.press, each) for each in primary.all()[:1] + buttons.all()]
    if player.root.locator(".gp-board[tabindex]:visible").count():
        by_vertex = player.board.get_attribute("data-cursor") == "0,0"
        corners = ((0, 0), (1, 1)) if by_vertex else ((0.5, 0.5), (0.5, 1.5))
        spans = player.board.get_attribute("data-span")
        tries.insert(
            0, partial(player.drag, *corners) if spans else partial(player.tap, corners[1])
        )
    for attempt in tries:
        attempt()
        if (after := position(player)) != before:
            return before, after
    pytest.fail("nothing changed the position")


def follow(player, fragment):
    """Arrive afresh by a link, in the same profile."""
    page = player.page.url.partition("#")[0]
    player.page.goto("about:blank")
    player.page.goto(f"{page}#{fragment}")


def test_no_widget_is_left_out(site):
    pages = (page.read_text(encoding="utf-8") for page in site.rglob("*.html"))
    found = {name for page in pages for name in re.findall(r'gp-widget" data-widget="(\w+)"', page)}
    assert found == set(WIDGETS)


def test_scripts_load_only_where_they_are_used(site):
    for page in site.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        loads = len(re.findall(r'<script src="[^"]*render/board\.js"', text))
        assert loads == (" data-widget=" in text or 'class="gp-blank"' in text), page


def test_undo_reset_and_reload_from_a_disk_and_with_rubbish_in_storage(start):
    player = start(from_disk=True)
    before, after = move(player)
    for tool, expected in ("Undo", before), ("Redo", after):
        player.press(tool)
        assert player.status.startswith(f"{tool}ne.")
        assert position(player) == expected
    player.press("Reset")
    reset = position(player)
    assert reset != after
    player.page.reload()
    show(player)
    assert position(player) == reset
    player.press("Undo")
    assert position(player) == after
    player.page.evaluate(SPOIL, '{"state": {}, "past": [null, 7, [], "x", {"rows": 1e9}]}')
    player.page.reload()
    show(player)
    expect(player.button("Undo")).to_be_disabled()
    assert position(player) == before


def test_links_good_and_damaged_spare_saved_work(start):
    player = start()
    before, after = move(player)
    saved = player.page.evaluate(STORED)
    name, version = player.root.get_attribute("data-id"), after.split(".")[1]
    nonsense = player.page.evaluate(f"Saved.fragment('{name}', {version}, '<b>-99x-')")
    for damaged in after[:-2], nonsense:
        player.page.evaluate("link => location.hash = link", damaged)
        expect(player.root.locator(".gp-notice")).to_contain_text("This link is damaged")
        player.press("OK")
    assert player.page.evaluate(STORED) == saved
    follow(player, before)
    expect(player.root).to_be_in_viewport()
    assert position(player) == before
    player.press("Reset")
    player.press("Back to my work")
    assert position(player) == after
    player.page.evaluate("link => (localStorage.clear(), location.hash = link)", after)
    expect(player.root.locator(".gp-notice")).to_contain_text("opened this from a link")
    assert position(player) == after


def test_by_keys_on_a_projector_with_neither_storage_nor_the_fullscreen_api(start):
    locked = "delete Element.prototype.requestFullscreen"
    player = start("keyboard", width=1920, height=1080, before=locked, storage=False)
    live = player.root.locator(".gp-live")
    drawing = player.root.locator(".gp-wall, .gp-main svg:visible")  # a gallery grows as a whole
    player.root.scroll_into_view_if_needed()
    small, address = drawing.first.bounding_box()["width"], player.page.url
    player.press("Full screen")
    assert live.bounding_box() == {"x": 0, "y": 0, "width": 1920, "height": 1080}
    growth = 1.5 if drawing.count() < 6 else 1.1  # many pictures must share the screen
    assert drawing.first.bounding_box()["width"] > growth * small
    assert live.evaluate(FIT) == {"hidden": [0, 0], "readable": True, "filled": True}
    before, _ = move(player)
    for width, height in (1920, 1080), (1024, 768):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(FRAMES)
        assert live.evaluate(FIT) == {"hidden": [0, 0], "readable": True, "filled": True}, width
    player.page.keyboard.press("Escape")
    expect(player.button("Full screen")).to_be_focused()
    for key in *"np.,sf/", "Control+z":  # all but the last are the theme's shortcuts
        player.page.keyboard.press(key)
    expect(player.button("Full screen")).to_be_focused()
    assert (player.page.url, position(player)) == (address, before)


def test_in_play_on_a_dark_phone_and_then_on_paper(start):
    player = start("touch", color_scheme="dark")
    move(player)
    small = player.root.evaluate(
        """root => [...root.querySelectorAll(".gp-live :is(button, select, a, label)")]
            .filter(e => e.offsetWidth && Math.min(e.offsetWidth, e.offsetHeight) < 44)
            .map(e => e.outerHTML)"""
    )
    assert small == []
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    assert player.root.evaluate("r => r.getAnimations({subtree: true}).length") == 0
    context = f'[data-id="{player.root.get_attribute("data-id")}"] .gp-live'
    found = Axe().run(player.page, context=context, options={"resultTypes": ["violations"]})
    assert found.response["violations"] == []
    figure = player.root.locator(".gp-static figure").first
    expect(figure).to_be_hidden()
    player.page.emulate_media(media="print")
    own = player.root.get_attribute("data-widget") == "sandbox"  # it prints the reader's layout
    expect(figure).to_be_visible(visible=not own)
    expect(player.root.locator(".gp-live")).to_be_visible(visible=own)


def test_without_scripts_its_figure_shows(start):
    root = start(java_script_enabled=False).root
    for fold in root.locator("xpath=ancestor::details[not(@open)]/summary").all():
        fold.click()
    expect(root.locator("figure").first).to_be_visible()
