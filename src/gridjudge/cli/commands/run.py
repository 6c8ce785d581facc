"""`gridjudge run`: the edit-and-try loop."""

from argparse import Namespace
from pathlib import Path

from gridjudge.cli.errors import UsageError
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import (
    add_operands,
    add_program_options,
    load_submission,
    problem_and_rest,
    read_test,
)
from gridjudge.cli.progress import BUILDING, status_line
from gridjudge.cli.reports import parts
from gridjudge.cli.reports.comparison import print_block
from gridjudge.cli.screen import Screen
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.run import CompileError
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
    problem, (path, *files) = problem_and_rest(arguments.operands, 2)
    with problem:
        tests = [read_test(file, problem, screen) for file in files] or problem.examples()
        if not tests:
            raise UsageError(
                Text(
                    "This problem has no examples; give an input FILE.",
                    "예제가 없는 문제입니다. 입력 파일(FILE)을 적어 주세요.",
                )
            )
        try:
            with status_line(screen, BUILDING):
                submission = load_submission(path, problem, arguments)
        except CompileError as error:
            parts.print_compile_error(screen, error)
            return 1
        parts.print_notes(screen, submission)
        failed = 0
        for test in tests:
            result = submission.run(test)
            _print_result(screen, submission, result)
            failed += result.failed
    if not failed and not files:
        purpose = Text("The examples pass. Judge it", "예제는 모두 맞았습니다. 채점하기")
        operands = parts.problem_operand(submission), Path(submission.program.source.name)
        parts.print_next(screen, purpose, arguments, "judge", *operands)
    return int(failed > 0)


def _print_result(screen: Screen, submission: Submission, result: Result) -> None:
    test, outcome = result.test, result.outcome
    detail = Text(" ({name}, {seconds:.2f} s)", " ({name}, {seconds:.2f}초)")
    parts.print_verdict(
        screen, result.verdict, detail.format(name=test.name, seconds=outcome.cpu_seconds)
    )
    print_block(screen, Text("Input", "입력"), test.input)
    chatty = outcome.stdout.count(b"\n") > max(test.expected.count(b"\n"), 3)
    ended = result.verdict in (Verdict.AC, Verdict.WA)
    crash = parts.crash_of(submission, result)
    debugging = submission.program.with_own_path(outcome.stderr.decode(errors="backslashreplace"))
    if crash and crash.detail:  # The runtime's report follows, so it is not shown twice.
        before, found, _ = debugging.rpartition(crash.detail.splitlines()[0])
        debugging = before if found else debugging
    for title, data in (
        (Text("Your output", "내 프로그램의 출력"), outcome.stdout if chatty or not ended else b""),
        (
            Text("Your standard error", "내 프로그램의 표준 에러"),
            debugging.encode(errors="replace"),
        ),
    ):
        if data.strip():
            print_block(screen, title, data, max_lines=DEBUG_LINES, width=DEBUG_WIDTH)
    parts.print_outcome(screen, submission, result, crash)
