"""What an outside problem is made of, whichever format it came in."""

from pathlib import Path
from typing import NamedTuple

from gridjudge.errors import Advice, InputError
from gridjudge.formats.checkers import OutputCheck, same_lines
from gridjudge.formats.problem_program import ProblemProgram, Role
from gridjudge.model.testcase import Test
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

    @classmethod
    def of_folder(cls, folder: Path, missing_hint: Text, limits: Limits) -> "ProblemSpec":
        return cls(folder.resolve().name, str(folder.resolve()), missing_hint, limits)

    def accepts(self, test: Test, output: bytes) -> bool:
        return output == test.expected or self.compare(test, output)

    def missing(self, role: Role) -> InputError:
        file, advice = _HOW_TO_ADD[role]
        cause = Text("{name} has no {role}.", "{name} 문제에는 {role}가 없습니다.")
        cause = joined(" ", filter(None, (cause, self.missing_hint)))
        return InputError(cause.format(name=self.name, role=role.value, file=file), advice)
