"""The search for a first failing input."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, count, islice, zip_longest
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.hunt.bloom_filter import Seen
from gridjudge.engine.hunt.generator_pool import Suppliers
from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.submission import Result
from gridjudge.engine.judge.workers import Workers
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.testcase import Test

# Shares of the time: the most for the opening, then for small inputs, then for the largest ones.
# Small inputs get the rest.
OPENING, SMALL, LARGEST = 0.3, 0.15, 0.28
# These batches hold the tiniest inputs; the suite's own small cases follow them.
OPENING_BATCHES = 5

# Makes some inputs, or tests that already have their answers. It is called on a worker.
Order = Callable[[], list[bytes] | list[Test]]


class Tally(NamedTuple):
    cases_run: int = 0
    large_run: int = 0
    heavy_left_out: int = 0


class _Batch(NamedTuple):
    results: list[Result]
    heavy_left_out: int


class Search:
    """Each kind of input comes in an order that the seed fixes, and the first failure in that
    order is the one reported, however many cores are at work.
    """

    def __init__(
        self, trials: Trials, workers: Workers, seed: int, progress: Callable[[Tally], None]
    ) -> None:
        self.tally = Tally()
        self._trials = trials
        self._workers = workers
        self._seed = seed
        self._progress = progress
        self._problem = trials.submission.problem
        self._seen = Seen()
        self._suite = self._problem.suite()
        self._suppliers = None
        if isinstance(self._problem, GridProblem) and workers.jobs > 1:
            self._suppliers = Suppliers(self._problem)

    def close(self) -> None:
        """Once the workers have stopped."""
        if self._suppliers:
            self._suppliers.close()

    def retry(self, test: Test) -> Result:
        """A test from an earlier hunt."""
        self._seen.add(test.input)
        self.tally = self.tally._replace(cases_run=self.tally.cases_run + 1)
        return self._trials.submission.run(test)

    def first_failure(self, seconds: float) -> Result | None:
        deadline = monotonic() + seconds
        small = (partial(self._draw, batch) for batch in count())
        phases = (self._opening(small), OPENING), (small, SMALL), (self._large_orders(), LARGEST)
        for orders, share in (*phases, (small, 1)):
            ends = min(deadline, monotonic() + share * seconds)
            if failure := self._phase(orders, ends, deadline):
                self._workers.abandon()
                return failure
        return None

    def _draw(self, batch: int, *, large: bool = False) -> list[bytes] | list[Test]:
        if not isinstance(self._problem, GridProblem):
            return self._problem.draw(self._seed, batch, large=large)
        # Most hunts end in the opening, sooner than a supplier could start.
        if self._suppliers and (large or batch >= OPENING_BATCHES):
            return self._suppliers.draw(self._seed, batch, large=large)
        return self._problem.draw(self._seed, batch, large=large)

    def _opening(self, small: Iterator[Order]) -> Iterator[Order]:
        yield from islice(small, OPENING_BATCHES)
        fixed = []
        for test in self._suite:
            if len(test.input) > SMALL_BYTES:
                self._suite = chain([test], self._suite)
                break
            fixed.append(test)
        yield fixed.copy

    def _large_orders(self) -> Iterator[Order]:
        draw = partial(self._draw, large=True)
        first = draw(0)
        fresh = (partial(draw, batch) for batch in count(1)) if first else iter(())
        yield first.copy
        for test, order in zip_longest(self._suite, fresh):
            if test:
                yield [test].copy
            if order:
                yield order

    def _phase(self, orders: Iterator[Order], ends: float, deadline: float) -> Result | None:
        """Give orders until the phase `ends`. However late it is, the first is not dropped."""

        def in_time() -> Iterator[Order]:
            yield from islice(orders, 1)
            while monotonic() < ends and (order := next(orders, None)):
                yield order

        # A slow program must not spend the later phases' time on this one's batches.
        cutoff = min(deadline, ends + (ends - monotonic()) / 8)
        made = self._workers.map(lambda order: order(), in_time())
        numbered = enumerate(map(self._unseen, made))
        for batch in self._workers.map(lambda each: self._try(*each, cutoff), numbered):
            if failure := self._count(batch):
                return failure
            self._progress(self.tally)
        return None

    def _unseen(self, made: Iterable[bytes | Test]) -> list[bytes | Test]:
        add = self._seen.add
        return [each for each in made if add(each if isinstance(each, bytes) else each.input)]

    def _try(self, number: int, made: list[bytes | Test], cutoff: float) -> _Batch:
        if number > 0 and monotonic() >= cutoff:
            return _Batch([], 0)
        tests = [each for each in made if isinstance(each, Test)]
        tests += self._problem.answered([each for each in made if isinstance(each, bytes)])
        faced = list(filter(self._trials.submission.should_run, tests))
        small = all(len(test.input) <= SMALL_BYTES for test in faced)
        results = []
        for result in self._trials.run(faced, cutoff, impatient=small):
            results.append(result)
            if result.failed:
                break
        return _Batch(results, len(tests) - len(faced))

    def _count(self, batch: _Batch) -> Result | None:
        """Add the batch to the tally; return its failure if a new process confirms it."""
        large = sum(len(result.test.input) > SMALL_BYTES for result in batch.results)
        self.tally = Tally(
            self.tally.cases_run + len(batch.results),
            self.tally.large_run + large,
            self.tally.heavy_left_out + batch.heavy_left_out,
        )
        if not batch.results or not batch.results[-1].failed:
            return None
        return self._trials.confirm(batch.results[-1])
