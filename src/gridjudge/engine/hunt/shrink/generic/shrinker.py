"""Shrinking an input of a problem that we know only through its own programs.

Two things make an input trustworthy: the generator made it, or the validator passes it. So the
generator is asked for smaller failures first. Edits then follow the schema that its outputs
share; without a validator, their result is kept apart from the counter-example.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from time import monotonic

from gridjudge.engine.hunt.shrink.gate import Gate
from gridjudge.engine.hunt.shrink.generic.cuts import cuts, dimensions
from gridjudge.engine.hunt.shrink.generic.field_stats import FieldStats
from gridjudge.engine.hunt.shrink.generic.inference import infer
from gridjudge.engine.hunt.shrink.generic.schema import ANY_LINES, ParsedInput, Schema, read
from gridjudge.engine.hunt.shrink.generic.values import Values
from gridjudge.errors import ToolError

# How many more inputs to generate, and in what share of the time, by whether edits can be trusted.
MORE_INPUTS = {True: (300, 0.2), False: (3000, 0.5)}
# No hunt has this seed unless it is asked for.
SEED = -1
MAX_SAMPLES, MAX_SAMPLE_BYTES = 24, 20_000


class GenericShrinker:
    def __init__(self, gate: Gate) -> None:
        self.gate = gate
        # The gate of the edits that no validator has seen, once there are any.
        self.unvalidated: Gate | None = None
        self._problem = gate.trials.submission.problem
        self._samples: dict[bytes, None] = {}

    def shrink(self) -> None:
        gate = self.gate
        validated = self._problem.has_validator
        self._generate(*MORE_INPUTS[validated])
        settle(gate)
        if not validated:
            gate = self.unvalidated = Gate(gate.trials, gate.best, gate.deadline, lambda _: None)
        if not self._samples:
            with suppress(ToolError):
                self._samples = dict.fromkeys(test.input for test in self._problem.examples())
        samples = list(dict.fromkeys([*self._samples, gate.best.test.input]))
        if schema := infer(samples) or (ANY_LINES if validated else None):
            stats = FieldStats(filter(None, (read(schema, data) for data in samples)))
            _Editor(gate, schema, stats, has_validator=validated).shrink()
            if not settle(gate):
                _Editor(gate, schema, stats, has_validator=validated).shrink()
                settle(gate)

    def _generate(self, most: int, share: float) -> None:
        gate, made = self.gate, 0
        ends = monotonic() + share * (gate.deadline - monotonic())
        # A failure is in hand, so a fault that the generator shows only now just ends this stage.
        with suppress(ToolError):
            for batch in count():
                if not self._problem.can_hunt or made >= most or monotonic() > ends:
                    return
                inputs = [test.input for test in self._problem.draw(SEED, batch)]
                made += len(inputs)
                for data in inputs:
                    if len(self._samples) < MAX_SAMPLES and len(data) <= MAX_SAMPLE_BYTES:
                        self._samples[data] = None
                longest = len(gate.best.test.input)
                gate.keep_first_failing(data for data in inputs if len(data) < longest)


def settle(gate: Gate) -> bool:
    """As `Gate.settle`, but a candidate that the problem will not verify_test for is given up."""
    try:
        return gate.settle()
    except ToolError:
        gate.best = gate.confirmed
        return True


class _Editor:
    """Repeats its passes until none of them helps."""

    def __init__(
        self, gate: Gate, schema: Schema, stats: FieldStats, *, has_validator: bool
    ) -> None:
        self._gate = gate
        self._schema = schema
        self._stats = stats
        self._has_validator = has_validator
        self._plain_first = bytes.maketrans(stats.plain_letter, b"0")
        self._reread()

    def shrink(self) -> None:
        before = None
        while self._gate.has_time and before is not self._gate.best:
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
            while index < len(self._dimensions) and self._gate.has_time:
                self._exhaust(partial(self._cuts, index, parts))
                index += 1

    def _cuts(self, index: int, parts: int) -> Iterator[bytes]:
        for dimension in self._dimensions[index : index + 1]:
            # Only a validator knows whether a list may be empty.
            if dimension.size > (0 if self._has_validator else 1) and parts <= 4 * dimension.size:
                yield from cuts(self._parsed, dimension, max(1, dimension.size // parts))

    def _lower_values(self) -> None:
        self._exhaust(lambda: self._values.ranked())
        for power in reversed(range(len(self._values).bit_length() + 1)):
            self._exhaust(partial(self._cleared, 1 << power))
        for index in range(len(self._values.numbers)):
            self._exhaust(partial(self._lowered, index))

    def _cleared(self, size: int) -> Iterator[bytes]:
        return self._values.cleared(size)

    def _lowered(self, index: int) -> Iterator[bytes]:
        return self._values.lowered(index)

    def _exhaust(self, edits: Callable[[], Iterable[bytes]]) -> None:
        # A checker may give up on an input that is stranger than any its author foresaw.
        with suppress(ToolError):
            while self._gate.has_time and self._gate.keep_first_failing(self._sound(edits())):
                self._reread()

    def _sound(self, candidates: Iterable[bytes]) -> Iterator[bytes]:
        """Those that are simpler than the best, and whose counts are true."""
        best = self._weight(self._gate.best.test.input)
        for data in candidates:
            if not self._gate.has_time:
                return
            if data.strip() and self._weight(data) < best and read(self._schema, data):
                yield data

    def _weight(self, data: bytes) -> tuple[int, bytes]:
        return len(data), data.translate(self._plain_first)
