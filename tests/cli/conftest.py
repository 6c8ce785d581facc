import io
import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from gridjudge.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """`cli("solve", "2573", stdin=b"...")` runs a command in this process."""

    def run(*words, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            code = main([str(word) for word in words])
        except SystemExit as exit_:
            code = exit_.code
        return Ran(code, *capsys.readouterr())

    return run


@pytest.fixture
def save(tmp_path):
    """`save("a/b.py", text)` writes a file in the test's folder."""

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def programs():
    """`programs("ramps")` is the folder of that problem's learner programs."""
    return lambda name: Path(__file__).parents[1] / "problems" / name / "programs"
