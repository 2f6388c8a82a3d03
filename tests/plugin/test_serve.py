"""A real `mkdocs serve`, on a copy of the package that the test edits."""

import html
import socket
import subprocess
import time
from contextlib import suppress
from http.client import HTTPConnection

import pytest

SOLVER = """
def answer(who):
    with open("calls.txt", "a") as calls:
        print(who, file=calls)
    return {answer}
"""
FILES = """
from puzzles.toy.solver import answer
def files():
    return {"toy/answer.txt": lambda: b"file %d" % answer("file")}
"""
PAGE = """# {title}

Inline `= toy.solver.answer("inline")`.

```python exec="1"
print("Block", toy.solver.answer("block"))
```
"""


class Preview:
    def __init__(self, project, port):
        self.project, self.port = project, port

    def get(self, path):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        with suppress(ConnectionError):
            connection.request("GET", f"/{path}")
            return html.unescape(connection.getresponse().read().decode())
        return ""

    def shows(self, text, path="page.html"):
        """The page, once it holds the text."""
        deadline = time.monotonic() + 60
        while text not in (page := self.get(path)):
            assert time.monotonic() < deadline, self.read("terminal.txt")
            time.sleep(0.1)
        return page

    def read(self, name):
        return (self.project.folder / name).read_text()


@pytest.fixture
def preview(project):
    """A server that was started on a broken page."""
    project.own_package()
    project.settings(files='["toy/*"]', own="time_limit: 5")
    project.write("src/puzzles/toy/solver.py", SOLVER.format(answer=41))
    project.write("src/puzzles/toy/files.py", FILES)
    project.write("docs/page.md", PAGE.format(title="`= 1 < <b>`"))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = project.command("serve", "--strict", "--dev-addr", f"127.0.0.1:{port}")
    with (
        (project.folder / "terminal.txt").open("w") as terminal,
        subprocess.Popen(
            command, cwd=project.folder, env=project.environment, stderr=terminal
        ) as server,
    ):
        yield Preview(project, port)
        server.terminate()


@pytest.mark.slow
def test_a_mistake_shows_in_both_places_until_it_is_mended(project, preview):
    message = "page.md:1: `= 1 < <b>`: SyntaxError: invalid syntax"
    assert "livereload" in preview.shows(message)
    assert message in preview.read("terminal.txt")

    project.write("docs/page.md", PAGE.format(title="Mended"))
    assert "Block 41" in preview.shows("Mended")

    project.write("docs/page.md", PAGE.format(title="[Broken](gone.md)"))
    preview.shows("page.md:1: broken link 'gone.md'")

    project.write("docs/page.md", PAGE.format(title="`= sum(0 for _ in iter(int, 1))`"))
    preview.shows("still running after 5 s")

    project.write("docs/page.md", PAGE.format(title="Mended again"))
    preview.shows("Mended again")
    assert preview.get("toy/answer.txt") == "file 41"
    assert sorted(preview.read("calls.txt").split()) == ["block", "file", "inline"]  # once each


@pytest.mark.slow
def test_an_edit_to_the_package_is_used(project, preview):
    preview.shows("SyntaxError")
    project.write("docs/page.md", PAGE.format(title="Mended"))
    preview.shows("Block 41")

    project.write("src/puzzles/toy/solver.py", SOLVER.format(answer=42))
    assert "Inline 42" in preview.shows("Block 42")
    assert preview.get("toy/answer.txt") == "file 42"

    project.write("src/puzzles/toy/solver.py", SOLVER.format(answer="4 3"))
    preview.shows("(at puzzles/toy/solver.py:5)")

    project.write("src/puzzles/toy/solver.py", SOLVER.format(answer=43))
    assert "Inline 43" in preview.shows("Block 43")

    project.write("src/puzzles/newcomer.py", "ANSWER = 44")
    project.write("docs/page.md", PAGE.format(title="New `= newcomer.ANSWER`"))
    preview.shows("New 44")
