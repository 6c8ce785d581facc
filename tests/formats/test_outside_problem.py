"""What a problem's own programs supply depends neither on the machine's load nor on other jobs."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from gridjudge import run
from gridjudge.errors import ToolError
from gridjudge.formats import problem_program
from gridjudge.formats.lookup import lookup
from gridjudge.model import testcase
from gridjudge.run.cancellation import Cancelled, cancel_on
from gridjudge.text import verbatim

DOUBLES = "n = int(input())\nprint(2 * n)\n"
ONE = testcase.Test(b"1\n", b"2\n")
# Uses CPU time once in each process, as importing a large library does.
SLOW_START = """import os, time
if not hasattr(os, "started"):
    os.started = time.process_time()
    while time.process_time() < os.started + 0.7: pass
"""
# On the inputs 7 and 8, leaves a mark and waits for the file `go`.
WAITS = """import pathlib, sys, time
folder, n = pathlib.Path({folder!r}), int(sys.stdin.read() or open(sys.argv[1]).read())
if n in (7, 8):
    (folder / f"mark{{n}}").touch()
    while not (folder / "go").exists(): time.sleep(0.01)
print(2 * n)
"""


@pytest.fixture
def problem(tmp_path):
    def make(files):
        (folder := tmp_path / "problem").mkdir()
        for name, text in ({"correct.py": DOUBLES} | files).items():
            (folder / name).write_text(text)
        return lookup(str(folder))

    return make


def inputs(tests):
    return [test.input for test in tests]


def job(cancel, call, *arguments):
    with cancel_on(cancel):
        return call(*arguments)


def await_files(*files):
    deadline = time.monotonic() + 30
    while not all(file.exists() for file in files):
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize(
    "file",
    [
        "correct.py",
        *(
            pytest.param(each, marks=pytest.mark.slow)
            for each in ("correct_other.py", "validator.py")
        ),
    ],
)
def test_a_slow_start_drops_no_candidate(problem, file):
    with problem({file: SLOW_START + DOUBLES}) as outside:
        outside.verify_test(ONE)
        assert inputs(outside.admitted([b"2\n", b"3\n"])) == [b"2\n", b"3\n"]


@pytest.mark.slow
def test_time_spent_off_the_cpu_drops_no_candidate(problem):
    # To a system that does not report queueing for a core, that looks like sleeping.
    with problem({"correct.py": DOUBLES + "import time\nif n == 2: time.sleep(3)"}) as outside:
        outside.verify_test(ONE)
        assert inputs(outside.admitted([b"2\n", b"3\n"])) == [b"2\n", b"3\n"]


@pytest.mark.parametrize("file", ["correct.py", "correct_other.py", "validator.py"])
def test_a_candidate_on_which_a_program_loops_is_dropped_alone(problem, file):
    with problem({file: DOUBLES + "while n == 3: pass"}) as outside:
        outside.verify_test(ONE)
        assert inputs(outside.admitted([b"2\n", b"3\n", b"4\n"])) == [b"2\n", b"4\n"]


def test_time_spent_off_the_cpu_does_not_lengthen_the_soft_timeout(problem):
    reference = """import time
n, start = int(input()), time.process_time()
if n == 1: time.sleep(0.8)
while n == 3 and time.process_time() < start + 1.6: pass
print(2 * n)
"""
    with problem({"correct.py": reference}) as outside:
        outside.verify_test(*outside.answered([ONE.input]))
        assert inputs(outside.admitted([b"2\n", b"3\n"])) == [b"2\n"]


def test_a_checker_that_accepts_just_past_the_warm_limit_is_asked_again(problem, monkeypatch):
    def late(program, requests):
        return [run.Outcome(run.Status.TLE, b"", b"", 0, 2.1, 2.1, 0)]

    monkeypatch.setattr(problem_program.ProblemProgram, "run_warm", late)
    with problem({"checker.py": "pass"}) as outside:
        assert outside.accepts(ONE, b"two\n")


@pytest.mark.parametrize("cancelled", ["builder", "waiter"])
def test_either_job_may_be_cancelled_while_one_builds_the_reference(
    problem, tmp_path, monkeypatch, cancelled
):
    compiler = tmp_path / "compiler.py"
    compiler.write_text(WAITS.format(folder=str(tmp_path)))
    (seven := tmp_path / "seven").write_text("7")
    outside = problem({})
    words = (*run.build(compiler).command, str(seven))
    slow = run.language_of(compiler)._replace(build=words)
    monkeypatch.setattr(run, "language_of", lambda *_: slow)
    cancel = {"builder": Event(), "waiter": Event()}
    with outside, ThreadPoolExecutor(2) as pool:
        try:
            jobs = {"builder": pool.submit(job, cancel["builder"], outside.solve, b"1\n")}
            await_files(tmp_path / "mark7")
            jobs["waiter"] = pool.submit(job, cancel["waiter"], outside.solve, b"1\n")
            cancel[cancelled].set()
            assert type(jobs.pop(cancelled).exception(20)) is Cancelled
        finally:
            (tmp_path / "go").touch()
        assert [other.result(20) for other in jobs.values()] == [b"2\n"]


@pytest.mark.parametrize("method", ["answered", "admitted"])
def test_a_job_that_is_cancelled_in_the_reference_leaves_the_other_running(
    problem, tmp_path, method
):
    outside, cancel = problem({"correct.py": WAITS.format(folder=str(tmp_path))}), Event()

    def use(data):
        with outside:
            return getattr(outside, method)([data])

    with ThreadPoolExecutor(2) as pool:
        try:
            first, second = pool.submit(job, cancel, use, b"7\n"), pool.submit(use, b"8\n")
            await_files(tmp_path / "mark7", tmp_path / "mark8")
            cancel.set()
            assert type(first.exception(20)) is Cancelled
        finally:
            (tmp_path / "go").touch()
        assert second.result(20) == [testcase.Test(b"8\n", b"16\n")]
    assert use(b"7\n") == [testcase.Test(b"7\n", b"14\n")]


@pytest.mark.parametrize("file", ["generator.py", "correct.py"])
def test_a_batch_ends_once_its_outputs_add_up(problem, monkeypatch, file):
    limits = problem_program.MIN_LIMITS._replace(output_bytes=4000)
    monkeypatch.setattr(problem_program, "MIN_LIMITS", limits)
    monkeypatch.setattr(problem_program, "BATCH_BYTES", 8000)
    files = {"generator.py": "print(1)", "correct.py": "print(1)", file: "print('7' * 2999)"}
    with problem(files) as outside:
        sizes = [len(test.input + test.expected) for test in outside.draw(0, 40)]
    assert sizes == [3002] * 3


def test_a_second_reference_is_not_passed_over_when_the_disk_is_full(problem, monkeypatch):
    def build(path, *arguments, real=run.build, **options):
        if path.name == "correct_b.py":
            raise ToolError(verbatim("No space left on device"))
        return real(path, *arguments, **options)

    monkeypatch.setattr(run, "build", build)
    with problem({"correct_b.py": DOUBLES}) as outside, pytest.raises(ToolError, match="No space"):
        outside.answered([ONE.input])
