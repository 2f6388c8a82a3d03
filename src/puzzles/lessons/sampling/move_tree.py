"""The 2×2 tree of moves, growing downwards, so that its ends stand in a row over their bars.

Python places every node. The widgets' scripts draw their counters and bars at these places.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from puzzles.lessons.layouts.pictures import draw_panels
from puzzles.render import svg
from puzzles.render.svg import Picture
from puzzles.sampling import tree
from puzzles.sampling.coin_flip import panels_after

NODE = 28  # the side of a thumbnail
_LEVEL, _STEM = 60, 8


@dataclass(frozen=True)
class Place:
    """A node, the middle of its thumbnail, and the places that its branches lead to."""

    node: tree.Node
    x: float
    y: float
    branches: tuple["Place", ...]

    def all(self) -> Iterator["Place"]:
        """This place and every one below it. The ends come from left to right."""
        yield self
        for branch in self.branches:
            yield from branch.all()


@cache
def top() -> Place:
    """The root. All the ends are on the lowest level, however short their paths."""
    root = tree.root(2, 2)
    ends = list(root.leaves())
    deepest = max(len(end.steps) for end in ends)

    def place(node: tree.Node) -> Place:
        below = tuple(map(place, node.branches))
        if below:
            x, steps = (below[0].x + below[-1].x) / 2, len(node.steps)
        else:
            x, steps = (ends.index(node) + 0.5) * svg.PHONE / len(ends), deepest
        return Place(node, x, (steps - 1) * _LEVEL + NODE / 2, below)

    return place(root)


def ends() -> list[Place]:
    """The finished layouts, from left to right."""
    return [place for place in top().all() if not place.branches]


def draw(below: float = 0, grey: bool = False) -> Picture:
    """The tree with no number on it, and some room below. Grey panels survive a school printer."""
    lines: list[svg.Segment] = []
    shapes, paths = "", []
    for place in top().all():
        fork = place.y + NODE / 2 + _STEM
        if place.branches:
            lines.append((place.x, place.y, place.x, fork))
            lines.append((place.branches[0].x, fork, place.branches[-1].x, fork))
            lines += [(branch.x, fork, branch.x, branch.y) for branch in place.branches]
        else:
            paths.append(", ".join(step.move for step in place.node.steps[1:]))
        panels = panels_after(place.node.steps)
        thumbnail = draw_panels(2, 2, panels, NODE / 2, ["shade"] * len(panels) if grey else None)
        shapes += thumbnail.at(place.x - NODE / 2, place.y - NODE / 2)
    words = f"A tree of moves on 2 by 2. Its paths, from left to right: {'; '.join(paths)}."
    body = svg.lines(lines, "muted-line", 1.5) + shapes
    return Picture(svg.PHONE, ends()[0].y + NODE / 2 + below, body, words)


def labelled(label: Callable[[Place], object], grey: bool = False) -> Picture:
    """The tree with a label under each end. An empty one leaves a box to write in."""
    bare = draw(30, grey)
    labels = [label(end) for end in ends()]
    y = bare.height - 12
    body = "".join(
        svg.boxes([(end.x - NODE / 2, y - 12, NODE, 24)], "grid-line", 1)
        if words == ""
        else svg.text(end.x, y, words, bold=True)
        for end, words in zip(ends(), labels, strict=True)
    )
    said = ", ".join(str(words) or "an empty box" for words in labels)
    return bare.adding(body, f"Under them: {said}.")


def data(below: float) -> Mapping[str, object]:
    """The tree as forks.js reads it. The forks are numbered level by level."""
    places = sorted(top().all(), key=lambda place: (place.y, place.x))
    picture = draw(below)
    return {
        "picture": {
            name: getattr(picture, name) for name in ("width", "height", "body", "description")
        },
        "side": NODE,
        "nodes": [
            {
                "x": place.x,
                "y": place.y,
                "moves": [step.move for step in place.node.steps[1:]],
                "completions": place.node.completions,
                "branches": [places.index(branch) for branch in place.branches],
            }
            for place in places
        ],
    }
