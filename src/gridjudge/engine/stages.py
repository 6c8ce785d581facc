"""A hunt, as a sequence of stages. Each adds to what the hunt knows, and may be the last.

    find        an earlier counter-example, the search, the rest of the suite; or the user's input
    mismatch    is the program written for the other format: several cases, or one?
    silence     if debugging prints spoil the output, a hunt of its own for a fault behind them
    repeat      does the failure recur?
    measure     is a timeout on a large input only slow?
    shrink      the simplest input with the same verdict
    compare     if `judge` fails a smaller input than that, shrink that one instead

Cancelling ends the stage that is under way, and keeps all that is known by then. So does the
hunt's deadline, but the stages' own backstops nearly always come first.
"""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.explain.debugging import find_debugging_prints
from gridjudge.engine.explain.mismatch import Mismatch, find_mismatch
from gridjudge.engine.hunt import shrink
from gridjudge.engine.hunt.rare import Unrepeated
from gridjudge.engine.hunt.search import Counts, Search
from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.events import Event, Listener, Stage, ignore
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.errors import ToolError
from gridjudge.model.testcase import Test
from gridjudge.run import Outcome, Status, execute
from gridjudge.run.cancellation import Cancelled, cancel_when, giving_up_when, raise_if_cancelled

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
    silence: bool = True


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
        # The lines that print debugging text, and the hunt of the program with them silenced.
        self.debugging_lines: tuple[int, ...] = ()
        self.silenced: Hunt | None = None
        self.unrepeated: Unrepeated | None = None
        self.mismatch: Mismatch | None = None
        self.interrupted = False
        self.trials = Trials(submission, cold=options.cold)
        self._submission = submission
        self.options = options
        self._listener = listener
        self._search: Search | None = None
        self._seconds = options.seconds or SEARCH_SECONDS
        self._shrink_seconds = options.seconds or shrink.SECONDS
        self._deadline = inf

    def search(self, earlier: Test | None = None) -> "Hunt":
        self._shrink_seconds = MIN_SHRINK_SECONDS + 2 * self._seconds
        return self._run(lambda: self._find(earlier), Hunt.search)

    def start_from(self, test: Test) -> "Hunt":
        """The same, from an input that the user believes to fail."""
        self._run(lambda: self._try(test), Hunt.start_from)
        self.counts = Counts(self.counts.cases_run + self.shrink_runs)
        return self

    def is_overdue(self) -> bool:
        return monotonic() > self._deadline

    def _run(self, find: Callable[[], Result | None], begin: "_Beginning") -> "Hunt":
        shrinking = self._measure, self._shrink, self._compare_with_suite, self._measure_unshrunk
        try:
            with self.trials:
                self._submission.problem.prepare_to_hunt()
                bound = longest_hunt(self._seconds, self._submission.limits.seconds)
                self._deadline = monotonic() + bound - WINDING_UP_SECONDS
                self.first = self.failure = find()
                with giving_up_when(self.is_overdue):
                    self.mismatch = find_mismatch(self._submission, self.failure)
                    if self.failure and self._finds_fault_behind_prints(self.failure, begin):
                        return self
                    for stage in (self._repeat, *shrinking):
                        if self.failure and not self.failure.unstable:
                            stage(self.failure)
                            raise_if_cancelled()
        except Cancelled:
            self.interrupted = True
        return self

    def _find(self, earlier: Test | None) -> Result | None:
        options, can_hunt = self.options, self._submission.problem.can_hunt
        search = Search(self.trials, options.seed, options.jobs, self._listener)
        self._listener(Event(Stage.SEARCHING))
        try:
            if earlier:
                result = search.retry(earlier)
                self.fixed = not result.failed
                if result.failed:
                    return result
            self._search, failure = search, None
            with giving_up_when(self.is_overdue):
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

    def _finds_fault_behind_prints(self, failure: Result, begin: "_Beginning") -> bool:
        """If it does, the counter-example is that fault's, as the program itself fails it."""
        is_wanted = self.options.silence and not self.mismatch
        prints = is_wanted and find_debugging_prints(self._submission, failure)
        if not prints:
            return False
        self.debugging_lines = prints.lines
        quiet = self._submission._replace(program=prints.silenced)
        # Enough must be left to run the program itself, and to shrink a trivial failure.
        deadline = self._deadline - 2 * quiet.limits.wall_seconds
        with cancel_when(lambda: monotonic() > deadline):
            silenced = begin(Hunt(quiet, self.options, self._listener), failure.test)
        raise_if_cancelled()
        hidden = silenced.failure and self._submission.run(silenced.failure.test)
        if hidden and not hidden.failed:  # Then silencing is what broke it.
            self.debugging_lines = ()
            return False
        self.debugging_lines = tuple(sorted({*prints.lines, *silenced.debugging_lines}))
        self.silenced = silenced.silenced or silenced
        if hidden:
            self.first, self.failure, self.counts = silenced.first, hidden, silenced.counts
            self.ran_out_of_time = silenced.ran_out_of_time or silenced.interrupted
        return bool(hidden and self.silenced.failure)

    def _repeat(self, failure: Result) -> None:
        size = self._submission.problem.size_of(failure.test.input)
        self._listener(Event(Stage.SHRINKING, size=size))
        if self._submission.is_unstable(failure):
            self.failure = failure._replace(unstable=True)

    def _measure(self, failure: Result, min_bytes: int = SMALL_BYTES) -> None:
        if failure.verdict is not Verdict.TLE or len(failure.test.input) <= min_bytes:
            return
        program, limits = self._submission.program, self._submission.limits
        extra = min(4 * limits.seconds, self.options.seconds or inf, MAX_OVERTIME)
        longer = limits._replace(seconds=limits.seconds + extra)
        request = self._submission.request_for(failure.test)
        self.overtime = outcome = execute(program, request, longer, alone=True)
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
        shrunk = shrink.shrink(self.trials, failure, seconds, self._listener)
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

    def _measure_unshrunk(self, failure: Result) -> None:
        """A timeout on a small input that nothing shrank may be only slow, too."""
        if failure is self.first and not self.overtime:
            self._measure(failure, TINY_BYTES)


# How a hunt begins from a failing test: `search` tries it first, and `start_from` tries no other.
_Beginning = Callable[[Hunt, Test], Hunt]
