"""Arguments that several commands share."""

from gridjudge.cli.parser import Parser
from gridjudge.text import Text


def add_problem(parser: Parser) -> None:
    parser.add(
        "problem",
        metavar="PROBLEM",
        completes="problem",
        help=Text("a name, a number, a title or a folder", "문제의 이름, 번호, 제목 또는 폴더"),
    )


def add_file(parser: Parser) -> None:
    parser.add(
        "file",
        metavar="FILE",
        nargs="?",
        default="-",
        completes="file",
        help=Text("the input (default: standard input)", "입력 파일(기본값: 표준 입력)"),
    )


def add_multi_case(parser: Parser) -> None:
    parser.flag(
        "--multi-case",
        Text(
            "the real test's format: a line with T, then T inputs; answer k starts with `#k `",
            "실제 시험 형식: 첫 줄에 T, 이어서 입력 T개가 오고 k번째 답은 `#k `로 시작합니다",
        ),
    )


def add_json(parser: Parser) -> None:
    parser.flag("--json", Text("print JSON for scripts", "스크립트용 JSON으로 출력합니다"))


def add_seed(parser: Parser) -> None:
    parser.add(
        "--seed",
        metavar="N",
        type=int,
        help=Text("the same seed gives the same inputs", "시드가 같으면 입력도 같습니다"),
    )
