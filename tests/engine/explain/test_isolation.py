"""Shrinking and explaining a failure on several cases."""

import pytest

import gridjudge
from gridjudge import Source
from gridjudge.api.clues import WHERE, closing_remark, clues
from gridjudge.engine.hunt import shrink

MELTS = "3 3\n0 0 0\n0 5 0\n0 0 0\n"
SPLITS = "3 5\n0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0\n"
WIDE = "4 7\n0 0 0 0 0 0 0\n0 7 6 3 8 9 0\n0 5 6 0 7 8 0\n0 0 0 0 0 0 0\n"
PATIENT = {"multi_case": True, "seconds": 30, "explain_seconds": 600}


@pytest.fixture
def unshrunk(monkeypatch, without_repairs):
    monkeypatch.setattr(shrink, "RUNS", 0)


def test_what_is_left_behind_is_shrunk_to_two_cases_and_named(looping, without_repairs):
    text = f"4\n{WIDE}{MELTS}{WIDE}{WIDE}"
    report = gridjudge.shrink("iceberg", looping("no reset"), text, **PATIENT)
    assert report.counterexample.input == f"2\n{MELTS}{SPLITS}"
    assert report.wrong_case[:2] == (2, False)
    assert "Each case passes by itself" in report.wrong_case.text.en
    assert "when case 2 follows case 1. Something may be carried" in report.wrong_case.text.en
    assert (report.mistake, report.situations, closing_remark(report)) == (None, (), None)


def test_the_missing_reset_is_found(looping, small_budgets, short_suites):
    report = gridjudge.shrink("iceberg", looping("no reset"), f"2\n{MELTS}{SPLITS}", **PATIENT)
    assert "+    seen = set()" in report.fix.diff
    assert report.to_json()["fix"]["resets"] == ["seen"]
    [where] = (clue.text for clue in clues(report) if clue.label == WHERE)
    assert where.en.startswith("Resetting `seen` at line 20 makes all ")
    assert where.ko.startswith("20번째 줄에서 `seen`의 값을 초기화하면 테스트 ")


def test_a_program_that_leaves_its_loop_is_told_at_which_case(looping, unshrunk):
    text = f"4\n{SPLITS}{MELTS}{SPLITS}{SPLITS}"
    said = gridjudge.shrink("iceberg", looping("exits"), text, **PATIENT).wrong_case.text.en
    assert "case 3 follows cases 1 to 2. The program ends without printing `#3`" in said


@pytest.mark.slow
def test_times_that_add_up_are_not_called_a_leftover(looping, unshrunk):
    busy = "    import time\n    while time.process_time() < 0.4 * case:\n        pass\n"
    program = Source(looping().text + busy, "main.py")
    text, options = "3\n" + MELTS * 3, PATIENT | {"time_limit": 1, "explain_seconds": 60}
    said = gridjudge.shrink("iceberg", program, text, **options).wrong_case.text.en
    assert "their times may simply add up" in said


def test_a_wrong_label_is_not_called_a_leftover(looping, unshrunk):
    program = Source(looping().text.replace("#{case}", "#1"), "main.py")
    report = gridjudge.shrink("iceberg", program, f"2\n{MELTS}{SPLITS}", **PATIENT)
    assert "only the labels or the white space differ" in report.wrong_case.text.en


def test_a_case_that_fails_alone_is_explained_as_in_a_hunt_of_one(
    looping, without_repairs, small_budgets
):
    report = gridjudge.hunt("iceberg", looping("melts in place", "line break"), seed=1, **PATIENT)
    assert report.counterexample.input.startswith("1\n")
    assert report.wrong_case[:2] == (1, True)
    assert report.mistake.id == "melt-in-place"
    assert (report.grids, report.divergence.line) == ("differ", 31)


def test_an_answer_without_its_label_counts_as_wrong(looping, unshrunk):
    text = f"2\n{SPLITS}{MELTS}"
    report = gridjudge.shrink("iceberg", looping("a label forgotten"), text, **PATIENT)
    assert report.wrong_case[:2] == (2, True)
    assert "the labels are not" in report.failure.remark.en
    assert report.first_wrong_step is None
    [best, *_] = report.situations
    assert (best.failed_with, best.failed_without) == (best.with_, 0)


def test_a_label_is_not_taken_for_a_debugging_print(looping, unshrunk):
    program = looping("debugs", "line break", "no reset")
    report = gridjudge.shrink("iceberg", program, f"2\n{MELTS}{SPLITS}", **PATIENT)
    assert report.debugging_lines == (32,)
    assert report.wrong_case[:2] == (2, False)
