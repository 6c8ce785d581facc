"""What releases have promised, seen only from outside. Add to these tests; never change one.

A later release may add keys, flags and arguments, so the tests ask for those that must be there.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(tmp_path):
    """`command("solve", "2573", stdin="...")` runs gridjudge in the test's folder."""

    def run(*words, stdin=""):
        done = subprocess.run(
            [sys.executable, "-m", "gridjudge", *map(str, words)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
        )
        assert "Traceback" not in done.stderr
        return Ran(done.returncode, done.stdout, done.stderr)

    return run


@pytest.fixture(autouse=True)
def files(tmp_path):
    """A right and a wrong program for the iceberg, two broken ones, and an input."""
    programs = Path(__file__).parents[1] / "problems" / "iceberg" / "programs"
    (tmp_path / "right.py").write_bytes((programs / "correct.py").read_bytes())
    (tmp_path / "wrong.py").write_bytes((programs / "melt-in-place.py").read_bytes())
    (tmp_path / "crashes.py").write_text("input()\n[][0]\n")
    (tmp_path / "broken.py").write_text("def f(:\n")
    (tmp_path / "ice.txt").write_text("3 5\n0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0\n")
