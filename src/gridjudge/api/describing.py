"""What an outside problem's files say about it. None of its programs is run for this."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from gridjudge.formats.data_files import as_saved, read_test_file
from gridjudge.formats.outside_problem import OutsideProblem
from gridjudge.formats.spec import FixedTest
from gridjudge.model.problem import Problem
from gridjudge.model.statement import time_and_memory
from gridjudge.text import Text

Value = TypeVar("Value")


class Example(NamedTuple):
    arguments: str
    input: bytes
    # None where only a program could tell.
    output: bytes | None


class Description(NamedTuple):
    """But for `limits`, this is other people's text."""

    title: str
    limits: Text
    statement: str
    examples: list[Example]


def describe(problem: Problem, language: str) -> Description:
    assert isinstance(problem, OutsideProblem)
    spec = problem.spec
    statements = {code: path for code, path in spec.statements.items() if path.is_file()}
    return Description(
        _in_language(spec.titles, language) or problem.name,
        time_and_memory(problem.seconds, problem.megabytes),
        _statement(_in_language(statements, language), language),
        [
            _example(each, each.input)
            for each in spec.fixed
            if each.is_example and isinstance(each.input, Path)
        ],
    )


def _in_language(choices: Mapping[str, Value], language: str) -> Value | None:
    return next((choices[code] for code in (language, "", "en", *choices) if code in choices), None)


def _statement(path: Path | None, language: str) -> str:
    if not path:
        return Text("Its folder holds no statement.", "폴더에 문제 설명이 없습니다.").say(language)
    if path.suffix == ".pdf":
        note = Text("The statement is a PDF: {path}", "문제 설명은 PDF 파일입니다: {path}")
        return note.format(path=path).say(language)
    return as_saved(path).decode()


def _example(test: FixedTest, file: Path) -> Example:
    output = read_test_file(test.answer) if test.answer and test.answer_is_output else None
    return Example(shlex.join(test.arguments), read_test_file(file), output)
