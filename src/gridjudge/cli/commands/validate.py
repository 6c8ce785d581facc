"""`gridjudge validate`: could the original judge have given this input?"""

from argparse import Namespace

from gridjudge.api.catalogue import find_problem
from gridjudge.api.inputs import require_valid, violations
from gridjudge.cli.arguments import add_file, add_multi_case, add_problem
from gridjudge.cli.files import read_input
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("validate {name} input.txt",)
    add_problem(parser)
    add_file(parser)
    add_multi_case(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    problem = find_problem(arguments.problem, arguments.multi_case)
    require_valid(violations(problem, read_input(arguments.file, problem, screen)))
    screen.tell(Text("Valid: the input keeps to every limit.", "제한을 모두 지키는 입력입니다."))
    return 0
