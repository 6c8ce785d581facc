"""From the arguments of a library call to a Case. Every error names the argument."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gridjudge.errors import InputError
from gridjudge.grid.arrays import as_grid, shown
from gridjudge.grid.case import Argument, Bounds, Case, Grid, Record, zeros
from gridjudge.grid.layout import COMMAND, ON_GRID, CellList, Layout, Number, Role
from gridjudge.grid.limits import outside, position_fault, too_many_cells
from gridjudge.text import Text, verbatim


def as_case(
    grid: Any,
    records: Iterable[Any],
    numbers: Mapping[str, Any],
    layout: Layout,
) -> Case:
    """`numbers` go by their names in the header. Where the layout has no cells, they include the
    size, and `grid` is not looked at.
    """
    origin = None
    if layout.cells in layout.parts:
        with Argument("board" if layout.cells.alphabet else "grid", grid) as origin:
            cells = as_grid(grid, layout)
    else:
        rows, columns = (as_number(numbers[n.name], n) for n in (layout.height, layout.width))
        if rows * columns > layout.max_cells:
            raise InputError(too_many_cells(rows, columns, layout))
        cells = Grid(rows, columns, zeros(rows * columns))
    given = layout.with_role(Role.PARAMETER, Role.ROW, Role.COLUMN)
    named = {number.name: as_number(numbers[number.name], number) for number in given}
    return Case(cells, named, as_records(records, layout), origin)


def as_number(value: Any, number: Number) -> int:
    """A position on the grid is left for `number_faults`, which knows the grid's size."""
    bounds = (-(2**63), 2**63 - 1) if number.role in ON_GRID else number.reach
    return as_integer(value, number.argument, bounds)


def as_integer(value: Any, name: str, bounds: Bounds) -> int:
    try:
        integer = operator.index(value)
    except TypeError:
        cause = Text("{name} must be an integer, not {value}.", "{name}: 정수가 아닙니다({value}).")
        raise InputError(cause.format(name=name, value=shown(value))) from None
    if not bounds[0] <= integer <= bounds[1]:
        raise InputError(outside(verbatim(name), integer, bounds))
    return integer


def as_count(value: Any, name: str) -> int:
    """A number of steps. Any that is too large to reach counts the same."""
    capped = min(value, 2**62) if isinstance(value, int) else value
    return min(as_integer(capped, name, (0, 2**64 - 1)), 2**62)


def as_records(records: Iterable[Any], layout: Layout) -> tuple[Record, ...]:
    """The caller's records: a value for each field, or a bare value if there is one field."""
    noun = layout.records.noun if layout.records else COMMAND
    return _records(records, layout.record_fields, noun.text)


def as_listed_grid(side: int, positions: Iterable[Any], layout: Layout) -> Grid:
    """A square `CellList` grid from the caller's (row, column) pairs, counted from 1."""
    side = as_number(side, layout.height)
    grid = Grid(side, side, zeros(side * side))
    for row, column in _records(positions, CellList.fields(side, side), Text("position", "좌표")):
        if fault := position_fault(grid, row, column):
            raise InputError(fault)
        grid.cells[(row - 1) * side + column - 1] = 1
    return grid


def _records(items: Iterable[Any], fields: Sequence[Number], noun: Text) -> tuple[Record, ...]:
    if not isinstance(items, Iterable):
        cause = Text(
            "The {noun}s must be a list, not {items!r}.", "{noun} 목록이 아닙니다: {items!r}"
        )
        raise InputError(cause.format(noun=noun, items=items))
    return tuple(_record(item, fields, noun, count) for count, item in enumerate(items, 1))


def _record(item: Any, fields: Sequence[Number], noun: Text, count: int) -> Record:
    try:
        return tuple(
            list(field.alphabet).index(value) if field.alphabet else operator.index(value)
            for field, value in zip(fields, item if len(fields) > 1 else [item], strict=True)
        )
    except (TypeError, ValueError):
        form = ", ".join("|".join(map(repr, field.alphabet)) or "int" for field in fields)
        cause = Text(
            "The form of {noun} {count} must be {form}, but it is {item!r}.",
            "{count}번째 {noun} 값은 {form} 꼴이어야 하는데 {item!r}입니다.",
        )
        form = f"({form})" if len(fields) > 1 else form
        raise InputError(cause.format(noun=noun, count=count, form=form, item=item)) from None
