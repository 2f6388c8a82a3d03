"""The names that a page's Python may use without importing them.

Every part of `puzzles` is one. A page in a puzzle's folder also has that puzzle's lessons: in
docs/layouts/, `figures` is `lessons.layouts.figures`.
"""

import math
import re
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from puzzles._moved import former_modules
from puzzles.plugin.mistakes import PACKAGE

_NAME = re.compile(r"(?<![\w.])\w+")


def names(code: str, page: str) -> dict[str, Any]:
    """The globals for some code on a page. Only the modules that it mentions are imported."""
    known = {name: name for name in package_names()} | _own(page)
    found = {"__name__": "__main__", "math": math, "Fraction": Fraction, "Decimal": Decimal}
    if "formula" in mentioned(code):
        found["formula"] = import_module("puzzles.teaching.formula").formula
    for name in sorted(known.keys() & mentioned(code)):
        found[name] = _module("puzzles", known[name])
    return found


def mentioned(code: str) -> set[str]:
    """Every word in some code that could be a global name."""
    return set(_NAME.findall(code))


def key(code: str, page: str) -> str:
    """The code with its short names written out: the same key gives the same result on any page."""
    own = _own(page)
    return _NAME.sub(lambda name: own.get(name[0], name[0]), code)


def package_names() -> set[str]:
    """The names that every page has: `layouts`, `render` and so on."""
    return modules_in("") - {"__main__"}


@cache
def modules_in(folder: str) -> set[str]:
    """The modules in a folder of the package."""
    return {module.name for module in iter_modules([str(PACKAGE / folder)])}


def _own(page: str) -> dict[str, str]:
    puzzle = page.partition("/")[0]
    modules = modules_in(f"lessons/{puzzle}") | former_modules(puzzle)
    return {name: f"lessons.{puzzle}.{name}" for name in modules}


def _module(package: str, name: str) -> ModuleType:
    """A module whose own modules are imported as a page names them."""
    if name.startswith("__") or not find_spec(f"{package}.{name}"):
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    module = import_module(f"{package}.{name}")
    if module.__name__ == "puzzles.lessons":  # it has imported its puzzles already
        for puzzle in module.PUZZLES:
            _module(module.__name__, puzzle.name)
    if hasattr(module, "__path__"):
        vars(module).setdefault("__getattr__", partial(_module, module.__name__))
    return module
