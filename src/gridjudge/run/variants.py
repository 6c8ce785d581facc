"""Running many edited versions of one program, far more cheaply than building each.

One program stands for them all, and a header before its input says which to be. A variant is
stopped after a number of steps and not of seconds, so that load changes nothing. What is seen here
is no verdict: it only screens an edit.

A language takes part by having a module `variants` that is a `VariantMaker`.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from itertools import starmap
from typing import NamedTuple, Protocol, Self

from gridjudge.run.outcome import MEGABYTE, Limits, Outcome, Request, Status
from gridjudge.run.program import Program
from gridjudge.run.runner import Runner
from gridjudge.run.syntax import Change

# The exit code of a variant that has used up its steps.
OUT_OF_STEPS_CODE = 77
# The number of the variant that has no edit.
UNEDITED = -1
# The backstop for one run, and how many are sent at once: a crash ends a batch.
SECONDS, BATCH = 1.0, 24

Changes = tuple[Change, ...]


class Built(NamedTuple):
    program: Program
    # The variants that it has. The others do not compile.
    numbers: list[int]
    # From a variant's number and its steps.
    header: Callable[[int, int], bytes]


class VariantMaker(Protocol):
    # How many variants one build should have, and the fewest steps worth counting.
    PER_BUILD: int
    MIN_STEPS: int

    def build(self, program: Program, code: bytes, edits: Sequence[Changes]) -> Built:
        """Variant n is `code` with the n-th edit. Raises CompileError if there can be none."""


class Run(NamedTuple):
    variant: int
    input: bytes
    max_steps: int


class Unfinished(Enum):
    CRASHED = "crashed"
    OUT_OF_STEPS = "out of steps"
    OVER_A_LIMIT = "over a limit"


def maker_for(program: Program) -> VariantMaker | None:
    maker: VariantMaker | None = program.language.family.part("variants")
    return maker


class Variants:
    """For one thread at a time."""

    def __init__(self, built: Built, limits: Limits) -> None:
        self.numbers = built.numbers
        self._header = built.header
        self._runner = Runner(built.program)
        self._limits = Limits(min(limits.seconds, SECONDS), limits.megabytes, 4 * MEGABYTE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._runner.close()

    def run(self, runs: Sequence[Run]) -> Iterator[bytes | Unfinished]:
        """Each one's output, in order."""
        done = 0
        while done < len(runs):
            requests = list(starmap(self._request, runs[done : done + BATCH]))
            outcomes = self._runner.run(requests, self._limits)
            done += len(outcomes)
            yield from map(_output_of, outcomes)

    def _request(self, variant: int, data: bytes, max_steps: int) -> Request:
        return Request(self._header(variant, max_steps) + data)


def _output_of(outcome: Outcome) -> bytes | Unfinished:
    if outcome.status is Status.OK:
        return outcome.stdout
    if outcome.status is not Status.RE:
        return Unfinished.OVER_A_LIMIT
    return Unfinished.OUT_OF_STEPS if outcome.exit_code == OUT_OF_STEPS_CODE else Unfinished.CRASHED
