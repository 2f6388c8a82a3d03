"""Which of the author's files a piece of work reads: a module, a snippet, a table of data.

Python announces each file that is opened, so no block or extension has to declare its own.
"""

import os
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from importlib.util import source_from_cache
from pathlib import Path
from stat import S_ISDIR, S_ISREG
from typing import Any

from puzzles.plugin.mistakes import PACKAGE

Stamp = tuple[int, int] | frozenset[str] | None  # a file's time and size, or a folder's names

ever: dict[str, Stamp] = {}
"""Each file that any noted work has read, as it was the first time, unless it wrote it too."""

_LIBRARIES = map(sysconfig.get_path, ["stdlib", "purelib", "platlib"])
_INSTALLED = tuple(f"{folder}{os.sep}" for folder in [PACKAGE, *_LIBRARIES])
_written: set[str] = set()
_noted: ContextVar[dict[str, Stamp] | None] = ContextVar("noted", default=None)


@contextmanager
def noting(files: dict[str, Stamp] | None) -> Iterator[None]:
    """Put each file that is read in `files`, with its stamp. An inner `noting` takes over."""
    outer = _noted.set(files)
    try:
        yield
    finally:
        _noted.reset(outer)


def stamp(path: str) -> Stamp:
    """What changes when a file is saved, or a folder gains or loses a file."""
    with suppress(OSError, ValueError), noting(None):
        status = Path(path).stat()
        if S_ISDIR(status.st_mode):
            return frozenset(entry.name for entry in Path(path).iterdir())
        if S_ISREG(status.st_mode):
            return status.st_mtime_ns, status.st_size
    return None


def changed(files: Mapping[str, Stamp]) -> list[str]:
    """Those that are no longer as they were."""
    return [path for path, was in files.items() if stamp(path) != was]


def _hear(event: str, details: tuple[Any, ...]) -> None:
    if event not in ("open", "os.listdir", "os.scandir") or (files := _noted.get()) is None:
        return
    if isinstance(details[0], int):  # a file that is open already
        return
    path = os.path.normpath(Path(os.fsdecode(details[0] or ".")).absolute())
    if path.endswith(".pyc"):
        with suppress(ValueError):
            path = source_from_cache(path)
    if (path + os.sep).startswith(_INSTALLED):
        return
    if event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR):
        _written.add(path)
        ever.pop(path, None)
    elif path not in files:
        files[path] = stamp(path)
        if event == "open" and path not in _written:
            ever.setdefault(path, files[path])


sys.addaudithook(_hear)
