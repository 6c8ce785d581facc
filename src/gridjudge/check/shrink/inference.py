"""Finding the outline that several inputs share.

Outlines grow an item at a time, cheapest first, and one is kept only while every sample fits it.
The shortest description wins: a count that is right in every sample is no coincidence.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from gridjudge.check.shrink.outline import Block, Count, Field, Line, Outline, Reading

# What each part of an outline costs. Explaining a length is worth more than ignoring it.
ITEM, COUNTED_LENGTH, OFFSET, ANY_WIDTH, UNTIL_THE_END = 10, -2, 4, 15, 60
MOST_OUTLINES, MOST_FIELDS = 120, 12
_CASES = Line(-1, 1)


class _Prefix(NamedTuple):
    cost: int
    outline: Outline
    readings: list[Reading]


def infer(samples: Sequence[bytes]) -> Outline | None:
    # The longest sample suggests the items, since its counts are the least likely to be equal.
    starts = [Reading(data) for data in sorted(samples, key=len, reverse=True)]
    found: list[tuple[int, Outline]] = []

    def consider(cost: int, outline: Outline) -> None:
        readings = _after(starts, outline)
        if readings and all(reading.is_finished for reading in readings):
            found.append((cost, outline))

    def worth_trying(readings: list[Reading] | None, extra: int) -> Iterator[_Prefix]:
        for prefix in islice(_prefixes(readings), MOST_OUTLINES) if readings else ():
            if any(cost <= prefix.cost + extra for cost, _ in found):
                return
            yield prefix

    # A last line that every sample has, such as `0 0`, may be what ends the cases.
    last_lines = {tuple(tokens) for start in starts for tokens in start.lines[-1:]}
    closings = (1, 0) if len(last_lines) == 1 and len(starts) > 1 else (0,)
    for cost, outline, _ in worth_trying(starts, 0):
        consider(cost, outline)
        if not any(isinstance(item, Line) and item.width is None for item in outline):
            for closing in closings:
                consider(cost + UNTIL_THE_END, (Block(None, outline, closing),))
    for cost, outline, _ in worth_trying(_after(starts, (_CASES,)), ITEM):
        consider(cost + ITEM, (_CASES, Block(Count((_CASES.name, 0)), outline)))
    return min(found, key=lambda each: each[0])[1] if found else None


def _after(readings: list[Reading], outline: Outline) -> list[Reading] | None:
    forks = []
    for reading in readings:
        forks.append(reading.fork())
        if not forks[-1].follow(outline):
            return None
    return forks


def _prefixes(readings: list[Reading]) -> Iterator[_Prefix]:
    """Outlines that fit how every sample goes on: the cheapest for each place to end at."""
    order, reached = count(), set()
    heap = [(0, next(order), _Prefix(0, (), readings))]
    while heap:
        prefix = heappop(heap)[2]
        if (ends := tuple(reading.at for reading in prefix.readings)) in reached:
            continue
        reached.add(ends)
        if prefix.outline:
            yield prefix
        for price, item in _items(prefix):
            if after := _after(prefix.readings, (item,)):
                longer = _Prefix(prefix.cost + price, (*prefix.outline, item), after)
                heappush(heap, (longer.cost, next(order), longer))


def _items(prefix: _Prefix) -> Iterator[tuple[int, Line | Block]]:
    """What may come next, each with its cost."""
    probe = next((reading for reading in prefix.readings if not reading.is_finished), None)
    if probe is None:
        return
    headers = [item for item in prefix.outline if isinstance(item, Line)]
    # The nearest header comes first, and wins a tie.
    fields = [(line.name, i) for line in reversed(headers) for i in range(line.width or 0)]
    fields = fields[:MOST_FIELDS]
    for price, line in _lines(probe, len(prefix.outline), fields):
        yield ITEM + price, line
        lengths = [each.field for each in (line.tail, line.letters) if each]
        # Where N and M happen to be equal, a grid's sides should still be one each.
        for field in sorted(fields, key=lengths.__contains__):
            for offset in (0, -1, 1):
                yield ITEM + price + OFFSET * abs(offset), Block(Count(field, offset), (line,))


def _lines(probe: Reading, name: int, fields: list[Field]) -> Iterator[tuple[int, Line]]:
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
