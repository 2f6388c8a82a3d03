"""A real `mkdocs serve`, on a copy of the package that the test edits."""

import html
import re
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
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


@contextmanager
def serving(project):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = project.command("serve", "--strict", "--dev-addr", f"127.0.0.1:{port}")
    with (
        (project.folder / "terminal.txt").open("w") as terminal,
        subprocess.Popen(
            command, cwd=project.folder, env=project.environment, stdout=terminal, stderr=terminal
        ) as server,
    ):
        try:
            yield Preview(project, port)
        finally:
            server.terminate()


@pytest.fixture
def preview(project):
    """A server that was started on a broken page."""
    project.own_package()
    project.settings(files='["toy/*"]', own="time_limit: 5")
    project.write("src/puzzles/toy/solver.py", SOLVER.format(answer=41))
    project.write("src/puzzles/toy/files.py", FILES)
    project.write("docs/page.md", PAGE.format(title="`= 1 < <b>`"))
    with serving(project) as preview:
        yield preview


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


def session(code):
    return f'```python exec="1" session="s"\n{code}\n```\n\n'


HOOK = """
from mkdocs.structure.pages import Page

render = Page.render

def noted(page, config, files):
    print("Converting", page.file.src_uri, flush=True)
    render(page, config, files)

Page.render = noted
"""
SNIPPETS = "markdown_extensions: [admonition, pymdownx.superfences, pymdownx.snippets{}]\n"
GUESS = '!!! guess "How many?"\n\n    - Name: {}\n\n'
LESSON = "---\nminutes: 5\n---\n\n# {}\n\n## {}\n\n" + GUESS + "It is `? 2 + 2`, or $x^2$.\n"
SITE = {
    "hook.py": HOOK,
    "no_zip.py": "def on_files(files, config): config.extra['offline_zip'] = None",
    "mine.py": "N = 1",
    "table.txt": "first row",
    "part.txt": "First snippet",
    "docs/a.md": session("shared = 10") + "# A\n",
    "docs/b.md": "# B\n\n" + session("shared += 1") + "Shared `= shared`, `? shared`.\n",
    "docs/data.md": '```python exec="1"\nprint(open("table.txt").read())\n```\n',
    "docs/includes.md": '--8<-- "part.txt"\n',
    "docs/lesson.md": LESSON.format("Lesson", "Place", "many"),
    "docs/own.md": '```python exec="1"\nimport mine\nprint("Own", mine.N)\n```\n',
    "docs/page.md": "# Page\n\n[There](lesson.md#place) you said `? guess many`. It's so.\n",
    "docs/quotes.md": "Length `= len(open('docs/index.md').read())`\n",
}
ALWAYS = {"a.md", "b.md", "includes.md"}  # they have a session or a snippet


def published(folder):
    """A site's files, but for the zip, which a preview lacks, and the font, which only grows."""
    found = {}
    for path in folder.rglob("*"):
        if path.is_file() and path.suffix not in (".zip", ".woff2"):
            found[path.relative_to(folder).as_posix()] = path.read_bytes()
    return found


@pytest.mark.slow
def test_the_preview_equals_a_clean_build_and_converts_little(project):
    for name, content in SITE.items():
        project.write(name, content)
    project.settings(more="hooks: [hook.py]\n" + SNIPPETS.format(""))
    temporary = project.folder / "temporary"
    temporary.mkdir()
    project.environment["TMPDIR"] = str(temporary)  # so that the preview's files can be found

    def edit(name, content, shown, where):
        """The pages that were converted, once the preview shows the edit."""
        before = len(preview.read("terminal.txt"))
        if content is None:
            (project.folder / name).unlink()
        elif name == "mkdocs.yml":
            project.settings(more=content)
        else:
            project.write(name, content)
        preview.shows(shown, where)
        converted = set(re.findall(r"Converting (\S+)", preview.read("terminal.txt")[before:]))
        if "cannot be published" not in preview.get("index.html"):
            clean = project.command("build", "--config-file", "clean.yml")
            subprocess.run(clean, cwd=project.folder, env=project.environment, check=True)
            [served] = map(published, temporary.glob("mkdocs_*"))
            built = published(project.site)
            assert served.keys() == built.keys()
            assert [n for n in built if served[n] != built[n]] == []
        return converted - ALWAYS

    with serving(project) as preview:
        address = f"site_url: http://127.0.0.1:{preview.port}/"
        project.write("clean.yml", f"INHERIT: mkdocs.yml\n{address}\nhooks: [no_zip.py]")
        preview.shows("Shared 11", "b.html")

        lesson = "docs/lesson.md"
        renamed = LESSON.format("Renamed", "Place", "many")
        assert edit(lesson, renamed, "Renamed", "page.html") == {"lesson.md"}
        edit(lesson, LESSON.format("Renamed", "Moved", "many"), "has no #place", "page.html")
        edit(lesson, LESSON.format("Renamed", "Place", "few"), "Name: many", "page.html")
        assert edit(lesson, renamed, "Renamed", "page.html") == {"lesson.md"}
        assert edit("docs/a.md", session("shared = 20"), "Shared 21", "b.html") == set()
        assert edit("docs/index.md", "# Top", "Length 5", "quotes.html") == {
            "index.md",
            "quotes.md",
        }
        edit("mine.py", "from newer import N", "No module named 'newer' (at mine.py:1)", "own.html")
        edit("newer.py", "N = 2", "Own 2", "own.html")
        edit("table.txt", "second row", "second row", "data.html")
        edit("part.txt", "Second snippet", "Second snippet", "includes.html")
        edit("docs/more.md", "# Newcomer", "Newcomer", "page.html")
        edit(lesson, None, "there is no lesson.md", "page.html")
        project.write(lesson, renamed)
        edit("mkdocs.yml", "hooks: [hook.py]\n" + SNIPPETS.format(", smarty"), "It’s", "page.html")
