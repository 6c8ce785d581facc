import os

import pytest

from gridjudge.engine import stages
from gridjudge.engine.hunt import rare, search, trials
from gridjudge.engine.hunt import shrink as shrinking
from gridjudge.engine.judge.submission import Verdict
from gridjudge.engine.judge.suite import run_suite
from gridjudge.engine.stages import Hunt, Options
from gridjudge.model import testcase
from gridjudge.run import Status

# No test here depends on the clock: a search that must find something has all the time it needs.
PATIENT = Options(seconds=600)
IS_WARM = """import os
is_warm = "gridjudge_host" in __import__("sys").modules
"""

pytestmark = pytest.mark.usefixtures("small_budgets")


def smallest(submission, size, shape=None, seed=0):
    problem = submission.problem
    [test] = problem.answered([problem.generate(seed, shape, size)])
    hunt = Hunt(submission, PATIENT).start_from(test)
    assert problem.violations(hunt.failure.test.input) == []
    return hunt


@pytest.fixture
def short_opening(monkeypatch, short_suites):
    """The search gets to the suite's large tests after one batch of random ones."""
    monkeypatch.setattr(search, "TINY_BATCHES", 1)
    monkeypatch.setattr(search, "EARLY_BATCHES", 0)


@pytest.fixture
def few_rounds(monkeypatch, short_opening):
    """A search that ends after its opening, however long that takes."""
    monkeypatch.setattr(search.Search, "_rounds", lambda self, small: iter(()))


@pytest.fixture
def little_shrinking(monkeypatch):
    monkeypatch.setattr(shrinking, "RUNS", 1)


def test_no_input_is_tried_twice_and_each_is_counted(enter, tmp_path):
    log = tmp_path / "log"
    submission = enter("ramps", f"open({str(log)!r}, 'a').write(repr(text) + '\\n')\nprint(answer)")
    hunt = Hunt(submission, Options(seconds=1, jobs=2, cold=True)).search()
    tried = log.read_text().splitlines()
    assert hunt.failure is None
    assert len(tried) == len(set(tried)) == hunt.counts.cases_run > 0


def test_a_failure_that_only_a_warm_runner_sees_accuses_nobody(
    enter, tmp_path, few_rounds, monkeypatch
):
    monkeypatch.setattr(rare, "WARM_RUNS", 40)
    monkeypatch.setattr(rare, "EXPECTED_FAILURES", 2)
    mark = tmp_path / "failed warm"
    ending = f"""{IS_WARM}
if is_warm and numbers[0] == 3:
    open({str(mark)!r}, "w").close()
    answer = -1
print(answer)"""
    hunt = Hunt(enter("ramps", ending), PATIENT._replace(jobs=2)).search()
    assert mark.exists()
    assert (hunt.failure, hunt.suite_finished) == (None, True)
    assert not hunt.unrepeated.varies


def test_a_soft_timeout_does_not_hide_the_rest_of_its_batch(enter, few_rounds, little_shrinking):
    problem = enter("ramps", "").problem
    slow, wrong = (test.input.decode() for test in problem.draw(0, 0)[-2:])
    ending = f"""import time
ends = time.process_time() + 1.2 * (text == {slow!r})
while time.process_time() < ends: pass
print(-1 if text == {wrong!r} else answer)"""
    assert Hunt(enter("ramps", ending), PATIENT).search().first.test.input.decode() == wrong


def test_without_a_time_every_fixed_test_gets_a_new_process(
    enter, monkeypatch, short_suites, little_shrinking
):
    monkeypatch.setattr("gridjudge.engine.stages.SEARCH_SECONDS", 1e-9)
    last_small = [t for t in enter("ramps", "").problem.suite() if len(t.input) < 100][-1].input
    ending = f"{IS_WARM}print(-1 if text == {last_small.decode()!r} and not is_warm else answer)"
    submission = enter("ramps", ending)
    assert Hunt(submission, Options()).search().first.test.input == last_small
    hurried = Hunt(submission, Options(seconds=1e-9)).search()
    assert (hurried.failure, hurried.suite_finished) == (None, False)


