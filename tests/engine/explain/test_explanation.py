"""The whole explanation, as `hunt` and `shrink` give it."""

import threading
import time
from itertools import pairwise
from pathlib import Path

import pytest

import gridjudge
from gridjudge import Source
from gridjudge.api.clues import closing_remark, clues
from gridjudge.engine.explain import explanation
from gridjudge.engine.explain.mistakes import name_mistake
from gridjudge.engine.hunt import shrink
from gridjudge.engine.stages import Hunt, Options
from gridjudge.run.cancellation import raise_if_cancelled

EXAMPLE = Path(__file__).parents[3] / "examples" / "iceberg.py"
PATIENT = {"seed": 1, "seconds": 600, "explain_seconds": 600}


@pytest.fixture
def endless_search(monkeypatch):
    """The search for a repair finds nothing, and never ends."""

    def search(*_):
        while True:
            time.sleep(0.01)
            raise_if_cancelled()

    monkeypatch.setattr(explanation, "find_repairs", search)


@pytest.mark.parametrize(
    ("name", "ending", "seen"),
    [
        ("ramps", "print(int(answer) + (sum(numbers) % 3 == 0))", "always one too high"),
        ("iceberg", "print(answer if numbers[0] == numbers[1] else sum(numbers))", "when N ≠ M"),
        ("ramps", "print(-sum(numbers) if numbers[1] == 1 else answer)", "only when L = 1"),
    ],
)
def test_an_unknown_cause_is_not_named_but_described(solved, without_repairs, name, ending, seen):
    report = gridjudge.hunt(name, solved(name, ending), **PATIENT)
    assert report.mistake is None
    assert any(seen in clue.text.en for clue in clues(report))


def test_a_failure_on_the_largest_inputs_alone_is_said_to_be_one(
    solved, without_repairs, monkeypatch
):
    monkeypatch.setattr(shrink, "RUNS", 1)
    source = solved("ramps", "print(-1 if numbers[0] == 100 else answer)")
    large = gridjudge.generate("ramps", seed=1, size=(100, 100))
    report = gridjudge.shrink("ramps", source, large, explain_seconds=600)
    assert "only on large inputs" in report.observations[0].en
    assert closing_remark(report).en == "The cause is unknown."


def test_a_model_that_fits_only_most_inputs_is_not_named(enter):
    def named(unless):
        submission = enter("iceberg", f"print(int(answer) + (answer != '0' and not {unless}))")
        hunt = Hunt(submission, Options(seconds=600)).search()
        with hunt.trials as trials:
            return name_mistake(trials, submission.problem.simulation, hunt.failure)

    assert named("False").id == "year-off-by-one"
    assert named("numbers[0] == 7") is None


def test_the_counter_example_comes_first_and_clues_are_only_added(without_repairs):
    seen = []
    report = gridjudge.hunt("iceberg", EXAMPLE, on_report=seen.append, **PATIENT)
    assert (seen[0].counterexample, seen[0].mistake) == (report.counterexample, None)
    told = [list(clues(each)) for each in (*seen, report)]
    assert all(set(earlier) <= set(later) for earlier, later in pairwise(told))
    line = report.to_json()
    assert (line["mistake"]["id"], line["grids"]) == ("melt-in-place", "differ")
    assert line["divergence"] == {"step": 1, "cells": [[3, 1]], "line": 38}


def test_a_crash_that_is_explained_is_not_called_unknown(without_repairs, small_budgets):
    report = gridjudge.hunt("ramps", Source("print([][0])", "a.py"), **PATIENT)
    assert report.crash.line == 1
    assert closing_remark(report) is None


def test_explaining_ends_when_its_time_is_up(endless_search, small_budgets):
    report = gridjudge.hunt("ramps", Source("print(-1)", "a.py"), seed=1, explain_seconds=0.3)
    assert (report.verdict, report.interrupted, report.fix) == ("WA", False, None)
    assert "ran out" in closing_remark(report).en


def test_cancelling_keeps_what_there_is(endless_search, small_budgets):
    cancel = threading.Event()
    report = gridjudge.hunt(
        "iceberg",
        EXAMPLE,
        on_report=lambda so_far: so_far.mistake and cancel.set(),
        cancel=cancel,
        **PATIENT,
    )
    assert (report.verdict, report.interrupted, report.mistake.id) == ("WA", True, "melt-in-place")
    assert closing_remark(report) is None


def test_a_program_that_passes_is_told_of_a_stray_access(need):
    need("g++")
    text = """#include <cstdio>
int n, length, h[100][100];
int main() {
    scanf("%d %d", &n, &length);
    for (int i = 0; i < n * n; i++) scanf("%d", &h[i / n][i % n]);
    printf("%d\\n", 2 * n + h[1][n - 3] * 0 + (h[1][n - 3] > 99));
}"""
    report = gridjudge.shrink(
        "ramps", Source(text, "a.cpp"), "2 1\n1 1\n1 1\n", explain_seconds=600
    )
    assert report.verdict == "AC"
    [warning] = report.to_json()["warnings"]
    assert (warning["line"], warning["message"][:16]) == (6, "Index -1 is used")
