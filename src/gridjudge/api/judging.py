"""`judge` and `run`: programs on the fixed suite, on the examples, or on one input."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gridjudge.api import history
from gridjudge.api.catalogue import ProblemName, find_problem
from gridjudge.api.inputs import as_test
from gridjudge.api.jobs import Job, Listener, ProgramName, workers
from gridjudge.api.reports import CaseReport, JudgeReport, RunReport, Verdict
from gridjudge.api.selection import Skipped, Solution, select
from gridjudge.engine.explain.mismatch import Mismatch, find_mismatch
from gridjudge.engine.explain.warnings import compiler_warnings
from gridjudge.engine.judge.submission import Result, Submission
from gridjudge.engine.judge.suite import run_suite
from gridjudge.engine.judge.workers import Workers
from gridjudge.errors import GridjudgeError, InputError
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run.cancellation import Cancelled
from gridjudge.run.outcome import MEGABYTE
from gridjudge.text import Text, joined

# A solution of another problem may pass one test by chance, by printing 0 or -1.
_TESTS_THAT_CONFIRM = 2
_UNCONFIRMED = Text(
    "the path leaves the problem in doubt, and the program did not pass the first tests of {name}",
    "경로만으로는 문제가 확실하지 않고, {name} 문제의 처음 테스트들을 통과하지 못했습니다",
)


def judge(
    problem: ProblemName,
    program: ProgramName,
    *,
    multi_case: bool = False,
    language: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    stress: bool = False,
    jobs: int | None = None,
    remember: bool = False,
    on_event: Listener | None = None,
    cancel: threading.Event | None = None,
) -> JudgeReport:
    """Run the problem's fixed tests, each in a new process, up to the first failure.

    `program` is a path or a `Source`. With `remember`, the submission and a failing input are
    stored in the user's data folder. Once `cancel` is set, the call returns what it has.
    """
    found = find_problem(problem, multi_case)
    job = Job(found, program, language, time_limit, memory_limit, stress, on_event, cancel)
    report = _judge(job, found.suite, workers(jobs))
    if not remember:
        return report
    return history.with_submission_recorded(history.with_input_saved(report), found)


class GroupReport(NamedTuple):
    reports: tuple[JudgeReport, ...]
    skipped: tuple[Skipped, ...]


def judge_group(
    problem: Problem | None,
    paths: Sequence[str],
    *,
    multi_case: bool = False,
    language: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    stress: bool = False,
    jobs: int | None = None,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
) -> GroupReport:
    """Judge files and folders, a program on each core. An error costs only its own program.

    Without `problem`, each path must name its own.
    """
    if problem:
        find_problem(problem, multi_case)  # A format that it lacks is one error, not one a file.
    solutions, skipped = select(paths, problem)
    solutions = [_in_format(each, multi_case) for each in solutions]
    suites = _Suites(each.problem for each in set(solutions) if isinstance(each.problem, Problem))

    def judge_one(solution: Solution) -> JudgeReport:
        found = solution.problem
        unjudged = JudgeReport(problem=None, program=solution.path, multi_case=multi_case)
        if isinstance(found, InputError):
            return replace(unjudged, error=found)
        try:
            job = Job(found, solution.path, language, time_limit, memory_limit, stress)
            return _judge(job, lambda: suites.of(found))
        except GridjudgeError as error:
            return replace(unjudged, problem=found.name, error=error)
        finally:
            suites.release(found)

    # Problem by problem, so that few suites are in memory at once.
    queue = sorted(dict.fromkeys(solutions), key=lambda each: id(each.problem))
    reports: dict[Solution, JudgeReport] = {}
    with Workers(workers(jobs)) as pool:
        for solution, report in zip(queue, pool.map(judge_one, queue, len(queue)), strict=True):
            reports[solution] = report
            on_progress(len(reports), len(queue))
    return _without_unconfirmed([(each, reports[each]) for each in solutions], skipped)


def _in_format(solution: Solution, multi_case: bool) -> Solution:
    if isinstance(solution.problem, InputError):
        return solution
    try:
        return solution._replace(problem=find_problem(solution.problem, multi_case))
    except InputError as error:
        return solution._replace(problem=error)


class _Suites:
    """Makes a problem's suite once, and keeps it until its last solution has been judged."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self._waiting = Counter(problems)
        self._locks = {problem: threading.Lock() for problem in self._waiting}
        self._made: dict[Problem, list[Test] | GridjudgeError] = {}

    def of(self, problem: Problem) -> list[Test]:
        with self._locks[problem]:
            if problem not in self._made:
                try:
                    self._made[problem] = list(problem.suite())
                except GridjudgeError as error:
                    self._made[problem] = error
            made = self._made[problem]
        if isinstance(made, GridjudgeError):
            raise made
        return made

    def release(self, problem: Problem) -> None:
        with self._locks[problem]:
            self._waiting[problem] -= 1
            if not self._waiting[problem]:
                self._made.pop(problem, None)


