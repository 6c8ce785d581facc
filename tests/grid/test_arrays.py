"""What the library takes as a grid."""

import numpy as np
import pytest

from gridjudge import InputError
from gridjudge.grid.arrays import as_grid, as_integer, as_row
from gridjudge.grid.layout import Cells, Layout, Line, Number, Role

LAYOUT = Layout(
    Line(Number("N", 1, 9, Role.ROWS), Number("M", 1, 9, Role.COLUMNS)), Cells(0, 9), max_cells=100
)
ROWS = [[1, 2, 3], [4, 5, 6]]


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
def test_every_integer_type_and_byte_order_is_taken(order, kind):
    assert as_grid(np.array(ROWS, order + kind), LAYOUT).lists() == ROWS


@pytest.mark.parametrize(
    "grid",
    [
        tuple(map(tuple, ROWS)),
        list(np.array(ROWS)),
        np.array(ROWS, object),
        np.asfortranarray(ROWS, np.int32),
        np.array([[6, 0, 5, 0, 4], [3, 0, 2, 0, 1]], np.int32)[::-1, ::-2],
        np.frombuffer(np.array(ROWS, np.int32).tobytes(), np.int32).reshape(2, 3),
        np.frombuffer(b"?" + np.array(ROWS, np.int32).tobytes(), np.int32, offset=1).reshape(2, 3),
    ],
    ids=["tuples", "arrays", "objects", "by columns", "strided", "read-only", "unaligned"],
)
def test_every_arrangement_in_memory_is_taken(grid):
    assert as_grid(grid, LAYOUT).lists() == ROWS


def test_a_contiguous_int32_array_is_shared_but_cannot_be_written():
    array = np.array(ROWS, np.int32)
    cells = as_grid(array, LAYOUT).cells
    assert np.shares_memory(array, np.asarray(cells))
    assert cells.readonly


@pytest.mark.parametrize(
    "grid",
    [
        None,
        7,
        "12",
        [],
        [[]],
        [1, 2],
        [{1, 2}],
        np.zeros(3, int),
        np.zeros((0, 3), int),
        np.zeros((2, 2)),
        np.zeros((2, 2, 2), int),
        np.array(5),
    ],
)
def test_what_is_no_grid_is_refused(grid):
    with pytest.raises(InputError, match="A grid is"):
        as_grid(grid, LAYOUT)


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ([[1, 2], [3]], "Row 2 does not have 2 cells"),
        ([[1, 2], 3], "Row 2 does not have 2 cells"),
        ([[1, 2], [3, 4.0]], "row 2, column 2 is 4.0"),
        ([[1, "2"]], "row 1, column 2 is '2'"),
        ([[1, 2**31]], "row 1, column 2 is 2147483648"),
        ([[10**5000]], "row 1, column 1"),
        (np.array([[0], [-(2**31) - 1]]), "row 2, column 1 is -2147483649"),
        (np.array([[0, 2**64 - 1]], np.uint64), "row 1, column 2 is 18446744073709551615"),
        (np.broadcast_to(np.int8(0), (10**6, 10**6)), "past the limit of 100 cells"),
    ],
    ids=range(9),
)
def test_a_refusal_names_the_cause_and_the_place(grid, cause):
    with pytest.raises(InputError, match=cause):
        as_grid(grid, LAYOUT)


@pytest.mark.parametrize("form", [list, np.array, lambda rows: np.array(rows, ">u4")])
def test_unsigned_cells_keep_their_order_where_nothing_else_matters(form):
    grid = as_grid(form([[2**32 - 1, 0, 2**31]]), LAYOUT, order_only=True)
    assert grid.lists() == [[2**31 - 1, -(2**31), 0]]


@pytest.mark.parametrize("form", [list, np.array])
def test_cells_cannot_be_both_negative_and_past_31_bits(form):
    with pytest.raises(InputError, match="column 2 is -1, but must be an unsigned"):
        as_grid(form([[2**31, -1]]), LAYOUT, order_only=True)


def test_a_row_or_a_number_may_come_from_numpy():
    assert list(as_row(np.array(ROWS)[:, 1])) == [2, 5]
    assert as_integer(np.uint8(7), "L") == 7
    with pytest.raises(InputError, match=r"L must be an integer, not 1\.5"):
        as_integer(1.5, "L")
