"""From what the user typed to an outside problem."""

import os
from collections.abc import Sequence
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats import kattis, oj, testcase_ac
from gridjudge.formats.checkers import by_testlib_checker, same_lines_joined
from gridjudge.formats.outside_problem import OutsideProblem
from gridjudge.formats.problem_program import ProblemProgram, ProgramFile, Role
from gridjudge.formats.spec import ProblemSpec
from gridjudge.text import Text


def lookup(query: str) -> OutsideProblem | None:
    """The problem in a folder, or the one with a bare number in the testcase.ac checkout."""
    spec = _read(Path(query)) if os.path.isdir(query) else None
    if not spec and query.isdigit() and (folder := testcase_ac.numbered(query)):
        spec = _read(folder)
    return spec and OutsideProblem(spec)


def _read(folder: Path) -> ProblemSpec | None:
    """Each format's `read` returns None for a folder that is not in that format."""
    if package := kattis.read(folder):
        return package
    spec, oj_spec = testcase_ac.read(folder), oj.read(folder)
    # A reference and a generator beside `test/` make it a problem that can be hunted on.
    if spec and oj_spec and (spec.references or spec.checker or spec.fixed):
        return spec._replace(
            fixed=oj_spec.fixed + spec.fixed,
            lone_answers=oj_spec.lone_answers + spec.lone_answers,
            statements={**oj_spec.statements, **spec.statements},
        )
    return oj_spec or spec


def custom_problem(
    base: OutsideProblem | None,
    references: Sequence[str],
    generators: Sequence[str],
    validator: str | None,
    checker: str | None,
) -> OutsideProblem:
    """A problem of the user's own programs, which replace those of the same role in `base`."""
    paths = [*references, *generators, *filter(None, (validator, checker))]
    for path in paths:
        if not os.path.isfile(path):
            raise InputError(Text(f"{path}: no such file", f"{path}: 파일이 없습니다"))
    spec = base.spec if base else ProblemSpec("custom", "", compare=same_lines_joined)
    if (references or generators) and any(each.arguments or each.files for each in spec.fixed):
        cause = Text(
            "The tests of {name} come with arguments or files, which a new input would lack. "
            "So it takes no reference or generator.",
            "{name} 문제의 테스트에는 인자나 파일이 딸려 있는데, 새 입력에는 그것이 없습니다. "
            "그래서 정답 코드나 입력 생성기를 쓸 수 없습니다.",
        )
        raise InputError(cause.format(name=spec.name))

    def load(role: Role, path: str) -> ProblemProgram:
        source = ProgramFile(Path(path), includes=testcase_ac.testlib_folders(Path(path)))
        return ProblemProgram(role, source, spec.limits)

    spec = spec._replace(
        identity=" ".join([spec.identity, *map(os.path.realpath, paths)]),
        references=tuple(load(Role.REFERENCE, path) for path in references) or spec.references,
        generators=tuple(load(Role.GENERATOR, path) for path in generators) or spec.generators,
        validator=load(Role.VALIDATOR, validator) if validator else spec.validator,
    )
    if checker:
        program = load(Role.CHECKER, checker)
        spec = spec._replace(checker=program, compare=by_testlib_checker(program))
    return OutsideProblem(spec)
