"""The options with which `hunt` and `shrink` take a problem's own programs from the user."""

import os
from argparse import Namespace

from gridjudge.cli.arguments import find_problem
from gridjudge.cli.errors import UsageError
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import problem_and_rest, split_problem
from gridjudge.model.problem import Problem
from gridjudge.text import Text

_OPTIONS = {
    "--reference": Text(
        "a correct program, in place of PROBLEM; may be repeated",
        "PROBLEM 대신 쓸 정답 코드(여러 번 쓸 수 있습니다)",
    ),
    "--generator": Text(
        "a program that prints an input, given a seed as its argument; may be repeated",
        "시드를 인자로 받아 입력을 출력하는 프로그램(여러 번 쓸 수 있습니다)",
    ),
    "--validator": Text(
        "a program that reads an input, and exits with 0 if it is valid",
        "입력을 읽고 제한에 맞으면 0으로 끝나는 프로그램",
    ),
    "--checker": Text(
        "a program that judges an output, where several are right",
        "정답이 여럿일 때 출력을 채점하는 프로그램",
    ),
}


def add_own_programs(parser: Parser) -> None:
    for option, help in _OPTIONS.items():
        action = "append" if option in ("--reference", "--generator") else "store"
        parser.add(option, metavar="FILE", action=action, completes="file", help=help)


def own_programs(arguments: Namespace) -> list[str]:
    given = *(arguments.reference or ()), *(arguments.generator or ())
    return [*given, *filter(None, (arguments.validator, arguments.checker))]


def chosen_problem(arguments: Namespace, most: int) -> tuple[Problem, list[str]]:
    """As `problem_and_rest`, with the user's own programs in the place of the problem's."""
    first, *others = operands = arguments.operands
    if others and os.path.isdir(first):
        find_problem(first)  # A folder can only be meant as PROBLEM, and this says why it is none.
    if not own_programs(arguments):
        return problem_and_rest(operands, most)
    from gridjudge.formats.lookup import custom_problem
    from gridjudge.formats.outside_problem import OutsideProblem

    base, rest = split_problem(operands)
    if base is not None and not isinstance(base, OutsideProblem):
        cause = Text(
            "{name} is built in and needs none of {options}. To use them, leave PROBLEM out.",
            "내장 문제({name})에는 {options} 옵션을 쓰지 않습니다. 쓰려면 PROBLEM을 빼 주세요.",
        )
        raise UsageError(cause.format(name=base.name, options=", ".join(_OPTIONS)))
    if extra := " ".join(rest[most:]):
        raise UsageError(Text(f"Too many arguments: {extra}", f"인자가 너무 많습니다: {extra}"))
    references, generators = arguments.reference or [], arguments.generator or []
    return custom_problem(
        base, references, generators, arguments.validator, arguments.checker
    ), rest
