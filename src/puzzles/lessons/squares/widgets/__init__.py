"""The square-drawing game, the strategy stepper and two discoveries. Their scripts are in web/."""

from puzzles.lessons.squares.widgets.challenge import game, partner
from puzzles.lessons.squares.widgets.comparing import strategies
from puzzles.lessons.squares.widgets.proof import painting

__all__ = [name for name, thing in sorted(globals().items()) if callable(thing)]
