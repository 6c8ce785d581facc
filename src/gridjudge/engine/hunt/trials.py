"""Trying one program on many inputs quickly: warm, and under a soft timeout.

A failure here is only a candidate. `confirm` asks a new process, under the real limits.
"""

from collections.abc import Iterator, Sequence
from itertools import repeat
from math import inf
from time import monotonic
from typing import Self

from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.model.testcase import Test
from gridjudge.run import Runner
from gridjudge.run.pool import Pool

# An input of at most this many bytes is small: a program that is slow on it is probably stuck.
SMALL_BYTES = 2000
# Inputs are sent in chunks that take about this long, so that a deadline is noticed in time.
CHUNK_SECONDS = 0.1
# A soft timeout may be the machine's fault, so the input gets a second run with more time. Once
# a few have timed out again, the program is known to hang, and its timeouts are believed.
RETRY_FACTOR, HANGS_BEFORE_BELIEVED = 4, 2
# How many new processes must pass an input before its failure counts as not borne out.
CONFIRMING_RUNS = 3


def weight(data: bytes) -> float:
    """How many small inputs this one counts as."""
    return max(1, len(data) / SMALL_BYTES)


class Trials:
    """Keeps a warm runner for each thread that asks."""

    def __init__(self, submission: Submission, *, cold: bool = False) -> None:
        self.submission = submission
        self.cold = cold or not submission.program.language.host
        self._runners = Pool(lambda: Runner(submission.program, cold=self.cold))
        self._seconds_each = CHUNK_SECONDS / 4
        # The longest finished run, for each unit of weight; at first, about what starting takes.
        self._longest = 0.15 if self.cold else 0.02
        self._hangs = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._runners.close()

    def allow_for(self, result: Result) -> None:
        """Raise the soft timeout, if need be, for a program that has finished in this time."""
        if result.verdict is not Verdict.TLE:
            seconds = result.outcome.cpu_seconds / weight(result.test.input)
            self._longest = max(self._longest, seconds)

    def run(self, tests: Sequence[Test], deadline: float = inf) -> Iterator[Result]:
        """The results in order: at least one, and then until the deadline."""
        done = 0
        while done < len(tests) and (done == 0 or monotonic() < deadline):
            started = monotonic()
            chunk = tests[done : done + max(1, int(CHUNK_SECONDS / self._seconds_each))]
            results = self._run_chunk(chunk)
            if results[-1].verdict is Verdict.TLE:
                results[-1] = self._retried(results[-1])
            elif len(chunk[0].input) <= SMALL_BYTES:
                each = (monotonic() - started) / len(results)
                self._seconds_each = (self._seconds_each + each) / 2
            self.allow_for(max(results, key=lambda result: result.outcome.cpu_seconds))
            done += len(results)
            yield from results

    def confirm(self, candidate: Result) -> Result | None:
        """The failure of a new process on the candidate's test, if there is one."""
        timed_out = candidate.verdict is Verdict.TLE
        result = self.submission.run(candidate.test, alone=timed_out)
        self.allow_for(result)
        if result.failed:
            return result
        if timed_out:  # Slow or asleep, but within the real limit.
            self._longest = max(
                self._longest, result.outcome.wall_seconds / weight(result.test.input)
            )
            return None
        for _ in range(CONFIRMING_RUNS - 1):
            if (result := self.submission.run(candidate.test)).failed:
                return result._replace(unstable=True)
        if not candidate.warm:
            self.submission.problem.verify_test(candidate.test)
            return candidate._replace(unstable=True)
        self.cold = True
        return None

    def _soft_timeout(self, test: Test) -> float:
        """Far longer than any run that has ended."""
        return (0.05 + 3 * self._longest) * weight(test.input)

    def _retried(self, timeout: Result) -> Result:
        had_real_limit = self._soft_timeout(timeout.test) >= self.submission.limits.seconds
        if had_real_limit or self._hangs >= HANGS_BEFORE_BELIEVED:
            return timeout
        [result] = self._run_chunk([timeout.test], RETRY_FACTOR)
        self._hangs += result.verdict is Verdict.TLE
        return result

    def _run_chunk(self, tests: Sequence[Test], factor: float = 1) -> list[Result]:
        """The results up to the first run that did not end well."""
        limits = self.submission.limits
        soft = factor * self._soft_timeout(max(tests, key=lambda test: len(test.input)))
        with self._runners.borrow() as runner:
            if self.cold and runner.warm:
                runner.go_cold()
            warm, requests = runner.warm, list(map(self.submission.request_for, tests))
            outcomes = runner.run(requests, limits._replace(seconds=min(limits.seconds, soft)))
        return list(map(self.submission.assess, tests, outcomes, repeat(warm)))