def test_the_largest_inputs_are_tried(enter, little_shrinking):
    hunt = Hunt(enter("ramps", "print(-1 if numbers[0] == 100 else answer)"), PATIENT).search()
    assert hunt.failure.test.input.startswith(b"100 ")


def test_large_inputs_that_are_not_in_the_suite_are_tried_too(
    enter, monkeypatch, short_opening, little_shrinking
):
    monkeypatch.setattr(search, "ROUND_BATCHES", (1, 1))
    sizes = {int(test.input.split()[0]) for test in enter("ramps", "").problem.suite()}
    ending = f"print(-1 if numbers[0] > 30 and numbers[0] not in {sizes} else answer)"
    hunt = Hunt(enter("ramps", ending), PATIENT).search()
    assert (hunt.failure.verdict, hunt.suite_finished) == (Verdict.WA, True)


@pytest.mark.slow
def test_timing_changes_neither_the_search_nor_a_shrink_that_uses_up_its_budget(enter, monkeypatch):
    monkeypatch.setattr(shrinking, "RUNS", 150)
    wrong = "print(-1 if numbers[0] > 9 and sum(numbers) % 3 else answer)"
    steady = Hunt(enter("iceberg", wrong), PATIENT).search()
    # Now and then a warm run stalls past its soft timeout, and every chunk and batch is tiny.
    stalls = f"""{IS_WARM}import time
ends = time.process_time() + 0.15 * (is_warm and os.urandom(1)[0] < 4)
while time.process_time() < ends: pass
"""
    monkeypatch.setattr(trials, "CHUNK_SECONDS", 1e-4)
    monkeypatch.setattr(shrinking.gate, "BATCH_SECONDS", 0)
    shaky = Hunt(enter("iceberg", stalls + wrong), PATIENT._replace(jobs=3)).search()
    assert steady.first.test != steady.failure.test
    assert (shaky.first.test, shaky.failure.test) == (steady.first.test, steady.failure.test)
    assert (shaky.counts, shaky.shrink_runs) == (steady.counts, steady.shrink_runs)


def test_a_square_grid_loses_rows_and_columns_together(enter):
    submission = enter("ramps", "print(-1 if numbers[0] >= 4 and numbers[1] >= 2 else answer)")
    problem = submission.problem
    [test] = problem.answered([b"20 7\n" + (b"5 " * 19 + b"6\n") * 20])
    hunt = Hunt(submission, PATIENT).start_from(test)
    assert hunt.failure.test.input == b"4 2\n" + b"1 1 1 1\n" * 4


def test_commands_are_shortened_and_positions_follow_their_cell(enter):
    submission = enter("dice", "print(-1 if len(answer.split()) >= 3 else answer)")
    [test] = submission.problem.answered([b"9 9 7 8 40\n" + (b"0 " * 9 + b"\n") * 9 + b"2 1 " * 20])
    found = Hunt(submission, PATIENT).start_from(test).failure.test.input
    case = submission.problem.read(found)
    assert (len(case.grid.cells), len(case.records)) == (2, 3)
    assert submission.problem.violations(found) == []


def test_the_minimum_need_not_be_a_part_of_the_first_failure(enter):
    submission = enter("iceberg", "print(-1 if numbers[:2] in ([30, 30], [4, 5]) else answer)")
    assert smallest(submission, (30, 30), "ring").failure.test.input.startswith(b"4 5\n")


def test_shrinking_keeps_the_kind_of_failure(enter):
    found = smallest(enter("iceberg", "assert numbers[0] < 5\nprint(-1)"), (9, 9)).failure
    assert (found.verdict, found.test.input[:4]) == (Verdict.RE, b"5 3\n")


def test_an_endless_loop_shrinks(enter):
    submission = enter("iceberg", "while numbers[1] > 3: pass\nprint(answer)", seconds=0.5)
    found = smallest(submission, (8, 8)).failure
    assert (found.verdict, found.test.input[:4]) == (Verdict.TLE, b"3 4\n")


def test_a_program_that_is_merely_slow_gets_its_measured_time(enter):
    ending = "import time\nwhile numbers[0] > 50 and time.process_time() < 0.7: pass\nprint(answer)"
    hunt = smallest(enter("ramps", ending, seconds=0.4), (100, 100))
    assert hunt.failure == hunt.first
    assert hunt.overtime.status is Status.OK
    assert hunt.overtime.cpu_seconds > 0.6


