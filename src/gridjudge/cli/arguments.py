"""Arguments that several commands share, and what they resolve to."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from gridjudge import problems
from gridjudge.errors import UsageError
from gridjudge.problem.base import Problem
from gridjudge.problem.grid_problem import GridProblem
from gridjudge.text import Text

if TYPE_CHECKING:
    from gridjudge.cli.parser import Parser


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
    return None


def find_problem(query: str) -> Problem:
    """As `lookup_problem`, but a miss is an error with a suggestion."""
    return lookup_problem(query) or problems.find(query)


def built_in(problem: Problem, what: str) -> GridProblem:
    """`problem`, for a command or option that only the catalogue's problems serve."""
    if isinstance(problem, GridProblem):
        return problem
    cause = Text(
        "{what} works only on the built-in problems; `gridjudge list` shows them.",
        "{what} 기능은 내장 문제에만 쓸 수 있습니다. 목록은 `gridjudge list`로 볼 수 있습니다.",
    )
    raise UsageError(cause.format(what=what))
