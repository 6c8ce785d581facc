"""The shrinker's passes. Each lists edits of a case, the largest first.

An edit is made only when its turn comes, and may give an invalid case: the driver checks.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, product

from gridjudge.grid.case import Case, Record
from gridjudge.grid.layout import Layout, Number, Role, positions

Edit = Callable[[], Case | None]
Pass = Callable[[Case, Layout], Iterator[Edit]]


def crop(case: Case, layout: Layout) -> Iterator[Edit]:
    """Keep a window, at either end or in the middle of each direction."""
    rows, columns, _ = case.grid
    for cut in ((rows // 2, columns // 2), (rows // 4, columns // 4), (2, 2), (1, 1)):
        down, across = (each + each % 2 if layout.height.odd else each for each in cut)
        for top, left in product((0, down // 2, down), (0, across // 2, across)):
            kept_rows = _window(rows, top, down - top, layout)
            kept_columns = _window(columns, left, across - left, layout)
            yield partial(keep, case, layout, kept_rows, kept_columns)


def drop_lines(case: Case, layout: Layout) -> Iterator[Edit]:
    """Drop a run of rows or of columns; from a square grid, as many of each."""
    rows, columns, _ = case.grid
    all_rows, all_columns = range(rows), range(columns)
    pairs: list[tuple[Sequence[int], Sequence[int]]]
    for length in halvings(max(rows, columns)):
        fewer_rows = _without_a_run(rows, length + (length % 2 and layout.height.odd), layout)
        if not layout.square:
            pairs = [(kept, all_columns) for kept in fewer_rows]
            pairs += [(all_rows, kept) for kept in _without_a_run(columns, length, layout)]
        elif len(fewer_rows) <= 12:
            pairs = list(product(fewer_rows, fewer_rows))
        else:
            pairs = [p for kept in fewer_rows for p in _beside_an_end(kept, fewer_rows)]
        yield from (partial(keep, case, layout, *pair) for pair in pairs)


def drop_records(case: Case, layout: Layout) -> Iterator[Edit]:
    records = case.records
    for length in halvings(len(records)):
        step = length if len(records) > 16 else 1
        for start in reversed(range(0, len(records), step)):
            yield partial(case.with_records, records[:start] + records[start + length :])


def clear_regions(case: Case, layout: Layout) -> Iterator[Edit]:
    rows, columns, _ = case.grid
    for side in halvings(max(rows, columns)):
        for top, left in product(range(0, rows, side), range(0, columns, side)):
            yield partial(_cleared, case, layout, top, left, side)


def lower_all_values(case: Case, layout: Layout) -> Iterator[Edit]:
    """Replace the values by their ranks, shift them down, halve them, or lower every equal one."""
    blank = layout.cells.blank
    values = sorted(value for value in set(case.grid.cells) if value > blank)
    if not values or layout.cells.alphabet:
        return
    for lowest in (blank, blank + 1):
        ranks = [rank for rank in layout.cells.allowed if rank >= lowest] or count(lowest)
        yield partial(_mapped, case, dict(zip(values, ranks, strict=False)))
    for shift in halvings(2 * (values[0] - blank)):
        yield partial(_mapped, case, {value: value - shift for value in values})
    halved = {value: (value + blank + 1) // 2 for value in values}
    yield partial(_mapped, case, halved)
    parameters = {n.name: (case.numbers[n.name] + 1) // 2 for n in layout.with_role(Role.PARAMETER)}
    yield partial(_mapped, case.with_numbers(**parameters), halved)
    for index, value in enumerate(values[:64]):
        for shift in halvings(2 * (value - (values[index - 1] if index else blank))):
            yield partial(_mapped, case, {higher: higher - shift for higher in values[index:]})


def lower_numbers(case: Case, layout: Layout) -> Iterator[Edit]:
    for number in layout.with_role(Role.PARAMETER, Role.ROW, Role.COLUMN):
        for lower in _lower_than(case.numbers[number.name], number.low, number.allowed):
            yield partial(case.with_numbers, **{number.name: lower})


def lower_records(case: Case, layout: Layout) -> Iterator[Edit]:
    """Lower a field in one record, or by as much in all that follow it too, as suits a time."""
    for position, field in enumerate(layout.record_fields):
        for index, record in enumerate(case.records):
            for lower in _lower_than(record[position], field.low, field.allowed):
                for stop in (len(case.records), index + 1):
                    by = record[position] - lower
                    yield partial(_shifted, case, range(index, stop), position, by)


def drop_laps(case: Case, layout: Layout) -> Iterator[Edit]:
    """A creature's number may be a distance, which ends on the same cell with fewer laps of the
    grid. It also loses them two, three or four at a time, in case it is divided.
    """
    if not positions(layout.record_fields):
        return
    periods = sorted({laps * side for side in case.grid[:2] for laps in range(1, 5)})
    for position, field in enumerate(layout.record_fields):
        for (index, record), period in product(enumerate(case.records), periods):
            by = (record[position] - field.low) // period * period
            if by and field.role is Role.PARAMETER:
                yield partial(_shifted, case, range(index, index + 1), position, by)


def lower_cells(case: Case, layout: Layout) -> Iterator[Edit]:
    for index, value in enumerate(case.grid.cells):
        for lower in _lower_than(value, layout.cells.blank, layout.cells.allowed):
            yield partial(with_cells, case, {index: lower})


def halvings(size: int) -> list[int]:
    """Half of `size`, a quarter, and so on down to 1."""
    return [size >> shift for shift in range(1, size.bit_length())] or [1][:size]


def keep(case: Case, layout: Layout, rows: Sequence[int], columns: Sequence[int]) -> Case | None:
    """Only these rows and columns. A position in the header stays on its cell, or a near one; a
    record stays on its cells, or goes with them.
    """
    if not layout.allows(len(rows), len(columns)):
        return None
    lines = {Role.ROW: rows, Role.COLUMN: columns}

    def moved(number: Number, value: int) -> int:
        if not (kept := lines.get(number.role)):
            return value
        return number.low + min(bisect_left(kept, value - number.low), len(kept) - 1)

    records: Sequence[Record] = case.records
    for at, field in enumerate(layout.record_fields):
        if field.role in lines:
            new = {line + field.low: moved(field, line + field.low) for line in lines[field.role]}
            records = [(*r[:at], new[r[at]], *r[at + 1 :]) for r in records if r[at] in new]
    numbers = {n.name: moved(n, case.numbers[n.name]) for n in layout.with_role(*lines)}
    grid = case.grid.lists()
    return Case.of([[grid[r][c] for c in columns] for r in rows], records, **case.numbers | numbers)


def with_cells(case: Case, values: dict[int, int]) -> Case:
    """`case` with new values in some cells, which are counted in reading order."""
    grid = case.grid.lists()
    for index, value in values.items():
        grid[index // case.grid.columns][index % case.grid.columns] = value
    return case.with_rows(grid)


def margin(layout: Layout) -> int:
    """How many outer lines must stay as they are."""
    return int(layout.cells.border is not None)


def _window(size: int, before: int, after: int, layout: Layout) -> list[int]:
    edge = margin(layout)
    return [*range(edge), *range(edge + before, size - edge - after), *range(size - edge, size)]


def _without_a_run(size: int, length: int, layout: Layout) -> list[Sequence[int]]:
    edge = margin(layout)
    last = size - edge - length
    starts = sorted({*range(edge, last + 1, length), last}) if last >= edge else []
    return [[*range(start), *range(start + length, size)] for start in starts]


def _beside_an_end(
    kept: Sequence[int], choices: list[Sequence[int]]
) -> list[tuple[Sequence[int], Sequence[int]]]:
    first, last = choices[0], choices[-1]
    return [(kept, kept), (kept, first), (kept, last), (first, kept), (last, kept)]


def _lower_than(value: int, least: int, allowed: Sequence[int] = ()) -> list[int]:
    """`least` and what lies just above it, then values that close in on `value`."""
    if allowed:
        return sorted(lower for lower in allowed if least <= lower < value)
    if value <= least:
        return [least] if value < least else []
    tries = [least, least + 1, *(value - step for step in halvings(value - least))]
    return [lower for lower in dict.fromkeys(tries) if lower < value]


def _cleared(case: Case, layout: Layout, top: int, left: int, side: int) -> Case | None:
    rows, columns, cells = case.grid
    edge, blank = margin(layout), layout.cells.blank
    region = product(
        range(max(top, edge), min(top + side, rows - edge)),
        range(max(left, edge), min(left + side, columns - edge)),
    )
    filled = [index for r, c in region if cells[index := r * columns + c] != blank]
    return with_cells(case, dict.fromkeys(filled, blank)) if filled else None


def _mapped(case: Case, values: dict[int, int]) -> Case:
    return case.with_rows([[values.get(v, v) for v in row] for row in case.grid.lists()])


def _shifted(case: Case, indices: range, position: int, by: int) -> Case:
    records = list(case.records)
    for index in indices:
        old = records[index]
        records[index] = (*old[:position], old[position] - by, *old[position + 1 :])
    return case.with_records(records)


PASSES: tuple[Pass, ...] = (
    crop,
    drop_lines,
    drop_records,
    lower_numbers,
    clear_regions,
    lower_all_values,
    lower_records,
    drop_laps,
    lower_cells,
)
