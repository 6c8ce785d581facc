"""`hunt` and `shrink`: the smallest input that breaks a program, and why."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace

from gridjudge.api import history
from gridjudge.api.catalogue import ProblemName, find_problem
from gridjudge.api.hunt_report import HuntReport, Overtime, Silenced
from gridjudge.api.inputs import as_test, seed_or_random
from gridjudge.api.jobs import Event, Job, Listener, ProgramName, Stage, check_option, workers
from gridjudge.api.reports import CaseReport, Verdict
from gridjudge.engine.explain.explanation import SECONDS, Explainer
from gridjudge.engine.explain.progress import Progress
from gridjudge.engine.explain.warnings import compiler_warnings
from gridjudge.engine.judge.submission import Submission
from gridjudge.engine.stages import Hunt, Options
from gridjudge.errors import InputError
from gridjudge.formats.lookup import custom_problem, lookup
from gridjudge.model.problem import Problem
from gridjudge.run import Status
from gridjudge.run.cancellation import cancel_when
from gridjudge.text import Text

ReportListener = Callable[[HuntReport], object]


def hunt(
    problem: ProblemName,
    program: ProgramName,
    *,
    multi_case: bool = False,
    seconds: float | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cold: bool = False,
    no_hint: bool = False,
    explain_seconds: float | None = None,
    stress: bool = False,
    language: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    remember: bool = False,
    on_event: Listener | None = None,
    on_report: ReportListener | None = None,
    cancel: threading.Event | None = None,
) -> HuntReport:
    """Search for an input that the program fails, shrink it, and say why.

    `program` is a path or a `Source`. The search takes `seconds`; by default 10, and then as long
    as the rest of the fixed tests take. With `remember`, the counter-example is stored in the
    user's data folder, and the one stored last is tried first unless there is a `seed`.
    `on_report` gets the report before the explanation, and again as that grows. Once `cancel` is
    set, the call returns what it has.
    """
    check_option("seconds", seconds)
    check_option("explain_seconds", explain_seconds)
    options = Options(
        seconds, seed=seed_or_random(seed), jobs=workers(jobs), cold=cold, silence=not no_hint
    )
    found = find_problem(problem, multi_case)
    job = Job(found, program, language, time_limit, memory_limit, stress, on_event, cancel)

    def work(submission: Submission, report: HuntReport) -> HuntReport:
        # A seed promises the same hunt again, so history stays out of it.
        earlier = history.recall(submission) if remember and seed is None else None
        done = Hunt(submission, options, job.listener).search(earlier)
        report = _completed(replace(report, seed=options.seed), submission, done, remember)
        return report if no_hint else _explained(report, done, explain_seconds, job, on_report)

    return job.run(HuntReport, work)


def shrink(
    problem: ProblemName,
    program: ProgramName,
    failing_input: str | bytes,
    *,
    multi_case: bool = False,
    seconds: float | None = None,
    cold: bool = False,
    no_hint: bool = False,
    explain_seconds: float | None = None,
    language: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    remember: bool = False,
    on_event: Listener | None = None,
    on_report: ReportListener | None = None,
    cancel: threading.Event | None = None,
) -> HuntReport:
    """As `hunt`, from the text of a valid input. If the program passes it, the verdict is AC.

    Shrinking takes at most `seconds`; by default 30.
    """
    check_option("seconds", seconds)
    check_option("explain_seconds", explain_seconds)
    options = Options(seconds, jobs=workers(None), cold=cold, silence=not no_hint)
    found = find_problem(problem, multi_case)
    job = Job(found, program, language, time_limit, memory_limit, False, on_event, cancel)

    def work(submission: Submission, report: HuntReport) -> HuntReport:
        test = as_test(found, failing_input)
        submission = submission._replace(stress=test.heavy)
        done = Hunt(submission, options, job.listener).start_from(test)
        report = _completed(report, submission, done, remember)
        return report if no_hint else _explained(report, done, explain_seconds, job, on_report)

    return job.run(HuntReport, work)


def with_own_programs(
    base: Problem | None,
    references: Sequence[str],
    generators: Sequence[str],
    validator: str | None,
    checker: str | None,
) -> Problem:
    """A problem made of the user's programs, which replace those of the same role in `base`."""
    if base and base.simulation:
        cause = Text(
            "{name} is built in and needs no programs of yours. To use them, name no problem.",
            "내장 문제({name})에는 정답 코드나 생성기가 필요 없습니다. 쓰려면 문제를 빼 주세요.",
        )
        raise InputError(cause.format(name=base.name))
    return custom_problem(
        lookup(base.identity) if base else None, references, generators, validator, checker
    )


def _completed(
    report: HuntReport, submission: Submission, hunt: Hunt, remember: bool
) -> HuntReport:
    first, failure, overtime = hunt.first, hunt.failure, hunt.overtime
    report = replace(
        report,
        verdict=None if hunt.interrupted else Verdict.AC,
        cases_run=hunt.counts.cases_run,
        large_run=hunt.counts.large_run,
        heavy_left_out=hunt.counts.heavy_left_out,
        suite_finished=hunt.suite_finished,
        fixed=hunt.fixed,
        interrupted=hunt.interrupted,
        unrepeated=hunt.unrepeated,
        format_mismatch=hunt.mismatch,
    )
    if first and failure:
        size_of = submission.problem.size_of
        with cancel_when(hunt.is_overdue):  # Explaining a crash may run the program again.
            case = CaseReport.of(submission, failure)
            silenced = _silenced(hunt.silenced) if hunt.silenced else None
            unvalidated = hunt.unvalidated and CaseReport.of(submission, hunt.unvalidated)
        report = replace(
            report,
            verdict=failure.verdict,
            failure=case,
            unvalidated_failure=unvalidated,
            sizes=(size_of(first.test.input), size_of(failure.test.input)),
            shrinking_timed_out=hunt.ran_out_of_time,
            overtime=overtime and Overtime(overtime.status is Status.OK, overtime.cpu_seconds),
            debugging_lines=hunt.debugging_lines,
            silenced=silenced,
        )
    return history.with_hunt_noted(report, submission) if remember else report


def _silenced(hunt: Hunt) -> Silenced:
    failure = hunt.failure and CaseReport.of(hunt.trials.submission, hunt.failure)
    return Silenced(failure, hunt.counts.cases_run, hunt.suite_finished)


def _explained(
    report: HuntReport,
    hunt: Hunt,
    seconds: float | None,
    job: Job,
    on_report: ReportListener | None,
) -> HuntReport:
    """With a fault behind debugging prints, it is the silenced program that is explained."""
    if report.interrupted or report.format_mismatch:
        return report
    report = replace(report, warnings=compiler_warnings(hunt.trials.submission, hunt.failure))
    if hunt.silenced and hunt.silenced.failure:
        hunt = hunt.silenced
    show = on_report or (lambda _: None)
    show(report)
    explainer = Explainer(
        hunt.trials,
        hunt.failure,
        seconds or SECONDS,
        hunt.options.jobs,
        is_accounted_for=bool(hunt.silenced),
    )
    job.listener(Event(Stage.EXPLAINING))
    known = explainer.run(lambda so_far: show(report.including(so_far)))
    return replace(report.including(known), interrupted=known.progress is Progress.INTERRUPTED)
