"""Cells, directions and neighbours. Rows count down and columns to the right, both from 0."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

Value = TypeVar("Value")
Cell = tuple[int, int]
Direction = tuple[int, int]

UP, RIGHT, DOWN, LEFT = CLOCKWISE = (-1, 0), (0, 1), (1, 0), (0, -1)


def step(cell: Cell, direction: Direction, times: int = 1) -> Cell:
    return cell[0] + direction[0] * times, cell[1] + direction[1] * times


def turn_left(direction: Direction) -> Direction:
    return -direction[1], direction[0]


def turn_right(direction: Direction) -> Direction:
    return direction[1], -direction[0]


def opposite(direction: Direction) -> Direction:
    return -direction[0], -direction[1]


def sides(cell: Cell) -> list[Cell]:
    """The four cells that share a side with `cell`, on the grid or not."""
    row, column = cell
    return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]


def around(cell: Cell) -> list[Cell]:
    """The eight cells that share a side or a corner with `cell`, on the grid or not."""
    row, column = cell
    return sides(cell) + [(row + down, column + right) for down in (-1, 1) for right in (-1, 1)]


def by_cell(rows: Sequence[Sequence[Value]]) -> dict[Cell, Value]:
    """A grid as a dictionary in reading order, so that `cell in grid` is the bounds check."""
    return {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}


def cells_with(wanted: Value, rows: Sequence[Sequence[Value]]) -> set[Cell]:
    return {(r, c) for r, row in enumerate(rows) for c, value in enumerate(row) if value == wanted}


def as_rows(values: Mapping[Cell, int], rows: int, columns: int, blank: int = 0) -> list[list[int]]:
    """The reverse of `by_cell`; cells that `values` lacks are `blank`."""
    grid = [[blank] * columns for _ in range(rows)]
    for (row, column), value in values.items():
        grid[row][column] = value
    return grid


def transposed(rows: Sequence[Sequence[Value]]) -> list[list[Value]]:
    return [list(column) for column in zip(*rows, strict=True)]
