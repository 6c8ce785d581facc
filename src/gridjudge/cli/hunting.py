"""What `hunt` and `shrink` share: their options, their report and their files."""

from argparse import Namespace
from collections.abc import Callable

from gridjudge.api.catalogue import simulation_of
from gridjudge.api.hunt_report import HuntReport
from gridjudge.cli.arguments import add_json
from gridjudge.cli.custom_problem import add_own_programs
from gridjudge.cli.errors import STEPS_HINT
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_program_options, number, program_options
from gridjudge.cli.progress import watching
from gridjudge.cli.reports import cases
from gridjudge.cli.reports.hunt import HuntPrinter
from gridjudge.cli.saving import Outputs
from gridjudge.cli.screen import Screen
from gridjudge.errors import GridjudgeError
from gridjudge.model.problem import Problem
from gridjudge.text import Text


def add_hunting_options(parser: Parser) -> None:
    add_program_options(parser)
    parser.flag(
        "--cold", Text("start a new process for every input", "입력마다 새 프로세스로 실행합니다")
    )
    parser.flag(
        "--no-hint", Text("do not say what the mistake is", "틀린 원인은 알려 주지 않습니다")
    )
    parser.flag(
        "--show-fix",
        Text("show the repair, not only its line", "고칠 줄뿐 아니라 고친 내용도 보여 줍니다"),
    )
    parser.add(
        "--explain-seconds",
        metavar="S",
        type=number("--explain-seconds"),
        help=Text(
            "how long to look for the cause at most (default: 20)",
            "원인을 찾는 최대 시간(기본값: 20초)",
        ),
    )
    parser.add(
        "--save",
        metavar="FILE",
        completes="file",
        help=Text("write a copy of the counter-example", "반례를 이 파일에도 저장합니다"),
    )
    parser.add(
        "--html",
        metavar="OUT",
        completes="file",
        help=Text(
            "write a page with the verdict, the cause and the replay",
            "결과와 원인, 시뮬레이션을 담은 페이지를 만듭니다",
        ),
    )
    add_json(parser)
    add_own_programs(parser)


def run_hunt(
    call: Callable[..., HuntReport],
    problem: Problem,
    program: str,
    arguments: Namespace,
    screen: Screen,
    outputs: Outputs,
) -> int:
    """`call` is `hunt` or `shrink` on that program. This adds their shared options."""
    if arguments.html is not None:
        simulation_of(problem)
    names = "seconds", "cold", "no_hint", "explain_seconds"
    options = {name: vars(arguments)[name] for name in names}
    printer = HuntPrinter(screen, problem, arguments)
    try:
        with watching(screen, None if arguments.json else printer.update) as hooks:
            report = call(remember=True, **options, **program_options(arguments), **hooks)
    except GridjudgeError as error:
        if arguments.json:
            unhunted = HuntReport(
                problem=problem.name, program=program, multi_case=problem.is_multi_case, error=error
            )
            cases.print_json(screen, unhunted)
        raise
    if arguments.json:
        cases.print_json(screen, report)
        if report.save_error:
            screen.note(report.save_error)
    else:
        printer.finish(report)
    if report.failure:
        wrote = Text("Wrote {path}", "파일을 만들었습니다: {path}")
        if arguments.save:
            with outputs.attempt():
                outputs.write(arguments.save, report.failure.input)
                screen.note(wrote.format(path=arguments.save))
        if arguments.html:
            from gridjudge.api.replaying import hunt_page

            with outputs.attempt():
                page = hunt_page(
                    problem, report, screen.language, STEPS_HINT, show_fix=arguments.show_fix
                )
                outputs.write(arguments.html, page)
                screen.note(wrote.format(path=arguments.html))
    return cases.exit_code_of(report)
