"""Time the site against stock Material building the same pages with nothing executed.

    python tests/benchmarks/site_speed.py [ROUNDS]

Both are timed in turn, on scratch copies of docs/. The figures are medians. By the clock, an edit
is timed from saving the page until the server sends the new words. Its CPU time is all that the
server spends from the end of one build to the end of the next, so a busy machine hardly moves it.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from itertools import pairwise
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[2]
MKDOCS = [sys.executable, "-m", "mkdocs"]
QUIET = {"stderr": subprocess.DEVNULL, "env": os.environ | {"NO_MKDOCS_2_WARNING": "1"}}
EDITED = "layouts/by-computer"  # the page with the gallery
HOOK = """
import os

def on_post_build(config):
    with open("cpu.txt", "a") as log:
        print(sum(os.times()[:4]), file=log)
"""


def copy(folder, plugins):
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.copy(ROOT / "mkdocs.yml", folder / "base.yml")
    (folder / "cpu.py").write_text(HOOK)
    (folder / "mkdocs.yml").write_text(f"INHERIT: base.yml\nplugins: {plugins}\nhooks: [cpu.py]\n")
    return folder


def clean_build(folder):
    shutil.rmtree(folder / "site", ignore_errors=True)
    start = time.perf_counter()
    subprocess.run([*MKDOCS, "build"], cwd=folder, check=True, **QUIET)
    return time.perf_counter() - start


@contextmanager
def serving(folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [*MKDOCS, "serve", "--dev-addr", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, cwd=folder, **QUIET) as server:
        try:
            wait_for(port, "</article>")
            yield port
        finally:
            server.terminate()


def wait_for(port, words):
    deadline = time.monotonic() + 600
    while time.monotonic() < deadline:
        with suppress(ConnectionError):
            connection = HTTPConnection("127.0.0.1", port, timeout=600)
            connection.request("GET", f"/{EDITED}.html")
            if words.encode() in connection.getresponse().read():
                return
        time.sleep(0.03)
    sys.exit(f"the preview never showed {words!r}")


def edit(folder, port, number, rounds):
    time.sleep(1 + 0.5 * number / rounds)  # meet the watcher at each phase of its half-second poll
    start = time.perf_counter()
    with (folder / "docs" / f"{EDITED}.md").open("a") as page:
        page.write(f"\nThis is edit number {number} of the page.\n")
    wait_for(port, f"edit number {number} of")
    return time.perf_counter() - start


def cpu_of_edits(folder, rounds):
    ends = list(map(float, (folder / "cpu.txt").read_text().split()))[rounds:]  # past clean builds
    if len(ends) != 1 + rounds:
        sys.exit(f"{rounds} edits started {len(ends) - 1} builds")
    return [after - before for before, after in pairwise(ends)]


def report(job, pairs, most):
    stock, ours = map(median, zip(*pairs, strict=True))
    print(f"| {job} | {stock:.2f} s | {ours:.2f} s | {ours / stock:.1f} | {most} |", flush=True)
    return ours / stock <= most


def main(rounds):
    pages = len(list((ROOT / "docs").rglob("*.md")))
    print(f"{pages} pages, {os.cpu_count()} cores, median of {rounds}\n")
    print("| Job | Stock Material | This site | Ratio | At most |\n|---|--:|--:|--:|--:|")
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        both = [copy(scratch / "stock", "[search]"), copy(scratch / "ours", "[search, puzzles]")]
        builds = [list(map(clean_build, both)) for _ in range(rounds)]
        built = report("Clean build", builds, 8)
        ports = {folder: stack.enter_context(serving(folder)) for folder in both}
        edits = [[edit(f, ports[f], n, rounds) for f in both] for n in range(rounds)]
        shown = report("One-line edit under serve", edits, 1)
        spent = zip(*(cpu_of_edits(folder, rounds) for folder in both), strict=True)
        return report("The same, in CPU time", spent, 1) and shown and built


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else 7) else "a target is missed")
