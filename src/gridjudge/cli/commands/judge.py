"""`gridjudge judge`: the submit button."""

from argparse import Namespace
from pathlib import Path

from gridjudge.api.judging import judge, judge_group
from gridjudge.api.recognition import problem_of
from gridjudge.api.reports import JudgeReport
from gridjudge.cli.arguments import add_json
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import (
    add_jobs,
    add_operands,
    add_program_options,
    add_stress,
    program_options,
    split_problem,
)
from gridjudge.cli.progress import status_line, watching
from gridjudge.cli.reports import cases
from gridjudge.cli.reports.judge import print_one, print_table, skipped_lines
from gridjudge.cli.screen import Screen
from gridjudge.errors import GridjudgeError, InputError
from gridjudge.model.problem import Problem
from gridjudge.text import Text

_PROGRESS = Text("Judging: {done}/{total} programs", "채점하는 중: 프로그램 {done}/{total}")
_NOTHING_JUDGED = Text(
    "No solution to judge was found in {paths}.", "{paths} 안에서 채점할 풀이를 찾지 못했습니다."
)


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
    if len(paths) == 1 and not Path(paths[0]).is_dir():
        return _judge_one(problem, paths[0], arguments, screen)
    with status_line(screen) as status:
        reports, skipped = judge_group(
            problem,
            paths,
            stress=arguments.stress,
            jobs=arguments.jobs,
            on_progress=lambda done, total: status(_PROGRESS.format(done=done, total=total)),
            **program_options(arguments),
        )
    if arguments.json:
        for report in reports:
            cases.print_json(screen, report)
    elif reports:
        print_table(screen, reports)
    for line in skipped_lines(skipped):
        (screen.tell if reports and not arguments.json else screen.note)(line)
    if not reports:
        raise InputError(_NOTHING_JUDGED.format(paths=", ".join(paths)))
    return max(map(cases.exit_code_of, reports))


def _judge_one(problem: Problem | None, path: str, arguments: Namespace, screen: Screen) -> int:
    options = program_options(arguments) | {"stress": arguments.stress, "jobs": arguments.jobs}
    try:
        problem = problem or problem_of(path)
        with watching(screen) as hooks:
            report = judge(problem, path, remember=not arguments.json, **options, **hooks)
    except GridjudgeError as error:
        if arguments.json:
            name = problem.name if problem else None
            cases.print_json(screen, JudgeReport(problem=name, program=path, error=error))
        raise
    if arguments.json:
        cases.print_json(screen, report)
    else:
        print_one(screen, report, problem, arguments)
    return cases.exit_code_of(report)
