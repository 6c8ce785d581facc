"""Learners' programs, kept in `NAME/programs/`, against the judge and the hunt.

Files named `correct*` must be accepted. `expected.toml` says what becomes of each other one: the
`mistake` that is named and the `cells` of the smallest counter-example, or just the `verdict`.
One that is `slow` runs only under `pytest -m slow`.
"""

import tomllib
from functools import cache
from pathlib import Path

import pytest

from gridjudge import problems
from gridjudge.engine.judge.submission import Submission, Verdict
from gridjudge.engine.judge.suite import judge
from gridjudge.engine.stages import Options, Progress, hunt
from gridjudge.run import Limits, build

FOLDERS = sorted(Path(__file__).parent.glob("*/programs"))
TOOLS = {".cpp": "g++", ".c": "gcc", ".java": "javac", ".js": "node", ".go": "go", ".rs": "rustc"}


def expectations(folder):
    return tomllib.loads((folder / "expected.toml").read_text(encoding="utf-8"))


def parameter(path, *values, slow):
    name = f"{path.parents[1].name}/{path.name}"
    return pytest.param(path, *values, id=name, marks=[pytest.mark.slow] * slow)


CORRECT = [
    parameter(path, slow=path.suffix != ".cpp")
    for folder in FOLDERS
    for path in sorted(folder.glob("correct*"))
]
WRONG = [
    parameter(folder / name, expected, slow=expected.get("slow", False))
    for folder in FOLDERS
    for name, expected in expectations(folder).items()
]


@cache
def suite_of(problem):
    return list(problem.suite())


@pytest.fixture
def submission(path, need):
    if path.suffix in TOOLS:
        need(TOOLS[path.suffix])
    problem, program = problems.load(path.parents[1].name), build(path)
    limits = program.language.allow(Limits(problem.seconds, problem.megabytes))
    return Submission(problem, program, limits)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_mistake_has_a_program_and_every_program_an_expectation(folder):
    expected = expectations(folder)
    programs = {path.name for path in folder.iterdir() if path.is_file()} - {"expected.toml"}
    assert {name for name in programs if not name.startswith("correct")} == set(expected)
    modelled = {mistake.id for mistake in problems.load(folder.parent.name).mistakes}
    assert {each.get("mistake") for each in expected.values()} - {None} == modelled


@pytest.mark.parametrize("path", CORRECT)
def test_a_correct_program_is_accepted(submission):
    assert judge(submission, suite_of(submission.problem)).failure is None


@pytest.mark.slow
@pytest.mark.parametrize(("path", "expected"), WRONG)
def test_the_judge_rejects_a_wrong_program(submission, expected):
    verdict = judge(submission, suite_of(submission.problem)).verdict
    assert verdict is not Verdict.AC
    assert verdict.value == expected.get("verdict", verdict.value)


@pytest.mark.parametrize(("path", "expected"), WRONG)
def test_a_hunt_catches_shrinks_and_names_it(submission, expected):
    problem = submission.problem
    finding = hunt(submission, Options(seconds=30, seed=1, shrink_seconds=20), Progress()).finding
    data = finding.smallest.test.input
    assert problem.violations(data) == []
    named = finding.diagnosis.mistake
    assert (named and named.id) == expected.get("mistake")
    if "cells" in expected:
        assert len(problem.read(data).grid.cells) == expected["cells"]
