"""Trying one program on many inputs quickly. These runs only nominate a failure."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import repeat
from time import monotonic
from typing import Self

from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.model.testcase import Test
from gridjudge.run import Request, Runner

# Inputs are sent in chunks that take about this long, so that a deadline is noticed in time.
CHUNK_SECONDS = 0.1
# An input of at most this many bytes is small: a program that is slow on it is probably stuck.
SMALL_BYTES = 2000


class Trials:
    """Keeps a warm runner for each thread that asks."""

    def __init__(self, submission: Submission, *, cold: bool = False) -> None:
        self.submission = submission
        self.cold = cold
        self._idle: list[Runner] = []
        self._seconds_each = CHUNK_SECONDS / 4
        # The longest finished run on a small input; at first, about what starting takes.
        self._longest = 0.15 if cold or not submission.program.language.host else 0.02

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._idle:
            self._idle.pop().close()

    def allow_for(self, seconds: float) -> None:
        """Be patient enough for a program that has been seen to take this long."""
        self._longest = max(self._longest, seconds)

    @property
    def patience(self) -> float:
        """How long to wait before calling a run endless: far longer than any that ended."""
        return min(self.submission.limits.seconds, 0.05 + 3 * self._longest)

    def run(
        self, tests: Sequence[Test], deadline: float, *, impatient: bool = False
    ) -> Iterator[Result]:
        """The results in order: at least one, and then until the deadline."""
        submission, done = self.submission, 0
        while done < len(tests) and (done == 0 or monotonic() < deadline):
            started = monotonic()
            chunk = tests[done : done + max(1, int(CHUNK_SECONDS / self._seconds_each))]
            limits = submission.limits
            if impatient:
                limits = limits._replace(seconds=self.patience)
            with self._runner() as runner:
                warm = runner.warm
                outcomes = runner.run([Request(test.input) for test in chunk], limits)
            results = list(map(submission.assess, chunk, outcomes, repeat(warm)))
            if results[-1].verdict is not Verdict.TLE and len(chunk[0].input) <= SMALL_BYTES:
                each = (monotonic() - started) / len(results)
                self._seconds_each = (self._seconds_each + each) / 2
                self.allow_for(max(outcome.cpu_seconds for outcome in outcomes))
            done += len(results)
            yield from results

    def confirm(self, nominee: Result) -> Result | None:
        """The failure of a new process on the nominee's test, if there is one."""
        submission = self.submission
        if (result := submission.run(nominee.test)).failed:
            return result
        if nominee.verdict is Verdict.TLE:  # Slow, but within the real limit.
            self.allow_for(result.outcome.cpu_seconds)
            return None
        for _ in range(2):
            if (result := submission.run(nominee.test)).failed:
                return result._replace(unstable=True)
        if not nominee.warm:
            submission.problem.verify_test(nominee.test)
            return nominee._replace(unstable=True)
        self.cold = True
        self.allow_for(result.outcome.cpu_seconds)
        return None

    @contextmanager
    def _runner(self) -> Iterator[Runner]:
        try:
            runner = self._idle.pop()
        except IndexError:
            runner = Runner(self.submission.program, cold=self.cold)
        if self.cold and runner.warm:
            runner.go_cold()
        try:
            yield runner
        finally:
            self._idle.append(runner)
