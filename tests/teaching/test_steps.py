"""The step that teaches a family is found from the lesson's words, wherever they move."""

import pytest

from puzzles.teaching import steps

ASKS = '<div data-ask="numbers"><p>{}</p></div>'
SECTIONS = {
    "strip": ASKS.format("In a strip, each place has a wall or not: each choice doubles it."),
    "faults": ASKS.format("Every panel must be a rectangle, and no wall stops inside."),
    "summary": "<p>A strip has places for a wall, and each choice doubles the layouts.</p>",
    "turn": '<div class="gp-practice">' + ASKS.format("How many layouts has this strip?"),
}


@pytest.mark.parametrize("order", [list, reversed])
def test_a_family_is_taught_by_the_section_that_asks_about_the_same_things(order):
    html = "".join(f'<h2 id="{id}">Part <em>{id}</em></h2>{SECTIONS[id]}' for id in order(SECTIONS))
    found = steps.taught("layouts/question.md", "q.html", html)
    assert (
        found["layouts.strips.1"] == found["layouts.strips.2"] == ("q.html", "strip", "Part strip")
    )
    assert found["layouts.spot.1"].id == "faults"


def test_a_page_that_no_family_names_or_that_asks_nothing_has_no_steps():
    html = f'<h2 id="a">A</h2>{SECTIONS["strip"]}'
    assert steps.taught("layouts/mine.md", "", html) == steps.taught("mine.md", "", html) == {}
    assert steps.taught("layouts/question.md", "", '<h1 id="a">A</h1><p>Soon.</p>') == {}
