"""The arguments of every command that runs a learner's program."""

from argparse import Namespace
from pathlib import Path

from gridjudge.api.recognition import problems_named_by
from gridjudge.cli.arguments import find_problem, lookup_problem, positive
from gridjudge.cli.errors import UsageError
from gridjudge.cli.files import invalid, read_input
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.engine.judge.submission import Submission
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run import Limits, build, language_of
from gridjudge.text import Text


def add_operands(parser: Parser, after_problem: str, help: Text) -> None:
    """`[PROBLEM] PROGRAM ...`, which only `split_problem` can take apart."""
    parser.add(
        "operands",
        metavar=f"[PROBLEM] {after_problem}",
        nargs="+",
        completes="problem",
        help=Text(
            "{help}; PROBLEM may be left out when the program's path names it",
            "{help}. 프로그램 경로에 문제 번호나 제목이 있으면 PROBLEM은 생략해도 됩니다",
        ).format(help=help),
    )


def add_program_options(parser: Parser) -> None:
    parser.add(
        "--as",
        dest="language",
        metavar="LANGUAGE",
        help=Text("the program's language (default: by extension)", "언어(기본값: 확장자로 판단)"),
    )
    parser.add(
        "--time-limit",
        metavar="SECONDS",
        type=positive("--time-limit", float, 3600),
        help=Text("CPU time, with no allowance added", "시간 제한(언어별 추가 시간 없음)"),
    )
    parser.add(
        "--memory-limit",
        metavar="MB",
        type=positive("--memory-limit", float, 1 << 20),
        help=Text("memory, with no allowance added", "메모리 제한(언어별 추가 메모리 없음)"),
    )


def add_jobs(parser: Parser) -> None:
    parser.add(
        "--jobs",
        metavar="N",
        type=positive("--jobs", int, 256),
        help=Text("programs running at once (default: all cores)", "동시 실행 수(기본값: 코어 수)"),
    )


def add_stress(parser: Parser) -> None:
    parser.flag(
        "--stress",
        Text("give CPython the heavy inputs too", "CPython에서도 무거운 입력까지 실행합니다"),
    )


def split_problem(operands: list[str]) -> tuple[Problem | None, list[str]]:
    """The first operand is PROBLEM only when another follows and it resolves to a problem."""
    first, *rest = operands
    if rest and not Path(first).is_file():
        if problem := lookup_problem(first):
            return problem, rest
        if not Path(first).exists() and not Path(first).suffix:
            find_problem(first)  # Most likely a misspelt problem, for which this has a suggestion.
    if not rest and not Path(first).exists() and not Path(first).suffix and lookup_problem(first):
        raise UsageError(Text("PROGRAM is missing.", "실행할 프로그램(PROGRAM)이 빠졌습니다."))
    return None, operands


def problem_of(program: str) -> Problem:
    """The one problem that a program's path names."""
    named = problems_named_by(Path(program))
    if len(named) == 1:
        return named[0]
    cause = Text(
        "{path}: the path names {which}, so put PROBLEM before it.",
        "{path}: 경로에 {which}. 프로그램 앞에 PROBLEM을 적어 주세요.",
    )
    several = Text("several problems ({names})", "문제가 여럿 나옵니다({names})")
    which = several.format(names=", ".join(problem.name for problem in named))
    if not named:
        which = Text("no problem", "문제 번호나 제목이 없습니다")
    raise UsageError(cause.format(path=program, which=which))


def problem_and_rest(operands: list[str], most: int) -> tuple[Problem, list[str]]:
    """The problem, and the program with what follows it: at `most` so many operands."""
    problem, rest = split_problem(operands)
    if len(rest) > most:
        cause = Text("Too many arguments: {extra}", "인자가 너무 많습니다: {extra}")
        raise UsageError(cause.format(extra=" ".join(rest[most:])))
    return problem or problem_of(rest[0]), rest


def load_submission(path: str, problem: Problem, arguments: Namespace) -> Submission:
    """Build the program. A limit on the command line is final; the problem's get the allowance."""
    source = Path(path)
    program = build(source, language_of(source, arguments.language))
    limits = program.language.allow(Limits(problem.seconds, problem.megabytes))
    limits = limits._replace(
        seconds=arguments.time_limit or limits.seconds,
        megabytes=arguments.memory_limit or limits.megabytes,
    )
    return Submission(problem, program, limits, getattr(arguments, "stress", False))


def read_test(file: str, problem: Problem, screen: Screen) -> Test:
    """The user's input as a test. Only what the judge could have given is handed to a program."""
    data = read_input(file, problem, screen)
    if violations := problem.violations(data):
        raise invalid(violations)
    return problem.answered([problem.normalise(data)])[0]._replace(name=file)
