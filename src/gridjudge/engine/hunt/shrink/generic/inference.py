"""Finding the schema that several inputs share.

Schemas grow an item at a time, cheapest first, and one is kept only while every sample fits it.
The shortest description wins: a count that is right in every sample is no coincidence.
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

# What each part of a schema costs. Explaining a length is worth more than ignoring it.
ITEM, COUNTED_LENGTH, OFFSET, ANY_WIDTH, UNTIL_THE_END = 10, -2, 4, 15, 60
MAX_SCHEMAS, MAX_FIELDS = 120, 12
_CASES = Line(-1, 1)


class _Prefix(NamedTuple):
    cost: int
    schema: Schema
    parses: list[ParsedInput]


def infer(samples: Sequence[bytes]) -> Schema | None:
    # The longest sample suggests the items, since its counts are the least likely to be equal.
    starts = [ParsedInput(data) for data in sorted(samples, key=len, reverse=True)]
    found: list[tuple[int, Schema]] = []

    def consider(cost: int, schema: Schema) -> None:
        parses = _after(starts, schema)
        if parses and all(parsed.is_finished for parsed in parses):
            found.append((cost, schema))

    def worth_trying(parses: list[ParsedInput] | None, extra: int) -> Iterator[_Prefix]:
        for prefix in islice(_prefixes(parses), MAX_SCHEMAS) if parses else ():
            if any(cost <= prefix.cost + extra for cost, _ in found):
                return
            yield prefix

    # A last line that every sample has, such as `0 0`, may be what ends the cases.
    last_lines = {tuple(tokens) for start in starts for tokens in start.lines[-1:]}
    closings = (1, 0) if len(last_lines) == 1 and len(starts) > 1 else (0,)
    for cost, schema, _ in worth_trying(starts, 0):
        consider(cost, schema)
        if not any(isinstance(item, Line) and item.width is None for item in schema):
            for closing in closings:
                consider(cost + UNTIL_THE_END, (Block(None, schema, closing),))
    for cost, schema, _ in worth_trying(_after(starts, (_CASES,)), ITEM):
        consider(cost + ITEM, (_CASES, Block(Count((_CASES.name, 0)), schema)))
    return min(found, key=lambda each: each[0])[1] if found else None


def _after(parses: list[ParsedInput], schema: Schema) -> list[ParsedInput] | None:
    forks = []
    for parsed in parses:
        forks.append(parsed.fork())
        if not forks[-1].follow(schema):
            return None
    return forks


def _prefixes(parses: list[ParsedInput]) -> Iterator[_Prefix]:
    """Schemas that fit how every sample goes on: the cheapest for each place to end at."""
    order, reached = count(), set()
    heap = [(0, next(order), _Prefix(0, (), parses))]
    while heap:
        prefix = heappop(heap)[2]
        if (ends := tuple(parsed.at for parsed in prefix.parses)) in reached:
            continue
        reached.add(ends)
        if prefix.schema:
            yield prefix
        for price, item in _items(prefix):
            if after := _after(prefix.parses, (item,)):
                longer = _Prefix(prefix.cost + price, (*prefix.schema, item), after)
                heappush(heap, (longer.cost, next(order), longer))


def _items(prefix: _Prefix) -> Iterator[tuple[int, Line | Block]]:
    """What may come next, each with its cost."""
    probe = next((parsed for parsed in prefix.parses if not parsed.is_finished), None)
    if probe is None:
        return
    headers = [item for item in prefix.schema if isinstance(item, Line)]
    # The nearest header comes first, and wins a tie.
    fields = [(line.name, i) for line in reversed(headers) for i in range(line.width or 0)]
    fields = fields[:MAX_FIELDS]
    for price, line in _lines(probe, len(prefix.schema), fields):
        yield ITEM + price, line
        lengths = [each.field for each in (line.tail, line.letters) if each]
        # Where N and M happen to be equal, a grid's sides should still be one each.
        for field in sorted(fields, key=lengths.__contains__):
            for offset in (0, -1, 1):
                yield ITEM + price + OFFSET * abs(offset), Block(Count(field, offset), (line,))


def _lines(probe: ParsedInput, name: int, fields: list[Field]) -> Iterator[tuple[int, Line]]:
    """The kinds of line that the probe's next one may be."""
    width = len(probe.lines[probe.at])
    own = [(name, index) for index in range(min(width, 3))]
    # Later fields first: in `N M`, the rows are M long.
    lengths = sorted(fields, reverse=True)
    guesses = [
        (COUNTED_LENGTH + OFFSET * abs(offset) + fixed, Line(name, fixed, Count(field, offset)))
        for fixed in range(min(width, 3) + 1)
        for field in own[:fixed] + lengths
        for offset in ((0,) if fixed else (0, -1, 1))
    ]
    if len(probe.lines[probe.at][-1]) > 1:
        guesses += [
            (COUNTED_LENGTH, Line(name, width, letters=Count(field)))
            for field in own[: width - 1] + lengths
        ]
    yield from (guess for guess in guesses if probe.fork().follow(guess[1:]))
    yield 0, Line(name, width)
    yield ANY_WIDTH, Line(name, None)
