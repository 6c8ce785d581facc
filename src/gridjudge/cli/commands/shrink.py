"""`gridjudge shrink`: a hunt that starts from a failing input."""

from argparse import Namespace
from functools import partial

from gridjudge.api.hunting import shrink
from gridjudge.cli.custom_problem import chosen_problem
from gridjudge.cli.files import read_input
from gridjudge.cli.hunting import add_hunting_options, run_hunt
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_operands, number
from gridjudge.cli.saving import Outputs
from gridjudge.cli.screen import Screen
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
        type=number("--seconds"),
        help=Text(
            "how long to shrink at most (default: 30)", "반례를 줄이는 최대 시간(기본값: 30초)"
        ),
    )
    add_hunting_options(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    with Outputs(screen, arguments.save, arguments.html) as outputs:
        problem, (program, *files) = chosen_problem(arguments, 2, outputs)
        data = read_input(files[0] if files else "-", problem, screen)
        call = partial(shrink, problem, program, data)
        return run_hunt(call, problem, program, arguments, screen, outputs)
