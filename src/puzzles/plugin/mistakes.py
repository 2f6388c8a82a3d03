"""What stops a page from being published, and where it is."""

import re
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

PACKAGE = Path(__file__).parent.parent


class Refusal(Exception):
    """A piece of a page is wrong. `offset` counts lines from the first line of that piece."""

    def __init__(self, cause: str, offset: int = 0) -> None:
        super().__init__(cause)
        self.offset = offset


@dataclass(frozen=True, order=True)
class Mistake:
    """A cause, and the file and line to mend. Line 0 stands for the whole file."""

    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {self.cause}"


@dataclass
class Record:
    """One page's mistakes, and the line that each piece of its text was typed or printed at."""

    file: str
    first_line: int = 1
    mistakes: list[Mistake] = field(default_factory=list)
    origins: list[tuple[int, str]] = field(default_factory=list)
    block_line: int = 0  # set while a block's output is converted apart from its page
    cards: dict[str, str] = field(default_factory=dict)  # each question's HTML, by its id
    uses: list[str] = field(default_factory=list)  # the scripts that they need
    guesses: set[str] = field(default_factory=set)
    recalls: list[tuple[str, int]] = field(default_factory=list)  # (a guess's name, line)

    def refuse(self, line: int, cause: str) -> None:
        """Note a mistake."""
        self.mistakes.append(Mistake(self.file, line, cause))

    def refuse_once(self, line: int, cause: str) -> None:
        """Note a mistake, unless its line has one already: several checks may see one slip."""
        if all(each.line != line for each in self.mistakes):
            self.refuse(line, cause)

    def line_of(self, text: str) -> int:
        """The first line with this text: for choice, one that has it as a whole address."""
        written = re.escape(text)
        for pattern in rf"""(\]\(<?|\]: +|=["']?){written}[)>"'\s]""", written:
            for line, held in self.origins:
                if re.search(pattern, held.replace("&amp;", "&") + "\n"):
                    return line
        return self.first_line


def report(mistakes: Iterable[Mistake]) -> str:
    """One line for each mistake, in page order. A cause that recurs often is cut short."""
    by_cause: dict[str, list[Mistake]] = {}
    for mistake in sorted(set(mistakes)):
        by_cause.setdefault(mistake.cause, []).append(mistake)
    shown = sorted(mistake for same in by_cause.values() for mistake in same[:3])
    hidden = sum(map(len, by_cause.values())) - len(shown)
    lines = ["The site cannot be published until this is mended:", *map(str, shown)]
    return "\n".join(lines + [f"… and the same in {hidden} more"] * bool(hidden))


def places(error: BaseException) -> list[tuple[str, int | None]]:
    """Each file and line that an exception passed through, the innermost last."""
    passed = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        passed.append((error.filename or "", error.lineno))
    return passed


def explain(error: BaseException) -> str:
    """An exception in one line, with the last line of the package that it passed through."""
    if isinstance(error, Refusal):
        return str(error)
    words = error.msg if isinstance(error, SyntaxError) else str(error)
    if isinstance(error, SystemExit):
        words = f"the code exits with status {error.code or 0!r}"
    cause = f"{type(error).__name__}: {' '.join(words.split())}".removesuffix(": ")
    cause = ", ".join([cause, *getattr(error, "__notes__", ())])
    for name, line in reversed(places(error)):
        if (path := Path(name)).is_relative_to(PACKAGE) and path.parent != PACKAGE / "plugin":
            return f"{cause} (at {path.relative_to(PACKAGE.parent).as_posix()}:{line})"
    return cause
