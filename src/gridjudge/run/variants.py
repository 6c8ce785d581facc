"""Running many edited versions of one program, far more cheaply than building each.

One program stands for them all, and a header before its input says which to be. A variant is
stopped after a number of steps and not of seconds, so that load changes nothing. What is seen here
is no verdict: it only screens an edit.
"""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import starmap
from typing import NamedTuple, Self

from gridjudge.run.outcome import MEGABYTE, Limits, Outcome, Request, Status
from gridjudge.run.program import Program
from gridjudge.run.runner import Runner
from gridjudge.run.schemata import Changes, build_all
from gridjudge.run.switch import OUT_OF_STEPS_CODE, Switch
from gridjudge.run.syntax import changed

# The number of the variant that has no edit.
UNEDITED = -1
# The backstop for one run, and how many are sent at once: a crash ends a batch.
SECONDS, BATCH = 1.0, 24


class Run(NamedTuple):
    variant: int
    input: bytes
    max_steps: int


class Unfinished(Enum):
    CRASHED = "crashed"
    OUT_OF_STEPS = "out of steps"
    OVER_A_LIMIT = "over a limit"


def switch_of(program: Program) -> Switch | None:
    variants = program.language.family.part("variants")
    return variants.SWITCH if variants else None


class Variants:
    """Variant n is `code` with the n-th edit. For one thread at a time."""

    def __init__(
        self, program: Program, code: bytes, edits: Sequence[Changes], limits: Limits
    ) -> None:
        """Raises CompileError if there can be none. `numbers` lacks those that do not compile."""
        switch = switch_of(program)
        assert switch

        def build(text: bytes) -> Program:
            return program.built_as(switch.instrumented(program.copy.name, text))

        if switch.spelling:
            built, self.numbers = build_all(code, program.grammar, edits, switch.spelling, build)
        else:
            built, self.numbers = build(code), list(range(len(edits)))
        self._code, self._edits, self._has_all = code, edits, bool(switch.spelling)
        self._runner = Runner(built)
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
        if self._has_all:
            return Request(b"%d %d\n%b" % (variant, max_steps, data))
        source = changed(self._code, () if variant == UNEDITED else self._edits[variant])
        return Request(b"%12d%12d%b%b" % (max_steps, len(source), source, data))


def _output_of(outcome: Outcome) -> bytes | Unfinished:
    if outcome.status is Status.OK:
        return outcome.stdout
    if outcome.status is not Status.RE:
        return Unfinished.OVER_A_LIMIT
    return Unfinished.OUT_OF_STEPS if outcome.exit_code == OUT_OF_STEPS_CODE else Unfinished.CRASHED
