"""The pool: variants of every exercise, exported for the browser. web/answering/pool.js reads it.

There is one script for each family at each level, so a page loads only what it shows. Links and
hand-ins name variants by number, so a released family's `variants` must never change.
"""

import json
import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from puzzles.chance import Chance
from puzzles.render import html
from puzzles.render.assets import shipped
from puzzles.render.widget import script_json
from puzzles.teaching import bank, blocks, glossary, practice, printed
from puzzles.teaching.answers import Proof
from puzzles.teaching.exercise import LEVELS, Exercise

VARIANTS = 40
FIRST_SEED = 2  # of every family's variant 1
SCRIPTS = shipped("teaching", "links.js", "pool.js")

_SEEDS = (FIRST_SEED, *range(101, 100 + VARIANTS))
_PICTURE = re.compile(r"<svg [^<]*(?:<(?!/svg>)[^<]*)*</svg>")


def families(puzzle: str) -> dict[str, str]:
    """The title of each family at each of its levels, by a name such as `layouts.strips.1`."""
    return {
        f"{puzzle}.{family.name}.{level}": family.title
        for level in LEVELS
        for family in bank.families(puzzle)
        if level in family.levels
    }


def variants(family: str) -> list[Exercise]:
    """A family's VARIANTS exercises. Neighbours have different answers, as do the last and first.

    A question comes again only when every other that could stand there has come as often.
    """
    made = [bank.by_id(f"{family}.{seed}") for seed in _SEEDS]
    asked = [(each.answer, each.prompt, each.figure, each.grids) for each in made]
    stock = [each for place, each in enumerate(made) if asked.index(asked[place]) == place]
    # Proofs have no answer to copy, so any two different ones may be neighbours.
    keys = [each.seed if isinstance(each.answer, Proof) else each.answer for each in stock]
    return [stock[place] for place in _order([keys.index(key) for key in keys], Chance(family))]


def _order(answers: list[int], chance: Chance) -> list[int]:
    """VARIANTS places in a list of answers, starting with 0."""
    order, used = [0], Counter([0])
    while len(order) < VARIANTS:
        beside = {answers[order[-1]], answers[0] if len(order) == VARIANTS - 1 else None}
        near = answers[order[-2:][0]]
        waiting = Counter(answer for place, answer in enumerate(answers) if not used[place])
        costs = [
            (answer in beside, used[place], answer == near, -waiting[answer])
            for place, answer in enumerate(answers)
        ]
        least = min(costs)
        order.append(chance.choice([place for place, cost in enumerate(costs) if cost == least]))
        used[order[-1]] += 1
    return order


def catalogue() -> Markup:
    """What a page must know before it loads any family, as JSON: the `Catalogue` of links.js."""
    puzzles = [bank.named(name) for name in bank.puzzles()]
    return script_json(
        {
            "puzzles": {each.name: each.title for each in puzzles},
            "families": {k: v for each in puzzles for k, v in families(each.name).items()},
            "levels": LEVELS,
            "sheets": {
                f"{each.name}.{level}": [f"{each.name}.{family}.{level}" for family in recipe]
                for each in puzzles
                if each.recipes
                for level, recipe in each.recipes[max(each.recipes)].items()
            },
        }
    )


def files() -> dict[str, Callable[[], bytes]]:
    """Each script's address on the site, and the function that makes it."""
    made: dict[str, Callable[[], bytes]] = {}
    for puzzle in bank.puzzles():
        made |= {family: partial(_family, family) for family in families(puzzle)}
        for level in sorted({level for each in bank.families(puzzle) for level in each.levels}):
            made[f"{puzzle}.{level}"] = partial(_rules, puzzle, level)
            made[f"{puzzle}.{level}.menu"] = partial(_menu, puzzle, level)
    return {f"teachers/pool/{name}.js": make for name, make in made.items()}


def _family(family: str) -> bytes:
    dealt = variants(family)
    different = {each.seed: each for each in dealt}
    order = [list(different).index(each.seed) for each in dealt]
    return _script(family, exercises=[_variant(each) for each in different.values()], order=order)


def _variant(exercise: Exercise) -> dict[str, object]:
    return {
        "id": exercise.id,
        "title": exercise.title,
        "card": practice.card(exercise),
        "uses": practice.uses([exercise]),
        "question": printed.question(exercise),
        "brief": blocks.block(printed.brief(exercise.answer)),
        "worked": printed.worked(exercise),
        "mistakes": [
            {"given": blocks.plain(str(each.given)), "reveals": blocks.plain(each.reveals)}
            for each in exercise.mistakes
            if not isinstance(each.given, str)
        ],
    }


def _rules(puzzle: str, level: int) -> bytes:
    return _script(
        f"{puzzle}.{level}",
        fold=practice.rules(puzzle, level),
        printed=printed.curled(blocks.content(bank.rules(puzzle, level), "The rules")),
        glossary=[
            {"pattern": glossary.pattern(label), "card": html.card(picture, label)}
            for label, picture in glossary.for_sheets(bank.named(puzzle).glossary()).items()
        ],
    )


def _menu(puzzle: str, level: int) -> bytes:
    """A look at variant 1 of each family, for a teacher to choose by."""
    previews = {}
    for family in families(puzzle):
        if family.endswith(f".{level}"):
            first = bank.by_id(f"{family}.{FIRST_SEED}")
            shown = blocks.content((*first.prompt, *first.figure), first.title)
            previews[family] = (
                f'<div>{shown}<details class="gp-help"><summary>Answer</summary>'
                f"<div>{printed.worked(first)}</div></details></div>"
            )
    return _script(f"{puzzle}.{level}.menu", **previews)


def _script(name: str, **data: object) -> bytes:
    """A call of `Pool.define`. Most pictures come many times, so each is written once."""
    pictures: dict[str, int] = {}
    text = json.dumps(data, separators=(",", ":"))
    text = _PICTURE.sub(lambda svg: f"<svg {pictures.setdefault(svg[0], len(pictures))}>", text)
    listed = ",".join(f'"{picture}"' for picture in pictures)
    return f"Pool.define({json.dumps(name)},[{listed}],{text});\n".encode()
