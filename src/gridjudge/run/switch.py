"""How a language makes one program stand for many. Its module `variants` has a `SWITCH`."""

from collections.abc import Callable
from typing import NamedTuple

from gridjudge.run.instrumented import Instrumented

# The exit code of a variant that has used up its steps.
OUT_OF_STEPS_CODE = 77


class Spelling(NamedTuple):
    """For `schemata.py`. The program reads a line with the variant's number and its steps."""

    variant: bytes
    step: bytes
    # What goes around the body of a function that returns a value, which a variant may not reach.
    around_body: tuple[bytes, bytes] = b"", b""


class Switch(NamedTuple):
    # How many variants one build should have, and the fewest steps worth counting.
    per_build: int
    min_steps: int
    # What to build, from the file's name and a text in that spelling.
    instrumented: Callable[[str, bytes], Instrumented]
    # Without one, the program reads each variant's whole source before its input.
    spelling: Spelling | None = None
