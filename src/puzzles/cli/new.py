"""`puzzles new`: a teacher's own copy of the lessons."""

import shlex
import shutil
from pathlib import Path

import click

from puzzles import _site
from puzzles.cli import _own_copy
from puzzles.cli._output import remark
from puzzles.errors import PuzzleError


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Write your own editable copy of the lessons.

    DIR must be new or empty. In it, `mkdocs serve` previews the site as you edit docs/, and
    `mkdocs build` writes the whole site to site/. Its README says how to publish and upgrade it.
    """
    _copy(_site.lessons(), folder.expanduser())
    remark(f"the lessons are in {folder}; to see them: cd {shlex.quote(str(folder))}; mkdocs serve")


def _copy(lessons: Path, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise PuzzleError(f"{folder} is a file: name a new or empty folder")
    if folder.exists() and any(folder.iterdir()):
        raise PuzzleError(f"{folder} is not empty: name a new or empty folder")
    files = _own_copy.files(lessons)
    was_there = folder.exists()
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except BaseException:  # a full disk, or Ctrl-C: leave no half copy
        shutil.rmtree(folder / "docs" if was_there else folder, ignore_errors=True)
        for part in filter(Path.is_file, [folder / name for name in files]):
            part.unlink()
        raise
