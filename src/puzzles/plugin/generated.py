"""The files that the package makes for the site: posters, worksheets, data for widgets.

Other processes start on them while this one makes the pages, and it joins in when it is free.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache

from puzzles.plugin.mistakes import Mistake, Refusal, explain

_MOST_WORKERS = 3
_WORTH_A_WORKER = 4  # files


class Workshop:
    """Makes each file once, and keeps it until `forget`."""

    def __init__(self) -> None:
        self.made: dict[str, bytes] = {}
        self.mistakes: list[Mistake] = []
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: dict[str, Future[bytes]] = {}

    def survey(self) -> list[str]:
        """Every file's address. Starts a new list of mistakes."""
        self.mistakes = []
        try:
            return list(_offered())
        except (Exception, SystemExit) as error:
            self.mistakes.append(Mistake("the generated files", 0, explain(error)))
            return []

    def start(self, addresses: Iterable[str]) -> None:
        """Begin on these files in the background."""
        wanted = [address for address in addresses if address not in self.made]
        workers = min(_MOST_WORKERS, (os.cpu_count() or 1) - 1)
        if workers and len(wanted) >= _WORTH_A_WORKER:
            fresh = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(workers, fresh, _join, (sys.dont_write_bytecode,))
            for address in wanted:
                self._jobs[address] = self._pool.submit(_make, address)

    def collect(self, address: str) -> bytes:
        """One file. Collect from the end of the list, since the workers began at its start."""
        job = self._jobs.pop(address, None)
        if job and not job.cancel() and not job.exception():
            self.made[address] = job.result()
        if address not in self.made:  # a job that failed is done again here, for its traceback
            try:
                self.made[address] = _make(address)
            except (Exception, SystemExit) as error:
                self.refuse(address, explain(error))
        return self.made.get(address, b"")

    def refuse(self, address: str, cause: str) -> None:
        """Note a mistake in making a file."""
        self.mistakes.append(Mistake(f"making {address}", 0, cause))

    def stop(self) -> None:
        """Drop the work not yet begun, and let the workers end."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool, self._jobs = None, {}

    def forget(self) -> None:
        """Drop every kept file, because the package has changed."""
        self.made.clear()
        _offered.cache_clear()


@cache
def _offered() -> Mapping[str, Callable[[], object]]:
    from puzzles import _by_name
    from puzzles.render.files import files as styles
    from puzzles.teaching.files import files as sheets

    offered: dict[str, Callable[[], object]] = {}
    for files in *(puzzle.files for puzzle in _by_name.every().values()), styles, sheets:
        for address, make in files().items():
            if offered.setdefault(address.lstrip("/"), make) is not make:
                raise Refusal(f"two puzzles both make {address}")
    return offered


def _make(address: str) -> bytes:
    content = _offered()[address]()
    if not isinstance(content, bytes) or not content:
        raise TypeError(f"a file is made as bytes, and not empty; this gives {content!r:.40}")
    return content


def collect_seldom() -> None:
    """A build makes millions of objects and few cycles, so looking often wastes 6% of its time."""
    gc.set_threshold(100_000)


def _join(dont_write_bytecode: bool) -> None:
    """Set up a worker: it leaves Ctrl-C to its parent, and does not outlive it."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    sys.dont_write_bytecode = dont_write_bytecode
    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
