"""The count by hand, case by case.

setting   which of the centre cell's sides are walls: a 1 or 0 for top, right, bottom and left
"""

from markupsafe import Markup

from puzzles.layouts.cases import BOTTOM, CENTRE, LEFT, RIGHT, TOP, case_name, cases, finishes
from puzzles.layouts.walls import inner_vertices, wall_sets
from puzzles.lessons.layouts import figures
from puzzles.render.assets import shipped
from puzzles.render.widget import widget


def centre() -> Markup:
    """Set the centre cell's walls and count each vertex's ways, until every case is listed."""
    turns = {case.name: case.turns for case in cases()}
    settings = {
        "".join("01"[side in walls] for side in (TOP, RIGHT, BOTTOM, LEFT)): {
            "name": case_name(walls),
            "turns": turns[case_name(walls)],
            "ways": "".join(str(len(finishes(vertex, walls))) for vertex in inner_vertices(3, 3)),
        }
        for walls in wall_sets(CENTRE)
    }
    return widget(
        "centre",
        title="Your cases",
        fallback=figures.blank_cases(),
        data={"settings": settings},
        uses=shipped("layouts", "counters.css", "centre.js"),
    )
