"""Why a program fails: what each witness has to say.

The search for a repair takes longest, so it runs beside the others.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from threading import Event
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.explain.backstop import best_effort
from gridjudge.engine.explain.findings import Finding
from gridjudge.engine.explain.isolation import WrongCase, isolate, on_one_case
from gridjudge.engine.explain.mistakes import name_mistake
from gridjudge.engine.explain.observations import observe
from gridjudge.engine.explain.progress import Progress
from gridjudge.engine.explain.repair.search import Repair, find_repairs
from gridjudge.engine.explain.situations import telling_situations
from gridjudge.engine.explain.survey import take_survey
from gridjudge.engine.explain.timeouts import Slowness, explain_timeout
from gridjudge.engine.explain.trace.comparison import Comparison, compare
from gridjudge.engine.explain.warnings import LineWarning, sanitizer_warnings
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Result, Submission
from gridjudge.engine.judge.workers import Workers
from gridjudge.model.mistake import Mistake
from gridjudge.model.multi_case import MultiCase
from gridjudge.model.simulation import Simulation
from gridjudge.run.cancellation import POLL_SECONDS, Cancelled, giving_up_when, raise_if_cancelled
from gridjudge.text import Text

SECONDS = 20.0
# The most of that time which one of the other witnesses may take.
SHARE = 0.4


class Explanation(NamedTuple):
    wrong_case: WrongCase | None = None
    warnings: tuple[LineWarning, ...] = ()
    slowness: Slowness | None = None
    mistake: Mistake | None = None
    situations: tuple[Finding, ...] = ()
    observations: tuple[Text, ...] = ()
    repair: Repair | None = None
    comparison: Comparison | None = None
    progress: Progress = Progress.UNDER_WAY


class Explainer:
    """A failure that `is_accounted_for` gets only the witnesses that may add another fault."""

    def __init__(
        self,
        trials: Trials,
        failure: Result | None,
        seconds: float,
        jobs: int,
        *,
        is_accounted_for: bool,
    ) -> None:
        self._known = Explanation()
        self._trials, self._submission = trials, trials.submission
        self._failure = failure
        self._jobs = jobs
        self._is_open = not is_accounted_for
        self._seconds_each = SHARE * seconds
        self._deadline = monotonic() + seconds
        self._repair_found: Repair | None = None
        self._verifying = Event()

    def run(self, on_growth: Callable[[Explanation], object]) -> Explanation:
        """Even if it is cancelled, it returns all that was found."""
        progress = Progress.OUT_OF_TIME
        try:
            with giving_up_when(self._is_overdue), self._trials, Workers(2) as background:
                repairing = background.submit(self._repair) if self._jobs > 1 else None
                for known in self._witnesses():
                    self._known = known
                    on_growth(known)
                self._await(repairing or background.submit(self._repair), on_growth)
                progress = Progress.COMPLETE
        except Cancelled:
            progress = Progress.INTERRUPTED
        if progress is Progress.OUT_OF_TIME and self._verifying.is_set():
            progress = Progress.OUT_OF_TIME_VERIFYING
        return self._known._replace(repair=self._repair_found, progress=progress)

    def _is_overdue(self) -> bool:
        return monotonic() > self._deadline

    def _witnesses(self) -> Iterator[Explanation]:
        """In the order in which they are shown. Even a program that passed gets the sanitizers."""
        submission, failure, seconds = self._submission, self._failure, self._seconds_each
        problem, alone = submission.problem, None
        if isinstance(problem, MultiCase) and failure and not failure.unstable:
            with best_effort(seconds):
                wrong_case, alone = isolate(submission, problem, failure)
                self._known = self._known._replace(wrong_case=wrong_case)
            yield self._known
        yield self._known._replace(warnings=sanitizer_warnings(submission, failure, seconds))
        if not failure or failure.unstable:
            return
        yield self._known._replace(slowness=explain_timeout(submission, failure, seconds))
        if alone:
            with Trials(on_one_case(submission), cold=self._trials.cold) as trials:
                yield from self._on_the_rules(trials, alone)
        else:
            yield from self._on_the_rules(self._trials, failure)

    def _on_the_rules(self, trials: Trials, failure: Result) -> Iterator[Explanation]:
        """The witnesses that need one case of a built-in problem."""
        if simulation := trials.submission.problem.simulation:
            yield self._known._replace(mistake=name_mistake(trials, simulation, failure))
            if self._is_open:
                yield self._surveyed(trials, simulation, failure)
                yield self._compared(trials.submission, simulation, failure)

    def _surveyed(self, trials: Trials, simulation: Simulation, failure: Result) -> Explanation:
        survey = take_survey(trials, simulation, failure, self._seconds_each)
        situations = telling_situations(survey)
        observations = () if self._known.mistake else observe(survey)
        return self._known._replace(situations=situations, observations=observations)

    def _compared(
        self, submission: Submission, simulation: Simulation, failure: Result
    ) -> Explanation:
        with best_effort(self._seconds_each):
            case = simulation.read(failure.test.input)
            comparison = compare(submission, simulation, case, failure)
            return self._known._replace(comparison=comparison)
        return self._known

    def _repair(self) -> None:
        def keep(repair: Repair) -> None:
            self._repair_found = repair

        if self._failure and self._is_open:
            find_repairs(self._submission, self._failure, self._jobs, keep, self._verifying)

    def _await(self, repairing: Future[None], on_growth: Callable[[Explanation], object]) -> None:
        while not wait([repairing], POLL_SECONDS).done:
            raise_if_cancelled()
            if self._repair_found is not self._known.repair:
                self._known = self._known._replace(repair=self._repair_found)
                on_growth(self._known)
        repairing.result()
