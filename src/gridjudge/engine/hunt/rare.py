"""Following up a warm failure that new processes did not repeat.

It may be the warm runner's doing, or the program may fail only now and then. Warm runs are quick
enough to tell how often it fails, and so how many new processes it should take to see it again.
"""

from itertools import repeat, takewhile
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.hunt.trials import CONFIRMING_RUNS
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.engine.judge.workers import Workers
from gridjudge.model.testcase import Test
from gridjudge.run import Runner
from gridjudge.text import Text

# The budget of warm runs and its backstop, and the backstop of the whole.
WARM_RUNS, WARM_SECONDS, SECONDS = 4000, 2.0, 20.0
BATCH = 20
# New processes are started until this many failures are to be expected, at the warm rate.
EXPECTED_FAILURES = 6
# How many are started if it never fails again warm.
BLIND_RUNS = 50


class Unrepeated(NamedTuple):
    """A failure that no new process has shown, so that its input is no counter-example."""

    verdict: Verdict
    size: Text
    warm_failures: int
    warm_runs: int
    cold_runs: int

    @property
    def varies(self) -> bool:
        """Whether warm runs disagree among themselves, and not only with new processes."""
        return self.warm_failures < self.warm_runs

    @property
    def note(self) -> Text:
        return Text(
            "One input ({size}) gave {it.verdict} in {it.warm_failures:,} of {it.warm_runs:,} "
            "runs in a reused process, but passed in all of {it.cold_runs:,} new processes. The "
            "program may fail only now and then, or behave differently when a process is reused.",
            "입력 하나({size})에서 프로세스를 재사용한 실행 {it.warm_runs:,}번 중 "
            "{it.warm_failures:,}번이 {it.verdict}였지만, 새 프로세스 {it.cold_runs:,}개에서는 "
            "모두 통과했습니다. 가끔만 틀리거나, 프로세스를 재사용하면 다르게 동작하는 "
            "프로그램입니다.",
        ).format(size=self.size, it=self)


def follow_up(submission: Submission, candidate: Result, jobs: int) -> Result | Unrepeated:
    """A new process's failure on the candidate's input, or else what was seen."""
    test, deadline = candidate.test, monotonic() + SECONDS
    warm = _warm_verdicts(submission, test)
    failures = warm.count(candidate.verdict)
    runs = EXPECTED_FAILURES * len(warm) // failures if failures else BLIND_RUNS
    passed = CONFIRMING_RUNS
    with Workers(jobs) as workers:
        in_time = takewhile(lambda _: monotonic() < deadline, repeat(test, runs))
        for result in workers.map(submission.run, in_time):
            if result.failed:
                return result._replace(unstable=True)
            passed += 1
    size = submission.problem.size_of(test.input)
    return Unrepeated(candidate.verdict, size, 1 + failures, 1 + len(warm), passed)


def _warm_verdicts(submission: Submission, test: Test) -> list[Verdict]:
    verdicts: list[Verdict] = []
    deadline = monotonic() + WARM_SECONDS
    with Runner(submission.program) as runner:
        while len(verdicts) < WARM_RUNS and monotonic() < deadline:
            outcomes = runner.run([submission.request_for(test)] * BATCH, submission.limits)
            if not runner.warm:  # The runner has seen for itself that new processes differ.
                break
            verdicts += [submission.assess(test, outcome).verdict for outcome in outcomes]
    return verdicts
