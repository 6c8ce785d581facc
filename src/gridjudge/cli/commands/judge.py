"""`gridjudge judge`: the submit button."""

from argparse import Namespace
from pathlib import Path

from gridjudge.api.catalogue import find_problem
from gridjudge.api.history import with_submission_recorded
from gridjudge.api.judging import GroupReport, judge, judge_group
from gridjudge.api.recognition import problem_of
from gridjudge.api.reports import JudgeReport
from gridjudge.cli.arguments import add_json
from gridjudge.cli.errors import UsageError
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
_MARKDOWN_ALONE = Text(
    "--markdown goes with --by-member, and not with --json.",
    "--markdown은 --by-member와 함께 써야 하고, --json과는 함께 쓸 수 없습니다.",
)
_NOTHING_JUDGED = Text(
    "No solution to judge was found in {paths}.", "{paths} 안에서 채점할 풀이를 찾지 못했습니다."
)


def configure(parser: Parser) -> None:
    parser.examples = (
        "judge {number} main.cpp",
        "judge {name} study/*.py",
        "judge my-solutions/",
        "judge study/ --by-member",
    )
    add_operands(
        parser, "PROGRAM", Text("programs, or folders of them", "채점할 프로그램 또는 그 폴더")
    )
    add_program_options(parser)
    add_stress(parser)
    add_jobs(parser)
    add_json(parser)
    parser.flag(
        "--by-member",
        Text("a study group's table: members by problems", "스터디원별, 문제별 표로 보여 줍니다"),
    )
    parser.flag("--markdown", Text("write that table in Markdown", "그 표를 마크다운으로 씁니다"))


def run(arguments: Namespace, screen: Screen) -> int:
    if arguments.markdown and (arguments.json or not arguments.by_member):
        raise UsageError(_MARKDOWN_ALONE)
    problem, paths = split_problem(arguments.operands)
    if len(paths) == 1 and not Path(paths[0]).is_dir() and not arguments.by_member:
        return _judge_one(problem, paths[0], arguments, screen)
    with status_line(screen) as status:
        reports, skipped = group = judge_group(
            problem,
            paths,
            multi_case=arguments.multi_case,
            stress=arguments.stress,
            jobs=arguments.jobs,
            on_progress=lambda done, total: status(_PROGRESS.format(done=done, total=total)),
            **program_options(arguments),
        )
    if arguments.by_member and reports:
        _print_by_member(group, paths, arguments, screen)
    elif arguments.json:
        for report in reports:
            cases.print_json(screen, report)
    elif reports:
        print_table(screen, reports)
    is_aside = arguments.json or arguments.markdown or not reports
    for line in skipped_lines(skipped, briefly=arguments.by_member):
        (screen.note if is_aside else screen.tell)(line)
    if not reports:
        raise InputError(_NOTHING_JUDGED.format(paths=", ".join(paths)))
    return max(map(cases.exit_code_of, reports))


def _print_by_member(
    group: GroupReport, paths: list[str], arguments: Namespace, screen: Screen
) -> None:
    from gridjudge.api.study_group import by_member
    from gridjudge.cli.reports import members

    table = by_member(group, paths)
    if arguments.json:
        for report in group.reports:
            cases.print_json(screen, report, member=table.authors.get(report.program))
    else:
        (members.print_markdown if arguments.markdown else members.print_table)(
            screen, table, group
        )


def _judge_one(problem: Problem | None, path: str, arguments: Namespace, screen: Screen) -> int:
    options = program_options(arguments) | {"stress": arguments.stress, "jobs": arguments.jobs}
    try:
        problem = find_problem(problem or problem_of(path), arguments.multi_case)
        with watching(screen) as hooks:
            report = judge(problem, path, remember=not arguments.json, **options, **hooks)
    except GridjudgeError as error:
        if arguments.json:
            name = problem.name if problem else None
            unjudged = JudgeReport(
                problem=name, program=path, multi_case=arguments.multi_case, error=error
            )
            cases.print_json(screen, unjudged)
        raise
    if arguments.json:
        report = with_submission_recorded(report, problem)
        cases.print_json(screen, report)
    else:
        print_one(screen, report, problem, arguments)
    if report.history_error:
        screen.note(report.history_error)
    return cases.exit_code_of(report)
