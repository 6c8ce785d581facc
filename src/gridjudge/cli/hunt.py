"""`gridjudge hunt`: search for the smallest input that breaks a program."""

from argparse import Namespace

from gridjudge.check import history
from gridjudge.check.hunt import Hunt, Options, Progress, hunt
from gridjudge.check.submission import Submission
from gridjudge.check.workers import cores
from gridjudge.cli.arguments import positive
from gridjudge.cli.generate import add_seed, seed_of
from gridjudge.cli.hunting import add_hunting_options, conduct
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_jobs, add_operands, add_stress, problem_and_rest
from gridjudge.cli.screen import Screen
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = (
        "hunt {number} main.cpp",
        "hunt {name} Main.java --seconds 60 --html report.html",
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


def run(arguments: Namespace, screen: Screen) -> int:
    problem, (path,) = problem_and_rest(arguments.operands, 1)
    seed = seed_of(arguments)

    def search(submission: Submission, options: Options, progress: Progress) -> Hunt:
        # A seed promises the same hunt again, so history stays out of it.
        earlier = history.recall(submission) if arguments.seed is None else None
        options = options._replace(
            seconds=arguments.seconds, seed=seed, jobs=arguments.jobs or cores()
        )
        return hunt(submission, options, progress, earlier)

    with problem:
        return conduct(search, problem, [path], seed, arguments, screen)
