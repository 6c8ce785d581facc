"""`gridjudge solve`: the answer exactly as a submission would print it."""

from argparse import Namespace

from gridjudge.api.catalogue import find_problem
from gridjudge.api.inputs import answer
from gridjudge.cli.arguments import add_file, add_multi_case, add_problem
from gridjudge.cli.files import map_input
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.cli.ticker import Ticker
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("solve {name} input.txt", "generate {name} | gridjudge solve {number}")
    add_problem(parser)
    add_file(parser)
    add_multi_case(parser)
    parser.add(
        "--engine",
        choices=("fast", "rules"),
        default="fast",
        help=Text(
            "the fast kernel (default), or the readable rules",
            "fast는 빠른 커널(기본값), rules는 읽기 쉬운 규칙 코드로 풉니다",
        ),
    )


def run(arguments: Namespace, screen: Screen) -> int:
    problem = find_problem(arguments.problem, arguments.multi_case)
    by_rules = arguments.engine == "rules"
    with Ticker(screen):
        # The text gets no name here, so that its memory is free once it has been read.
        output = answer(problem, map_input(arguments.file, problem, screen), by_rules=by_rules)
    screen.write(output)
    return 0
