"""A whole hunt: find a failure, shrink it, and name the mistake."""

from contextlib import closing
from typing import NamedTuple

from gridjudge.engine.explain.mistakes import Diagnosis, diagnose
from gridjudge.engine.hunt.search import Search, Tally
from gridjudge.engine.hunt.shrink import shrink
from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.engine.judge.workers import Workers
from gridjudge.model.testcase import Test
from gridjudge.run import Outcome, Request, Status, execute

SHRINK_SECONDS = 10.0
# How much longer than its limit a slow program may run, so that its time can be measured.
MAX_OVERTIME = 8.0
# On an input this short, a timeout is an endless loop: more time would show nothing.
TINY_BYTES = 80


class Options(NamedTuple):
    seconds: float = 10
    seed: int = 0
    jobs: int = 1
    cold: bool = False
    hint: bool = True
    shrink_seconds: float = SHRINK_SECONDS


class Finding(NamedTuple):
    first: Result
    smallest: Result
    diagnosis: Diagnosis = Diagnosis()
    # For a timeout that is no endless loop on a small input: a run with more time.
    overtime: Outcome | None = None
    unvalidated: Result | None = None
    interrupted: bool = False


class Hunt(NamedTuple):
    tally: Tally
    finding: Finding | None
    # Whether the last hunt's counter-example passes now; None if there was none.
    fixed: bool | None = None


class Progress:
    """Told how a hunt is going. This one does nothing."""

    def searching(self, tally: Tally) -> None: ...

    def shrinking(self, best: Result) -> None: ...

    def diagnosing(self) -> None: ...


def hunt(
    submission: Submission, options: Options, progress: Progress, earlier: Test | None = None
) -> Hunt:
    with Trials(submission, cold=options.cold) as trials:
        workers = Workers(options.jobs)
        search = Search(trials, workers, options.seed, progress.searching)
        with closing(search), workers:
            retried = search.retry(earlier) if earlier else None
            still_failing = retried if retried and retried.failed else None
            failure = still_failing or search.first_failure(options.seconds)
        finding = failure and _examine(trials, failure, options, progress)[0]
    return Hunt(search.tally, finding, retried and not retried.failed)


def hunt_from(submission: Submission, test: Test, options: Options, progress: Progress) -> Hunt:
    """The same, from an input that the user believes to fail."""
    first = submission.run(test)
    if not first.failed:
        return Hunt(Tally(1), None)
    with Trials(submission, cold=options.cold) as trials:
        finding, cases_run = _examine(trials, first, options, progress)
    return Hunt(Tally(1 + cases_run), finding)


def _examine(
    trials: Trials, first: Result, options: Options, progress: Progress
) -> tuple[Finding | None, int]:
    """The finding, and how many inputs shrinking ran. Ctrl-C ends it with what there is."""
    submission = trials.submission
    finding, cases_run = Finding(first, first), 0
    timed_out = first.verdict is Verdict.TLE
    try:
        progress.shrinking(first)
        finding = finding._replace(smallest=submission.with_stability(first))
        if finding.smallest.unstable:
            return finding, cases_run
        if timed_out and len(first.test.input) > SMALL_BYTES:
            finding = finding._replace(overtime=_with_overtime(submission, first.test))
        if finding.overtime is None or finding.overtime.status is Status.TLE:
            shrunk = shrink(trials, first, options.shrink_seconds, progress.shrinking)
            cases_run = shrunk.cases_run
            if shrunk.failure is not first:
                finding = Finding(first, shrunk.failure)
            finding = finding._replace(unvalidated=shrunk.unvalidated)
            if shrunk.interrupted:
                raise KeyboardInterrupt
            if shrunk.failure is not first:
                finding = finding._replace(smallest=submission.with_stability(shrunk.failure))
        if options.hint and not finding.smallest.unstable:
            progress.diagnosing()
            finding = finding._replace(diagnosis=diagnose(trials, finding.smallest))
        unexplained = finding.smallest is first and not finding.diagnosis.mistake
        could_be_slow = len(first.test.input) > TINY_BYTES
        if timed_out and unexplained and could_be_slow and not finding.overtime:
            finding = finding._replace(overtime=_with_overtime(submission, first.test))
    except KeyboardInterrupt:
        return finding._replace(interrupted=True), cases_run
    overtime = finding.overtime
    if overtime and overtime.status is Status.OK and _is_in_time(submission, overtime):
        # The search's other runs had slowed it down. Alone, it may still be wrong.
        alone = submission.assess(first.test, overtime)
        return (Finding(alone, alone) if alone.failed else None), cases_run
    return finding, cases_run


def _is_in_time(submission: Submission, outcome: Outcome) -> bool:
    limits = submission.limits
    return outcome.cpu_seconds <= limits.seconds and outcome.wall_seconds <= limits.wall_seconds


def _with_overtime(submission: Submission, test: Test) -> Outcome:
    limits = submission.limits
    seconds = limits.seconds + min(4 * limits.seconds, MAX_OVERTIME)
    return execute(submission.program, Request(test.input), limits._replace(seconds=seconds))
