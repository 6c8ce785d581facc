"""`gridjudge export`: a built-in problem's statement, limits and suite, for another judge."""

from argparse import Namespace
from pathlib import Path

from gridjudge.api.catalogue import find_problem, simulation_of
from gridjudge.api.folders import FORMATS, export
from gridjudge.cli.arguments import add_multi_case, add_problem
from gridjudge.cli.parser import Parser
from gridjudge.cli.progress import status_line
from gridjudge.cli.screen import Screen
from gridjudge.cli.signals import cleanup_before_termination
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("export {name} {name} --format kattis", "export {number} work --format oj")
    add_problem(parser)
    parser.add(
        "folder",
        metavar="FOLDER",
        completes="folder",
        help=Text("a new or empty folder", "새 폴더 또는 빈 폴더"),
    )
    add_multi_case(parser)
    parser.add(
        "--format",
        choices=tuple(FORMATS),
        required=True,
        help=Text(
            "oj for online-judge-tools; kattis for DOMjudge and problemtools",
            "oj는 online-judge-tools용, kattis는 DOMjudge와 problemtools용입니다",
        ),
    )


def run(arguments: Namespace, screen: Screen) -> int:
    problem = find_problem(arguments.problem, arguments.multi_case)
    title = simulation_of(problem).title
    waiting = Text("Making the tests", "테스트를 만드는 중")
    with cleanup_before_termination(), status_line(screen, waiting):
        count = export(problem, Path(arguments.folder), arguments.format, screen.language)
    wrote = Text(
        "Wrote {title} to {folder}: the statement, the limits and {count} tests.",
        "{folder} 폴더에 {title} 문제의 지문과 제한, 테스트 {count}개를 내보냈습니다.",
    )
    screen.tell(wrote.format(title=title, folder=arguments.folder, count=count))
    return 0
