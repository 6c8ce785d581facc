"""Between what callers of the library hold, nested lists or NumPy arrays, and a Grid."""

from __future__ import annotations

import operator
from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from gridjudge.errors import InputError
from gridjudge.grid.case import Grid
from gridjudge.grid.layout import INT32, Layout
from gridjudge.grid.limits import too_many_cells
from gridjudge.text import Text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

GridLike: TypeAlias = "Sequence[Sequence[int]] | NDArray[np.integer[Any]]"

_NOT_A_GRID = Text(
    "A grid is a list of rows of integers, or a 2-D integer array, with at least one cell.",
    "격자는 정수 리스트의 리스트이거나 2차원 정수 배열이어야 하고, 칸이 하나 이상 있어야 합니다.",
)


def as_grid(grid: GridLike | Sequence[str], layout: Layout) -> Grid:
    """The caller's grid, shared if it is contiguous int32 and copied otherwise."""
    if hasattr(grid, "__array__"):
        return _from_array(grid, layout)
    try:
        rows, columns = len(grid), len(grid[0])
    except (TypeError, LookupError):
        raise InputError(_NOT_A_GRID) from None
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


def _check_size(rows: int, columns: int, layout: Layout) -> None:
    if rows * columns == 0:
        raise InputError(_NOT_A_GRID)
    if rows * columns > layout.most_cells:
        raise InputError(too_many_cells(rows, columns, layout))


def _row_of_integers(values: Any, row: int, alphabet: str) -> array[int]:
    try:
        return array("i", list(map(alphabet.index, values) if alphabet else values))
    except (TypeError, OverflowError, ValueError):
        column, value = next(
            (column, value) for column, value in enumerate(values, 1) if not _fits(value, alphabet)
        )
        raise _bad_cell(row, column, value, alphabet) from None


def _fits(value: Any, alphabet: str) -> bool:
    if alphabet:
        return isinstance(value, str) and value in alphabet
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
