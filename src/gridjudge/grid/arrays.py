"""Between what callers of the library hold, such as lists or NumPy arrays, and a Case's parts."""

from __future__ import annotations

import operator
from array import array
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from gridjudge.errors import InputError
from gridjudge.grid.case import Command, Grid, zeros
from gridjudge.grid.layout import INT32, Layout, Number, Spots
from gridjudge.grid.limits import spot_fault, too_many_cells
from gridjudge.text import Text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

GridLike: TypeAlias = "Sequence[Sequence[int]] | NDArray[np.integer[Any]]"

_NOT_A_GRID = Text(
    "A grid is a list of rows of integers, or a 2-D integer array, with at least one cell.",
    "격자는 정수 리스트의 리스트이거나 2차원 정수 배열이어야 하고, 칸이 하나 이상 있어야 합니다.",
)
_NOT_A_BOARD = Text(
    "A board is a list of strings, one for each row, with at least one cell.",
    "보드는 한 행을 문자열 하나로 적은 리스트여야 하고, 칸이 하나 이상 있어야 합니다.",
)


def as_grid(grid: GridLike | Sequence[str], layout: Layout) -> Grid:
    """The caller's grid, shared if it is contiguous int32 and copied otherwise."""
    if hasattr(grid, "__array__") and not layout.cells.alphabet:
        return _from_array(grid, layout)
    try:
        rows, columns = len(grid), 0 if isinstance(grid, str) else len(grid[0])
    except (TypeError, LookupError):
        rows = columns = 0
    _check_size(rows, columns, layout)
    cells = array("i")
    for row, values in enumerate(grid, 1):
        if not hasattr(values, "__len__") or len(values) != columns:
            raise InputError(
                Text(
                    f"Row {row} does not have {columns} cells, as the first row has.",
                    f"{row}행의 길이가 첫 행({columns}칸)과 다릅니다.",
                )
            )
        cells.extend(_row_of_integers(values, row, layout.cells.alphabet))
    return Grid(rows, columns, memoryview(cells))


def as_array(grid: Grid) -> NDArray[np.int32]:
    import numpy as np

    return np.frombuffer(grid.cells, dtype=np.int32).reshape(grid.rows, grid.columns)


def as_integer(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        cause = Text(
            "{name} must be an integer, not {value!r}.", "{name}: 정수가 아닙니다({value!r})."
        )
        raise InputError(cause.format(name=name, value=value)) from None


def as_commands(commands: Iterable[Any], layout: Layout) -> tuple[Command, ...]:
    """The caller's commands: a value for each field, or a bare value if there is one field."""
    fields = layout.commands.fields if layout.commands else ()
    return _records(commands, fields, Text("command", "명령"))


def as_spots(side: int, spots: Iterable[Any], layout: Layout) -> Grid:
    """A square `Spots` grid from the caller's (row, column) pairs, counted from 1."""
    side = as_integer(side, layout.height.name)
    if side < 1:
        cause = Text(
            "{name} is {side}, but must be at least 1.",
            "{name} 값은 1 이상이어야 하는데 {side}입니다.",
        )
        raise InputError(cause.format(name=layout.height.name, side=side))
    _check_size(side, side, layout)
    grid = Grid(side, side, zeros(side * side))
    for row, column in _records(spots, Spots.fields(side, side), Text("position", "좌표")):
        if fault := spot_fault(grid, row, column):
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
    if rows * columns > layout.most_cells:
        raise InputError(too_many_cells(rows, columns, layout))


def _row_of_integers(values: Any, row: int, alphabet: str) -> array[int]:
    try:
        return array("i", list(map(list(alphabet).index, values) if alphabet else values))
    except (TypeError, OverflowError, ValueError):
        column, value = next(
            (column, value) for column, value in enumerate(values, 1) if not _fits(value, alphabet)
        )
        raise _bad_cell(row, column, value, alphabet) from None


def _fits(value: Any, alphabet: str) -> bool:
    if alphabet:
        return isinstance(value, str) and value in list(alphabet)
    return hasattr(value, "__index__") and INT32[0] <= value <= INT32[1]


def _bad_cell(row: int, column: int, value: object, alphabet: str = "") -> InputError:
    wanted = Text("a 32-bit integer", "32비트 정수")
    if alphabet:
        wanted = Text("one of {all}", "{all} 중 하나").format(all=" ".join(alphabet))
    cause = Text(
        "The cell at row {row}, column {column} is {value!r}, but must be {wanted}.",
        "{row}행 {column}열의 값은 {wanted}여야 하는데 {value!r}입니다.",
    )
    return InputError(cause.format(row=row, column=column, value=value, wanted=wanted))


def _from_array(grid: Any, layout: Layout) -> Grid:
    import numpy as np

    values = np.asarray(grid)
    if values.ndim != 2 or values.dtype.kind not in "iub":
        raise InputError(_NOT_A_GRID)
    rows, columns = values.shape
    _check_size(rows, columns, layout)
    wide = not np.can_cast(values.dtype, np.int32)
    if wide and not INT32[0] <= int(values.min()) <= int(values.max()) <= INT32[1]:
        index = int(values.argmax() if int(values.max()) > INT32[1] else values.argmin())
        row, column = divmod(index, columns)
        raise _bad_cell(row + 1, column + 1, int(values[row, column]))
    cells = np.require(values, np.int32, ["C", "A"]).reshape(-1)
    return Grid(rows, columns, cells.data.cast("B").cast("i").toreadonly())
