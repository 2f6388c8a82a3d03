"""Watches a changing list of files, some of which may not exist yet.

MkDocs can watch only what is there, or a whole folder, in which a log would start build after
build. So it is given one file of ours to watch, which is saved whenever one on the list is.
"""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzles.plugin import reads

_EVERY = 0.25  # seconds


class Watcher:
    """Saves the file `bell` when one of the `listed` files is saved, made or removed.

    It passes over the folder `apart_from`, which MkDocs watches, lest one edit start two builds.
    """

    def __init__(self, listed: Callable[[], Iterable[str]], apart_from: str) -> None:
        self._all, self._apart_from = listed, apart_from
        self._temporary = TemporaryDirectory(prefix="puzzles-", ignore_cleanup_errors=True)
        self.bell = Path(self._temporary.name, "your-own-files")
        self.bell.touch()
        self._stopped = threading.Event()
        self._seen = {path: reads.ever.get(path, reads.stamp(path)) for path in self._listed()}
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """End the watch."""
        self._stopped.set()
        self._thread.join()
        self._temporary.cleanup()

    def _listed(self) -> list[str]:
        return [path for path in self._all() if not Path(path).is_relative_to(self._apart_from)]

    def _watch(self) -> None:
        while not self._stopped.wait(_EVERY):
            # A file that is new to the list was as the build read it, or else was not there.
            before = {path: reads.ever.get(path) for path in self._listed()} | self._seen
            self._seen = {path: reads.stamp(path) for path in before}
            if self._seen != before:
                with self.bell.open("a") as bell:
                    bell.write(".")
