"""A teacher's copy of a release: its pages and settings, built with the present package."""

import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path


def unpack(release, folder):
    command = ["git", "archive", release, "docs", "mkdocs.yml"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    assert archive.returncode == 0, f"{archive.stderr.decode()}Try `git fetch --unshallow`."
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")


def build(folder):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder / "site"
