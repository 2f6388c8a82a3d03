"""The record in which a puzzle declares what the kit is to make of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from puzzles.render.svg import Picture
from puzzles.teaching.exercise import Content, Family
from puzzles.teaching.glossary import Glossary

Files = Mapping[str, Callable[[], bytes]]  # each file's address, and the function that makes it
Pages = Sequence[Sequence[tuple[int, int]]]  # each page's bands of grids, as (rows, cols)


@dataclass(frozen=True)
class Board:
    """Where answers are drawn. One of the scripts in `uses` calls `Practice.define(name, …)`."""

    name: str
    uses: tuple[str, ...]
    picture: Callable[[Any], Picture]  # one right drawing of an answer


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A puzzle, as pages and sheets know it. Only the name and the title must be given.

    families   its exercises, in teaching order
    recipes    {edition: {level: a sheet's families}}; a released edition never changes
    rules      for a level, all that its exercises take as known
    glossary   its words, for lessons and sheets, as `teaching.glossary` describes
    grids      {level: its pages of blank grids}, and `border`, whether theirs is drawn already
    board      without one, a drawing is made on paper
    files      its downloads; keep the function quick, and do the work in those that it gives
    """

    name: str
    title: str
    families: tuple[Family, ...] = ()
    recipes: Mapping[int, Mapping[int, tuple[str, ...]]] = field(default_factory=dict)
    rules: Callable[[int], Content] = lambda level: ()
    glossary: Callable[[], Glossary] = dict
    grids: Mapping[int, Pages] = field(default_factory=dict)
    border: bool = True
    board: Board | None = None
    files: Callable[[], Files] = dict