def _without_unconfirmed(
    judged: list[tuple[Solution, JudgeReport]], skipped: list[Skipped]
) -> GroupReport:
    def confirms(report: JudgeReport) -> bool:
        return report.verdict is Verdict.AC or report.cases_run > _TESTS_THAT_CONFIRM

    confirmed = {each.numbers for each, report in judged if each.numbers and confirms(report)}
    reports, unconfirmed = [], []
    for solution, report in judged:
        if solution.is_sure or report.error or confirms(report) or solution.numbers in confirmed:
            reports.append(report)
        else:
            reason = _UNCONFIRMED.format(name=report.problem)
            if mismatch := report.format_mismatch:
                reason = joined(". ", [reason, mismatch.text])
            unconfirmed.append(Skipped(solution.path, reason, is_doubtful=True))
    return GroupReport(tuple(reports), (*skipped, *unconfirmed))


def _judge(job: Job, suite: Callable[[], Iterable[Test]], jobs: int = 1) -> JudgeReport:
    def work(submission: Submission, report: JudgeReport) -> JudgeReport:
        judgement = run_suite(submission, suite(), jobs, job.listener)
        failure, passed = judgement.failure, None if judgement.interrupted else Verdict.AC
        return replace(
            report,
            verdict=failure.verdict if failure else passed,
            failure=failure and CaseReport.of(submission, failure),
            format_mismatch=_mismatch(submission, failure),
            warnings=compiler_warnings(submission, failure),
            cases_run=judgement.cases_run,
            heavy_left_out=judgement.heavy_left_out,
            seconds=judgement.slowest_seconds,
            megabytes=judgement.peak_bytes / MEGABYTE,
            interrupted=judgement.interrupted,
        )

    return job.run(JudgeReport, work)


def _mismatch(submission: Submission, failure: Result | None) -> Mismatch | None:
    """A verdict is kept even if the job is cancelled during these runs."""
    with suppress(Cancelled):
        return find_mismatch(submission, failure)
    return None


def run(job: Job, text: bytes | None = None, name: str = "") -> RunReport:
    """Run every example, or else the input `text`, and keep all that the program prints."""
    with job.problem as problem:
        tests = problem.examples() if text is None else [as_test(problem, text, name)]
    if not tests:
        raise InputError(
            Text(
                "This problem has no examples; give an input.",
                "예제가 없는 문제입니다. 입력을 지정해 주세요.",
            )
        )

    def work(submission: Submission, report: RunReport) -> RunReport:
        results = [submission.run(test, alone=True) for test in tests]
        cases = tuple(CaseReport.of(submission, result) for result in results)
        failed = next((result for result in results if result.failed), None)
        report = replace(report, format_mismatch=_mismatch(submission, failed))
        failure = next((case for case in cases if case.verdict is not Verdict.AC), None)
        verdict = failure.verdict if failure else Verdict.AC
        return replace(report, verdict=verdict, failure=failure, cases=cases, cases_run=len(cases))

    return job.run(RunReport, work)
