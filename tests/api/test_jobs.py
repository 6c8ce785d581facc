"""Jobs in one process are independent. benchmarks/jobs.py times their cancellation."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import psutil
import pytest

import gridjudge
from gridjudge import Source, problems

ENDLESS = Source("while True: pass", "endless.py")

pytestmark = pytest.mark.usefixtures("small_budgets")


def cancelled_when(condition):
    """The options of a job that is cancelled at the first event that meets the condition."""
    cancel = threading.Event()
    return {"cancel": cancel, "on_event": lambda event: condition(event) and cancel.set()}


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = set(psutil.Process().children())
    yield
    assert set(psutil.Process().children()) <= before


def test_of_two_hunts_one_is_cancelled_with_its_best_and_the_other_finishes(solved):
    wrong = solved("iceberg", "print(-1 if numbers[0] > 20 else answer)")
    sizes, second_has_begun, first_has_ended = [], threading.Event(), threading.Event()

    def has_shrunk(event):
        assert second_has_begun.wait(60)
        if event.size:
            sizes.append(event.size)
        return len(sizes) == 3

    def outlive_the_first(event):
        if event.stage == "shrinking":
            second_has_begun.set()
            assert first_has_ended.wait(60)

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(gridjudge.hunt, "iceberg", wrong, seed=1, **cancelled_when(has_shrunk))
        first.add_done_callback(lambda _: first_has_ended.set())
        other = solved("ramps", "print(int(answer) + 1)")
        second = pool.submit(
            gridjudge.hunt, "ramps", other, no_hint=True, on_event=outlive_the_first
        )
    best = first.result()
    assert (best.interrupted, best.verdict, best.sizes[1]) == (True, "WA", sizes[-1])
    assert gridjudge.validate("iceberg", best.counterexample.input) == []
    assert second.result().counterexample.input == "2 1\n1 1\n1 1\n"
    assert not second.result().interrupted


@pytest.mark.parametrize(
    ("call", "stage"),
    [(gridjudge.judge, "building"), (gridjudge.judge, "judging"), (gridjudge.hunt, "searching")],
)
def test_a_job_that_is_cancelled_before_any_failure_has_no_verdict(solved, call, stage):
    options = cancelled_when(lambda event: event.stage == stage)
    report = call("ramps", solved("ramps", "print(answer)"), **options)
    assert (report.interrupted, report.verdict, report.counterexample) == (True, None, None)
    assert report.to_json()["interrupted"] is True


@pytest.mark.parametrize("call", [gridjudge.judge, gridjudge.hunt])
def test_cancelling_does_not_wait_for_the_time_limit(call):
    cancel = threading.Event()
    threading.Timer(1.5, cancel.set).start()
    assert call("iceberg", ENDLESS, time_limit=3600, cancel=cancel).interrupted


def test_a_job_that_ends_early_does_not_stop_anothers_program(solved):
    slow = solved("iceberg", "import time\ntime.sleep(1.5)\nprint(answer)")
    passed, failed = (test.input.decode() for test in islice(problems.load("ramps").suite(), 2))
    ending = f"""import time
time.sleep(9 * (text not in {(passed, failed)!r}))
print(-1 if text == {failed!r} else answer)"""
    lingers = solved("ramps", ending)
    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(
            gridjudge.shrink, "iceberg", slow, gridjudge.generate("iceberg", seed=1)
        )
        assert gridjudge.judge("ramps", lingers, jobs=4, time_limit=20).verdict == "WA"
    assert (other.result().verdict, other.result().interrupted) == ("AC", False)


def test_one_job_cannot_turn_anothers_pass_into_a_timeout(solved, tmp_path):
    """The first program never ends if it sees the second at work, as if it were slowed down."""
    beat, cancel = tmp_path / "beat", threading.Event()
    neighbour = solved("ramps", f"open({str(beat)!r}, 'a').write('.')\nprint(answer)")
    ending = f"""import os, time
before = os.path.getsize({str(beat)!r})
time.sleep(0.5)
if os.path.getsize({str(beat)!r}) > before:
    open({str(tmp_path / "disturbed")!r}, "w").close()
    while True: pass
print(answer)"""
    text = gridjudge.generate("iceberg", seed=1)
    with ThreadPoolExecutor(1) as pool:
        busy = pool.submit(gridjudge.hunt, "ramps", neighbour, seconds=600, cancel=cancel)
        while not (beat.exists() or busy.done()):
            time.sleep(0.01)
        try:
            for _ in range(20):
                report = gridjudge.shrink("iceberg", solved("iceberg", ending), text, time_limit=1)
                assert report.verdict == "AC"
                if (tmp_path / "disturbed").exists():
                    break
        finally:
            cancel.set()
    assert (tmp_path / "disturbed").exists()


def test_an_exception_in_a_listener_ends_the_job_and_reaches_the_caller(solved):
    def listener(event):
        if event.cases_run:
            raise LookupError

    with pytest.raises(LookupError):
        gridjudge.hunt("ramps", solved("ramps", "print(answer)"), jobs=2, on_event=listener)
