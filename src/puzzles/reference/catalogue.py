"""The catalogue of figures: whatever is public in a puzzle's `figures`, `paper` or `widgets`.

Each example is the first fence that calls the figure in a lesson, printed for the build to run.
The build remembers what a fence printed, so the figure is drawn once for both pages.
"""

import inspect
import re
import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module

from markupsafe import Markup

from puzzles import _site
from puzzles.errors import PuzzleError
from puzzles.reference import source

_Function = Callable[..., object]
_CALL = re.compile(r'exec="1"\n *print\((?:\w+\.)*((?:figures|widgets)\.\w+)(\(.*)\n *```')
_SHELVES = {
    "paper": "Figures for the board, from the lesson plans.",
    "widgets": "Widgets, to be seen at work in the lessons.",
}


def figure_catalogue() -> str:
    """Each figure's Markdown above its result, folded by the module that defines it."""
    _calls.cache_clear()  # under `mkdocs serve`, a lesson may have been edited
    return "\n\n".join(
        part
        for puzzle in source.children("puzzles")
        if "figures" in source.children(f"puzzles.{source.home(puzzle)}")
        for part in _section(puzzle)
    )


def _section(puzzle: str) -> Iterator[str]:
    yield f"## `{puzzle}`"
    yield source.paragraphs(source.summary(import_module(f"puzzles.{puzzle}")))
    home = source.home(puzzle)
    by_module: dict[str, dict[str, _Function]] = {}
    for name, figure in _functions(f"{home}.figures").items():
        by_module.setdefault(figure.__module__, {})[name] = figure
    for module, figures in sorted(by_module.items()):
        yield _folded(source.summary(sys.modules[module]) or module, f"{home}.figures", figures)
    for part, title in _SHELVES.items():
        if part in source.children(f"puzzles.{home}") and (found := _functions(f"{home}.{part}")):
            yield _folded(title, f"{home}.{part}", found)


@cache
def _calls() -> dict[str, str]:
    """For each figure or widget that a lesson calls in a one-line fence, the first such line."""
    found: dict[str, str] = {}
    for page in sorted(_site.lessons().glob("docs/*/*.md")):
        if page.parent.name in source.children("puzzles"):
            for name, arguments in _CALL.findall(page.read_text("utf-8-sig")):
                path = f"{source.home(page.parent.name)}.{name}"
                found.setdefault(path, f"print({path}{arguments}")
    return found


def _functions(module: str) -> dict[str, _Function]:
    things = source.public(import_module(f"puzzles.{module}"))
    return {name: it for name, it in things.items() if callable(it) and not isinstance(it, type)}


def _folded(title: str, module: str, functions: dict[str, _Function]) -> str:
    label = Markup("{} <small>{}</small>").format(source.words(title), ", ".join(functions))
    opening = f'<details class="gp-shelf" markdown="1"><summary markdown="0">{label}</summary>'
    entries = (_entry(module, name, function) for name, function in functions.items())
    return "\n\n".join([opening, *entries, "</details>"])


def _entry(module: str, name: str, function: _Function) -> str:
    node = source.definition(function)
    code = _calls().get(f"{module}.{name}") or _bare_call(f"{module}.{name}", function)
    fence = f'```python exec="1"\n{code}\n```'
    about = Markup(
        '<div class="gp-entry" id="{}.{}"><p><code><b>{}</b>{}</code></p><p>{}</p>'
        '<pre class="gp-typed">{}</pre></div>'
    ).format(
        module.removeprefix("lessons."),
        name,
        name,
        source.words(source.signature(node).rpartition(" → ")[0] if node else ""),
        source.words(source.summary(function)),
        source.verbatim(fence).replace("\n", Markup("<br>")).replace(".", Markup(".<wbr>")),
    )
    return about if module.endswith(".widgets") else f"{about}\n\n{fence}"


def _bare_call(path: str, function: _Function) -> str:
    try:
        inspect.signature(function).bind()
    except TypeError:
        raise PuzzleError(
            f"the catalogue cannot call {path}: give each argument a default, or, "
            "if it is not a figure, start its name with _"
        ) from None
    return f"print({path}())"
