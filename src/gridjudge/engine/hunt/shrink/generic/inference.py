"""Finding the schema that several sample inputs share.

    2      3        "N, then N numbers" fits both samples, and so does "a number, then any line".
    5 6    1 2 3    The first costs less: a count that is right in every sample is no coincidence.

Schemas grow a part at a time, cheapest first, as long as every sample fits. The cheapest wins.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from gridjudge.engine.hunt.shrink.generic.schema import (
    Block,
    Count,
    Field,
    Line,
    ParsedInput,
    Schema,
)

# What each feature of a schema costs. Explaining a length is cheaper than ignoring it.
PART, COUNTED_LENGTH, OFFSET, ANY_WIDTH, UNTIL_THE_END = 10, -2, 4, 15, 60
MAX_SCHEMAS, MAX_FIELDS = 120, 12
# A first line with the number of test cases.
_CASE_COUNT = Line(-1, 1)


class _Prefix(NamedTuple):
    """The start of a schema, and the samples as far as it has read them."""

    cost: int
    schema: Schema
    samples: list[ParsedInput]


def infer(samples: Sequence[bytes]) -> Schema | None:
    # The longest sample suggests the parts, since its counts are the least likely to be equal.
    unread = [ParsedInput(data) for data in sorted(samples, key=len, reverse=True)]
    fitting: list[tuple[int, Schema]] = []

    def keep_if_it_fits(cost: int, schema: Schema) -> None:
        advanced = _advance(unread, schema)
        if advanced and all(sample.is_finished for sample in advanced):
            fitting.append((cost, schema))

    def cheaper_prefixes(start: list[ParsedInput], extra_cost: int) -> Iterator[_Prefix]:
        for prefix in islice(_prefixes(start), MAX_SCHEMAS):
            if any(cost <= prefix.cost + extra_cost for cost, _ in fitting):
                return
            yield prefix

    # A last line that every sample has, such as `0 0`, may be what ends the cases.
    last_lines = {tuple(tokens) for sample in unread for tokens in sample.lines[-1:]}
    may_have_closing_line = len(last_lines) == 1 and len(unread) > 1
    for cost, schema, _ in cheaper_prefixes(unread, 0):
        keep_if_it_fits(cost, schema)
        if not any(isinstance(part, Line) and part.width is None for part in schema):
            for closing_lines in (1, 0) if may_have_closing_line else (0,):
                keep_if_it_fits(cost + UNTIL_THE_END, (Block(None, schema, closing_lines),))
    for cost, schema, _ in cheaper_prefixes(_advance(unread, (_CASE_COUNT,)), PART):
        keep_if_it_fits(cost + PART, (_CASE_COUNT, Block(Count((_CASE_COUNT.id, 0)), schema)))
    return min(fitting, key=lambda each: each[0])[1] if fitting else None


def _advance(samples: list[ParsedInput], schema: Schema) -> list[ParsedInput]:
    """Copies of the samples that have read on by the schema; none unless all of them fit it."""
    forks = []
    for sample in samples:
        forks.append(sample.fork())
        if not forks[-1].follow(schema):
            return []
    return forks


def _prefixes(samples: list[ParsedInput]) -> Iterator[_Prefix]:
    """Dijkstra's search: the cheapest schema for each set of rows at which the samples can stop."""
    tie_breaker, visited = count(), set()
    heap = [(0, next(tie_breaker), _Prefix(0, (), samples))]
    while heap:
        prefix = heappop(heap)[2]
        if (rows := tuple(sample.next_row for sample in prefix.samples)) in visited:
            continue
        visited.add(rows)
        if prefix.schema:
            yield prefix
        for cost, part in _next_parts(prefix):
            if advanced := _advance(prefix.samples, (part,)):
                longer = _Prefix(prefix.cost + cost, (*prefix.schema, part), advanced)
                heappush(heap, (longer.cost, next(tie_breaker), longer))


def _next_parts(prefix: _Prefix) -> Iterator[tuple[int, Line | Block]]:
    """What may come next, each with its cost: a line, or a counted block of such lines."""
    sample = next((each for each in prefix.samples if not each.is_finished), None)
    if sample is None:
        return
    headers = [part for part in prefix.schema if isinstance(part, Line)]
    # The nearest header comes first, and wins a tie.
    fields = [(line.id, column) for line in reversed(headers) for column in range(line.width or 0)]
    fields = fields[:MAX_FIELDS]
    for cost, line in _next_lines(sample, len(prefix.schema), fields):
        yield PART + cost, line
        used = [length.field for length in (line.tail, line.letters) if length]
        # Unused fields first: where N and M happen to be equal, each still counts one side.
        for field in sorted(fields, key=used.__contains__):
            for offset in (0, -1, 1):
                yield PART + cost + OFFSET * abs(offset), Block(Count(field, offset), (line,))


def _next_lines(sample: ParsedInput, id: int, fields: list[Field]) -> Iterator[tuple[int, Line]]:
    """Each Line that fits the sample's next row, with its cost."""
    tokens = sample.lines[sample.next_row]
    width = len(tokens)
    own_fields = [(id, column) for column in range(min(width, 3))]
    # Later fields first: in `N M`, the rows are M long.
    header_fields = sorted(fields, reverse=True)
    guesses = [
        (COUNTED_LENGTH + OFFSET * abs(offset) + fixed, Line(id, fixed, Count(field, offset)))
        for fixed in range(min(width, 3) + 1)
        for field in own_fields[:fixed] + header_fields
        for offset in ((0,) if fixed else (0, -1, 1))
    ]
    if len(tokens[-1]) > 1:
        guesses += [
            (COUNTED_LENGTH, Line(id, width, letters=Count(field)))
            for field in own_fields[: width - 1] + header_fields
        ]
    yield from ((cost, line) for cost, line in guesses if sample.fork().follow((line,)))
    yield 0, Line(id, width)
    yield ANY_WIDTH, Line(id, None)
