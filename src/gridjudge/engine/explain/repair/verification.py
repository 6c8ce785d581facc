"""Judging a repair as any program is judged: its plain source, on a fresh hunt and the suite."""

from collections.abc import Iterator
from itertools import chain, islice, takewhile, tee
from threading import Event
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.engine.judge.suite import run_suite
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run.cancellation import raise_if_cancelled

# The fresh hunt's budget, and its backstop, which holds only after the fewest.
FRESH_INPUTS, MIN_FRESH_INPUTS, FRESH_SECONDS = 1000, 50, 1.5
MAX_BATCHES = 200
# No hunt of a user's has this seed.
FRESH_SEED = -2


class Verified(NamedTuple):
    tests_passed: int
    fresh_passed: int
    # The fixed test on which it then met the time limit, having passed all the smaller ones.
    too_slow_for: str | None


class Verifier:
    def __init__(self, problem: Problem, counterexample: Test, jobs: int, verifying: Event) -> None:
        # What one repair fails, the next is likely to fail too, so these are run first.
        self.failed_tests = [counterexample]
        self._jobs, self._verifying = jobs, verifying
        # Each test is made once, however many repairs are judged.
        self._suite = problem.suite()
        self._fresh = drawn(problem, FRESH_SEED)

    def suite(self) -> Iterator[Test]:
        self._suite, tests = tee(self._suite)
        return tests

    def verify(self, edited: Submission) -> Verified | Result:
        """What it passed, or else a failure."""
        for test in self.failed_tests:
            if (result := edited.run(test)).failed:
                return result
        self._verifying.set()
        found = self._judge(edited)
        self._verifying.clear()
        if isinstance(found, Result):
            self.failed_tests.append(found.test)
        return found

    def _judge(self, edited: Submission) -> Verified | Result:
        suite = list(filter(edited.should_run, self.suite()))
        small = list(takewhile(is_small, suite))
        with Trials(edited) as trials:
            self._fresh, fresh = tee(self._fresh)
            passed = 0
            for result in chain(_fresh_results(trials, fresh), trials.run(small)):
                if result.failed and (failure := trials.confirm(result)):
                    return failure
                passed += 1
        fresh_passed = passed - len(small)
        judged = run_suite(edited, suite[len(small) :], self._jobs)
        raise_if_cancelled()
        if not (failure := judged.failure):
            return Verified(len(suite), fresh_passed, None)
        if failure.verdict is not Verdict.TLE:
            return failure
        return Verified(len(small) + judged.cases_run - 1, fresh_passed, failure.test.name)


def drawn(problem: Problem, seed: int) -> Iterator[Test]:
    """Different small inputs, the tiniest first."""
    seen = set()
    for batch in range(MAX_BATCHES if problem.can_hunt else 0):
        raise_if_cancelled()
        for test in problem.draw(seed, batch):
            if is_small(test) and not test.heavy and test.input not in seen:
                seen.add(test.input)
                yield test


def is_small(test: Test) -> bool:
    return len(test.input) <= SMALL_BYTES and not (test.files or test.arguments)


def _fresh_results(trials: Trials, tests: Iterator[Test]) -> Iterator[Result]:
    deadline = monotonic() + FRESH_SECONDS
    yield from trials.run(list(islice(tests, MIN_FRESH_INPUTS)))
    for _ in range(FRESH_INPUTS // MIN_FRESH_INPUTS - 1):
        if monotonic() < deadline:
            yield from trials.run(list(islice(tests, MIN_FRESH_INPUTS)), deadline)
