"""Between what callers of the library hold, such as lists or NumPy arrays, and a Case's parts."""

from __future__ import annotations

import operator
from array import array
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gridjudge.errors import InputError
from gridjudge.grid.case import Bounds, Command, Grid, GridLike, zeros
from gridjudge.grid.layout import INT32, CellList, Layout, Number
from gridjudge.grid.limits import position_fault, too_many_cells
from gridjudge.text import Text, counted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_NOT_A_GRID = Text(
    "A grid is a list of rows of integers, or a 2-D integer array, with at least one cell.",
    "격자는 정수 리스트의 리스트이거나 2차원 정수 배열이어야 하고, 칸이 하나 이상 있어야 합니다.",
)
_NOT_A_BOARD = Text(
    "A board is a list of strings, one for each row, with at least one cell.",
    "보드는 한 행을 문자열 하나로 적은 리스트여야 하고, 칸이 하나 이상 있어야 합니다.",
)
_NOT_A_ROW = Text(
    "A row is a list of integers, or a 1-D integer array, with at least one cell.",
    "한 줄은 정수 리스트이거나 1차원 정수 배열이어야 하고, 칸이 하나 이상 있어야 합니다.",
)
_UINT32 = (0, 2**32 - 1)


def as_grid(grid: GridLike | Sequence[str], layout: Layout, *, order_only: bool = False) -> Grid:
    """The caller's grid, shared if it is contiguous int32 and copied otherwise.

    If the rules use the `order_only` of the cells, they may instead be unsigned 32-bit integers,
    and are then all lowered by 2**31.
    """
    if layout.cells.alphabet or not hasattr(grid, "__array__"):
        try:
            return _from_rows(grid, layout, INT32)
        except InputError:
            if not (order_only and _has_cell_past_int32(grid)):
                raise
        unsigned = _from_rows(grid, layout, _UINT32)
        grid = as_array(unsigned).view("uint32")
    return _from_array(grid, layout, order_only)


def as_row(values: Sequence[int] | NDArray[np.integer[Any]]) -> array[int]:
    """One row of at least one cell, from a list or a 1-D array."""
    if not _is_row(values) or len(values) == 0:
        raise InputError(_NOT_A_ROW)
    return _row_of_integers(values, 1, "", INT32)


def as_array(grid: Grid) -> NDArray[np.int32]:
    import numpy as np

    return np.frombuffer(grid.cells, dtype=np.int32).reshape(grid.rows, grid.columns)


