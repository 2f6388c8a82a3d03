"""Results that are kept from one build to the next, for as long as they would come out the same.

A result is good while the files that it read are unchanged, and the kept results that it used are
good or, made again, equal.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from puzzles.plugin import reads
from puzzles.plugin.mistakes import Refusal

T = TypeVar("T")


@dataclass
class _Entry:
    make: Callable[[], Any]
    value: Any = None
    files: dict[str, reads.Stamp] = field(default_factory=dict)
    used: dict[Hashable, "_Entry"] = field(default_factory=dict)
    lasting: bool = True


_entries: dict[Hashable, _Entry] = {}
_making: list[_Entry] = []


def kept(key: Hashable, make: Callable[[], T]) -> T:
    """What `make` gives, which is called only if no good result is kept under this key."""
    entry = _entry(key, make)
    if _making:
        _making[-1].used[key] = entry
    value: T = entry.value
    return value


def spoil() -> None:
    """Keep nothing that is being made just now: it depends on something that is not tracked."""
    for entry in _making:
        entry.lasting = False


def drop(key: Hashable) -> None:
    """Forget one result."""
    _entries.pop(key, None)


def forget() -> None:
    """Forget every result."""
    _entries.clear()


def _entry(key: Hashable, make: Callable[[], Any]) -> _Entry:
    if (entry := _entries.get(key)) and _is_good(entry):
        return entry
    drop(key)
    _making.append(entry := _Entry(make))
    try:
        with reads.noting(entry.files):
            entry.value = make()
    except Refusal:
        spoil()  # what it read is lost, and mending that must not go unseen
        raise
    finally:
        _making.pop()
    if entry.lasting:
        _entries[key] = entry
    return entry


def _is_good(entry: _Entry) -> bool:
    if reads.changed(entry.files):
        return False
    for key, old in entry.used.items():
        try:
            new = _entry(key, old.make)
        except Refusal:
            return False
        if new is not old and not (isinstance(new.value, str) and _same(new.value, old.value)):
            return False
    return True


def _same(text: str, other: object) -> bool:
    return type(text) is type(other) and text == other
