"""Widgets on the 2×2 tree of moves: sharing counters, and setting odds."""

from markupsafe import Markup

from puzzles.lessons.sampling import asks, figures, move_tree
from puzzles.render.assets import shipped
from puzzles.render.widget import widget

_FORKS = shipped("sampling", "forks.css", "rules.js", "forks.js")


def counters() -> Markup:
    """Send counters down the 2×2 tree, sharing them evenly at each fork."""
    many = asks.counters()
    return widget(
        "counters",
        title="Share the counters",
        fallback=figures.blank_tree("In each box, write how many counters reach it."),
        data={
            **move_tree.data(below=84),
            "counters": many,
            "shares": [share for share in range(2, many) if many % share == 0],
        },
        uses=[*_FORKS, *shipped("sampling", "counters.js")],
    )


def odds() -> Markup:
    """Set the odds at each fork of the 2×2 tree, until the layouts' chances are level."""
    return widget(
        "odds",
        title="Tickets, and chances in %",
        fallback=figures.blank_tree(
            "Write a number of tickets on each branch, so that every box gets the same chance."
        ),
        data=move_tree.data(below=84),
        uses=[*_FORKS, *shipped("sampling", "odds.js")],
    )