def as_integer(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        cause = Text("{name} must be an integer, not {value}.", "{name}: 정수가 아닙니다({value}).")
        raise InputError(cause.format(name=name, value=_shown(value))) from None


def as_commands(commands: Iterable[Any], layout: Layout) -> tuple[Command, ...]:
    """The caller's commands: a value for each field, or a bare value if there is one field."""
    return _records(commands, layout.command_fields, Text("command", "명령"))


def as_listed_grid(side: int, positions: Iterable[Any], layout: Layout) -> Grid:
    """A square `CellList` grid from the caller's (row, column) pairs, counted from 1."""
    side = as_integer(side, layout.height.name)
    if side < 1:
        cause = Text(
            "{name} is {side}, but must be at least 1.",
            "{name} 값은 1 이상이어야 하는데 {side}입니다.",
        )
        raise InputError(cause.format(name=layout.height.name, side=side))
    _check_size(side, side, layout)
    grid = Grid(side, side, zeros(side * side))
    for row, column in _records(positions, CellList.fields(side, side), Text("position", "좌표")):
        if fault := position_fault(grid, row, column):
            raise InputError(fault)
        grid.cells[(row - 1) * side + column - 1] = 1
    return grid


def _records(items: Iterable[Any], fields: Sequence[Number], noun: Text) -> tuple[Command, ...]:
    if not isinstance(items, Iterable):
        cause = Text(
            "The {noun}s must be a list, not {items!r}.", "{noun} 목록이 아닙니다: {items!r}"
        )
        raise InputError(cause.format(noun=noun, items=items))
    return tuple(_record(item, fields, noun, count) for count, item in enumerate(items, 1))


def _record(item: Any, fields: Sequence[Number], noun: Text, count: int) -> Command:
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


def _check_size(rows: int, columns: int, layout: Layout) -> None:
    if rows * columns == 0:
        raise InputError(_NOT_A_BOARD if layout.cells.alphabet else _NOT_A_GRID)
    if rows * columns > layout.max_cells:
        raise InputError(too_many_cells(rows, columns, layout))


def _is_row(values: Any) -> bool:
    """Whether `values` has a length and an order, as a set or a dictionary has not."""
    indexed = hasattr(values, "__len__") and hasattr(values, "__getitem__")
    return indexed and not isinstance(values, Mapping) and getattr(values, "ndim", 1) == 1


def _from_rows(grid: Any, layout: Layout, bounds: Bounds) -> Grid:
    try:
        rows, columns = len(grid), len(grid[0]) if _is_row(grid[0]) else 0
    except (TypeError, LookupError):
        rows = columns = 0
    _check_size(rows, 0 if isinstance(grid, str) else columns, layout)
    cells = zeros(rows * columns)
    for row, values in enumerate(grid, 1):
        if not _is_row(values) or len(values) != columns:
            raise InputError(
                Text(
                    f"Row {row} does not have {counted(columns, 'cell')}, as the first row has.",
                    f"{row}행의 길이가 첫 행({columns:,}칸)과 다릅니다.",
                )
            )
        integers = _row_of_integers(values, row, layout.cells.alphabet, bounds)
        cells[(row - 1) * columns : row * columns] = memoryview(integers).cast("B").cast("i")
    return Grid(rows, columns, cells)


def _has_cell_past_int32(grid: Any) -> bool:
    try:
        return bool(max(map(max, grid)) > INT32[1])
    except (TypeError, ValueError):
        return False


def _row_of_integers(values: Any, row: int, alphabet: str, bounds: Bounds) -> array[int]:
    try:
        integers = map(list(alphabet).index, values) if alphabet else values
        return array("i" if bounds == INT32 else "I", list(integers))
    except (TypeError, OverflowError, ValueError):
        for column, value in enumerate(values, 1):
            if not _fits(value, alphabet, bounds):
                raise _bad_cell(row, column, value, alphabet, bounds) from None
        raise


def _fits(value: Any, alphabet: str, bounds: Bounds) -> bool:
    if alphabet:
        return isinstance(value, str) and value in list(alphabet)
    try:
        return bounds[0] <= operator.index(value) <= bounds[1]
    except TypeError:
        return False


def _bad_cell(row: int, column: int, value: object, alphabet: str, bounds: Bounds) -> InputError:
    if alphabet:
        wanted = Text("one of {all}", "{all} 중 하나").format(all=" ".join(alphabet))
    elif bounds == INT32:
        wanted = Text("a signed 32-bit integer", "부호 있는 32비트 정수")
    else:
        wanted = Text("an unsigned 32-bit integer", "부호 없는 32비트 정수")
    cause = Text(
        "The cell at row {row}, column {column} is {value}, but must be {wanted}.",
        "{row}행 {column}열의 값은 {wanted}여야 하는데 {value}입니다.",
    )
    return InputError(cause.format(row=row, column=column, value=_shown(value), wanted=wanted))


def _shown(value: object) -> str:
    from reprlib import repr as short_repr

    too_long = isinstance(value, int) and value.bit_length() > 4000  # `repr` would refuse it.
    return "…" if too_long else short_repr(value)


def _from_array(grid: Any, layout: Layout, order_only: bool) -> Grid:
    import numpy as np

    values = np.asarray(grid)
    if values.dtype.kind == "O":
        return _from_rows(values.tolist(), layout, INT32)
    if values.ndim != 2 or values.dtype.kind not in "iub":
        raise InputError(_NOT_A_GRID)
    rows, columns = values.shape
    _check_size(rows, columns, layout)
    if not np.can_cast(values.dtype, np.int32):
        lowest, highest = int(values.min()), int(values.max())
        bounds = _UINT32 if order_only and highest > INT32[1] else INT32
        if lowest < bounds[0] or highest > bounds[1]:
            index = values.argmax() if highest > bounds[1] else values.argmin()
            row, column = divmod(int(index), columns)
            raise _bad_cell(row + 1, column + 1, int(values[row, column]), "", bounds)
        if bounds == _UINT32:
            values = (values.astype(np.uint32) ^ np.uint32(2**31)).view(np.int32)
    cells = np.require(values, np.int32, ["C", "A"]).reshape(-1)
    return Grid(rows, columns, cells.data.cast("B").cast("i").toreadonly())
