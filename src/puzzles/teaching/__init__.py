"""Exercises, and the pages and worksheets that are made from them. Knows no puzzle."""

__all__ = [
    "answers",
    "asking",
    "bank",
    "classroom",
    "codes",
    "exercise",
    "formula",
    "phrases",
    "practice",
    "puzzle",
    "worksheets",
]
