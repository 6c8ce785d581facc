"""One input of a problem, after reading and before writing."""

import sys
from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from gridjudge.errors import InputError
from gridjudge.text import Text

if TYPE_CHECKING:
    from mmap import mmap

    import numpy as np
    from numpy.typing import NDArray

# What a caller of the library may pass as a grid. It is quoted so that NumPy need not be imported.
GridLike: TypeAlias = "Sequence[Sequence[int]] | NDArray[np.integer[Any]]"
# An input's bytes, or the file that holds them.
Buffer: TypeAlias = "bytes | mmap"
Rows = list[list[int]]
Record = tuple[int, ...]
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


class Argument:
    """What a caller passed as a grid. Within its `with` block, any error is one that names it."""

    def __init__(self, name: str, value: Any) -> None:
        self.name, self.value = name, value

    def error(self, cause: Text) -> InputError:
        kind = type(self.value).__name__
        with suppress(Exception):
            kind = f"{kind}, {self.value.dtype}, {'×'.join(map(str, self.value.shape)) or '0-D'}"
        return InputError(Text(*(f"{self.name} ({kind}): {words}" for words in cause)))

    def __enter__(self) -> "Argument":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, InputError):
            raise self.error(error.text) from None
        # An array-like is the caller's own code, and may raise anything.
        if isinstance(error, Exception) and not isinstance(error, MemoryError):
            cause = Text("It cannot be read: {error!r}", "읽을 수 없습니다: {error!r}")
            raise self.error(cause.format(error=error)) from error


class Case(NamedTuple):
    """A grid, the header's numbers by name (sizes and counts aside), and any list of records.

    `origin` is the argument that the grid came from, if it came from a call of the library.
    """

    grid: Grid
    numbers: dict[str, int]
    records: tuple[Record, ...] = ()
    origin: Argument | None = None

    @staticmethod
    def of(rows: Sequence[Sequence[int]], records: Iterable[Record] = (), **named: int) -> "Case":
        return Case(Grid.of(rows), named, tuple(records))

    @staticmethod
    def on_board(rows: int, columns: int, records: Iterable[Record], **named: int) -> "Case":
        """For an input that gives only the grid's size: every cell is 0."""
        return Case(Grid(rows, columns, zeros(rows * columns)), named, tuple(records))

    def with_rows(self, rows: Sequence[Sequence[int]]) -> "Case":
        return Case(Grid.of(rows), self.numbers, self.records)

    def with_numbers(self, **named: int) -> "Case":
        return Case(self.grid, self.numbers | named, self.records)

    def with_records(self, records: Iterable[Record]) -> "Case":
        return Case(self.grid, self.numbers, tuple(records))


# Printed as one line, as one line for each number, or as rows.
Answer = int | list[int] | Grid


def zeros(count: int, kind: "Literal['i', 'I', 'q']" = "i", *, sparse: bool = False) -> memoryview:
    """`count` integers, all 0: signed 32-bit ones, unsigned with "I", or of 64 bits with "q"."""
    if count < 1024:  # A small grid's kernel takes less time than its calls of this.
        return memoryview(array(kind, (0,)) * count)
    return zero_bytes(count * (8 if kind == "q" else 4), sparse=sparse).cast(kind)


def zero_bytes(count: int, *, sparse: bool = False) -> memoryview:
    """A large array takes memory only where it is used. `sparse` says that may be in few places."""
    if count < _HUGE_PAGE // 4:
        return memoryview(bytearray(count))
    import mmap

    try:
        if sys.platform != "linux":
            return memoryview(mmap.mmap(-1, count))
        memory = mmap.mmap(-1, -(-count // _HUGE_PAGE) * _HUGE_PAGE, mmap.MAP_PRIVATE)
        # Fresh memory in 4 KB pages costs four times as much to touch: more than most kernels take.
        if not sparse or count > 8 * _HUGE_PAGE:
            memory.madvise(mmap.MADV_HUGEPAGE)
    except (OSError, AttributeError):  # No huge pages here, or no memory: let Python say which.
        return memoryview(bytearray(count))
    return memoryview(memory)[:count]
