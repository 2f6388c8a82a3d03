"""Two ways to run the command: in this process, which is quick, and in a real one."""

import os
import shlex
import signal
import subprocess
import sys
from typing import NamedTuple

import pytest

from puzzles.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    digits = sys.get_int_max_str_digits()

    def run(line):
        with pytest.raises(SystemExit) as stopped:
            main(shlex.split(line))
        return Outcome(stopped.value.code, *capsys.readouterr())

    yield run
    sys.set_int_max_str_digits(digits)


@pytest.fixture
def start(tmp_path):
    """Starts a command line as a process, with pipes to all three of its streams."""
    started = []
    # A shell's background job ignores Ctrl+C, and its children would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    def start(line, stdout=subprocess.PIPE, **environment):
        process = subprocess.Popen(
            [sys.executable, "-m", "puzzles", *shlex.split(line)],
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
            env=os.environ | environment,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        with process:
            process.kill()
