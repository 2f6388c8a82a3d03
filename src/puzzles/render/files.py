"""The generated files of the kit: the pictures' colours, and the programs."""

from collections.abc import Callable
from functools import partial

from puzzles.render import program, theme


def files() -> dict[str, Callable[[], bytes]]:
    """Each file's address on the site, and the function that makes it."""
    programs = {address: partial(_program, address) for address in program.published()}
    return {"assets/pictures.css": lambda: theme.site_css().encode(), **programs}


def _program(address: str) -> bytes:
    return program.text(address).encode()
