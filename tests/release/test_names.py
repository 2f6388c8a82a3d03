"""A program written against a release finds every module and name where it was.

names.txt has what the releases' pages use beyond tests/reference/promised.txt. No line may be
taken out of any of these lists.
"""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from puzzles.plugin import scope

HERE = Path(__file__).parent
MODULES = (HERE / "modules.txt").read_text().split()
NAMES = (HERE / "names.txt").read_text().split()


@pytest.mark.parametrize("name", NAMES)
def test_a_name_that_a_released_page_uses_is_in_its_module(name):
    module = max((each for each in MODULES if name.startswith(f"{each}.")), key=len)
    found = import_module(f"puzzles.{module}")
    for part in name.removeprefix(f"{module}.").split("."):
        assert hasattr(found, part)
        found = getattr(found, part)


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("lessons.")])
def test_a_page_in_the_puzzles_folder_has_that_name_for_short(name):
    _, puzzle, short = name.split(".", 2)
    assert eval(short, scope.names(short, f"{puzzle}/page.md")) is eval(name, scope.names(name, ""))


@pytest.mark.parametrize("statement", ["import {0}.{1}", "from {0} import {1}"])
def test_every_released_module_imports_in_a_new_program(statement):
    lines = [statement.format(*f"puzzles.{module}".rsplit(".", 1)) for module in MODULES]
    done = subprocess.run([sys.executable, "-c", "\n".join(lines)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("address", (HERE / "scripts.txt").read_text().split())
def test_a_released_script_or_stylesheet_is_still_served(site, address):
    assert (site / address).is_file()
