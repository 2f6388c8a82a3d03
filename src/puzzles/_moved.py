"""Where the modules and scripts of earlier releases are now. Their old names go on working."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_EACH = "exercises figures paper pictures practice widgets"
_PARTS = {"layouts": f"{_EACH} comic files", "sampling": _EACH, "squares": f"{_EACH} lanes"}

MODULES = {
    f"puzzles.{puzzle}.{part}": f"puzzles.lessons.{puzzle}.{part}"
    for puzzle, parts in _PARTS.items()
    for part in parts.split()
} | {"puzzles.sampling.practice": "puzzles.lessons.layouts.practice"}

# Modules of `lessons` that were shared out by topic, and the modules that now hold their names.
REGROUPED = {
    "layouts.asks_counting": "asks.by_hand asks.by_computer",
    "layouts.asks_proofs": "asks.vertex_rule asks.converse",
    "layouts.counters": "widgets.by_hand widgets.by_computer",
    "layouts.further": "",  # a package
    "layouts.further.choices": "asks.choices",
    "layouts.further.columns": "asks.columns",
    "layouts.further.cuts": "asks.cutting",
    "layouts.further.play": "widgets.turns widgets.cutting",
    "layouts.further.turns": "asks.turns",
    "layouts.making": "widgets.making asks.keeping figures.keeping",
    "sampling.asks_walls": "asks.redrawing asks.rounds",
    "sampling.forks": "asks.flips move_tree",
    "sampling.paths": "asks.measuring asks.numbering asks.weighting",
}

# What a widget or a board of somebody's own may name among its scripts.
_SHARED = {
    ("assets/widgets", "render"): "board.js colouring.js dom.js frame.js saved.js spots.js svg.js "
    "widget.js widget.css",
    ("assets/practice", "teaching"): "fields.js practice.js typed.js practice.css",
    ("layouts", "layouts"): "answer.js editor.js pictures.js rules.js widgets.css",
    ("sampling", "sampling"): "rules.js widgets.css",
    ("squares", "squares"): "answer.js hints.js pictures.js rules.js game.css",
}
RENAMED = {
    f"/assets/puzzles/teaching/{old}.js": f"/assets/puzzles/teaching/{new}.js"
    for old, new in [
        ("door", "sign-in"),
        ("handing", "submission"),
        ("leaves", "pagination"),
        ("outlets", "giving-out"),
        ("piles", "filing"),
        ("results-over", "results-views"),
    ]
}
ADDRESSES = RENAMED | {
    f"/{old}/{file}": f"/assets/puzzles/{new}/{file}"
    for (old, new), files in _SHARED.items()
    for file in files.split()
}

_SPLIT = {
    ("layouts", "by-hand"): "converse tempting vertex-rule",
    ("layouts", "straight-cuts"): "counting-cuts",
    ("layouts", "symmetry"): "burnside",
    ("layouts", "transfer-matrix"): "any-grid recurrence",
    ("sampling", "is-it-fair"): "measuring",
    ("sampling", "making-it-fair"): "numbering settling without-counting",
    ("squares", "challenge"): "ink strategies",
    ("squares", "proof"): "construction rectangles",
}
# A copy of an earlier release lacks these lessons. A link to one leads to the page it grew from.
LESSONS = {
    f"{puzzle}/{new}.md": f"{puzzle}/{old}.md"
    for (puzzle, old), lessons in _SPLIT.items()
    for new in lessons.split()
}


class _Aliases(MetaPathFinder, Loader):
    """Imports a moved module, or anything inside it, as the very module that it now is."""

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        old = ".".join(name.split(".")[:3])
        if old not in MODULES:
            return None
        return ModuleSpec(name, self, loader_state=MODULES[old] + name.removeprefix(old))

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


class _Regrouped(MetaPathFinder, Loader):
    """Imports a module that was shared out, by gathering its names again."""

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        package, old = name.partition(".lessons.")[::2]
        if package != "puzzles" or old not in REGROUPED:
            return None
        puzzle = old.partition(".")[0]
        homes = [f"puzzles.lessons.{puzzle}.{home}" for home in REGROUPED[old].split()]
        return ModuleSpec(name, self, loader_state=homes, is_package=not homes)

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        for home in module.__spec__.loader_state:
            names = vars(import_module(home))
            vars(module).update({name: names[name] for name in names if not name.startswith("_")})


def former_modules(puzzle: str) -> set[str]:
    """The short names that a puzzle's pages keep, though no file has them now."""
    return {old.split(".")[1] for old in REGROUPED if old.startswith(f"{puzzle}.")}


def install() -> None:
    """Make the old module paths import."""
    sys.meta_path[:0] = _Aliases(), _Regrouped()
