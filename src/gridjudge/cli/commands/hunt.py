"""`gridjudge hunt`: search for the smallest input that breaks a program."""

from argparse import Namespace
from functools import partial

from gridjudge.api.hunting import hunt
from gridjudge.cli.arguments import add_seed
from gridjudge.cli.custom_problem import chosen_problem
from gridjudge.cli.hunting import add_hunting_options, run_hunt
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_jobs, add_operands, add_stress, number
from gridjudge.cli.saving import Outputs
from gridjudge.cli.screen import Screen
from gridjudge.text import Text

_ONLY_FIXED = Text(
    "Only the fixed tests were tried. To make more, the problem needs a generator: a "
    "generator.cpp or generator.py in its folder, or --generator FILE.",
    "정해진 테스트만 실행했습니다. 입력을 더 만들려면 입력 생성기가 필요합니다. "
    "폴더에 generator.cpp나 generator.py를 넣거나 --generator 옵션을 주세요.",
)


def configure(parser: Parser) -> None:
    parser.examples = (
        "hunt {number} main.cpp",
        "hunt {name} Main.java --seconds 60 --html report.html",
        "hunt --reference brute.py --generator gen.py main.cpp",
    )
    add_operands(parser, "PROGRAM", Text("the program to break", "반례를 찾을 프로그램"))
    parser.add(
        "--seconds",
        metavar="S",
        type=number("--seconds"),
        help=Text(
            "how long to search (default: 10, and then until every fixed test has run)",
            "반례를 찾는 시간(기본값: 10초, 그 뒤에도 정해진 테스트는 모두 실행)",
        ),
    )
    add_seed(parser)
    add_jobs(parser)
    add_stress(parser)
    add_hunting_options(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    options = {name: vars(arguments)[name] for name in ("seed", "jobs", "stress")}
    with Outputs(screen, arguments.save, arguments.html) as outputs:
        problem, [program] = chosen_problem(arguments, 1, outputs)
        call = partial(hunt, problem, program, **options)
        code = run_hunt(call, problem, program, arguments, screen, outputs)
    if not problem.can_hunt:
        screen.note(_ONLY_FIXED)
    return code
