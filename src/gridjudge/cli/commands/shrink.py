"""`gridjudge shrink`: a hunt that starts from a failing input."""

from argparse import Namespace

from gridjudge.cli.arguments import positive
from gridjudge.cli.custom_problem import add_own_programs, chosen_problem, own_programs
from gridjudge.cli.hunting import add_hunting_options, conduct
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_operands, read_test
from gridjudge.cli.screen import Screen
from gridjudge.engine.judge.submission import Submission
from gridjudge.engine.stages import SHRINK_SECONDS, Hunt, Options, Progress, hunt_from
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("shrink {number} main.cpp big-input.txt",)
    add_operands(
        parser,
        "PROGRAM [FILE]",
        Text(
            "a program, and an input that it fails (default: standard input)",
            "프로그램과 그 반례 파일(기본값: 표준 입력)",
        ),
    )
    parser.add(
        "--seconds",
        metavar="S",
        type=positive("--seconds", float, 86_400),
        default=SHRINK_SECONDS,
        help=Text(
            "how long to shrink at most (default: 10)", "반례를 줄이는 최대 시간(기본값: 10초)"
        ),
    )
    add_hunting_options(parser)
    add_own_programs(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    problem, (path, *files) = chosen_problem(arguments, 2)

    def search(submission: Submission, options: Options, progress: Progress) -> Hunt:
        problem.prepare_to_hunt()
        options = options._replace(shrink_seconds=arguments.seconds)
        return hunt_from(submission._replace(stress=test.heavy), test, options, progress)

    with problem:
        test = read_test(files[0] if files else "-", problem, screen)
        paths = [path, *files, *own_programs(arguments)]
        return conduct(search, problem, paths, None, arguments, screen)
