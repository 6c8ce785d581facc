"""Judging: the fixed suite, each test in a new process, up to the first failure."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.engine.judge.workers import Workers
from gridjudge.model.testcase import Test


class Judgement(NamedTuple):
    cases_run: int = 0
    heavy_left_out: int = 0
    slowest_seconds: float = 0
    peak_bytes: int = 0
    failure: Result | None = None

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.AC

    def including(self, result: Result) -> "Judgement":
        return self._replace(
            cases_run=self.cases_run + 1,
            slowest_seconds=max(self.slowest_seconds, result.outcome.cpu_seconds),
            peak_bytes=max(self.peak_bytes, result.outcome.peak_bytes),
            failure=result if result.failed else None,
        )


class _Machine:
    """Lets runs share the machine, or one run have it alone."""

    def __init__(self) -> None:
        self._door = threading.Lock()
        self._emptied = threading.Condition()
        self._sharing = 0

    @contextmanager
    def shared(self) -> Iterator[None]:
        with self._door, self._emptied:
            self._sharing += 1
        try:
            yield
        finally:
            with self._emptied:
                self._sharing -= 1
                self._emptied.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._door:
            with self._emptied:
                self._emptied.wait_for(lambda: not self._sharing)
            yield


_machine = _Machine()


def judge(
    submission: Submission,
    tests: Iterable[Test],
    jobs: int = 1,
    progress: Callable[[Judgement], None] = lambda so_far: None,
) -> Judgement:
    def attempt(test: Test) -> Result | None:
        if not submission.should_run(test):
            return None
        with _machine.shared():
            return submission.run(test)

    judgement = Judgement()
    remaining = iter(tests)
    with Workers(jobs) as workers:
        # The first test runs by itself: most broken programs fail it, and need no other run.
        for group in (islice(remaining, 1), remaining):
            for result in workers.map(attempt, group):
                if result is None:
                    judgement = judgement._replace(heavy_left_out=judgement.heavy_left_out + 1)
                    continue
                judgement = judgement.including(_given_a_quiet_machine(submission, result))
                progress(judgement)
                if judgement.failure:
                    workers.abandon()
                    return judgement._replace(failure=submission.with_stability(judgement.failure))
    return judgement


def _given_a_quiet_machine(submission: Submission, result: Result) -> Result:
    """Busy neighbours slow a program down, even by CPU time, so a TLE must repeat itself alone."""
    if result.verdict is not Verdict.TLE:
        return result
    with _machine.alone():
        return submission.run(result.test)
