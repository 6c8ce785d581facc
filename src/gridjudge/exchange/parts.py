"""What an outside problem is made of, whichever format it came in."""

from pathlib import Path
from typing import NamedTuple

from gridjudge.exchange.assistant import Assistant
from gridjudge.exchange.comparing import Comparison, same_lines
from gridjudge.run import Limits
from gridjudge.text import Text

USUAL_LIMITS = Limits(seconds=2, megabytes=256)
# Ends the name of an exported test that is too much for ordinary CPython.
HEAVY_SUFFIX = "-heavy"


class Fixed(NamedTuple):
    """A test that is always the same. Without an `answer` file, the references answer it."""

    name: str
    # A file, a program that prints the input, or None where there is no input.
    input: Path | Assistant | None
    answer: Path | None = None
    is_example: bool = False


class Parts(NamedTuple):
    name: str
    identity: str
    # What to tell a user who needs a {role} that the problem lacks, usually kept in {file}.
    remedy: Text
    limits: Limits = USUAL_LIMITS
    fixed: tuple[Fixed, ...] = ()
    references: tuple[Assistant, ...] = ()
    generators: tuple[Assistant, ...] = ()
    validator: Assistant | None = None
    checker: Assistant | None = None
    compare: Comparison = same_lines


DATA_ONLY = Text(
    "A folder in this format serves `judge` and `run`. For more, make a folder with a {file} "
    "(`gridjudge new` writes one), or give `hunt` the option {option}.",
    "이 형식의 폴더는 `judge`와 `run`에만 쓸 수 있습니다. {file} 파일이 든 폴더를 만들거나"
    "(`gridjudge new`) `hunt`에 {option} 옵션을 주세요.",
)
