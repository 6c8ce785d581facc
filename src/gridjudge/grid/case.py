"""One input of a problem, after reading and before writing."""

import sys
from array import array
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# What a caller of the library may pass as a grid. It is quoted so that NumPy need not be imported.
GridLike: TypeAlias = "Sequence[Sequence[int]] | NDArray[np.integer[Any]]"
Rows = list[list[int]]
Command = tuple[int, ...]
Bounds = tuple[int, int]  # the lowest and the highest value

_HUGE_PAGE = 1 << 21


class Grid(NamedTuple):
    """Cells as 32-bit integers, row after row: the form that the kernels take."""

    rows: int
    columns: int
    cells: memoryview

    @staticmethod
    def of(rows: Sequence[Sequence[int]]) -> "Grid":
        cells = array("i", list(chain.from_iterable(rows)))
        return Grid(len(rows), len(rows[0]), memoryview(cells))

    def lists(self) -> Rows:
        """A copy as nested lists: the form that the rules take."""
        flat, width = self.cells.tolist(), self.columns
        return [flat[start : start + width] for start in range(0, len(flat), width)]

    def strings(self, alphabet: str) -> list[str]:
        """The rows of a grid of characters, whose cells are indices into `alphabet`."""
        return ["".join([alphabet[value] for value in row]) for row in self.lists()]


class Case(NamedTuple):
    """A grid, the header's numbers by name (sizes and counts aside), and any list of commands."""

    grid: Grid
    numbers: dict[str, int]
    commands: tuple[Command, ...] = ()

    @staticmethod
    def of(rows: Sequence[Sequence[int]], commands: Iterable[Command] = (), **named: int) -> "Case":
        return Case(Grid.of(rows), named, tuple(commands))

    def with_rows(self, rows: Sequence[Sequence[int]]) -> "Case":
        return Case(Grid.of(rows), self.numbers, self.commands)

    def with_numbers(self, **named: int) -> "Case":
        return Case(self.grid, self.numbers | named, self.commands)


# Printed as one line, as one line for each number, or as rows.
Answer = int | list[int] | Grid


def zeros(count: int, kind: "Literal['i', 'I']" = "i") -> memoryview:
    """`count` 32-bit integers, all 0: signed, or unsigned with "I"."""
    return zero_bytes(4 * count).cast(kind)


def zero_bytes(count: int) -> memoryview:
    if count < _HUGE_PAGE // 4 or sys.platform != "linux":
        return memoryview(bytearray(count))
    # Fresh memory in 4 KB pages costs four times as much to touch: more than most kernels take.
    import mmap

    whole_pages = -(-count // _HUGE_PAGE) * _HUGE_PAGE
    try:
        memory = mmap.mmap(-1, whole_pages, mmap.MAP_PRIVATE)
        memory.madvise(mmap.MADV_HUGEPAGE)
    except (OSError, AttributeError):  # No huge pages here, or no memory: let Python say which.
        return memoryview(bytearray(count))
    return memoryview(memory)[:count]
