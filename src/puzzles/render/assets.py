"""The package's scripts and styles. A `web/` folder is published under its parent's name.

Folders inside it are left out of the address, so a file may move among them.
"""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def shipped(parent: str, *files: str) -> tuple[str, ...]:
    """The addresses of files in a `web/` folder: `shipped("layouts", "rules.js")`."""
    return tuple(f"/assets/puzzles/{parent}/{file}" for file in files)


def published() -> dict[str, Path]:
    """Every such file, by its address."""
    return {
        shipped(web.parent.name, path.name)[0]: path
        for web in sorted(_PACKAGE.glob("**/web"))
        for path in sorted(web.rglob("*"))
        if path.suffix in (".js", ".css")
    }
