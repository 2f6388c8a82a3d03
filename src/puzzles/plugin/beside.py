"""The author's own Python: the modules and packages that lie beside mkdocs.yml."""

import importlib
import linecache
import sys
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path

from puzzles.plugin import reads
from puzzles.plugin.mistakes import places


class Folder:
    """The folder of mkdocs.yml. It is searched last, so that a `random.py` there breaks nothing."""

    def __init__(self, path: str) -> None:
        self.path = Path(path).absolute()
        self._added = str(self.path) not in sys.path
        if self._added:
            sys.path.append(str(self.path))

    def leave(self) -> None:
        """Stop importing from here."""
        if self._added and str(self.path) in sys.path:
            sys.path.remove(str(self.path))

    def edited(self) -> bool:
        """Whether a module has changed, or a file that a module may have read and remembered."""
        importlib.invalidate_caches()  # there may be a new one
        return bool(reads.changed({p: s for p, s in reads.ever.items() if not p.endswith(".md")}))

    def unload(self) -> None:
        """Forget the author's modules, so that each is imported afresh."""
        for path in reads.changed(reads.ever):
            if path.endswith(".py"):
                with suppress(OSError):  # bytecode cannot tell two saves within one second apart
                    Path(cache_from_source(path)).unlink()
        reads.ever.clear()
        tops = {entry.stem for entry in self.path.glob("*")} - {"puzzles"}
        for name, module in list(sys.modules.items()):
            if (top := name.partition(".")[0]) in tops:
                file = getattr(module, "__file__", None)
                homes = [file] if file else list(getattr(module, "__path__", ()))
                if any(self._top(home) == top for home in homes):
                    del sys.modules[name]
        linecache.clearcache()

    def watched(self) -> list[str]:
        """The files here that the pages have read, and the modules that they could import."""
        read = [path for path in list(reads.ever) if Path(path).is_relative_to(self.path)]
        return [*read, *map(str, [*self.path.glob("*.py"), *self.path.glob("*/__init__.py")])]

    def place_of(self, error: BaseException) -> str:
        """The last line of the author's modules that an exception passed through, if any."""
        for file, line in reversed(places(error)):
            if self._top(file).isidentifier() and file in reads.ever:
                return f"{Path(file).relative_to(self.path).as_posix()}:{line}"
        return ""

    def _top(self, file: str) -> str:
        path = Path(file)
        return Path(path.relative_to(self.path).parts[0]).stem if self.path in path.parents else ""
