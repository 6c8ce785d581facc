"""`gridjudge judge`: the submit button."""

import threading
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path

from gridjudge.api.recognition import may_solve, problems_named_by, source_files
from gridjudge.cli.arguments import add_json
from gridjudge.cli.errors import UsageError, message
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import (
    add_jobs,
    add_operands,
    add_program_options,
    add_stress,
    load_submission,
    problem_of,
    split_problem,
)
from gridjudge.cli.progress import BUILDING, status_line
from gridjudge.cli.reports import judged
from gridjudge.cli.reports.judged import Entry
from gridjudge.cli.screen import Screen
from gridjudge.engine.judge.suite import Judgement, judge
from gridjudge.engine.judge.workers import Workers, cores
from gridjudge.errors import GridjudgeError
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run import CompileError, all_languages
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("judge {number} main.cpp", "judge {name} study/*.py", "judge my-solutions/")
    add_operands(
        parser, "PROGRAM", Text("programs, or folders of them", "채점할 프로그램 또는 그 폴더")
    )
    add_program_options(parser)
    add_stress(parser)
    add_jobs(parser)
    add_json(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    problem, paths = split_problem(arguments.operands)
    entries, skipped = _entries(problem, paths)
    jobs = arguments.jobs or cores()
    alone = len(entries) == 1 and not Path(paths[0]).is_dir()
    with ExitStack() as stack:
        if problem:
            stack.enter_context(problem)
        status = stack.enter_context(status_line(screen, BUILDING))
        if alone:

            def progress(so_far: Judgement) -> None:
                count = so_far.cases_run
                status(Text(f"Judging: {count} tests run", f"채점하는 중: 테스트 {count}개 실행"))

            entries = [_judged(entries[0], arguments, lambda each: each.suite(), jobs, progress)]
        else:
            entries = _judged_together(entries, arguments, jobs, status)
    if arguments.json:
        for entry in entries:
            screen.json(judged.entry_json(screen, entry))
    elif alone:
        judged.print_one(screen, entries[0], arguments)
    else:
        judged.print_table(screen, entries)
    if skipped:
        (screen.note if arguments.json else screen.tell)(_SKIPPED.format(count=skipped))
    if arguments.json and alone and isinstance(entries[0].error, GridjudgeError):
        screen.error(message(entries[0].error))
    return max(entry.exit_code for entry in entries)


_SKIPPED = Text(
    "Files skipped because their paths do not name a problem to judge: {count:,}",
    "경로로 보아 채점할 문제가 아닌 파일 {count:,}개는 건너뛰었습니다.",
)


def _entries(problem: Problem | None, paths: list[str]) -> tuple[list[Entry], int]:
    """The programs to judge, each with its problem; and how many files of folders were skipped."""
    entries, skipped = [], 0
    for path in paths:
        if not Path(path).is_dir():
            try:
                entries.append(Entry(path, problem or problem_of(path)))
            except UsageError as error:
                entries.append(Entry(path, None, error=error))
            continue
        extensions = {each for language in all_languages().values() for each in language.extensions}
        for file in source_files(Path(path), extensions):
            if problem and may_solve(file, problem):
                entries.append(Entry(str(file), problem))
            elif not problem and len(named := problems_named_by(file)) == 1:
                entries.append(Entry(str(file), named[0]))
            else:
                skipped += 1
    if not entries:
        cause = Text(
            "No solution of a known problem was found in {paths}. Source files skipped: {count:,}",
            "{paths} 안에서 아는 문제의 풀이를 찾지 못했습니다. 건너뛴 소스 파일: {count:,}개",
        )
        raise UsageError(cause.format(paths=", ".join(paths), count=skipped))
    return entries, skipped


def _judged(
    entry: Entry,
    arguments: Namespace,
    suite_of: Callable[[Problem], Iterable[Test]],
    jobs: int = 1,
    progress: Callable[[Judgement], None] = lambda so_far: None,
) -> Entry:
    if entry.problem is None:
        return entry
    try:
        submission = load_submission(entry.path, entry.problem, arguments)
        judgement = judge(submission, suite_of(entry.problem), jobs, progress)
    except (CompileError, GridjudgeError) as error:
        return entry._replace(error=error)
    return entry._replace(submission=submission, judgement=judgement)


def _judged_together(
    entries: list[Entry], arguments: Namespace, jobs: int, status: Callable[[Text], None]
) -> list[Entry]:
    """One program on each core. A problem's suite is made once for all of its programs."""
    suites: dict[Problem, list[Test]] = {}
    lock, finished = threading.Lock(), list[Entry]()

    def suite_of(problem: Problem) -> list[Test]:
        with lock:
            if problem not in suites:
                suites[problem] = list(problem.suite())
            return suites[problem]

    def work(entry: Entry) -> Entry:
        finished.append(done := _judged(entry, arguments, suite_of))
        count = f"{len(finished)}/{len(entries)}"
        status(Text(f"Judging: {count} programs", f"채점하는 중: 프로그램 {count}"))
        return done

    with Workers(jobs) as workers:
        return list(workers.map(work, entries, ahead=len(entries)))
