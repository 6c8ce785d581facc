"""The search for a repair, from a wrong program to a source that the judge accepts."""

import time
from pathlib import Path
from threading import Event

import pytest

import gridjudge
from gridjudge import Source, problems
from gridjudge.api.clues import closing_remark, clues
from gridjudge.engine.explain.explanation import Explainer
from gridjudge.engine.explain.repair import search, verification
from gridjudge.engine.judge.submission import Submission
from gridjudge.engine.stages import Hunt, Options
from gridjudge.folders import cache_folder
from gridjudge.run import Limits, build
from gridjudge.run.cancellation import wait_until

PROGRAMS = Path(__file__).parents[2] / "problems"


@pytest.fixture(autouse=True)
def short_verification(monkeypatch, small_budgets):
    monkeypatch.setattr(search, "MAX_OTHERS", 0)
    monkeypatch.setattr(verification, "FRESH_INPUTS", 300)


def spoiled(path, *edits):
    text = (PROGRAMS / path).read_text(encoding="utf-8")
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    return Source(text, Path(path).name)


def repair_of(name, source, seconds=20):
    submission = Submission(problems.load(name), build(source), Limits(seconds, 512))
    failure, found = Hunt(submission, Options(600)).search().failure, []
    search.find_repairs(submission, failure, 1, found.append)
    return found[-1] if found else None


@pytest.mark.parametrize(
    ("path", "edits", "lines"),
    [
        ("ramps/programs/correct.py", [("j >= n", "j > n")], (14,)),
        ("ramps/programs/correct.cpp", [("rise > 1 || rise < -1", "rise > 2 || rise < -1")], (10,)),
        pytest.param(
            "ramps/programs/correct.c", [("flat >= l)", "flat > l)")], (10,), marks=pytest.mark.slow
        ),
        pytest.param(
            "iceberg/programs/correct.java",
            [("int year = 0;", "int year = 1;")],
            (20,),
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "ramps/programs/correct.py",
            [("]) > 1:", "]) > 2:"), ("used[j] = True", "used[j] = False")],
            (10, 16),
            marks=pytest.mark.slow,
        ),
    ],
    ids=["python", "c++", "c", "java", "two faults"],
)
def test_the_faulty_lines_are_mended(need, short_suites, path, edits, lines):
    need("g++", "javac")
    name, source = Path(path).parts[0], spoiled(path, *edits)
    repair = repair_of(name, source)
    assert (repair.lines, repair.verified.too_slow_for) == (lines, None)
    assert (
        gridjudge.judge(name, source._replace(text=repair.code.decode()), time_limit=60).verdict
        == "AC"
    )


def test_an_edit_that_passes_only_the_small_inputs_is_not_shown(monkeypatch):
    monkeypatch.setattr(search, "MAX_REFUTED", 1)
    rare = ("print(sum(", "print((sum(map(sum, board)) > 9000) + sum(")
    assert (
        repair_of("ramps", spoiled("ramps/programs/correct.py", ("j >= n", "j > n"), rare)) is None
    )


def test_a_program_that_can_delete_files_is_not_edited(tmp_path):
    (kept := tmp_path / "kept").touch()
    guarded = ("\n\n\ndef", f"\nif n < 0:\n    import os; os.remove({str(kept)!r})\ndef")
    assert (
        repair_of("ramps", spoiled("ramps/programs/correct.py", ("j >= n", "j > n"), guarded))
        is None
    )
    assert kept.exists()


def test_a_failure_that_is_left_to_chance_gets_no_repair():
    source = spoiled("ramps/programs/correct.py", ("j >= n", "j > n"))
    submission, found = Submission(problems.load("ramps"), build(source), Limits(20, 512)), []
    failure = Hunt(submission, Options(600)).search().failure
    search.find_repairs(submission, failure._replace(unstable=True), 1, found.append)
    assert found == []


def test_a_repair_that_is_right_but_too_slow_says_so():
    slow = ("\n\n\ndef", "\nwhile n > 60: n = int(n)\n\ndef")
    source = spoiled("ramps/programs/correct.py", ("j >= n", "j > n"), slow)
    repair = repair_of("ramps", source, seconds=1)
    assert repair.lines == (14,)
    assert repair.verified.too_slow_for.startswith("lanes-99x99")


def test_an_outside_problem_is_repaired_and_nothing_is_left_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDJUDGE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(verification, "MAX_BATCHES", 3)  # There are only forty inputs to draw.
    folder, program = tmp_path / "sum", tmp_path / "mine.py"
    folder.mkdir()
    (folder / "correct.py").write_text("print(sum(range(int(input()) + 1)))")
    (folder / "generator.py").write_text(
        "import random, sys\nrandom.seed(sys.argv[-1])\nprint(random.randint(1, 40))"
    )
    text = "n = int(input())\ntotal = 0\nfor i in range(n):\n    total += i\nprint(total)\n"
    program.write_text(text)
    report = gridjudge.hunt(folder, program, seed=1, explain_seconds=600)
    assert report.to_json()["fix"] == {
        "lines": [3],
        "other_lines": [],
        "source": text.replace("range(n)", "range(n + 1)"),
        "resets": [],
        "too_slow": False,
    }
    assert "+for i in range(n + 1):" in next(clues(report)).diff
    assert program.read_text() == text
    assert not any(b"n + 1" in path.read_bytes() for path in cache_folder().rglob("main.py"))


@pytest.mark.slow
def test_a_stray_read_that_does_harm_only_when_optimised_is_mended(need, short_suites):
    need("g++")
    stray = """int count = 0, few[2] = {0}, last, sum;
    for (int i = 0; i <= 2; i++) last = i, sum = few[i];
#ifdef __OPTIMIZE__
    if (last == 2) return 1;
#endif"""
    repair = repair_of("ramps", spoiled("ramps/programs/correct.c", ("int count = 0;", stray)))
    assert repair.lines == (19,)


def test_a_repair_that_is_still_being_judged_is_mentioned_and_not_shown(monkeypatch):
    def endless(*_):
        is_late.set()
        wait_until(time.sleep)

    is_late = Event()
    monkeypatch.setattr(verification, "run_suite", endless)
    monkeypatch.setattr(Explainer, "_is_overdue", lambda _: is_late.is_set())
    source = spoiled("ramps/programs/correct.py", ("j >= n", "j > n"))
    report = gridjudge.hunt("ramps", source, seed=1)
    assert (report.fix, report.is_repair_pending) == (None, True)
    assert closing_remark(report).en.startswith("A small change mends this input, but the time")
