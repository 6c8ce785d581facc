"""`gridjudge validate`: could the original judge have given this input?"""

from argparse import Namespace

from gridjudge.cli.arguments import add_file, add_problem, find_problem
from gridjudge.cli.errors import UsageError
from gridjudge.cli.files import invalid, read_input
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("validate {name} input.txt",)
    add_problem(parser)
    add_file(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    with find_problem(arguments.problem) as problem:
        violations = problem.violations(read_input(arguments.file, problem, screen))
    if not problem.has_validator:
        raise UsageError(
            Text(
                "This problem has no validator. It would need a validator.cpp in its folder.",
                "이 문제에는 입력 검사기가 없습니다. 문제 폴더에 validator.cpp가 있어야 합니다.",
            )
        )
    if violations:
        raise invalid(violations)
    screen.tell(Text("Valid: the input keeps to every limit.", "제한을 모두 지키는 입력입니다."))
    return 0
