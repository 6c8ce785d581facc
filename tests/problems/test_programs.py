"""Whole programs against the judge and the hunt: each problem's solutions, and its wrong.toml."""

from functools import cache
from pathlib import Path

import pytest

import gridjudge
from benchmarks.mutants import mutants
from gridjudge import problems
from gridjudge.engine.explain import mistakes
from gridjudge.engine.hunt import shrink
from gridjudge.engine.judge.submission import Submission, limits_for
from gridjudge.engine.judge.suite import run_suite
from gridjudge.engine.stages import Hunt, Options
from gridjudge.run import Limits, Runner, build
from tests.problems.folders import (
    FOLDERS,
    correct_programs,
    independent_names,
    solution,
    table,
    wrong_programs,
)

TOOLS = {".cpp": "g++", ".c": "gcc", ".java": "javac", ".js": "node", ".go": "go", ".rs": "rustc"}


CORRECT = [
    pytest.param(
        name,
        source,
        id=f"{name}/{source.name}",
        marks=[pytest.mark.slow] * (source.name != "solution.cpp"),
    )
    for name in problems.names()
    for source in correct_programs(name)
]
WRONG = [each for name in problems.names() for each in wrong_programs(name)]


@cache
def suite_of(name):
    return list(problems.load(name).suite())


def shrink_briefly(trials, failure, _seconds, listener, whole=shrink.shrink):
    return whole(trials, failure, 1, listener)


@pytest.fixture
def enter(need):
    def submission(name, source):
        if tool := TOOLS.get(Path(source.name).suffix):
            need(tool)
        problem, program = problems.load(name), build(source)
        return Submission(problem, program, limits_for(problem, program.language, None, None))

    return submission


@pytest.mark.parametrize("name", problems.names())
def test_every_mistake_has_a_program_and_every_program_an_entry(name):
    wrong = list(wrong_programs(name))
    files = {file for file in independent_names(name) if not file.startswith("correct")}
    assert {each.name for each in wrong if not each.edits} == files
    assert len({each.source.text for each in wrong}) == len(wrong)
    modelled = {mistake.id for mistake in problems.load(name).mistakes}
    assert {each.mistake for each in wrong} - {None} == modelled


@pytest.mark.parametrize(
    "path", sorted(FOLDERS.glob("*/equivalent.toml")), ids=lambda p: p.parts[-2]
)
def test_each_equivalent_is_a_mutant_of_todays_solution(path):
    name = path.parent.name
    assert set(table(name, path.name)) <= {m.name for m in mutants(solution(name, "cpp").text)}


@pytest.mark.parametrize(("name", "source"), CORRECT)
def test_a_correct_program_passes_the_suite(enter, name, source):
    submission = enter(name, source)
    tests = list(filter(submission.should_run, suite_of(name)))
    # Its answers are on trial, and not the speed of this machine, so it may run warm.
    with Runner(submission.program) as runner:
        limits = Limits(60, submission.limits.megabytes)
        outcomes = runner.run(list(map(submission.request_for, tests)), limits)
    results = map(submission.assess, tests, outcomes)
    assert [result.test.name for result in results if result.failed] == []
    assert len(outcomes) == len(tests)


@pytest.mark.slow
@pytest.mark.parametrize("wrong", WRONG, ids=str)
def test_the_suite_rejects_a_wrong_program(enter, wrong):
    failure = run_suite(enter(wrong.problem, wrong.source), suite_of(wrong.problem)).failure
    assert failure.verdict == wrong.verdict != "AC"


@pytest.mark.slow
@pytest.mark.parametrize("wrong", [each for each in WRONG if each.mistake], ids=str)
def test_a_hunt_catches_shrinks_and_names_a_known_mistake(enter, wrong, monkeypatch):
    submission = enter(wrong.problem, wrong.source)
    problem = submission.problem
    monkeypatch.setattr(mistakes, "SECONDS", 120)  # A busy machine would reach the backstop.
    monkeypatch.setattr(mistakes, "BROAD_PROBES", 300)
    # Only a known minimum needs much shrinking. Of the rest we ask that the input stays valid.
    if not wrong.cells:
        monkeypatch.setattr(shrink, "shrink", shrink_briefly)
    hunt = Hunt(submission, Options(300, seed=1, silence=False)).search()
    data = hunt.failure.test.input
    assert gridjudge.validate(problem.name, data) == []
    with hunt.trials as trials:
        mistake = mistakes.name_mistake(trials, problem.simulation, hunt.failure)
    assert (mistake and mistake.id) == wrong.mistake
    if wrong.cells:
        assert len(problem.read(data).grid.cells) == wrong.cells
