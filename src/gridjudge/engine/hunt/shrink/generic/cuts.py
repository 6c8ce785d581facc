"""Taking items out of an input's lists, so that its counts and references stay true."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from gridjudge.engine.hunt.shrink.generic.field_stats import FieldStats, is_word, places
from gridjudge.engine.hunt.shrink.generic.schema import ItemList, ParsedInput, Position, Unit

# A number that counts no list may be huge, so only so many cuts of each size are tried.
MAX_UNLISTED_CUTS = 32

# A label's new value; None to drop its line, where the line is an item of another list.
Relabel = Callable[[int], int | None]


class Dimension(NamedTuple):
    """A number of things: the lists that have an item for each, and the labels that name one."""

    counter: Position | None
    size: int
    lists: list[ItemList]
    labels: Mapping[Position, int] = {}
    first_label: int = 1


def dimensions(parsed: ParsedInput, stats: FieldStats, *, has_validator: bool) -> list[Dimension]:
    """Outermost first. The `has_validator` ones are guesses that only a validator makes safe."""
    labels: dict[Position, dict[Position, int]] = {}
    from_zero, strings = set(), []
    for position, field, headers in places(parsed):
        if is_word(parsed, position):
            if not parsed.kinds[position[0]].letters and (
                has_validator or stats.holds_strings(field)
            ):
                word = parsed.lines[position[0]][position[1]]
                strings.append(ItemList(Unit.LETTERS, range(len(word) + 1), position))
        elif position not in parsed.lists:
            for header in filter(headers.__contains__, stats.bounds(field)):
                labels.setdefault(headers[header], {})[position] = parsed.number(position) or 0
                from_zero |= set() if stats.floor(field) else {headers[header]}
    counted = [
        Dimension(
            position,
            parsed.number(position) or 0,
            parsed.lists.get(position, []),
            labels.get(position, {}),
            int(position not in from_zero),
        )
        for position in sorted(filter(None, {*parsed.lists, *labels}))
    ]
    blocks = parsed.lists.get(None, [])
    ragged = [
        ItemList(Unit.TOKENS, range(len(parsed.lines[at]) + 1), (at, 0))
        for at, line in parsed.kinds.items()
        if line.width is None and (has_validator or len(parsed.lines) == 1)
    ]
    whole, small = (
        [Dimension(None, len(items.bounds) - 1, [items]) for items in lists]
        for lists in (blocks, ragged + strings)
    )
    # Numbers may stay under a count by chance, and then they should be left alone.
    unlabelled = [
        each._replace(labels={}) for each in counted if has_validator and each.lists and each.labels
    ]
    return (
        whole
        + unlabelled
        + counted
        + small
        + (_guessed(parsed) if has_validator and ragged else [])
    )


def _guessed(parsed: ParsedInput) -> list[Dimension]:
    """Where the schema is vague, any number of the first line may count the other lines."""
    rest = ItemList(Unit.LINES, range(1, len(parsed.lines) + 1))
    positions = [(0, index) for index in range(min(len(parsed.lines[0]), 4))]
    return [
        Dimension(position, len(parsed.lines), [rest])
        for position in positions
        if position not in parsed.lists and (parsed.number(position) or 0) > 0
    ]


def cuts(parsed: ParsedInput, dimension: Dimension, size: int) -> Iterator[bytes]:
    """The input with `size` neighbouring things less, the last ones first."""
    starts = range(dimension.size - size, -size, -size)
    square = len({items.unit for items in dimension.lists}) > 1
    for start in starts if dimension.lists else starts[:MAX_UNLISTED_CUTS]:
        start = max(start, 0)
        # A square grid may lose its first rows together with its last columns.
        for across in sorted({start, dimension.size - size - start} if square else {start}):
            spans = [
                _span(items, start if items.unit is Unit.LINES else across, size)
                for items in dimension.lists
            ]
            for relabel in _relabellings(dimension, spans, start, size):
                yield _cut(parsed, dimension, spans, size, relabel)


def _span(items: ItemList, start: int, size: int) -> range:
    length = len(items.bounds) - 1
    start = max(0, min(start, length - size))
    return range(items.bounds[start], items.bounds[min(start + size, length)])


def _relabellings(
    dimension: Dimension, spans: list[range], start: int, size: int
) -> Iterator[Relabel]:
    first = dimension.first_label
    top = dimension.size - size - 1 + first
    yield lambda label: min(label, top)
    if not dimension.labels:
        return
    lost = range(start + first, start + first + size)
    for replacement in (None, max(first, lost.start - 1)):
        yield _closing_up(lost, replacement)
    for items, span in zip(dimension.lists, spans, strict=True):
        if items is dimension.lists[0] or len(dimension.lists) <= 3:
            inside = sorted(
                v for position, v in dimension.labels.items() if _holds(items, span, position)
            )
            if len(inside) == size:  # A permutation loses these very values.
                yield _closing_up(inside, first)
            elif len(inside) >= 2 and size == 1:  # A tree's edge is contracted.
                ends = sorted(
                    [v for s, v in dimension.labels.items() if _holds(items, span, s)][:2]
                )
                yield _closing_up(ends[1:], ends[0])


def _closing_up(lost: range | list[int], replacement: int | None) -> Relabel:
    def relabel(label: int) -> int | None:
        below = bisect_left(lost, label)
        return replacement if below < len(lost) and lost[below] == label else label - below

    return relabel


def _holds(items: ItemList, span: range, position: Position) -> bool:
    if items.unit is Unit.LINES:
        return position[0] in span
    return items.unit is Unit.TOKENS and position[0] == items.position[0] and position[1] in span


def _cut(
    parsed: ParsedInput, dimension: Dimension, spans: list[range], size: int, relabel: Relabel
) -> bytes:
    lines, gone = list(map(list.copy, parsed.lines)), set[int]()

    def lower(position: Position | None, by: int) -> None:
        if position:
            lines[position[0]][position[1]] = b"%d" % (int(lines[position[0]][position[1]]) - by)

    lower(dimension.counter, size)
    for (at, index), label in dimension.labels.items():
        new = relabel(label)
        counter = parsed.counted_by.get(at, dimension.counter)
        if new is None and counter != dimension.counter and at not in gone:
            gone.add(at)
            lower(counter, 1)
        lines[at][index] = b"%d" % (dimension.first_label if new is None else new)
    for items, span in zip(dimension.lists, spans, strict=True):
        at, index = items.position
        if items.unit is Unit.LINES:
            gone.update(span)
        elif items.unit is Unit.TOKENS:
            del lines[at][span.start : span.stop]
        else:
            lines[at][index] = lines[at][index][: span.start] + lines[at][index][span.stop :]
    return written(parsed, lines, gone)


def written(parsed: ParsedInput, lines: list[list[bytes]], gone: set[int] | None = None) -> bytes:
    """The edited `lines` of a parsed, less those that are `gone`, as an input."""
    blanks = parsed.blanks_before
    kept = (at for at in range(len(lines)) if not gone or at not in gone)
    text = b"".join(b"\n" * blanks[at] + b" ".join(lines[at]) + b"\n" for at in kept)
    return text + b"\n" * blanks[-1]
