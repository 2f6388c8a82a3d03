"""`puzzles new`, from the checkout. tests/site/test_install.py tries it from a wheel."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from puzzles.cli import main

ROOT = Path(__file__).parents[2]
TOP = {"docs", "mkdocs.yml", "LICENSE", "README.md"}
LACKED = re.compile(
    r"(?:\b(?:src|tests)/|\.ci/|\.venv|Makefile|`pytest|constraints\.txt"
    r"|\bmake (?:serve|site|test|lint|offline|benchmark)\b)\S*"
)


def new(folder):
    with pytest.raises(SystemExit) as ended:
        main(["new", str(folder)])
    return ended.value.code


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("name", [".", "a new/folder"])
def test_it_copies_the_lessons(tmp_path, name):
    assert new(tmp_path / name) == 0
    assert {p.name for p in (tmp_path / name).iterdir()} == TOP
    ours, copied = contents(ROOT / "docs"), contents(tmp_path / name / "docs")
    for path, content in ours.items():
        if path.parts[0] != "contributing" and b"contributing/benchmarks.md" not in content:
            assert copied[path] == content
    assert "That reaches `= " in copied[Path("layouts/transfer-matrix.md")].decode()


def test_no_guide_points_at_what_the_copy_lacks(tmp_path):
    new(tmp_path)
    pages = {path: path.read_text("utf-8") for path in tmp_path.rglob("*.md")}
    assert [(path.name, at) for path, text in pages.items() for at in LACKED.findall(text)] == []
    headings = re.findall(r"(?m)^## (.*)", pages[tmp_path / "README.md"])
    assert headings == ["Build", "Publish", "Upgrade"]


@pytest.mark.slow
def test_a_teacher_adds_a_lesson_with_code_of_their_own(tmp_path):
    new(tmp_path)
    guide = (tmp_path / "docs/contributing/authoring.md").read_text("utf-8")
    example = r"(?s)### Your own code.*?```python\n(.*?)```.*?````markdown\n(.*?)````"
    module, lesson = re.search(example, guide).groups()
    (tmp_path / "dominoes.py").write_text(module)
    (tmp_path / "docs/dominoes.md").write_text(f"# Dominoes\n\n{lesson}", "utf-8")
    command = [sys.executable, "-P", "-m", "mkdocs", "build", "--strict"]  # -P: as `mkdocs` runs
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    built = (tmp_path / "site/dominoes.html").read_text("utf-8")
    assert "a 2 × 4 strip in 5 ways" in built
    assert '"Your answer":"8"' in built


@pytest.mark.parametrize(("name", "cause"), [(".", "is not empty"), ("mine.txt", "is a file")])
def test_it_touches_nothing_that_is_there(tmp_path, capsys, name, cause):
    (tmp_path / "mine.txt").write_text("mine")
    assert new(tmp_path / name) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert contents(tmp_path) == {Path("mine.txt"): b"mine"}


@pytest.mark.parametrize("name", [".", "copy"])
def test_a_full_disk_leaves_no_half_copy(tmp_path, monkeypatch, name):
    def copy_until_full(target, content):
        target.write_text("half")
        if target.name == "LICENSE":
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", copy_until_full)
    assert new(tmp_path / name) == 2
    assert not list(tmp_path.iterdir())
