"""`gridjudge hunt`: search for the smallest input that breaks a program."""

from argparse import Namespace

from gridjudge.api import history
from gridjudge.cli.arguments import add_seed, positive, seed_of
from gridjudge.cli.custom_problem import add_own_programs, chosen_problem, own_programs
from gridjudge.cli.hunting import add_hunting_options, conduct
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_jobs, add_operands, add_stress
from gridjudge.cli.screen import Screen
from gridjudge.engine.hunt.search import Tally
from gridjudge.engine.judge.submission import Submission
from gridjudge.engine.judge.suite import judge
from gridjudge.engine.judge.workers import cores
from gridjudge.engine.stages import Finding, Hunt, Options, Progress, hunt, hunt_from
from gridjudge.text import Text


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
        type=positive("--seconds", float, 86_400),
        default=Options().seconds,
        help=Text("how long to search (default: 10)", "반례를 찾는 시간(기본값: 10초)"),
    )
    add_seed(parser)
    add_jobs(parser)
    add_stress(parser)
    add_hunting_options(parser)
    add_own_programs(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    problem, (path,) = chosen_problem(arguments, 1)
    seed = seed_of(arguments)

    def search(submission: Submission, options: Options, progress: Progress) -> Hunt:
        problem.prepare_to_hunt()
        if not problem.can_hunt:
            return _hunt_in_suite(submission, options, progress)
        # A seed promises the same hunt again, so history stays out of it.
        earlier = history.recall(submission) if arguments.seed is None else None
        # Without a validator, nothing says that the generator could still make that input.
        if earlier and not problem.has_validator:
            earlier = None
        options = options._replace(
            seconds=arguments.seconds, seed=seed, jobs=arguments.jobs or cores()
        )
        return hunt(submission, options, progress, earlier)

    with problem:
        code = conduct(search, problem, [path, *own_programs(arguments)], seed, arguments, screen)
    if not problem.can_hunt:
        screen.note(_ONLY_FIXED)
    return code


_ONLY_FIXED = Text(
    "Only the fixed tests were tried. To make more, the problem needs a generator: a "
    "generator.cpp or generator.py in its folder, or --generator FILE.",
    "정해진 테스트만 실행했습니다. 입력을 더 만들려면 입력 생성기가 필요합니다. "
    "폴더에 generator.cpp나 generator.py를 넣거나 --generator 옵션을 주세요.",
)


def _hunt_in_suite(submission: Submission, options: Options, progress: Progress) -> Hunt:
    judgement = judge(submission, submission.problem.suite())
    failure = judgement.failure
    finding = failure and hunt_from(submission, failure.test, options, progress).finding
    return Hunt(Tally(judgement.cases_run), finding or (failure and Finding(failure, failure)))
