"""`gridjudge list`: the catalogue, in an order that is good to practise in."""

from argparse import Namespace

from gridjudge.api.catalogue import list_problems
from gridjudge.cli.arguments import add_json
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.model.grid_problem import GridProblem
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("list", "list --technique bfs")
    parser.add(
        "--technique",
        metavar="NAME",
        help=Text("only problems that practise this", "이 기법을 쓰는 문제만 봅니다"),
    )
    add_json(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    listed = list_problems(arguments.technique)
    if arguments.json:
        screen.json([_as_json(problem) for problem in listed])
        return 0
    from gridjudge.cli.tables import table

    headings = (
        Text("Name", "이름"),
        Text("No.", "번호"),
        Text("Title", "제목"),
        Text("Korean title", "영어 제목"),
        Text("Level", "난이도"),
        Text("Techniques", "기법"),
    )
    rows = table(screen, headings, numeric={1, 4}, wrapped={5})
    for problem in listed:
        rows.add_row(
            problem.name,
            str(problem.number),
            screen.say(problem.title),
            screen.say(Text(problem.title.ko, problem.title.en)),
            str(problem.difficulty),
            ", ".join(map(screen.say, problem.techniques)),
        )
    screen.out.print(rows)
    return 0


def _as_json(problem: GridProblem) -> dict[str, object]:
    return {
        "name": problem.name,
        "number": problem.number,
        "title": problem.title._asdict(),
        "aliases": problem.aliases,
        "techniques": [technique.en for technique in problem.techniques],
        "difficulty": problem.difficulty,
        "time_limit": problem.seconds,
        "memory_limit": problem.megabytes,
    }
