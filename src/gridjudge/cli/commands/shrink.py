"""`gridjudge shrink`: a hunt that starts from a failing input."""

from argparse import Namespace
from functools import partial

from gridjudge.api.hunting import shrink
from gridjudge.cli.custom_problem import chosen_problem
from gridjudge.cli.files import read_input
from gridjudge.cli.hunting import add_hunting_options, run_hunt
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_operands, number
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
    problem, paths = chosen_problem(arguments, 2)
    data = read_input(paths[1] if paths[1:] else "-", problem, screen)
    return run_hunt(partial(shrink, problem, paths[0], data), problem, paths, arguments, screen)
