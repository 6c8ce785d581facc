"""From what the user typed to an outside problem."""

import os
from collections.abc import Sequence
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats import kattis, oj, testcase_ac
from gridjudge.formats.checkers import by_testlib_checker, same_lines_joined
from gridjudge.formats.outside_problem import OutsideProblem
from gridjudge.formats.problem_program import (
    CHECKER,
    GENERATOR,
    REFERENCE,
    VALIDATOR,
    ProblemProgram,
    ProgramFile,
)
from gridjudge.formats.spec import ProblemSpec
from gridjudge.text import Text, verbatim


def lookup(query: str) -> OutsideProblem | None:
    """The problem in a folder, or the one with a bare number in the testcase.ac checkout."""
    if os.path.isdir(query) and (problem := _in_folder(Path(query))):
        return problem
    folder = testcase_ac.numbered(query) if query.isdigit() else None
    return _in_folder(folder) if folder else None


def _in_folder(folder: Path) -> OutsideProblem | None:
    if kattis.is_folder(folder):
        return OutsideProblem(kattis.read(folder))
    spec = testcase_ac.read(folder) if testcase_ac.is_folder(folder) else None
    if oj.is_folder(folder):
        tests = oj.read(folder)
        # A reference and a generator beside `test/` make it a problem that can be hunted on.
        has_more = spec and (spec.references or spec.checker or spec.fixed)
        spec = spec._replace(fixed=tests.fixed + spec.fixed) if spec and has_more else tests
    return spec and OutsideProblem(spec)


def custom_problem(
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
            raise InputError(Text(f"{path}: no such file", f"{path}: 파일이 없습니다"))
    spec = base.spec if base else ProblemSpec("custom", "", verbatim(""), compare=same_lines_joined)

    def problem_program(role: Text, path: str) -> ProblemProgram:
        source = ProgramFile(Path(path), includes=testcase_ac.testlib_folders(Path(path)))
        return ProblemProgram(role, source, spec.limits)

    spec = spec._replace(
        identity=" ".join([spec.identity, *map(os.path.realpath, paths)]),
        references=tuple(problem_program(REFERENCE, path) for path in references)
        or spec.references,
        generators=tuple(problem_program(GENERATOR, path) for path in generators)
        or spec.generators,
        validator=problem_program(VALIDATOR, validator) if validator else spec.validator,
    )
    if checker:
        judge = problem_program(CHECKER, checker)
        spec = spec._replace(checker=judge, compare=by_testlib_checker(judge))
    return OutsideProblem(spec)
