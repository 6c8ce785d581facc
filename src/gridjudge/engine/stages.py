"""A hunt, as a sequence of stages. Each adds to what the hunt knows, and may be the last.

    find        an earlier counter-example, the search, the rest of the suite; or the user's input
    repeat      does the failure recur?
    measure     is a timeout on a large input only slow?
    shrink      the simplest input with the same verdict
    compare     if `judge` fails a smaller input than that, shrink that one instead
    explain     a known mistake, or else what the failures have in common

Cancelling ends the stage that is under way, and keeps all that is known by then. So does the
hunt's deadline, but the stages' own backstops nearly always come first.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.explain.mistakes import name_mistake
from gridjudge.engine.explain.observations import observe
from gridjudge.engine.explain.situations import telling_situations
from gridjudge.engine.explain.survey import take_survey
from gridjudge.engine.hunt import shrink
from gridjudge.engine.hunt.rare import Unrepeated
from gridjudge.engine.hunt.search import Counts, Search
from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.events import Event, Listener, Stage, ignore
from gridjudge.engine.judge.submission import Result, Submission, Verdict, request_for
from gridjudge.errors import ToolError
from gridjudge.model.mistake import Mistake
from gridjudge.model.testcase import Test
from gridjudge.run import Outcome, Status, execute
from gridjudge.run.cancellation import Cancelled, cancel_when, raise_if_cancelled
from gridjudge.text import Text

SEARCH_SECONDS = 10.0
# After a search, the backstop for shrinking is this, and twice the search's time.
MIN_SHRINK_SECONDS = 10.0
# How much longer than its limit a slow program may run, so that its time can be measured.
MAX_OVERTIME = 8.0
# On an input this short, a timeout is an endless loop: more time would show nothing.
TINY_BYTES = 80
# The deadline is this much before the bound, for ending processes and making the report.
WINDING_UP_SECONDS = 2


class Options(NamedTuple):
    # For a search, or else for shrinking. Without it, a search also finishes the suite.
    seconds: float | None = None
    seed: int = 0
    jobs: int = 1
    cold: bool = False
    explain: bool = True


def longest_hunt(seconds: float, time_limit: float) -> float:
    """The bound that docs/commands.md promises, from the first run to the report."""
    return 3 * seconds + 6 * time_limit + 30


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
        self.unrepeated: Unrepeated | None = None
        self.interrupted = False
        self._submission = submission
        self._options = options
        self._listener = listener
        self._trials = Trials(submission, cold=options.cold)
        self._search: Search | None = None
        self._seconds = options.seconds or SEARCH_SECONDS
        self._shrink_seconds = options.seconds or shrink.SECONDS
        self._deadline = inf

    def search(self, earlier: Test | None = None) -> "Hunt":
        self._shrink_seconds = MIN_SHRINK_SECONDS + 2 * self._seconds
        return self._run(lambda: self._find(earlier))

    def start_from(self, test: Test) -> "Hunt":
        """The same, from an input that the user believes to fail."""
        self._run(lambda: self._try(test))
        self.counts = Counts(self.counts.cases_run + self.shrink_runs)
        return self

    def is_overdue(self) -> bool:
        return monotonic() > self._deadline

    def _run(self, find: Callable[[], Result | None]) -> "Hunt":
        shrinking = self._repeat, self._measure, self._shrink, self._compare_with_suite
        try:
            with self._trials:
                self._submission.problem.prepare_to_hunt()
                bound = longest_hunt(self._seconds, self._submission.limits.seconds)
                self._deadline = monotonic() + bound - WINDING_UP_SECONDS
                self.first = self.failure = find()
                with self._until_deadline():
                    for stage in (*shrinking, self._explain, self._measure_unshrunk):
                        if self.failure and not self.failure.unstable:
                            stage(self.failure)
                            raise_if_cancelled()
        except Cancelled:
            self.interrupted = True
        return self

    @contextmanager
    def _until_deadline(self) -> Iterator[None]:
        with suppress(Cancelled), cancel_when(self.is_overdue):
            yield
            return
        raise_if_cancelled()  # It may have been the caller, and not the deadline.

    def _find(self, earlier: Test | None) -> Result | None:
        options, can_hunt = self._options, self._submission.problem.can_hunt
        search = Search(self._trials, options.seed, options.jobs, self._listener)
        self._listener(Event(Stage.SEARCHING))
        try:
            if earlier:
                result = search.retry(earlier)
                self.fixed = not result.failed
                if result.failed:
                    return result
            self._search, failure = search, None
            with self._until_deadline():
                failure = search.first_failure(self._seconds) if can_hunt else None
            if not failure and not (options.seconds and can_hunt):
                started = monotonic()
                failure = search.finish_suite()
                self._deadline += monotonic() - started
            return failure
        finally:
            self.counts, self.suite_finished = search.counts, search.suite_finished
            self.unrepeated = search.unrepeated

    def _try(self, test: Test) -> Result | None:
        result = self._submission.run(test)
        self.counts = Counts(1)
        return result if result.failed else None

    def _repeat(self, failure: Result) -> None:
        size = self._submission.problem.size_of(failure.test.input)
        self._listener(Event(Stage.SHRINKING, size=size))
        if self._submission.is_unstable(failure):
            self.failure = failure._replace(unstable=True)

    def _measure(self, failure: Result, min_bytes: int = SMALL_BYTES) -> None:
        if failure.verdict is not Verdict.TLE or len(failure.test.input) <= min_bytes:
            return
        program, limits = self._submission.program, self._submission.limits
        extra = min(4 * limits.seconds, self._options.seconds or inf, MAX_OVERTIME)
        longer = limits._replace(seconds=limits.seconds + extra)
        self.overtime = outcome = execute(program, request_for(failure.test), longer, alone=True)
        in_time = (
            outcome.cpu_seconds <= limits.seconds and outcome.wall_seconds <= limits.wall_seconds
        )
        if outcome.status is Status.OK and in_time:
            self.failure = failure._replace(unstable=True)

    def _shrink(self, failure: Result) -> None:
        if self.overtime and self.overtime.status is not Status.TLE:
            return  # It is only slow, and a smaller input would just be nearer to the limit.
        if failure.test.arguments or failure.test.files:
            return  # An edited input would not have them.
        # Enough must be left for the run that is under way, and for confirming the result.
        time_left = self._deadline - monotonic() - 2 * self._submission.limits.wall_seconds
        seconds = min(self._shrink_seconds, time_left)
        shrunk = shrink.shrink(self._trials, failure, seconds, self._listener)
        self.failure, self.shrink_runs, self.ran_out_of_time, self.unvalidated = shrunk
        if shrunk.failure is not failure:
            self.overtime = None
            self._repeat(shrunk.failure)

    def _compare_with_suite(self, failure: Result) -> None:
        problem = self._submission.problem
        size = shrink.size(problem, failure.test.input)
        # A failure is in hand, so a fault that the suite shows only now just ends this stage.
        with suppress(ToolError):
            smaller = self._search and self._search.failure_among(
                lambda test: shrink.size(problem, test.input) < size
            )
            if smaller:
                self.failure, self.overtime, self.unvalidated = smaller, None, None
                self._repeat(smaller)
                if not self.failure.unstable:
                    self._shrink(smaller)

    def _explain(self, failure: Result) -> None:
        if self._options.explain and (simulation := self._submission.problem.simulation):
            self._listener(Event(Stage.EXPLAINING))
            self.mistake = name_mistake(self._trials, simulation, failure)
            if not self.mistake:
                survey = take_survey(self._trials, simulation, failure)
                findings = (each.text for each in telling_situations(survey))
                self.observations = (*findings, *observe(survey))

    def _measure_unshrunk(self, failure: Result) -> None:
        """A timeout on a small input that nothing shrank or explained may be only slow, too."""
        if failure is self.first and not self.mistake and not self.overtime:
            self._measure(failure, TINY_BYTES)
