import os
from contextlib import closing

import psutil
import pytest

from gridjudge import problems
from gridjudge.engine.hunt.generator_pool import Suppliers
from gridjudge.engine.judge.submission import Verdict
from gridjudge.engine.judge.suite import judge
from gridjudge.engine.stages import Options, Progress, hunt, hunt_from
from gridjudge.model import testcase as base
from gridjudge.run import Status

QUIET = Options(hint=False)


def smallest(submission, size, shape=None, seed=0):
    problem = submission.problem
    [test] = problem.answered([problem.generate(seed, shape, size)])
    finding = hunt_from(submission, test, QUIET, Progress()).finding
    assert problem.violations(finding.smallest.test.input) == []
    return finding


def test_no_input_is_tried_twice_and_each_is_counted(enter, tmp_path):
    log = tmp_path / "log"
    submission = enter("ramps", f"open({str(log)!r}, 'a').write(repr(text) + '\\n')\nprint(answer)")
    outcome = hunt(submission, Options(seconds=1, jobs=2, cold=True), Progress())
    tried = log.read_text().splitlines()
    assert outcome.finding is None
    assert len(tried) == len(set(tried)) == outcome.tally.cases_run > 0


def test_a_failure_that_only_a_warm_runner_sees_accuses_nobody(enter):
    ending = """import os
hosted = b"main.py" not in open("/proc/self/cmdline", "rb").read().split(b"\\0")[-2]
print(-1 if hosted and numbers[0] == 3 else answer)"""
    assert hunt(enter("ramps", ending), Options(seconds=2), Progress()).finding is None


def test_the_largest_inputs_get_their_share(enter):
    submission = enter("ramps", "print(-1 if numbers[0] == 100 else answer)")
    finding = hunt(submission, Options(seconds=4, shrink_seconds=0.5), Progress()).finding
    assert finding.smallest.test.input.startswith(b"100 ")
    assert "only on large inputs" in finding.diagnosis.observations[0].en


def test_a_square_grid_loses_rows_and_columns_together(enter):
    submission = enter("ramps", "print(-1 if numbers[0] >= 4 and numbers[1] >= 2 else answer)")
    problem = submission.problem
    [test] = problem.answered([b"20 7\n" + (b"5 " * 19 + b"6\n") * 20])
    finding = hunt_from(submission, test, QUIET, Progress()).finding
    assert finding.smallest.test.input == b"4 2\n" + b"1 1 1 1\n" * 4


def test_commands_are_shortened_and_positions_follow_their_cell(enter):
    submission = enter("dice", "print(-1 if len(answer.split()) >= 3 else answer)")
    [test] = submission.problem.answered([b"9 9 7 8 40\n" + (b"0 " * 9 + b"\n") * 9 + b"2 1 " * 20])
    found = hunt_from(submission, test, QUIET, Progress()).finding.smallest.test.input
    case = submission.problem.read(found)
    assert (len(case.grid.cells), len(case.commands)) == (2, 3)
    assert submission.problem.violations(found) == []


def test_the_minimum_need_not_be_a_part_of_the_first_failure(enter):
    submission = enter("iceberg", "print(-1 if numbers[:2] in ([30, 30], [4, 5]) else answer)")
    assert smallest(submission, (30, 30), "ring").smallest.test.input.startswith(b"4 5\n")


def test_shrinking_keeps_the_kind_of_failure(enter):
    found = smallest(enter("iceberg", "assert numbers[0] < 5\nprint(-1)"), (9, 9)).smallest
    assert (found.verdict, found.test.input[:4]) == (Verdict.RE, b"5 3\n")


def test_an_endless_loop_shrinks(enter):
    submission = enter("iceberg", "while numbers[1] > 3: pass\nprint(answer)", seconds=0.5)
    found = smallest(submission, (8, 8)).smallest
    assert (found.verdict, found.test.input[:4]) == (Verdict.TLE, b"3 4\n")


def test_a_program_that_is_merely_slow_gets_its_measured_time(enter):
    ending = "import time\nwhile numbers[0] > 50 and time.process_time() < 0.7: pass\nprint(answer)"
    finding = smallest(enter("ramps", ending, seconds=0.4), (100, 100))
    assert finding.smallest == finding.first
    assert finding.overtime.status is Status.OK
    assert finding.overtime.cpu_seconds > 0.6


@pytest.mark.parametrize(
    ("name", "ending", "seen"),
    [
        ("ramps", "print(int(answer) + (sum(numbers) % 3 == 0))", "always one too high"),
        ("iceberg", "print(answer if numbers[0] == numbers[1] else sum(numbers))", "when N ≠ M"),
        ("ramps", "print(-sum(numbers) if numbers[1] == 1 else answer)", "only when L = 1"),
    ],
)
def test_an_unknown_cause_is_not_named_but_described(enter, name, ending, seen):
    diagnosis = hunt(enter(name, ending), Options(), Progress()).finding.diagnosis
    assert diagnosis.mistake is None
    assert any(seen in each.en for each in diagnosis.observations)


def test_a_model_that_fits_only_most_inputs_is_not_named(enter):
    off_by_one = "print(int(answer) + 1 if answer != '0' {} else answer)"
    assert hunt(enter("iceberg", off_by_one.format("")), Options(), Progress()).finding.diagnosis[0]
    nearly = enter("iceberg", off_by_one.format("and numbers[0] != 7"))
    assert hunt(nearly, Options(), Progress()).finding.diagnosis.mistake is None


def test_cpython_is_spared_heavy_inputs_unless_it_asks(enter):
    submission = enter("ramps", "print(answer)")
    tests = [base.Test(b"2 1\n1 1\n1 1\n", b"not this\n", heavy=True)]
    spared = judge(submission, tests)
    assert (spared.verdict, spared.heavy_left_out, spared.cases_run) == (Verdict.AC, 1, 0)
    assert judge(submission._replace(stress=True), tests).verdict is Verdict.WA


def test_a_timeout_that_does_not_repeat_itself_alone_is_forgiven(enter, tmp_path):
    mark = str(tmp_path / "ran")
    ending = f"""import os
if not os.path.exists({mark!r}):
    open({mark!r}, "w").close()
    while True: pass
print(answer)"""
    submission = enter("ramps", ending, seconds=0.4)
    assert judge(submission, submission.problem.examples()).verdict is Verdict.AC
    os.remove(mark)
    [large] = submission.problem.answered([submission.problem.generate(0, None, (50, 50))])
    assert hunt_from(submission, large, QUIET, Progress()).finding is None


def test_suppliers_make_the_same_tests_and_survive_the_loss_of_a_process():
    problem, before = problems.load("snake"), set(psutil.Process().children())
    with closing(Suppliers(problem)) as suppliers:
        assert suppliers.draw(3, 9) == problem.draw(3, 9)
        [supplier] = set(psutil.Process().children()) - before
        supplier.kill()
        assert suppliers.draw(3, 0, large=True) == problem.draw(3, 0, large=True)
        assert suppliers.draw(3, 10) == problem.draw(3, 10)
    assert set(psutil.Process().children()) <= before
