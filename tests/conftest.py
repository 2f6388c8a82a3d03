"""The built site, and a real Chromium to open it in.

The site is served under a sub-path. Every page that a test opens is watched: a console error, a
failed request or a request to another host fails that test.
"""

import os
import shutil
import subprocess
import sys
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from .browser.hands import HANDS

ROOT = Path(__file__).parent.parent
SUB_PATH = "/school/maths/"
PATIENCE = 30_000  # milliseconds, enough for a busy machine
# Only the tests of search need its worker, which is slow to start.
NO_SEARCH = "window.Worker = class extends EventTarget { postMessage() {} }"
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
})"""
# The shell has no window to build, so it opens a fresh profile in a third of the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    """A test that uses a browser is slow, unless it is marked brief."""
    for item in items:
        if "browser" in item.fixturenames and not item.get_closest_marker("brief"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder: the one that PUZZLES_SITE names, or else a fresh build."""
    if built := os.environ.get("PUZZLES_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, NAMES)), None)
    if program is None:
        message = "no Chromium on the PATH: install it to run the browser tests"
        if os.environ.get("PUZZLES_REQUIRE_BROWSER") == "1":
            pytest.fail(message, pytrace=False)
        pytest.skip(message)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


class _UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside")

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def serve():
    """Serve a folder, and give its address, ending in a slash."""
    servers = []

    @cache
    def serve(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_UnderSubPath, directory=folder))
        servers.append(server)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}{SUB_PATH}"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def address(browser, serve, site):
    """Where the site is served."""
    return serve(site)


@pytest.fixture
def visit(browser, serve, site):
    """Open a page in a fresh profile. `before` is a script to run first, `site` another build.

    `clock` lets the test move time on, through `page.clock`. It has to be there from the start:
    one put in later cannot cancel the earlier timers, and Material throws when they fire.
    """
    contexts, problems = [], []

    def visit(
        path,
        *,
        site=site,
        width=None,
        height=None,
        from_disk=False,
        before=None,
        search=False,
        storage=True,
        phone=False,
        clock=False,
        **options,
    ):
        base = f"{site.as_uri()}/" if from_disk else serve(site)
        options.setdefault("reduced_motion", "reduce")
        wide, high = (320, 640) if phone else (1280, 800)
        size = {"width": width or wide, "height": height or high}
        options = {"has_touch": phone, "is_mobile": phone} | options
        context = browser.new_context(viewport=size, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        if not search:
            context.add_init_script(NO_SEARCH)
        if not storage:
            context.add_init_script(NO_STORAGE)
        if clock:
            context.clock.install()
        if before:
            context.add_init_script(before)
        own = (base, "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(own) or problems.append(r.url))
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.on("console", lambda m: m.type == "error" and problems.append((m.text, m.location)))
        page = context.new_page()
        page.goto(base + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture(params=HANDS)
def hand(request):
    """Run a test once for each way of playing."""
    return request.param


@pytest.fixture
def play(visit):
    """A hand on a widget, given by name, id or CSS selector. Touch gets a 320 px phone.

    Its lesson is shown whole, so that no question holds it back.
    """

    def play(path, widget, hand="mouse", **options):
        page = visit(path, phone=hand == "touch", **options)
        if options.get("java_script_enabled", True):
            page.evaluate("typeof Lesson === 'undefined' || Lesson.showAll()")
        named = f'[data-widget="{widget}"], [data-id="{widget}"]'
        return HANDS[hand](page.locator(widget if widget[0] in ".#[" else named).first)

    return play
