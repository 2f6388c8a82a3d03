"""The comic grid's widgets. Python works out the facts; the scripts in web/ show them."""

from puzzles.lessons.layouts.widgets.by_computer import backtrack, gallery
from puzzles.lessons.layouts.widgets.by_hand import centre
from puzzles.lessons.layouts.widgets.columns import matrix
from puzzles.lessons.layouts.widgets.cutting import blade, jam
from puzzles.lessons.layouts.widgets.making import maker, sandbox
from puzzles.lessons.layouts.widgets.question import collection
from puzzles.lessons.layouts.widgets.stock import SANDBOX_SIDE
from puzzles.lessons.layouts.widgets.turns import ticks, tile

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
