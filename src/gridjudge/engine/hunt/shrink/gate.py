"""The one place that decides whether a simpler input is kept: untried, and the same failure."""

from collections.abc import Callable, Iterable, Iterator
from time import monotonic

from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Result, Verdict

MAX_IN_BATCH, MAX_BATCH_BYTES = 32, 1 << 14
# A batch is answered whole, so after one that takes longer they are small again.
BATCH_SECONDS = 0.5


class Gate:
    def __init__(
        self, trials: Trials, failure: Result, deadline: float, progress: Callable[[Result], None]
    ) -> None:
        self.trials = trials
        self.deadline = deadline
        # The simplest failure so far, and the simplest that a new process has shown.
        self.best = self.confirmed = failure
        self.cases_run = 0
        self._progress = progress
        self._tried = {hash(failure.test.input)}
        if failure.verdict is not Verdict.TLE:
            trials.allow_for(failure.outcome.cpu_seconds)

    @property
    def has_time(self) -> bool:
        return monotonic() < self.deadline

    def keep_first_failing(self, candidates: Iterable[bytes]) -> bool:
        """Try valid inputs that are simpler than the best, until one fails as the best does."""
        submission, verdict = self.trials.submission, self.confirmed.verdict
        for batch in self._batches(candidates):
            tests = list(filter(submission.should_run, submission.problem.admitted(batch)))
            self._tried.update(map(hash, set(batch) - {test.input for test in tests}))
            small = len(batch[0]) < MAX_BATCH_BYTES
            impatient = small or verdict is Verdict.TLE
            for result in self.trials.run(tests, self.deadline, impatient=impatient):
                self.cases_run += 1
                self._tried.add(hash(result.test.input))
                if result.verdict is verdict:
                    self.best = result
                    self._progress(result)
                    return True
        return False

    def settle(self) -> bool:
        """Have a new process confirm the best. If it does not, go back to the last one that was
        confirmed, and return False where shrinking again could do better.
        """
        if self.best is self.confirmed:
            return True
        nominee, was_cold = self.best, self.trials.cold
        result = self.trials.confirm(nominee)
        if held := result is not None and result.verdict is nominee.verdict:
            self.confirmed = result or nominee
        self.best = self.confirmed
        if held or was_cold or nominee.verdict is Verdict.TLE:
            return True
        self.trials.cold = True
        self._tried.clear()
        return False

    def _batches(self, candidates: Iterable[bytes]) -> Iterator[list[bytes]]:
        """Small batches at first, since an early candidate is often kept."""
        batch: dict[bytes, None] = {}
        size = 2
        for data in candidates:
            if not self.has_time:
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
