"""What an outside problem is made of, whichever format it came in."""

from pathlib import Path
from typing import NamedTuple

from gridjudge.formats.checkers import OutputCheck, same_lines
from gridjudge.formats.problem_program import ProblemProgram
from gridjudge.run import Limits
from gridjudge.text import Text

USUAL_LIMITS = Limits(seconds=2, megabytes=256)
# Ends the name of an exported test that is too much for ordinary CPython.
HEAVY_SUFFIX = "-heavy"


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
    # What to tell a user who needs a program that the problem lacks, usually kept in {file}.
    remedy: Text
    limits: Limits = USUAL_LIMITS
    fixed: tuple[FixedTest, ...] = ()
    references: tuple[ProblemProgram, ...] = ()
    generators: tuple[ProblemProgram, ...] = ()
    validator: ProblemProgram | None = None
    checker: ProblemProgram | None = None
    compare: OutputCheck = same_lines


DATA_ONLY = Text(
    " A folder in this format holds only fixed tests. For more, make a folder with a {file}.",
    " 이 형식의 폴더에는 정해진 테스트만 있습니다. 더 필요하면 {file} 파일이 든 폴더를 만드세요.",
)
