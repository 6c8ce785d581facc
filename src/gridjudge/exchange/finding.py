"""From what the user typed to an outside problem."""

import os
from collections.abc import Sequence
from pathlib import Path

from gridjudge.errors import UsageError
from gridjudge.exchange import kattis, oj, testcase_ac
from gridjudge.exchange.assistant import (
    CHECKER,
    GENERATOR,
    REFERENCE,
    VALIDATOR,
    Assistant,
    Source,
)
from gridjudge.exchange.comparing import by_testlib_checker, same_lines_joined
from gridjudge.exchange.parts import Parts
from gridjudge.exchange.problem import OutsideProblem
from gridjudge.text import Text

_GIVE_OPTION = Text("Give one with {option} FILE.", "{option} 옵션으로 파일을 지정해 주세요.")


def lookup(query: str) -> OutsideProblem | None:
    """The problem in a folder, or the one with a bare number in the testcase.ac checkout."""
    if os.path.isdir(query) and (problem := _in_folder(Path(query))):
        return problem
    folder = testcase_ac.numbered(query) if query.isdigit() else None
    return _in_folder(folder) if folder else None


def _in_folder(folder: Path) -> OutsideProblem | None:
    if kattis.is_folder(folder):
        return OutsideProblem(kattis.read(folder))
    parts = testcase_ac.read(folder) if testcase_ac.is_folder(folder) else None
    if oj.is_folder(folder):
        tests = oj.read(folder)
        # A reference and a generator beside `test/` make it a problem that can be hunted on.
        has_more = parts and (parts.references or parts.checker or parts.fixed)
        parts = parts._replace(fixed=tests.fixed + parts.fixed) if parts and has_more else tests
    return parts and OutsideProblem(parts)


def brought(
    base: OutsideProblem | None,
    references: Sequence[str],
    generators: Sequence[str],
    validator: str | None,
    checker: str | None,
) -> OutsideProblem:
    """A problem of the user's own programs, each in the place of its like in `base`, if any."""
    paths = [*references, *generators, *filter(None, (validator, checker))]
    for path in paths:
        if not os.path.isfile(path):
            raise UsageError(Text(f"{path}: no such file", f"{path}: 파일이 없습니다"))
    parts = base.parts if base else Parts("custom", "", _GIVE_OPTION, compare=same_lines_joined)

    def assistant(role: Text, path: str) -> Assistant:
        source = Source(Path(path), includes=testcase_ac.testlib_folders(Path(path)))
        return Assistant(role, source, parts.limits)

    parts = parts._replace(
        identity=" ".join([parts.identity, *map(os.path.realpath, paths)]),
        references=tuple(assistant(REFERENCE, path) for path in references) or parts.references,
        generators=tuple(assistant(GENERATOR, path) for path in generators) or parts.generators,
        validator=assistant(VALIDATOR, validator) if validator else parts.validator,
    )
    if checker:
        judge = assistant(CHECKER, checker)
        parts = parts._replace(checker=judge, compare=by_testlib_checker(judge))
    return OutsideProblem(parts)
