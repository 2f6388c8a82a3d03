"""Installed far from the checkout, from a wheel and from a git URL, everything works."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
SOURCES = ["docs", "src", "mkdocs.yml", "pyproject.toml", "README.md", "LICENSE", ".gitignore"]
# A copy has fewer guides. These files list them, draw on them or link to one.
FROM_THE_GUIDES = {
    "assets/asks/layouts/transfer-matrix.page.js",
    "assets/fonts/math.woff2",
    "grid-puzzles-offline.zip",
    "layouts/transfer-matrix.html",
    "search/search_index.json",
    "sitemap.xml",
}
CLEAN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(source):
    run(sys.executable, "-m", "build", "--outdir", source.parent, cwd=source)  # by way of the sdist
    return next(source.parent.glob("*.whl"))


def git_url(source):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in ["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]:
        run("git", *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The commands of a new environment."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if os.name == "nt" else "bin")


@pytest.mark.parametrize("package", [wheel, git_url])
def test_every_command_works_and_the_copy_builds_the_whole_site(package, scripts, site, tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    pip = [scripts / "python", "-m", "pip"]
    run(*pip, "uninstall", "--yes", "grid-puzzles", cwd=tmp_path)
    run(*pip, "install", "--constraint", ROOT / "constraints.txt", package(source), cwd=tmp_path)
    source.rename(tmp_path / "out of reach")

    tried = set()

    def puzzles(*arguments):
        tried.add(arguments[0])
        return run(scripts / "puzzles", *arguments, cwd=tmp_path)

    assert puzzles("count", "3x3") == "322\n"
    assert len(puzzles("list", "2x2").splitlines()) == 8
    assert len(puzzles("sample", "6x6", "--count", "3", "--seed", "1").splitlines()) == 3
    assert json.loads(puzzles("squares", "3x5", "--format", "json"))["optimal"]
    for kind, start in ("svg", b"<svg"), ("png", b"\x89PNG"), ("pdf", b"%PDF"):
        puzzles("show", "AAB;CCB", "-o", f"layout.{kind}")
        assert (tmp_path / f"layout.{kind}").read_bytes().startswith(start)
    puzzles("worksheet", "layouts", "-o", "class")
    assert {path.name for path in (tmp_path / "class").iterdir()} == {"sheets.pdf", "key.pdf"}
    puzzles("new", "mine")
    offered = run(scripts / "puzzles", "--help", cwd=tmp_path).split("Commands:")[1]
    assert tried == set(re.findall(r"(?m)^  (\w+)  ", offered))

    run(scripts / "mkdocs", "build", "--strict", cwd=tmp_path / "mine")
    built = tmp_path / "mine" / "site"
    names = {path.relative_to(site) for path in site.rglob("*") if path.is_file()}
    copied = {path.relative_to(built) for path in built.rglob("*") if path.is_file()}
    assert copied <= names
    assert {name.parent.name for name in names - copied} == {"contributing"}
    differing = {
        n.as_posix() for n in copied if (built / n).read_bytes() != (site / n).read_bytes()
    }
    assert {name for name in differing if not name.startswith("contributing/")} <= FROM_THE_GUIDES
