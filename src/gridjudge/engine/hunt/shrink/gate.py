"""The one place that decides whether a simpler input is kept: untried, and the same failure.

It also keeps the shrinker's budget. That is counted in runs, so that a busy machine shrinks to the
same input as an idle one; the deadline is a backstop for slow programs.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

from gridjudge.engine.hunt.trials import Trials, weight
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.errors import ToolError
from gridjudge.run.cancellation import raise_if_cancelled

MAX_IN_BATCH, MAX_BATCH_BYTES = 32, 1 << 14
# A batch is answered whole, so after one that takes longer they are small again.
BATCH_SECONDS = 0.5
# In runs of a small input: what a soft timeout costs, and what a candidate costs that a new
# process did not bear out.
TIMEOUT_COST, REFUTED_COST = 250, 2500


class Gate:
    def __init__(
        self,
        trials: Trials,
        failure: Result,
        runs: float,
        deadline: float,
        on_better: Callable[[Result], object] = lambda best: None,
    ) -> None:
        self.trials = trials
        # The simplest failure so far, and the simplest that a new process has shown.
        self.best = self.confirmed = failure
        self.cases_run = 0
        self.ran_out_of_time = False
        self._runs_left, self._deadline = runs, deadline
        self._on_better = on_better
        self._tried = {hash(failure.test.input)}
        trials.allow_for(failure)

    def fork(self) -> "Gate":
        """A gate that goes on from here with what is left of the budget, and tells nobody."""
        return Gate(self.trials, self.best, self._runs_left, self._deadline)

    def has_budget(self) -> bool:
        raise_if_cancelled()
        in_time = monotonic() < self._deadline
        self.ran_out_of_time |= self._runs_left > 0 and not in_time
        return self._runs_left > 0 and in_time

    @contextmanager
    def share(self, fraction: float) -> Iterator[None]:
        """Let the block spend only this part of what is left."""
        runs = (1 - fraction) * self._runs_left
        seconds = (1 - fraction) * (self._deadline - monotonic())
        self._runs_left, self._deadline = self._runs_left - runs, self._deadline - seconds
        try:
            yield
        finally:
            self._runs_left, self._deadline = self._runs_left + runs, self._deadline + seconds

    def keep_first_failing(self, candidates: Iterable[bytes]) -> bool:
        """Try valid inputs that are simpler than the best, until one fails as the best does."""
        submission = self.trials.submission
        for batch in self._batches(candidates):
            tests = list(filter(submission.should_run, submission.problem.admitted(batch)))
            self._tried.update(map(hash, set(batch) - {test.input for test in tests}))
            for result in self.trials.run(tests, self._deadline):
                # The size of a batch depends on timing, so it must not decide what is tried.
                if self._runs_left <= 0:
                    return False
                timed_out = result.verdict is Verdict.TLE
                self._runs_left -= (TIMEOUT_COST if timed_out else 1) * weight(result.test.input)
                self.cases_run += not timed_out or result.verdict is self.confirmed.verdict
                self._tried.add(hash(result.test.input))
                if result.verdict is self.confirmed.verdict:
                    self.best = result
                    self._on_better(result)
                    return True
        return False

    def run_confirmed(self, passes: Callable[[], object]) -> None:
        """Run the passes, and again from the last confirmed failure if their result is refuted.

        A refutation makes the trials cold or their soft timeout longer, so it seldom recurs.
        """
        passes()
        while not self.confirm() and self.has_budget():
            self._tried.clear()
            passes()

    def confirm(self) -> bool:
        """Ask a new process about the best. If it is refuted, go back and return False."""
        if self.best is self.confirmed:
            return True
        try:
            result = self.trials.confirm(self.best)
        except ToolError:  # The problem's own programs disagree on this input.
            self.best = self.confirmed
            return True
        if result and result.verdict is self.best.verdict:
            self.best = self.confirmed = result
            return True
        self.trials.cold |= self.best.verdict is not Verdict.TLE
        self.best = self.confirmed
        self._runs_left -= REFUTED_COST
        return False

    def _batches(self, candidates: Iterable[bytes]) -> Iterator[list[bytes]]:
        """Small batches at first, since an early candidate is often kept."""
        batch: dict[bytes, None] = {}
        size = 2
        for data in candidates:
            if not self.has_budget():
                return
            if hash(data) not in self._tried:
                batch[data] = None
            if len(batch) >= size or len(batch) * len(data) > MAX_BATCH_BYTES:
                started = monotonic()
                yield list(batch)
                quick = monotonic() - started < BATCH_SECONDS
                batch, size = {}, min(2 * size, MAX_IN_BATCH) if quick else 2
        if batch:
            yield list(batch)
