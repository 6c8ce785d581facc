"""Taking items out of an input's lists, so that its counts and references stay true."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from gridjudge.check.shrink.habits import Habits, is_word, places
from gridjudge.check.shrink.outline import Reading, Run, Spot, Unit

# A number that counts no list may be huge, so only so many cuts of each size are tried.
MOST_UNLISTED_CUTS = 32

# A label's new value; None to drop its line, where the line is an item of another list.
Relabel = Callable[[int], int | None]


class Dimension(NamedTuple):
    """A number of things: the lists that have an item for each, and the labels that name one."""

    counter: Spot | None
    size: int
    runs: list[Run]
    labels: Mapping[Spot, int] = {}
    first_label: int = 1


def dimensions(reading: Reading, habits: Habits, *, bold: bool) -> list[Dimension]:
    """Outermost first. The `bold` ones are guesses that only a validator makes safe."""
    labels: dict[Spot, dict[Spot, int]] = {}
    from_zero, strings = set(), []
    for spot, field, headers in places(reading):
        if is_word(reading, spot):
            if not reading.kinds[spot[0]].letters and (bold or habits.holds_strings(field)):
                word = reading.lines[spot[0]][spot[1]]
                strings.append(Run(Unit.LETTERS, range(len(word) + 1), spot))
        elif spot not in reading.runs:
            for header in filter(headers.__contains__, habits.bounds(field)):
                labels.setdefault(headers[header], {})[spot] = reading.number(spot) or 0
                from_zero |= set() if habits.floor(field) else {headers[header]}
    counted = [
        Dimension(
            spot,
            reading.number(spot) or 0,
            reading.runs.get(spot, []),
            labels.get(spot, {}),
            int(spot not in from_zero),
        )
        for spot in sorted(filter(None, {*reading.runs, *labels}))
    ]
    blocks = reading.runs.get(None, [])
    ragged = [
        Run(Unit.TOKENS, range(len(reading.lines[at]) + 1), (at, 0))
        for at, line in reading.kinds.items()
        if line.width is None and (bold or len(reading.lines) == 1)
    ]
    whole, small = (
        [Dimension(None, len(run.bounds) - 1, [run]) for run in runs]
        for runs in (blocks, ragged + strings)
    )
    # Numbers may stay under a count by chance, and then they should be left alone.
    unlabelled = [
        each._replace(labels={}) for each in counted if bold and each.runs and each.labels
    ]
    return whole + unlabelled + counted + small + (_guessed(reading) if bold and ragged else [])


def _guessed(reading: Reading) -> list[Dimension]:
    """Where the outline is vague, any number of the first line may count the other lines."""
    rest = Run(Unit.LINES, range(1, len(reading.lines) + 1))
    spots = [(0, index) for index in range(min(len(reading.lines[0]), 4))]
    return [
        Dimension(spot, len(reading.lines), [rest])
        for spot in spots
        if spot not in reading.runs and (reading.number(spot) or 0) > 0
    ]


def cuts(reading: Reading, dimension: Dimension, size: int) -> Iterator[bytes]:
    """The input with `size` neighbouring things less, the last ones first."""
    starts = range(dimension.size - size, -size, -size)
    square = len({run.unit for run in dimension.runs}) > 1
    for start in starts if dimension.runs else starts[:MOST_UNLISTED_CUTS]:
        start = max(start, 0)
        # A square grid may lose its first rows together with its last columns.
        for across in sorted({start, dimension.size - size - start} if square else {start}):
            spans = [
                _span(run, start if run.unit is Unit.LINES else across, size)
                for run in dimension.runs
            ]
            for relabel in _relabellings(dimension, spans, start, size):
                yield _cut(reading, dimension, spans, size, relabel)


def _span(run: Run, start: int, size: int) -> range:
    length = len(run.bounds) - 1
    start = max(0, min(start, length - size))
    return range(run.bounds[start], run.bounds[min(start + size, length)])


def _relabellings(
    dimension: Dimension, spans: list[range], start: int, size: int
) -> Iterator[Relabel]:
    first = dimension.first_label
    top = dimension.size - size - 1 + first
    yield lambda label: min(label, top)
    if not dimension.labels:
        return
    lost = range(start + first, start + first + size)
    for heir in (None, max(first, lost.start - 1)):
        yield _closing_up(lost, heir)
    for run, span in zip(dimension.runs, spans, strict=True):
        if run is dimension.runs[0] or len(dimension.runs) <= 3:
            inside = sorted(v for spot, v in dimension.labels.items() if _holds(run, span, spot))
            if len(inside) == size:  # A permutation loses these very values.
                yield _closing_up(inside, first)
            elif len(inside) >= 2 and size == 1:  # A tree's edge is contracted.
                ends = sorted([v for s, v in dimension.labels.items() if _holds(run, span, s)][:2])
                yield _closing_up(ends[1:], ends[0])


def _closing_up(lost: range | list[int], heir: int | None) -> Relabel:
    def relabel(label: int) -> int | None:
        below = bisect_left(lost, label)
        return heir if below < len(lost) and lost[below] == label else label - below

    return relabel


def _holds(run: Run, span: range, spot: Spot) -> bool:
    if run.unit is Unit.LINES:
        return spot[0] in span
    return run.unit is Unit.TOKENS and spot[0] == run.spot[0] and spot[1] in span


def _cut(
    reading: Reading, dimension: Dimension, spans: list[range], size: int, relabel: Relabel
) -> bytes:
    lines, gone = list(map(list.copy, reading.lines)), set[int]()

    def lower(spot: Spot | None, by: int) -> None:
        if spot:
            lines[spot[0]][spot[1]] = b"%d" % (int(lines[spot[0]][spot[1]]) - by)

    lower(dimension.counter, size)
    for (at, index), label in dimension.labels.items():
        new = relabel(label)
        counter = reading.counted_by.get(at, dimension.counter)
        if new is None and counter != dimension.counter and at not in gone:
            gone.add(at)
            lower(counter, 1)
        lines[at][index] = b"%d" % (dimension.first_label if new is None else new)
    for run, span in zip(dimension.runs, spans, strict=True):
        at, index = run.spot
        if run.unit is Unit.LINES:
            gone.update(span)
        elif run.unit is Unit.TOKENS:
            del lines[at][span.start : span.stop]
        else:
            lines[at][index] = lines[at][index][: span.start] + lines[at][index][span.stop :]
    return written(reading, lines, gone)


def written(reading: Reading, lines: list[list[bytes]], gone: set[int] | None = None) -> bytes:
    """The edited `lines` of a reading, less those that are `gone`, as an input."""
    blanks = reading.blanks_before
    kept = (at for at in range(len(lines)) if not gone or at not in gone)
    text = b"".join(b"\n" * blanks[at] + b" ".join(lines[at]) + b"\n" for at in kept)
    return text + b"\n" * blanks[-1]
