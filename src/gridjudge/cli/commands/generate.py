"""`gridjudge generate`: one valid input."""

import re
from argparse import Namespace

from gridjudge.api.inputs import generate
from gridjudge.cli.arguments import add_multi_case, add_problem, add_seed
from gridjudge.cli.errors import UsageError
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("generate {name}", "generate {name} --seed 7 --size 9x9")
    add_problem(parser)
    add_seed(parser)
    add_multi_case(parser)
    parser.add(
        "--shape",
        metavar="NAME",
        help=Text("the kind of input; `show` lists them", "입력의 모양(목록은 `show`에 나옵니다)"),
    )
    parser.add(
        "--size",
        metavar="ROWSxCOLS",
        type=_size,
        help=Text("the grid's size", "격자의 크기(행x열)"),
    )


def run(arguments: Namespace, screen: Screen) -> int:
    text = generate(
        arguments.problem,
        seed=arguments.seed,
        shape=arguments.shape,
        size=arguments.size,
        multi_case=arguments.multi_case,
    )
    screen.write(text.encode(errors="surrogateescape"))
    return 0


def _size(word: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,9})(?:[xX×](\d{1,9}))?", word):
        return int(match[1]), int(match[2] or match[1])
    raise UsageError(
        Text(
            f"--size takes ROWSxCOLS, such as 5x7, not {word!r}.",
            f"--size는 5x7처럼 행x열로 적습니다: {word!r}",
        )
    )
