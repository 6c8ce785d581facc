"""gridjudge in a test suite: `pytest examples/test_iceberg.py`."""

from pathlib import Path

import gridjudge
from gridjudge import Source

WRONG = Path(__file__).with_name("iceberg.py")
# The same program, but counting the water around a cell on last year's grid.
FIXED = Source(
    WRONG.read_text(encoding="utf-8")
    .replace("    year += 1\n", "    year += 1\n    before = [row[:] for row in sea]\n")
    .replace("sum(sea[r + dr]", "sum(before[r + dr]"),
    "fixed.py",
)


def test_the_wrong_program_is_caught():
    report = gridjudge.hunt("iceberg", WRONG, seed=1, no_hint=True)
    assert report.verdict == "WA"
    assert gridjudge.validate("iceberg", report.counterexample.input) == []


def test_the_fixed_program_is_accepted():
    report = gridjudge.judge("iceberg", FIXED)
    assert report.verdict == "AC", report.counterexample
