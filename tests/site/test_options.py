"""An option's place gives nothing away, over all the lessons."""

import json
import re
from collections import Counter
from html import unescape
from math import sqrt

from .word_counts import lessons


def single_choices(site):
    """Each one's options as they are shown, and its task."""
    for lesson in lessons(site):
        script = (site / "assets/asks" / lesson["address"]).with_suffix(".js").read_text("utf-8")
        for card in json.loads(script.partition("]=")[2].rstrip(";\n"))["cards"].values():
            shown = re.findall(r'<span><input type="radio" name="[^"]*" value="([^"]*)"', card)
            if shown and 'data-ask="choice"' in card:
                task = re.findall(r'<script type="application/json">(.*?)</script>', card)[-1]
                yield list(map(unescape, shown)), json.loads(task)


def test_no_place_is_right_much_more_or_less_often_than_by_chance(site):
    right, chances = Counter(), {}
    for shown, task in single_choices(site):
        assert sorted(shown) == sorted(task["options"])
        for place, option in [*enumerate(shown[:3], 1), ("last", shown[-1])]:
            right[place] += option in task["answer"]
            chances.setdefault(place, []).append(len(task["answer"]) / len(shown))
    assert len(chances[1]) >= 20
    for place, each in chances.items():
        spread = sqrt(sum(p * (1 - p) for p in each))
        assert abs(right[place] - sum(each)) <= 2.5 * spread, right
