"""The widgets on random layouts: their data, and the figures that stand in for them."""

from puzzles.lessons.sampling.widgets.samplers import ROOM_SIDE, lab, room
from puzzles.lessons.sampling.widgets.trees import counters, odds

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
