"""Arguments that several commands share, and what they resolve to."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from gridjudge import problems
from gridjudge.cli.errors import UsageError
from gridjudge.errors import InputError
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.problem import Problem
from gridjudge.text import Text

if TYPE_CHECKING:
    from gridjudge.cli.parser import Parser

_NOT_A_PROBLEM = Text(
    "{path} is not a problem folder: it has no correct.cpp or generator.py (testcase.ac), no "
    "problem.yaml (Kattis) and no test/NAME.in with NAME.out (oj). `gridjudge new` writes one.",
    "문제 폴더가 아닙니다: {path}. correct.cpp와 generator.py(testcase.ac), problem.yaml(Kattis), "
    "test/NAME.in과 NAME.out(oj) 중 하나가 필요합니다. `gridjudge new`로 만들 수 있습니다.",
)
_NO_CHECKOUT = Text(
    "Thousands of other numbers work with a checkout of the testcase.ac repository: name it in "
    "GRIDJUDGE_TESTCASE_AC, or as `testcase_ac` in the settings.",
    "testcase.ac 저장소를 내려받으면 수천 문제를 번호로 더 쓸 수 있습니다. 그 경로를 "
    "GRIDJUDGE_TESTCASE_AC 환경 변수나 설정 파일의 `testcase_ac`에 적어 주세요.",
)
_NOT_IN_CHECKOUT = Text(
    "The testcase.ac checkout at {root} does not have it either.",
    "testcase.ac 저장소({root})에도 없습니다.",
)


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


def add_json(parser: Parser) -> None:
    parser.flag("--json", Text("print JSON for scripts", "스크립트용 JSON으로 출력합니다"))


def add_seed(parser: Parser) -> None:
    parser.add(
        "--seed",
        metavar="N",
        type=int,
        help=Text("the same seed gives the same inputs", "시드가 같으면 입력도 같습니다"),
    )


def seed_of(arguments: Namespace) -> int:
    import secrets

    return secrets.randbelow(1_000_000) if arguments.seed is None else int(arguments.seed)


def positive(name: str, kind: type[int] | type[float], most: int) -> Callable[[str], float]:
    """An argument's type: a number above 0, and at most `most`."""

    def convert(word: str) -> float:
        try:
            if 0 < (value := kind(word)) <= most:
                return value
        except ValueError:
            pass
        number = Text("a whole number", "정수") if kind is int else Text("a number", "수")
        cause = Text(
            "{name} takes {number} above 0 and at most {most:,}, not {word!r}.",
            "{name}에는 0보다 크고 {most:,} 이하인 {number}를 써야 합니다: {word!r}",
        )
        raise UsageError(cause.format(name=name, number=number, most=most, word=word))

    return convert


def lookup_problem(query: str) -> Problem | None:
    """The problem that PROBLEM means: ours first, unless it is written as a path."""
    is_path = os.sep in query or "/" in query
    if not is_path and (problem := problems.lookup(query)):
        return problem
    if not (os.path.isdir(query) or query.isdigit()):
        return None
    from gridjudge.formats import lookup

    return lookup.lookup(query)


def find_problem(query: str) -> Problem:
    """As `lookup_problem`, but a miss is an error with a suggestion."""
    if problem := lookup_problem(query):
        return problem
    if os.path.isdir(query):
        raise UsageError(_NOT_A_PROBLEM.format(path=query))
    if os.sep in query or "/" in query:
        raise UsageError(Text(f"{query}: no such folder", f"{query}: 폴더가 없습니다"))
    try:
        return problems.find(query)
    except InputError as miss:
        if not query.isdigit():
            raise
        from gridjudge.formats.testcase_ac import checkout

        more = _NOT_IN_CHECKOUT.format(root=root) if (root := checkout()) else _NO_CHECKOUT
        raise InputError(Text(*map("\n".join, zip(miss.text, more, strict=True)))) from None


def built_in(problem: Problem, what: str) -> GridProblem:
    """`problem`, for a command or option that only the catalogue's problems serve."""
    if isinstance(problem, GridProblem):
        return problem
    cause = Text(
        "{what} works only on the built-in problems; `gridjudge list` shows them.",
        "{what} 기능은 내장 문제에만 쓸 수 있습니다. 목록은 `gridjudge list`로 볼 수 있습니다.",
    )
    raise UsageError(cause.format(what=what))
