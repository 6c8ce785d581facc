"""`judge` and `run`: programs on the fixed suite, on the examples, or on one input."""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from gridjudge.api import history
from gridjudge.api.catalogue import ProblemName, find_problem
from gridjudge.api.inputs import as_test
from gridjudge.api.jobs import Job, Listener, ProgramName, workers
from gridjudge.api.recognition import Solution, solutions_in
from gridjudge.api.reports import CaseReport, JudgeReport, RunReport, Verdict
from gridjudge.engine.judge.submission import Submission
from gridjudge.engine.judge.suite import run_suite
from gridjudge.engine.judge.workers import Workers
from gridjudge.errors import GridjudgeError, InputError
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run.outcome import MEGABYTE
from gridjudge.text import Text


def judge(
    problem: ProblemName,
    program: ProgramName,
    *,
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

    `program` is a path or a `Source`. With `remember`, a failing input is stored in the user's data
    folder. Once `cancel` is set, the call returns what it has.
    """
    found = find_problem(problem)
    job = Job(found, program, language, time_limit, memory_limit, stress, on_event, cancel)
    report = _judge(job, found.suite, workers(jobs))
    return history.with_input_saved(report) if remember else report


class GroupReport(NamedTuple):
    reports: tuple[JudgeReport, ...]
    # How many source files in folders were left out, since they name no problem to judge.
    skipped: int


def judge_group(
    problem: Problem | None,
    paths: Sequence[str],
    *,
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
    solutions, skipped = solutions_in(paths, problem)
    suite_of, lock = cache(lambda problem: list(problem.suite())), threading.Lock()

    def judge_one(solution: Solution) -> JudgeReport:
        def suite() -> list[Test]:
            with lock:
                return suite_of(found)

        found = solution.problem
        if isinstance(found, InputError):
            return JudgeReport(problem=None, program=solution.path, error=found)
        try:
            return _judge(
                Job(found, solution.path, language, time_limit, memory_limit, stress), suite
            )
        except GridjudgeError as error:
            return JudgeReport(problem=found.name, program=solution.path, error=error)

    reports = []
    with Workers(workers(jobs)) as pool:
        for report in pool.map(judge_one, solutions, ahead=len(solutions)):
            reports.append(report)
            on_progress(len(reports), len(solutions))
    return GroupReport(tuple(reports), skipped)


def _judge(job: Job, suite: Callable[[], Iterable[Test]], jobs: int = 1) -> JudgeReport:
    def work(submission: Submission, report: JudgeReport) -> JudgeReport:
        judgement = run_suite(submission, suite(), jobs, job.listener)
        failure, passed = judgement.failure, None if judgement.interrupted else Verdict.AC
        return replace(
            report,
            verdict=failure.verdict if failure else passed,
            failure=failure and CaseReport.of(submission, failure),
            cases_run=judgement.cases_run,
            heavy_left_out=judgement.heavy_left_out,
            seconds=judgement.slowest_seconds,
            megabytes=judgement.peak_bytes / MEGABYTE,
            interrupted=judgement.interrupted,
        )

    return job.run(JudgeReport, work)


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
        cases = tuple(CaseReport.of(submission, submission.run(t, alone=True)) for t in tests)
        failure = next((case for case in cases if case.verdict is not Verdict.AC), None)
        verdict = failure.verdict if failure else Verdict.AC
        return replace(report, verdict=verdict, failure=failure, cases=cases, cases_run=len(cases))

    return job.run(RunReport, work)
