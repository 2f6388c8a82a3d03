"""Whole programs for a reader to run, put together from the solver's own source.

A program is a short file in a `programs/` folder that imports what it needs from the package. It is
published with those definitions written out in place of the imports, so it needs only Python.
"""

import ast
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from puzzles.errors import PuzzleError
from puzzles.render.assets import shipped
from puzzles.render.widget import tags

__all__ = ["listing"]

_PACKAGE = Path(__file__).parent.parent


class _Part(NamedTuple):
    """A statement at the top level of a file."""

    file: Path
    node: ast.stmt


def published() -> dict[str, Path]:
    """Every program's file, by its address: `layouts/count_layouts.py`."""
    files = sorted(_PACKAGE.glob("lessons/*/programs/*.py"))
    return {f"{file.parent.parent.name}/{file.name}": file for file in files}


def listing(address: str) -> str:
    """A program as Markdown: buttons to copy and download it, its text, and what it prints."""
    if address not in published():
        raise PuzzleError(f"the programs are {', '.join(published())}; there is no {address!r}")
    code, printed = text(address), StringIO()
    exec(code, {"__name__": "__main__", "print": partial(print, file=printed)})
    buttons = Markup(
        '<p class="gp-take"><button class="md-button" type="button" hidden>Copy the program'
        '</button> <a class="md-button" href="/{}" download>Download {}</a> '
        '<span role="status"></span></p>'
    ).format(address, Path(address).name)
    script = tags(shipped("render", "program.css", "dom.js", "program.js"))
    return (
        "It runs as it stands in Python 3.10 or later, with nothing to install.\n\n"
        f'<div class="gp-program" data-search-exclude="true" markdown="1">\n\n{buttons}\n\n'
        f"```python\n{code}```\n\nIt prints:\n\n```text\n{printed.getvalue()}```\n\n"
        f"</div>\n\n<div>{script}</div>"
    )


def containing(*functions: Callable[..., object]) -> str | None:
    """The address of the shortest program that has all these functions, if any has."""
    wanted = {(_file(getattr(each, "__module__", "")), each.__name__) for each in functions}
    able = [
        address
        for address, file in published().items()
        if wanted <= {(part.file, name) for name, part in _needs(file).items()}
    ]
    return min(able, key=lambda address: len(text(address)), default=None)


@cache
def text(address: str) -> str:
    """A program as it is published: its docstring, its imports, the solver's parts and its own."""
    file = published()[address]
    needs = _needs(file)
    imports: dict[str, list[str]] = {}
    for name, (_, node) in sorted(needs.items()):
        if isinstance(node, ast.ImportFrom):
            imports.setdefault(str(node.module), []).append(name)
    head = "\n".join(f"from {home} import {', '.join(imports[home])}" for home in sorted(imports))
    written = dict.fromkeys([*needs.values(), *_parts(file)[1:]])
    body = [_source(part) for part in written if not isinstance(part.node, ast.ImportFrom)]
    return "\n\n".join(filter(None, [_source(_parts(file)[0]), head, *body])) + "\n"


@cache
def _needs(program: Path) -> dict[str, _Part]:
    """What a program's names stand for, each after those that it uses.

    A name that the program has keeps that meaning inside the solver's parts too. So a program can
    put a plain `count` in place of the one that needs NumPy.
    """
    found: dict[str, _Part] = {}
    seen: set[str] = set()

    def add(name: str, file: Path) -> None:
        if name not in seen and (part := _find(name, program) or _find(name, file)):
            seen.add(name)
            for used in _names(part.node):
                add(used, part.file)
            found[name] = part

    for part in _parts(program):
        for name in _names(part.node):
            add(name, program)
    borrowed = {name: part for name, part in found.items() if part.file != program}
    return borrowed | {n: p for n, p in found.items() if isinstance(p.node, ast.ImportFrom)}


def _find(name: str, file: Path) -> _Part | None:
    """The statement that gives a file this name, following imports within the package."""
    for part in _parts(file):
        match part.node:
            case ast.FunctionDef(name=given) | ast.ClassDef(name=given) if given == name:
                return part
            case ast.Assign(targets=[ast.Name(id=given)]) if given == name:
                return part
            case ast.ImportFrom(module=str(home), names=names) if name in [n.name for n in names]:
                if home.partition(".")[0] in sys.stdlib_module_names:
                    return part
                return _find(name, _file(home))
    return None


def _names(node: ast.AST) -> Iterator[str]:
    return (each.id for each in ast.walk(node) if isinstance(each, ast.Name))


def _source(part: _Part) -> str:
    """A statement as it is written, comments and decorators included."""
    first = min(node.lineno for node in [part.node, *getattr(part.node, "decorator_list", [])])
    return "\n".join(part.file.read_text("utf-8").splitlines()[first - 1 : part.node.end_lineno])


@cache
def _parts(file: Path) -> list[_Part]:
    return [_Part(file, node) for node in ast.parse(file.read_text("utf-8")).body]


def _file(module: str) -> Path:
    path = _PACKAGE.parent.joinpath(*module.split("."))
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
