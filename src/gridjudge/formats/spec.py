"""What an outside problem is made of, whichever format it came in."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from gridjudge.errors import Advice, InputError
from gridjudge.formats.checkers import OutputCheck, same_lines
from gridjudge.formats.data_files import as_saved
from gridjudge.formats.problem_program import ProblemProgram, Role
from gridjudge.model.testcase import Test, trimmed_lines
from gridjudge.run import Limits
from gridjudge.text import Text, joined

USUAL_LIMITS = Limits(seconds=2, megabytes=256)
# Ends the name of an exported test that is too much for ordinary CPython.
HEAVY_SUFFIX = "-heavy"
FIXED_TESTS_ONLY = Text(
    "A folder in this format holds only fixed tests. For more, make a folder with a {file}.",
    "이 형식의 폴더에는 정해진 테스트만 있습니다. 더 필요하면 {file} 파일이 든 폴더를 만드세요.",
)

_HOW_TO_ADD = {
    Role.REFERENCE: ("correct.cpp / correct.py", Advice.ADD_REFERENCE),
    Role.GENERATOR: ("generator.cpp / generator.py", Advice.ADD_GENERATOR),
}


class FixedTest(NamedTuple):
    """A test that is always the same. Without an `answer` file, the references answer it."""

    name: str
    # A file, a program that prints the input, or None where there is no input.
    input: Path | ProblemProgram | None
    answer: Path | None = None
    is_example: bool = False
    arguments: tuple[str, ...] = ()
    # A folder whose contents the program finds around it.
    files: Path | None = None
    # An answer file may instead hold notes for the checker.
    answer_is_output: bool = True


class ProblemSpec(NamedTuple):
    name: str
    identity: str
    # Follows the message that a program is missing. `{file}` is that program's usual name.
    missing_hint: Text | None = None
    limits: Limits = USUAL_LIMITS
    fixed: tuple[FixedTest, ...] = ()
    references: tuple[ProblemProgram, ...] = ()
    generators: tuple[ProblemProgram, ...] = ()
    validator: ProblemProgram | None = None
    checker: ProblemProgram | None = None
    compare: OutputCheck = same_lines
    # Answer files for which there is no input file.
    lone_answers: tuple[Path, ...] = ()
    # Seconds and megabytes beyond a language's usual allowance.
    allowances: Mapping[str, tuple[float, float]] = {}
    # By language code; "" where the language is not stated.
    titles: Mapping[str, str] = {}
    statements: Mapping[str, Path] = {}

    @classmethod
    def of_folder(cls, folder: Path, missing_hint: Text, limits: Limits) -> "ProblemSpec":
        return cls(folder.resolve().name, str(folder.resolve()), missing_hint, limits)

    def fixed_test(self, test: Test) -> FixedTest:
        """Where a test came from. One that is not among the fixed tests has no files."""
        named = (each for each in self.fixed if each.name == test.name)
        return next(named, FixedTest(test.name, None))

    def accepts(self, test: Test, output: bytes) -> bool:
        if (fixed := self.fixed_test(test)).answer_is_output:
            if output == test.expected:
                return True
            # The answer file's no-break spaces may be meant.
            saved = as_saved(fixed.answer) if fixed.answer and not output.isascii() else None
            if saved and trimmed_lines(saved) == trimmed_lines(output):
                return True
        return self.compare(test, output)

    def missing(self, role: Role) -> InputError:
        file, advice = _HOW_TO_ADD[role]
        cause = Text("{name} has no {role}.", "{name} 문제에는 {role}가 없습니다.")
        cause = joined(" ", filter(None, (cause, self.missing_hint)))
        return InputError(cause.format(name=self.name, role=role.value, file=file), advice)
