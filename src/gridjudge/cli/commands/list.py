"""`gridjudge list`: the catalogue, in an order that is good to practise in."""

from argparse import Namespace

from gridjudge.api.catalogue import list_problems
from gridjudge.cli.arguments import add_json
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.model.grid_problem import GridProblem
from gridjudge.text import Text

_HEADINGS = (
    Text("Name", "이름"),
    Text("No.", "번호"),
    Text("Title", "제목"),
    Text("Korean title", "영어 제목"),
    Text("Level", "난이도"),
    Text("Techniques", "기법"),
)
_NUMBER, _TITLE, _OTHER_TITLE, _LEVEL, _TECHNIQUES = range(1, 6)
# The spaces between two columns.
_GAP = 2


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
    else:
        _print_table(listed, screen)
    return 0


def _print_table(listed: list[GridProblem], screen: Screen) -> None:
    """One line a problem. Where that is too wide, the second title goes, and then techniques."""
    from rich.cells import cell_len

    from gridjudge.cli.tables import table

    rows = [_cells(problem, screen) for problem in listed]
    columns = zip(map(screen.say, _HEADINGS), *rows, strict=True)
    widths = [max(map(cell_len, column)) for column in columns]
    shown = [*range(len(_HEADINGS))]

    def excess() -> int:
        return sum(widths[index] + _GAP for index in shown) - _GAP - screen.out.width

    if excess() > 0:
        shown.remove(_OTHER_TITLE)
    room = widths[_TECHNIQUES] - excess()
    for row in rows:
        while cell_len(row[_TECHNIQUES]) > room and ", " in row[_TECHNIQUES].removesuffix(", …"):
            row[_TECHNIQUES] = row[_TECHNIQUES].removesuffix(", …").rpartition(", ")[0] + ", …"
    if any(cell_len(row[_TECHNIQUES]) > room for row in rows):
        shown.remove(_TECHNIQUES)
    numeric = {shown.index(_NUMBER), shown.index(_LEVEL)}
    printed = table(screen, (_HEADINGS[index] for index in shown), numeric, wrapped={_TITLE})
    for row in rows:
        printed.add_row(*(row[index] for index in shown))
    screen.out.print(printed)


def _cells(problem: GridProblem, screen: Screen) -> list[str]:
    return [
        problem.name,
        str(problem.number),
        screen.say(problem.title),
        screen.say(Text(problem.title.ko, problem.title.en)),
        str(problem.difficulty),
        ", ".join(map(screen.say, problem.techniques)),
    ]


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
