"""Grids as a learner's program holds them: perhaps padded, perhaps with fractions in them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import Story

Row = tuple[float, ...]
# Successive snapshots share the rows that did not change, so a long run of them is small.
Snapshot = tuple[Row, ...]


class Write(NamedTuple):
    """One assignment to a cell. `order` counts the program's assignments."""

    order: int
    line: int
    value: float


class Series(NamedTuple):
    """Snapshots in the order in which a program printed them, or held them in one variable."""

    snapshots: Sequence[Snapshot]
    variable: str = ""
    # For each snapshot of a variable, the assignments that led to it from the snapshot before.
    writes: Sequence[Mapping[Cell, Sequence[Write]]] = ()


def right_snapshots(story: Story, case: Case) -> Iterator[Snapshot]:
    rows: list[Row] = list(map(tuple, case.grid.lists()))
    for step in story.steps(case):
        edited: dict[int, list[float]] = {}
        for (row, column), value in step.changes.items():
            if row not in edited:
                edited[row] = list(rows[row])
            edited[row][column] = value
        for row, values in edited.items():
            rows[row] = tuple(values)
        yield tuple(map(tuple, step.whole().lists()) if step.whole else rows)


def fitted(series: Series, start: Snapshot) -> Iterator[Series]:
    """Each way in which the problem's grid may lie within these snapshots, cut to its size."""
    rows, columns = len(start), len(start[0])
    height, width = len(series.snapshots[0]), len(series.snapshots[0][0])
    if (height, width) == (rows - 2, columns - 2):
        yield series._replace(snapshots=[_with_border(s, start) for s in series.snapshots])
    for top in range(min(height - rows, 1) + 1):
        for left in range(min(width - columns, 1) + 1):
            yield _cropped(series, top, left, rows, columns)


def _cropped(series: Series, top: int, left: int, rows: int, columns: int) -> Series:
    crop = rowwise(lambda row: row[left : left + columns])
    writes = [
        {(row - top, column - left): cell_writes for (row, column), cell_writes in by_cell.items()}
        for by_cell in series.writes
    ]
    return Series([crop(s[top : top + rows]) for s in series.snapshots], series.variable, writes)


def _with_border(inside: Snapshot, start: Snapshot) -> Snapshot:
    middle = ((border[0], *row, border[-1]) for border, row in zip(start[1:], inside, strict=False))
    return (start[0], *middle, start[-1])


def rowwise(convert: Callable[[Row], Row]) -> Callable[[Snapshot], Snapshot]:
    """A function on snapshots that converts each different row only cached."""
    cached = cache(convert)
    return lambda snapshot: tuple(map(cached, snapshot))


def differences(first: Snapshot, second: Snapshot) -> list[Cell]:
    return [
        (row, column)
        for row, (first_row, second_row) in enumerate(zip(first, second, strict=True))
        if first_row != second_row
        for column, (a, b) in enumerate(zip(first_row, second_row, strict=True))
        if a != b
    ]


def distance(first: Snapshot, second: Snapshot) -> float:
    return sum(abs(first[r][c] - second[r][c]) for r, c in differences(first, second))
