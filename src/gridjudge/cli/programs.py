"""The arguments of every command that runs a learner's program."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from gridjudge.api.catalogue import find_problem, lookup_problem
from gridjudge.api.jobs import check_option
from gridjudge.cli.arguments import add_multi_case
from gridjudge.cli.errors import UsageError
from gridjudge.cli.parser import Parser
from gridjudge.errors import InputError
from gridjudge.model.problem import Problem
from gridjudge.text import Text


def number(flag: str, kind: type[int] | type[float] = float) -> Callable[[str], object]:
    """An argument's type: a number within the range of the library's option of that name."""

    def convert(word: str) -> object:
        value: object = word
        with suppress(ValueError):
            value = kind(word)
        try:
            check_option(flag.removeprefix("--").replace("-", "_"), value, flag)
        except InputError as error:
            raise UsageError(error.text) from None
        return value

    return convert


def add_operands(parser: Parser, after_problem: str, help: Text) -> None:
    """`[PROBLEM] PROGRAM ...`, which only `split_problem` can take apart."""
    parser.add(
        "operands",
        metavar=f"[PROBLEM] {after_problem}",
        nargs="+",
        completes="problem",
        help=Text(
            "{help}; PROBLEM may be left out when the program's path names it",
            "{help}. 프로그램 경로에 문제 번호나 제목이 있으면 PROBLEM은 생략해도 됩니다",
        ).format(help=help),
    )


def add_program_options(parser: Parser) -> None:
    add_multi_case(parser)
    parser.add(
        "--as",
        dest="language",
        metavar="LANGUAGE",
        help=Text("the program's language (default: by extension)", "언어(기본값: 확장자로 판단)"),
    )
    parser.add(
        "--time-limit",
        metavar="SECONDS",
        type=number("--time-limit"),
        help=Text("CPU time, with no allowance added", "시간 제한(언어별 추가 시간 없음)"),
    )
    parser.add(
        "--memory-limit",
        metavar="MB",
        type=number("--memory-limit"),
        help=Text("memory, with no allowance added", "메모리 제한(언어별 추가 메모리 없음)"),
    )


def program_options(arguments: Namespace) -> dict[str, Any]:
    return {name: vars(arguments)[name] for name in ("language", "time_limit", "memory_limit")}


def add_jobs(parser: Parser) -> None:
    parser.add(
        "--jobs",
        metavar="N",
        type=number("--jobs", int),
        help=Text("programs running at once (default: all cores)", "동시 실행 수(기본값: 코어 수)"),
    )


def add_stress(parser: Parser) -> None:
    parser.flag(
        "--stress",
        Text("give CPython the heavy inputs too", "CPython에서도 무거운 입력까지 실행합니다"),
    )


def split_problem(operands: list[str]) -> tuple[Problem | None, list[str]]:
    """The first operand is PROBLEM only when another follows and it resolves to a problem."""
    first, *rest = operands = _expanded(operands) if sys.platform == "win32" else operands
    if rest and not Path(first).is_file():
        if problem := lookup_problem(first):
            return problem, rest
        if not Path(first).exists() and not Path(first).suffix:
            find_problem(first)  # Most likely a misspelt problem, for which this has a suggestion.
    if not rest and not Path(first).exists() and not Path(first).suffix and lookup_problem(first):
        raise UsageError(Text("PROGRAM is missing.", "실행할 프로그램(PROGRAM)이 빠졌습니다."))
    return None, operands


def _expanded(words: list[str]) -> list[str]:
    """Windows' shells leave `*` and `?` to the command. No file's name has them there."""
    from glob import glob

    def matches(word: str) -> list[str]:
        is_pattern = "*" in word or "?" in word
        return sorted(glob(word.replace("[", "[[]"))) if is_pattern else []

    return [each for word in words for each in matches(word) or [word]]


def split_operands(operands: list[str], most: int) -> tuple[Problem | None, list[str]]:
    """PROBLEM, if it is given, and the program with what follows it: at `most` so many."""
    problem, rest = split_problem(operands)
    if len(rest) > most:
        cause = Text("Too many arguments: {extra}", "인자가 너무 많습니다: {extra}")
        raise UsageError(cause.format(extra=" ".join(rest[most:])))
    return problem, rest
