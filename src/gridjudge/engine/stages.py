"""A hunt, as a sequence of stages. Each adds to what the hunt knows, and may be the last.

    find        an earlier counter-example, the search, the rest of the suite; or the user's input
    repeat      does the failure recur?
    measure     is a timeout on a large input only slow?
    shrink      the simplest input with the same verdict
    explain     a known mistake, or else what the failures have in common

Cancelling ends the stage that is under way, and keeps all that is known by then.
"""

from collections.abc import Callable
from typing import NamedTuple

from gridjudge.engine.explain.mistakes import name_mistake
from gridjudge.engine.explain.observations import observe
from gridjudge.engine.hunt import shrink
from gridjudge.engine.hunt.search import Counts, Search
from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.events import Event, Listener, Stage, ignore
from gridjudge.engine.judge.submission import Result, Submission, Verdict, request_for
from gridjudge.model.mistake import Mistake
from gridjudge.model.testcase import Test
from gridjudge.run import Outcome, Status, execute
from gridjudge.run.cancellation import Cancelled, raise_if_cancelled
from gridjudge.text import Text

SEARCH_SECONDS = 10.0
# How much longer than its limit a slow program may run, so that its time can be measured.
MAX_OVERTIME = 8.0
# On an input this short, a timeout is an endless loop: more time would show nothing.
TINY_BYTES = 80


class Options(NamedTuple):
    # Without a time, the search takes SEARCH_SECONDS and then finishes the suite.
    search_seconds: float | None = None
    shrink_seconds: float = shrink.SECONDS
    seed: int = 0
    jobs: int = 1
    cold: bool = False
    explain: bool = True


class Hunt:
    def __init__(
        self, submission: Submission, options: Options, listener: Listener = ignore
    ) -> None:
        self.counts = Counts()
        self.suite_finished = False
        # Whether the earlier counter-example passes now; None if there was none.
        self.fixed: bool | None = None
        # The failure that was found, and the simplest one since.
        self.first: Result | None = None
        self.failure: Result | None = None
        self.unvalidated: Result | None = None
        self.shrink_runs = 0
        self.ran_out_of_time = False
        # For a timeout that may be no endless loop: a run with more time.
        self.overtime: Outcome | None = None
        self.mistake: Mistake | None = None
        self.observations: tuple[Text, ...] = ()
        self.interrupted = False
        self._submission = submission
        self._options = options
        self._listener = listener
        self._trials = Trials(submission, cold=options.cold)

    def search(self, earlier: Test | None = None) -> "Hunt":
        return self._run(lambda: self._search(earlier))

    def start_from(self, test: Test) -> "Hunt":
        """The same, from an input that the user believes to fail."""
        self._run(lambda: self._try(test))
        self.counts = Counts(self.counts.cases_run + self.shrink_runs)
        return self

    def _run(self, find: Callable[[], Result | None]) -> "Hunt":
        stages = self._repeat, self._measure, self._shrink, self._explain, self._measure_unshrunk
        with self._trials:
            try:
                self._submission.problem.prepare_to_hunt()
                self.first = self.failure = find()
                for stage in stages:
                    if self.failure and not self.failure.unstable:
                        stage(self.failure)
                        raise_if_cancelled()
            except Cancelled:
                self.interrupted = True
        return self

    def _search(self, earlier: Test | None) -> Result | None:
        seconds, can_hunt = self._options.search_seconds, self._submission.problem.can_hunt
        search = Search(self._trials, self._options.seed, self._options.jobs, self._listener)
        self._listener(Event(Stage.SEARCHING))
        try:
            if earlier:
                result = search.retry(earlier)
                self.fixed = not result.failed
                if result.failed:
                    return result
            failure = search.first_failure(seconds or SEARCH_SECONDS) if can_hunt else None
            if not failure and not (seconds and can_hunt):
                failure = search.finish_suite()
            return failure
        finally:
            self.counts, self.suite_finished = search.counts, search.suite_finished

    def _try(self, test: Test) -> Result | None:
        result = self._submission.run(test)
        self.counts = Counts(1)
        return result if result.failed else None

    def _repeat(self, failure: Result) -> None:
        self._listener(
            Event(Stage.SHRINKING, size=self._submission.problem.size_of(failure.test.input))
        )
        if self._submission.is_unstable(failure):
            self.failure = failure._replace(unstable=True)

    def _measure(self, failure: Result, min_bytes: int = SMALL_BYTES) -> None:
        if failure.verdict is not Verdict.TLE or len(failure.test.input) <= min_bytes:
            return
        program, limits = self._submission.program, self._submission.limits
        longer = limits._replace(seconds=limits.seconds + min(4 * limits.seconds, MAX_OVERTIME))
        self.overtime = outcome = execute(program, request_for(failure.test), longer, alone=True)
        in_time = (
            outcome.cpu_seconds <= limits.seconds and outcome.wall_seconds <= limits.wall_seconds
        )
        if outcome.status is Status.OK and in_time:
            self.failure = failure._replace(unstable=True)

    def _shrink(self, failure: Result) -> None:
        if self.overtime and self.overtime.status is not Status.TLE:
            return  # It is only slow, and a smaller input would just be nearer to the limit.
        shrunk = shrink.shrink(self._trials, failure, self._options.shrink_seconds, self._listener)
        self.failure, self.shrink_runs, self.ran_out_of_time, self.unvalidated = shrunk
        if shrunk.failure is not failure:
            self.overtime = None
            self._repeat(shrunk.failure)

    def _explain(self, failure: Result) -> None:
        if self._options.explain and (simulation := self._submission.problem.simulation):
            self._listener(Event(Stage.EXPLAINING))
            self.mistake = name_mistake(self._trials, simulation, failure)
            if not self.mistake:
                self.observations = observe(self._trials, simulation, failure)

    def _measure_unshrunk(self, failure: Result) -> None:
        """A timeout on a small input that nothing shrank or explained may be only slow, too."""
        if failure is self.first and not self.mistake and not self.overtime:
            self._measure(failure, TINY_BYTES)
