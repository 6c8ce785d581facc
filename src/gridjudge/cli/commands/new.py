"""`gridjudge new`: a small working problem, to be turned into the user's own."""

from argparse import Namespace
from pathlib import Path

from gridjudge.api.folders import WRONG_PROGRAM, new_problem
from gridjudge.cli.next_command import print_next
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.cli.signals import cleanup_before_termination
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("new my-problem",)
    parser.add(
        "folder",
        metavar="FOLDER",
        completes="folder",
        help=Text("a new or empty folder", "새 폴더 또는 빈 폴더"),
    )


def run(arguments: Namespace, screen: Screen) -> int:
    folder = Path(arguments.folder)
    with cleanup_before_termination():
        names = new_problem(folder, screen.language)
    wrote = Text(
        "Wrote a small working problem in {folder}: {names}\n"
        "Put your own problem in its files. Any language will do, such as correct.cpp.",
        "{folder} 폴더에 작은 예시 문제를 만들었습니다: {names}\n"
        "파일 내용을 내 문제에 맞게 고쳐 쓰세요. correct.cpp처럼 다른 언어로 바꿔도 됩니다.",
    )
    screen.tell(wrote.format(folder=folder, names=", ".join(names)))
    # A bare name could be taken for one of the built-in problems.
    operand = str(folder) if folder.is_absolute() else f"./{folder.as_posix()}"
    print_next(
        screen, Text("Try it", "써 보기"), arguments, "hunt", operand, folder / WRONG_PROGRAM
    )
    return 0
