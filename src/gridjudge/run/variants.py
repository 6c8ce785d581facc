"""Running many edited versions of one program, far more cheaply than building each.

One build stands for them all: see `schemata`. A variant is stopped after a number of steps and not
of seconds, so that load changes nothing. What is seen here is no verdict: it only screens an edit.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from itertools import chain, groupby, product
from pathlib import Path
from typing import NamedTuple

from gridjudge.run.cache import CompileError, scratch_build
from gridjudge.run.instrumented import Instrumented
from gridjudge.run.outcome import MEGABYTE, Limits, Outcome, Request, Status
from gridjudge.run.program import Program
from gridjudge.run.runner import Runner
from gridjudge.run.schemata.schema import Choice, Schema
from gridjudge.run.schemata.switch import HEADER_BYTES, OUT_OF_STEPS, Switch
from gridjudge.run.syntax import Change, changed
from gridjudge.run.warm import Host

MAX_COMPILATIONS, MAX_CHOICES = 6, 16
# How many runs are sent at once, and the backstop for each.
BATCH = 100
RUN_LIMITS, COMPILER_LIMITS = Limits(0.5, 512, MEGABYTE), Limits(120, 2048)

# An ordinary build, or the folder of one that a host has compiled.
Build = Program | Path


class Variant(NamedTuple):
    build: Build
    choices: tuple[Choice, ...] = ()

    def plus(self, other: "Variant") -> "Variant | None":
        """Both at once, if they are of one build and at different places."""
        pairs = product(self.choices, other.choices)
        clash = any(a.place.hides(b.place) or b.place.hides(a.place) for a, b in pairs)
        choices = self.choices + other.choices
        is_possible = self.build is other.build and not clash and len(choices) <= MAX_CHOICES
        return Variant(self.build, choices) if is_possible else None


class Run(NamedTuple):
    variant: Variant
    input: bytes
    max_steps: int


class Finished(NamedTuple):
    output: bytes
    steps: int


class Unfinished(Enum):
    CRASHED = "crashed"
    OUT_OF_STEPS = "out of steps"
    OVER_A_LIMIT = "over a limit"


def switch_of(program: Program) -> Switch | None:
    variants = program.language.family.part("variants")
    return variants.SWITCH if variants else None


class Bench:
    """Builds and runs variants, for one thread at a time. Any bench can run another's."""

    def __init__(self, program: Program, switch: Switch) -> None:
        self._program, self._switch = program, switch
        self.speed, self.min_steps = switch.speed, switch.min_steps
        self._process: Host | Runner | None = None
        # What that process runs.
        self._running = program

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def build(
        self, code: bytes, edits: Sequence[tuple[Change, ...]]
    ) -> tuple[Variant, list[Variant | None]]:
        """The code as it is, and with each edit that compiles. Raises CompileError if none can."""
        schema = Schema(code, self._program.grammar, edits, self._switch.spelling)
        build = self._compiled_without_errors(schema)
        variants: list[Variant | None] = []
        for number, edit in enumerate(edits):
            if self._switch.builds_quickly and not schema.has_place(number):
                variants.append(Variant(self._saved(self._instrumented(changed(code, edit)))))
            else:
                choices = schema.choices(number)
                variants.append(
                    Variant(build, choices) if 0 < len(choices) <= MAX_CHOICES else None
                )
        return Variant(build), variants

    def run(self, runs: Sequence[Run]) -> Iterator[Finished | Unfinished]:
        """How each one ends, in order."""
        for _, group in groupby(runs, key=lambda run: id(self._program_of(run.variant.build))):
            waiting = list(group)
            while waiting:
                program = self._program_of(waiting[0].variant.build)
                outcomes = self._ask(program, list(map(_request, waiting[:BATCH])), RUN_LIMITS)
                yield from map(_ending, waiting, outcomes)
                del waiting[: len(outcomes)]

    def _instrumented(self, text: bytes) -> Instrumented:
        return self._switch.instrumented(self._program.copy.name, self._program.grammar, text)

    def _compiled_without_errors(self, schema: Schema) -> Build:
        for _ in range(MAX_COMPILATIONS - 1):
            instrumented = self._instrumented(schema.text())
            try:
                return self._compiled(instrumented)
            except CompileError as error:
                if not schema.refuse(instrumented.code, error.output):
                    raise
        return self._compiled(self._instrumented(schema.text()))

    def _compiled(self, instrumented: Instrumented) -> Build:
        if not self._switch.host_compiles:
            return self._program.built_as(instrumented)
        folder = self._saved(instrumented)
        request = Request(b"", (str(folder), "compile", *instrumented.build_flags))
        [outcome] = self._ask(self._program, [request], COMPILER_LIMITS)
        if outcome.status is not Status.OK or outcome.stdout:
            raise CompileError(outcome.stdout.decode(errors="replace"))
        return folder

    def _saved(self, instrumented: Instrumented) -> Path:
        return scratch_build({self._program.copy.name: instrumented.code})

    def _program_of(self, build: Build) -> Program:
        return self._program if isinstance(build, Path) else build

    def _ask(self, program: Program, requests: list[Request], limits: Limits) -> list[Outcome]:
        """At least the first one's outcome."""
        kind = self._switch.host
        if not self._process or self._running is not program:
            self.close()
            self._process, self._running = Host(program, kind) if kind else Runner(program), program
        outcomes = self._process.run(requests, limits)
        if kind and (len(outcomes) < len(requests) or outcomes[-1].status is not Status.OK):
            self.close()
            if not outcomes or outcomes[-1].status is Status.OK:  # The next run ended the host.
                outcomes.append(Outcome(Status.RE, b"", b"", 1, 0, 0, 0))
        return outcomes


def _request(run: Run) -> Request:
    build, choices = run.variant
    numbers = chain([run.max_steps], *(choice[1:] for choice in choices))
    header = " ".join(map(str, numbers)).encode().ljust(HEADER_BYTES)
    return Request(header + run.input, (str(build),) if isinstance(build, Path) else ())


def _ending(run: Run, outcome: Outcome) -> Finished | Unfinished:
    if outcome.status is not Status.OK:
        return Unfinished.CRASHED if outcome.status is Status.RE else Unfinished.OVER_A_LIMIT
    last_line = outcome.stderr.rpartition(b"\n")[2]
    with suppress(ValueError):
        return Finished(outcome.stdout, run.max_steps - int(last_line))
    return Unfinished.OUT_OF_STEPS if last_line == OUT_OF_STEPS else Unfinished.CRASHED
