"""The two steps of shrinking without the rules.

An input can be trusted if the generator made it, or if the validator passes it. So the generator
is asked for smaller failures first. Edits then follow the schema that its outputs share.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile

from gridjudge.engine.hunt.shrink.gate import Gate
from gridjudge.engine.hunt.shrink.generic.cuts import cuts, dimensions
from gridjudge.engine.hunt.shrink.generic.field_stats import FieldStats
from gridjudge.engine.hunt.shrink.generic.inference import infer
from gridjudge.engine.hunt.shrink.generic.schema import ANY_LINES, ParsedInput, Schema, read
from gridjudge.engine.hunt.shrink.generic.values import Values
from gridjudge.errors import ToolError
from gridjudge.model.problem import Problem

# How many more inputs to generate, and with what share of the budget, by whether there is a
# validator: without one, this is the only way to a smaller counter-example.
MORE_INPUTS = {True: (320, 0.2), False: (3008, 0.5)}
FIRST_SEED, BATCH = 10**9, 32
MAX_SAMPLES, MAX_SAMPLE_BYTES = 24, 20_000


class GenericShrinker:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._samples: list[bytes] = []

    def generate_smaller(self, gate: Gate) -> None:
        count, share = MORE_INPUTS[self._problem.has_validator]
        starts = range(FIRST_SEED, FIRST_SEED + count * self._problem.can_hunt, BATCH)
        # A failure is in hand, so a fault that the generator shows only now just ends this step.
        with suppress(ToolError), gate.share(share):
            for start in starts:
                seeds = takewhile(lambda _: gate.has_budget(), range(start, start + BATCH))
                inputs = list(map(self._problem.generate, seeds))
                self._samples += [data for data in inputs if len(data) <= MAX_SAMPLE_BYTES]
                self._samples = list(dict.fromkeys(self._samples))[:MAX_SAMPLES]
                shorter = (data for data in inputs if len(data) < len(gate.best.test.input))
                gate.keep_first_failing(sorted(shorter, key=len))
        gate.confirm()

    def edit(self, gate: Gate) -> None:
        has_validator = self._problem.has_validator
        if not self._samples:
            with suppress(ToolError):
                self._samples = [test.input for test in self._problem.examples()]
        samples = list(dict.fromkeys([*self._samples, gate.best.test.input]))
        if schema := infer(samples) or (ANY_LINES if has_validator else None):
            stats = FieldStats(filter(None, (read(schema, data) for data in samples)))
            gate.run_confirmed(lambda: _Editor(gate, schema, stats, has_validator).shrink())


class _Editor:
    """Repeats its passes until none of them helps."""

    def __init__(self, gate: Gate, schema: Schema, stats: FieldStats, has_validator: bool) -> None:
        self._gate = gate
        self._schema = schema
        self._stats = stats
        self._has_validator = has_validator
        self._blank_first = bytes.maketrans(stats.plain_letter, b"0")
        self._reread()

    def shrink(self) -> None:
        before = None
        while self._gate.has_budget() and before is not self._gate.best:
            before = self._gate.best
            self._cut_lists()
            self._lower_values()

    def _reread(self) -> None:
        data = self._gate.best.test.input
        self._parsed = read(self._schema, data) or ParsedInput(data)
        self._dimensions = dimensions(self._parsed, self._stats, has_validator=self._has_validator)
        self._known_values: Values | None = None

    @property
    def _values(self) -> Values:
        if self._known_values is None:
            self._known_values = Values(
                self._parsed, self._stats, has_validator=self._has_validator
            )
        return self._known_values

    def _cut_lists(self) -> None:
        """Large cuts in every dimension come before small cuts in any."""
        most = max((each.size for each in self._dimensions), default=0)
        for parts in (1 << power for power in range(1, most.bit_length() + 1)):
            index = 0
            while index < len(self._dimensions) and self._gate.has_budget():
                self._repeat(partial(self._cuts, index, parts))
                index += 1

    def _cuts(self, index: int, parts: int) -> Iterator[bytes]:
        for dimension in self._dimensions[index : index + 1]:
            # Only a validator knows whether a list may be empty.
            if dimension.size > (0 if self._has_validator else 1) and parts <= 4 * dimension.size:
                yield from cuts(self._parsed, dimension, max(1, dimension.size // parts))

    def _lower_values(self) -> None:
        self._repeat(lambda: self._values.ranked())
        for power in reversed(range(len(self._values).bit_length() + 1)):
            self._repeat(partial(self._cleared, 1 << power))
        for index in range(len(self._values.numbers)):
            self._repeat(partial(self._lowered, index))

    def _cleared(self, size: int) -> Iterator[bytes]:
        return self._values.cleared(size)

    def _lowered(self, index: int) -> Iterator[bytes]:
        return self._values.lowered(index)

    def _repeat(self, edits: Callable[[], Iterable[bytes]]) -> None:
        # A checker may give up on an input that is stranger than any its author foresaw.
        with suppress(ToolError):
            while self._gate.has_budget() and self._gate.keep_first_failing(self._simpler(edits())):
                self._reread()

    def _simpler(self, candidates: Iterable[bytes]) -> Iterator[bytes]:
        """Those that are simpler than the best, and whose counts are true."""
        best = self._sort_key(self._gate.best.test.input)
        for data in candidates:
            if not self._gate.has_budget():
                return
            if data.strip() and self._sort_key(data) < best and read(self._schema, data):
                yield data

    def _sort_key(self, data: bytes) -> tuple[int, bytes]:
        return len(data), data.translate(self._blank_first)
