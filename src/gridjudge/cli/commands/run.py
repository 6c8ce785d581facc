"""`gridjudge run`: the edit-and-try loop."""

from argparse import Namespace
from pathlib import Path

from gridjudge.api import judging
from gridjudge.api.catalogue import find_problem
from gridjudge.api.jobs import Job
from gridjudge.api.recognition import problem_of
from gridjudge.api.reports import CaseReport, Verdict
from gridjudge.cli.files import read_input
from gridjudge.cli.next_command import print_next
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import (
    add_operands,
    add_program_options,
    program_options,
    split_operands,
)
from gridjudge.cli.progress import watching
from gridjudge.cli.reports import cases
from gridjudge.cli.reports.outputs import print_block
from gridjudge.cli.screen import Screen
from gridjudge.text import Text

# Debugging output is what the learner came to see, so it is cut only when it is a flood.
DEBUG_LINES, DEBUG_WIDTH = 600, 400


def configure(parser: Parser) -> None:
    parser.examples = ("run {number} main.py", "run {name} main.py my-input.txt")
    add_operands(
        parser,
        "PROGRAM [FILE]",
        Text(
            "a program, and an input (default: the examples)", "프로그램과 입력 파일(기본값: 예제)"
        ),
    )
    add_program_options(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    problem, (path, *files) = split_operands(arguments.operands, 2)
    problem = find_problem(problem or problem_of(path), arguments.multi_case)
    data = read_input(files[0], problem, screen) if files else None
    with watching(screen) as hooks:
        report = judging.run(
            Job(problem, path, **program_options(arguments), **hooks), data, *files
        )
    if not cases.print_without_result(screen, report):
        cases.print_notes(screen, report)
    for case in report.cases:
        _print_case(screen, case)
    cases.print_mismatch(screen, report)
    if report.verdict is Verdict.AC and not files:
        purpose = Text("The examples pass. Judge it", "예제는 모두 맞았습니다. 채점하기")
        print_next(screen, purpose, arguments, "judge", problem.identity, Path(path))
    return cases.exit_code_of(report)


def _print_case(screen: Screen, case: CaseReport) -> None:
    detail = Text(" ({case.name}, {case.seconds:.2f} s)", " ({case.name}, {case.seconds:.2f}초)")
    cases.print_verdict(screen, case.verdict, detail.format(case=case))
    print_block(screen, cases.INPUT, case.input)
    is_long = case.stdout.count(b"\n") > max(case.expected.count(b"\n"), 3)
    if case.stdout.strip() and (is_long or case.verdict not in (Verdict.AC, Verdict.WA)):
        title = Text("Your output", "내 프로그램의 출력")
        print_block(screen, title, case.stdout, max_lines=DEBUG_LINES, width=DEBUG_WIDTH)
    debugging = case.stderr
    if case.crash and case.crash.detail:  # The runtime's report follows, so it is not shown twice.
        before, found, _ = debugging.rpartition(case.crash.detail.splitlines()[0])
        debugging = before if found else debugging
    if debugging.strip():
        title = Text("Your standard error", "내 프로그램의 표준 에러")
        print_block(screen, title, debugging, max_lines=DEBUG_LINES, width=DEBUG_WIDTH)
    cases.print_outcome(screen, case)
