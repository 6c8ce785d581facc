"""The options with which `hunt` and `shrink` take a problem's own programs from the user."""

import os
from argparse import Namespace

from gridjudge.api.catalogue import find_problem
from gridjudge.api.hunting import with_own_programs
from gridjudge.api.kept_files import problem_files
from gridjudge.api.recognition import problem_of
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import split_operands
from gridjudge.cli.saving import OF_PROBLEM, Outputs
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


def _own_programs(arguments: Namespace) -> list[str]:
    given = *(arguments.reference or ()), *(arguments.generator or ())
    return [*given, *filter(None, (arguments.validator, arguments.checker))]


def chosen_problem(arguments: Namespace, most: int, outputs: Outputs) -> tuple[Problem, list[str]]:
    """The problem, with the user's own programs in place of its own, and the other operands."""
    first, *others = arguments.operands
    if others and os.path.isdir(first):
        find_problem(first)  # A folder can only be meant as PROBLEM, and this says why it is none.
    base, rest = split_operands(arguments.operands, most)
    own = _own_programs(arguments)
    outputs.protect([rest[0], *own])
    if not own:
        base = base or problem_of(rest[0])
    if base:
        outputs.protect(problem_files(base, outputs.earlier_copies), OF_PROBLEM)
        if not own:
            return find_problem(base, arguments.multi_case), rest
    references, generators = arguments.reference or [], arguments.generator or []
    made = with_own_programs(base, references, generators, arguments.validator, arguments.checker)
    return find_problem(made, arguments.multi_case), rest
