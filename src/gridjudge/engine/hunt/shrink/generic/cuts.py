"""Taking items out of an input's lists, so that its counts and indices stay true.

    4 2  ->  3 1    Cutting vertex 1 from this graph lowers N. The edge at that vertex is dropped,
    1 2      2 3    which lowers M, and the other vertices are renumbered.
    3 4

An index is a number that refers to an item, as each end of an edge refers to a vertex.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from gridjudge.engine.hunt.shrink.generic.field_stats import FieldStats, walk_tokens
from gridjudge.engine.hunt.shrink.generic.schema import ItemList, ParsedInput, Position, Unit

# A number that counts no list may be huge, so only so many cuts of each size are tried.
MAX_CUTS_WITHOUT_LIST = 32

# An index's new value; None to drop its line, where that line is an item of another list.
Renumbering = Callable[[int], int | None]


class Dimension(NamedTuple):
    """Things that can be cut, such as a graph's vertices or a grid's columns."""

    # The number that counts them, if any does.
    counter: Position | None
    size: int
    # The lists that have an item for each of them, and the numbers that refer to one of them.
    item_lists: list[ItemList]
    indices: Mapping[Position, int] = {}
    first_index: int = 1


def dimensions(parsed: ParsedInput, stats: FieldStats, *, has_validator: bool) -> list[Dimension]:
    """Outermost first. With a validator to reject bad cuts, mere guesses are included."""
    counted = _counted_dimensions(parsed, stats)
    blocks = list(map(_uncounted, parsed.lists_counted_by.get(None, [])))
    free_lines = [
        _uncounted(ItemList(Unit.TOKENS, range(len(parsed.lines[row]) + 1), row))
        for row, line in parsed.schema_of_row.items()
        if line.width is None and (has_validator or len(parsed.lines) == 1)
    ]
    strings = [
        _uncounted(ItemList(Unit.LETTERS, range(len(parsed.token(position)) + 1), *position))
        for position, field, _ in walk_tokens(parsed)
        if parsed.is_word(position)
        and not parsed.schema_of_row[position[0]].letters
        and (has_validator or stats.holds_strings(field))
    ]
    if not has_validator:
        return blocks + counted + free_lines + strings
    # Numbers may stay under a count by chance. Then they are no indices, and should be left alone.
    unindexed = [each._replace(indices={}) for each in counted if each.item_lists and each.indices]
    guessed = _guessed_line_counts(parsed) if free_lines else []
    return blocks + unindexed + counted + free_lines + strings + guessed


def _counted_dimensions(parsed: ParsedInput, stats: FieldStats) -> list[Dimension]:
    """One for each number that counts a list or bounds an index."""
    indices: defaultdict[Position, dict[Position, int]] = defaultdict(dict)
    zero_based = set()
    for position, field, headers in walk_tokens(parsed):
        if not parsed.is_word(position) and position not in parsed.lists_counted_by:
            for bound in filter(headers.__contains__, stats.upper_bounds(field)):
                indices[headers[bound]][position] = int(parsed.token(position))
                if stats.simplest_number(field) == 0:
                    zero_based.add(headers[bound])
    return [
        Dimension(
            counter,
            parsed.number(counter) or 0,
            parsed.lists_counted_by.get(counter, []),
            indices[counter],
            0 if counter in zero_based else 1,
        )
        for counter in sorted(filter(None, {*parsed.lists_counted_by, *indices}))
    ]


def _uncounted(item_list: ItemList) -> Dimension:
    return Dimension(None, len(item_list.bounds) - 1, [item_list])


def _guessed_line_counts(parsed: ParsedInput) -> list[Dimension]:
    """Where the schema is vague, any number of the first line may count the other lines."""
    rest = ItemList(Unit.LINES, range(1, len(parsed.lines) + 1))
    positions = [(0, column) for column in range(min(len(parsed.lines[0]), 4))]
    return [
        Dimension(position, len(parsed.lines), [rest])
        for position in positions
        if position not in parsed.lists_counted_by and (parsed.number(position) or 0) > 0
    ]


def cuts(parsed: ParsedInput, dimension: Dimension, size: int) -> Iterator[bytes]:
    """The input without `size` neighbouring things of the dimension, the last ones first."""
    starts = range(dimension.size - size, -size, -size)
    is_square = len({each.unit for each in dimension.item_lists}) > 1
    for start in starts if dimension.item_lists else starts[:MAX_CUTS_WITHOUT_LIST]:
        start = max(start, 0)
        # A square grid may lose its first rows together with its last columns.
        for column in sorted({start, dimension.size - size - start} if is_square else {start}):
            spans = [
                _span(each, start if each.unit is Unit.LINES else column, size)
                for each in dimension.item_lists
            ]
            for renumber in _renumberings(dimension, spans, start, size):
                yield _cut(parsed, dimension, spans, size, renumber)


def _span(item_list: ItemList, start: int, size: int) -> range:
    """The lines, tokens or letters that make up `size` items from `start` on."""
    length = len(item_list.bounds) - 1
    start = max(0, min(start, length - size))
    return range(item_list.bounds[start], item_list.bounds[min(start + size, length)])


def _renumberings(
    dimension: Dimension, spans: list[range], start: int, size: int
) -> Iterator[Renumbering]:
    """The ways to keep the indices in range after a cut."""
    first = dimension.first_index
    last = first + dimension.size - size - 1
    yield lambda index: min(index, last)
    if not dimension.indices:
        return
    removed = range(first + start, first + start + size)
    for replacement in (None, max(first, removed.start - 1)):
        yield partial(_renumber, removed, replacement)
    lists_and_spans = list(zip(dimension.item_lists, spans, strict=True))
    for item_list, span in lists_and_spans if len(spans) <= 3 else lists_and_spans[:1]:
        inside = [index for at, index in dimension.indices.items() if _is_in(at, item_list, span)]
        if len(inside) == size:  # A permutation loses these very values.
            yield partial(_renumber, sorted(inside), first)
        elif len(inside) >= 2 and size == 1:  # A tree loses an edge, whose two ends become one.
            yield partial(_renumber, [max(inside[:2])], min(inside[:2]))


def _renumber(removed: Sequence[int], replacement: int | None, index: int) -> int | None:
    """The sorted `removed` indices become `replacement`, and the others move down into the gaps."""
    below = bisect_left(removed, index)
    return replacement if below < len(removed) and removed[below] == index else index - below


def _is_in(position: Position, item_list: ItemList, span: range) -> bool:
    row, column = position
    if item_list.unit is Unit.LINES:
        return row in span
    return item_list.unit is Unit.TOKENS and row == item_list.row and column in span


def _cut(
    parsed: ParsedInput, dimension: Dimension, spans: list[range], size: int, renumber: Renumbering
) -> bytes:
    tokens: dict[Position, bytes] = {}
    dropped_rows, decreases = set[int](), Counter({dimension.counter: size})
    for position, index in dimension.indices.items():
        row, new = position[0], renumber(index)
        counter = parsed.counter_of_row.get(row, dimension.counter)
        if new is None and counter != dimension.counter and row not in dropped_rows:
            dropped_rows.add(row)
            decreases[counter] += 1
        tokens[position] = b"%d" % (dimension.first_index if new is None else new)
    for counter in filter(None, decreases):
        tokens[counter] = b"%d" % (int(parsed.token(counter)) - decreases[counter])
    for (unit, _, row, column), span in zip(dimension.item_lists, spans, strict=True):
        if unit is Unit.LINES:
            dropped_rows.update(span)
        elif unit is Unit.TOKENS:
            tokens |= {(row, each): b"" for each in span}
        else:
            word = parsed.token((row, column))
            tokens[row, column] = word[: span.start] + word[span.stop :]
    return parsed.edited(tokens, dropped_rows)