def test_cpython_is_spared_heavy_inputs_unless_it_asks(enter):
    submission = enter("ramps", "print(answer)")
    tests = [testcase.Test(b"2 1\n1 1\n1 1\n", b"not this\n", heavy=True)]
    spared = run_suite(submission, tests)
    assert (spared.failure, spared.heavy_left_out, spared.cases_run) == (None, 1, 0)
    assert run_suite(submission._replace(stress=True), tests).failure.verdict is Verdict.WA


def test_a_timeout_that_does_not_repeat_itself_alone_is_forgiven(enter, tmp_path):
    mark = str(tmp_path / "ran")
    ending = f"""import os
if not os.path.exists({mark!r}):
    open({mark!r}, "w").close()
    while True: pass
print(answer)"""
    submission = enter("ramps", ending, seconds=0.4)
    assert run_suite(submission, submission.problem.examples()).failure is None
    os.remove(mark)
    [large] = submission.problem.answered([submission.problem.generate(0, None, (50, 50))])
    assert Hunt(submission, PATIENT).start_from(large).failure is None


def counted_failure(tmp_path, condition):
    """An ending that fails when `condition` holds of `runs`, the runs so far on one tiny input."""
    log = str(tmp_path / "runs")
    return f"""{IS_WARM}
if numbers[:2] == [2, 2]:
    with open({log!r} + text.replace("\\n", " "), "a") as log:
        log.write(".")
        runs = log.tell()
    answer = -1 if {condition} else answer
print(answer)"""


def test_a_failure_that_seldom_recurs_is_run_until_a_new_process_shows_it(
    enter, tmp_path, monkeypatch
):
    monkeypatch.setattr(rare, "WARM_RUNS", 200)
    submission = enter("ramps", counted_failure(tmp_path, "runs % 20 == 1"))
    failure = Hunt(submission, PATIENT).search().failure
    assert (failure.verdict, failure.unstable, failure.warm) == (Verdict.WA, True, False)


def test_the_verdict_of_a_smaller_test_that_judge_fails_wins(enter):
    """No edit that keeps the crash leads to the one tiny input with a wrong answer."""
    problem = enter("iceberg", "").problem
    early = {test.input for batch in range(5) for test in problem.draw(0, batch)}
    tiny = next(
        t.input for t in problem.suite() if t.input[:4] == b"3 5\n" and t.input not in early
    )
    ending = f"assert numbers[0] < 6\nprint(-1 if text == {tiny.decode()!r} else answer)"
    hunt = Hunt(enter("iceberg", ending), PATIENT).search()
    assert (hunt.first.verdict, hunt.failure.test.input) == (Verdict.RE, tiny)


@pytest.mark.parametrize("ending", ["while True: pass", "import time\ntime.sleep(9999)"])
def test_the_deadline_ends_a_search_whatever_the_program_does(enter, monkeypatch, ending):
    monkeypatch.setattr(stages, "longest_hunt", lambda *_: stages.WINDING_UP_SECONDS + 1)
    hunt = Hunt(enter("ramps", ending, seconds=3600), Options(seconds=1)).search()
    assert (hunt.failure, hunt.interrupted, hunt.suite_finished) == (None, False, False)
    assert hunt.counts.cases_run == 0


def test_the_deadline_ends_a_later_stage_and_keeps_the_failure(enter, monkeypatch, tmp_path):
    monkeypatch.setattr(stages, "longest_hunt", lambda *_: stages.WINDING_UP_SECONDS + 2)
    ending = f"""import os, time
time.sleep(9999 * os.path.exists(mark := {str(tmp_path / "ran")!r}))
print(int(answer) + 1, end=open(mark, "w").close())"""
    submission = enter("ramps", ending, seconds=3600)
    [test] = submission.problem.answered([b"2 1\n1 1\n1 1\n"])
    hunt = Hunt(submission, Options()).start_from(test)
    assert (hunt.failure.test, hunt.interrupted, hunt.is_overdue()) == (test, False, True)
