"""The search for a first failing input.

A seed fixes one endless sequence of inputs, and the first failure in it is the one that is
reported. The clock and the number of cores decide only how far the search gets:

    the tiniest random inputs
    the suite's small tests
    more small random inputs
    the rest of the suite
    rounds of many small random inputs and a few large ones
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from copy import copy
from functools import partial
from itertools import chain, count, dropwhile, islice, repeat, takewhile, tee
from math import inf
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.hunt.bloom_filter import BloomFilter
from gridjudge.engine.hunt.generator_pool import GeneratorPool
from gridjudge.engine.hunt.rare import Unrepeated, follow_up
from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.events import Event, Listener, Stage
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.engine.judge.workers import Workers
from gridjudge.model.testcase import Test

# Batches of small random inputs: before the suite, and within it.
TINY_BATCHES, EARLY_BATCHES = 5, 10
# A round has a batch of small inputs for so many bytes of its large ones, within these ranges.
BYTES_PER_BATCH, ROUND_BATCHES, ROUND_LARGE = 1000, (20, 400), (2, 40)


class Counts(NamedTuple):
    cases_run: int = 0
    large_run: int = 0
    heavy_left_out: int = 0


class _Batch(NamedTuple):
    """`make` is called on a worker. The tests of a `cold` batch run just as `judge` runs them."""

    make: Callable[[], list[Test]]
    cold: bool = False


class _Tried(NamedTuple):
    results: list[Result]
    heavy: list[Test]
    # What is left of the batch after a failure, or after the deadline.
    untried: list[Test]
    cold: bool


class Search:
    def __init__(self, trials: Trials, seed: int, jobs: int, listener: Listener) -> None:
        self.counts = Counts()
        self.suite_finished = False
        self.unrepeated: Unrepeated | None = None
        self._trials = trials
        self._submission = trials.submission
        self._problem = trials.submission.problem
        self._seed = seed
        self._jobs = jobs
        self._listener = listener
        self._seen = BloomFilter()
        self._generators = GeneratorPool(self._problem)
        # One pass over the suite for the search, and one for what the search leaves of it.
        self._suite, self._suite_again = tee(self._problem.suite())
        # Until the rounds begin: whether each input that was dealt with needs no further run.
        self._is_settled: dict[int, bool] = {}
        self._in_rounds = False
        self._largest = 1

    def retry(self, test: Test) -> Result:
        """Run a test from an earlier hunt."""
        self._seen.add(_identity(test))
        result = self._submission.run(test)
        self._count([result], cold=True)
        return result

    def first_failure(self, seconds: float) -> Result | None:
        """A failure that a new process has confirmed, if one turns up in time."""
        deadline = monotonic() + seconds
        small = (_Batch(partial(self._draw, batch)) for batch in count())
        with closing(self._generators):
            if failure := self._run(self._opening(small), deadline):
                return failure
            suite = copy(self._suite_again)
            self.suite_finished = all(_key(test) in self._is_settled for test in suite)
            self._in_rounds = True
            return self._run(self._rounds(small), deadline) if monotonic() < deadline else None

    def finish_suite(self) -> Result | None:
        """Run in new processes every fixed test that has not had one, however long that takes."""
        self._seen, self._in_rounds = BloomFilter(), False
        tests = (test for test in copy(self._suite_again) if not self._is_settled.get(_key(test)))
        failure = self._run((_Batch([test].copy, cold=True) for test in tests), inf)
        self.suite_finished |= failure is None
        return failure

    def failure_among(self, is_wanted: Callable[[Test], bool]) -> Result | None:
        """A failure on one of the suite's small tests that the search did not get to."""
        small = takewhile(_is_small, copy(self._suite_again))
        tests = [test for test in small if _key(test) not in self._is_settled and is_wanted(test)]
        return self._confirmed_failure(self._try(tests, False, inf), inf)

    def _opening(self, small: Iterator[_Batch]) -> Iterator[_Batch]:
        yield from islice(small, TINY_BATCHES)
        first, second = tee(self._suite)
        yield _Batch(list(takewhile(_is_small, first)).copy)
        yield from islice(small, EARLY_BATCHES)
        for test in dropwhile(_is_small, second):
            self._largest = max(self._largest, len(test.input))
            yield _Batch([test].copy, cold=True)

    def _rounds(self, small: Iterator[_Batch]) -> Iterator[_Batch]:
        large = (_Batch(partial(self._draw, index, large=True)) for index in count())
        batches = _clamp(ROUND_LARGE[0] * self._largest // BYTES_PER_BATCH, *ROUND_BATCHES)
        inputs = _clamp(batches * BYTES_PER_BATCH // self._largest, *ROUND_LARGE)
        # The suite has just tried large inputs, so their share grows only over the next rounds.
        for growth in chain((1, 2, 3), repeat(4)):
            yield from islice(small, batches)
            yield from islice(large, growth * inputs)

    def _draw(self, batch: int, *, large: bool = False) -> list[Test]:
        # Most hunts end among the tiniest inputs, sooner than another process could start.
        is_built_in = self._problem.single.simulation
        in_parallel = self._jobs > 1 and is_built_in and (large or batch >= TINY_BATCHES)
        source = self._generators if in_parallel else self._problem
        return source.draw(self._seed, batch, large=large)

    def _run(self, batches: Iterator[_Batch], deadline: float) -> Result | None:
        def in_time() -> Iterator[_Batch]:
            yield from islice(batches, 1)
            while monotonic() < deadline and (batch := next(batches, None)):
                yield batch

        with Workers(self._jobs) as workers:
            made = workers.map(lambda batch: (batch.make(), batch.cold), in_time())
            # Repeats are dropped here, in order, so that the same batch always keeps an input.
            fresh = ((self._unseen(tests), cold) for tests, cold in made)
            for tried in workers.map(lambda batch: self._try(*batch, deadline), fresh):
                if failure := self._confirmed_failure(tried, deadline):
                    return failure
                self._listener(Event(Stage.SEARCHING, self.counts.cases_run))
        return None

    def _unseen(self, tests: Iterable[Test]) -> list[Test]:
        return [test for test in tests if self._seen.add(_identity(test))]

    def _try(self, tests: list[Test], cold: bool, deadline: float) -> _Tried:
        heavy = [test for test in tests if not self._submission.should_run(test)]
        tests = list(filter(self._submission.should_run, tests))
        results: list[Result] = []
        if monotonic() < deadline or not self.counts.cases_run:
            runs = map(self._submission.run, tests) if cold else self._trials.run(tests, deadline)
            for result in runs:
                results.append(result)
                if result.failed:
                    break
        return _Tried(results, heavy, tests[len(results) :], cold)

    def _confirmed_failure(self, tried: _Tried, deadline: float) -> Result | None:
        """Count the batch. If a new process does not bear out its failure, go on with the rest."""
        while tried.results and tried.results[-1].failed:
            *passed, candidate = tried.results
            self._count(passed, tried.cold, tried.heavy)
            failure = candidate if tried.cold else self._confirm(candidate)
            self._count([candidate], cold=True)  # Only now has it a result, if it timed out.
            if failure:
                return failure
            tried = self._try(tried.untried, False, deadline)
        self._count(tried.results, tried.cold, tried.heavy)
        return None

    def _confirm(self, candidate: Result) -> Result | None:
        failure = self._trials.confirm(candidate)
        if failure or candidate.verdict is Verdict.TLE or self.unrepeated:
            return failure
        seen = follow_up(self._submission, candidate, self._jobs)
        if isinstance(seen, Result):
            return seen
        self.unrepeated = seen
        return None

    def _count(self, results: list[Result], cold: bool, heavy: Iterable[Test] = ()) -> None:
        settled = {_key(test): True for test in heavy}
        new = [result.test for result in results if _key(result.test) not in self._is_settled]
        self.counts = Counts(
            self.counts.cases_run + len(new),
            self.counts.large_run + sum(not _is_small(test) for test in new),
            self.counts.heavy_left_out + len(settled),
        )
        if not self._in_rounds:
            for result in results:
                self._trials.allow_for(result)
                settled[_key(result.test)] = cold or not result.warm
            self._is_settled |= settled


def _clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def _is_small(test: Test) -> bool:
    """Whether a warm runner can take it, and should do so quickly."""
    return len(test.input) <= SMALL_BYTES and not test.files


def _identity(test: Test) -> bytes:
    extras = (*test.arguments, test.files) if test.arguments or test.files else ()
    return test.input + "\0".join(("", *extras)).encode(errors="replace")


def _key(test: Test) -> int:
    return hash(_identity(test))
