"""How a problem's input is laid out, and the range of every number in it.

One declaration feeds the reader, the writer, the validator, the statement and the shrinker.
Each range is given twice: `low..high` is the original judge's, and `reach` is how far `solve`
and the library go. A reach that is left out equals the judge's range.
"""

from collections.abc import Sequence
from enum import Enum

from gridjudge.grid.case import Bounds
from gridjudge.text import Noun

MAX_CELLS = 10**8
INT32 = (-(2**31), 2**31 - 1)
COMMAND = Noun("command", "명령")


class Role(Enum):
    PARAMETER = "a number that the rules use"
    ROWS = "the grid's height"
    COLUMNS = "the grid's width"
    SIDE = "both, for a square grid"
    ROW = "a row of the grid; `low` is the first"
    COLUMN = "a column of the grid; `low` is the first"
    ID = "one of as many things as the grid has cells, from 1"
    LISTED_CELLS = "how many cells a `CellList` part lists"
    RECORDS = "how many records follow"


# The range of such a number depends on the size of the grid.
ON_GRID = (Role.ROW, Role.COLUMN, Role.ID)


class Number:
    """One named number. With an `alphabet` it is written as a letter, and held as its index.

    `allowed` lists the values where `low..high` has gaps. `argument` is its name in the library,
    where that is another. For a role in ON_GRID, `high` is its highest value on the largest grid.
    """

    def __init__(
        self,
        name: str,
        low: int,
        high: int,
        role: Role = Role.PARAMETER,
        *,
        reach: Bounds | None = None,
        odd: bool = False,
        allowed: tuple[int, ...] = (),
        alphabet: str = "",
        argument: str = "",
    ) -> None:
        self.name = name
        self.argument = argument or name
        self.low = low
        self.high = high
        self.role = role
        self.reach = reach or (low, high)
        self.odd = odd
        self.allowed = allowed
        self.alphabet = alphabet

    def values(self) -> Sequence[int]:
        """Every value that the judge allows."""
        return self.allowed or range(self.low, self.high + 1, 2 if self.odd else 1)


def sizes(rows: str, columns: str, low: int, high: int, *, reach: Bounds) -> tuple[Number, Number]:
    """A grid's height and width, by name, where both have the same range."""
    height = Number(rows, low, high, Role.ROWS, reach=reach)
    return height, Number(columns, low, high, Role.COLUMNS, reach=reach)


def positions(fields: Sequence[Number]) -> list[tuple[int, int]]:
    """Where each row stands among `fields`, paired with where its column does."""
    rows = [at for at, field in enumerate(fields) if field.role is Role.ROW]
    columns = [at for at, field in enumerate(fields) if field.role is Role.COLUMN]
    return list(zip(rows, columns, strict=True))


class Line:
    """A line of the header."""

    def __init__(self, *numbers: Number) -> None:
        self.numbers = numbers


class Cells:
    """The grid, a row a line: numbers, or with an `alphabet` characters without spaces.

    `border` is the value of the whole outer ring, where the problem fixes one. `allowed` lists
    the values where `low..high` has gaps.
    """

    def __init__(
        self,
        low: int,
        high: int,
        *,
        reach: Bounds | None = None,
        border: int | None = None,
        allowed: tuple[int, ...] = (),
        alphabet: str = "",
    ) -> None:
        self.low = low
        self.high = high
        self.reach = reach or (low, high)
        self.border = border
        self.allowed = allowed
        self.alphabet = alphabet

    def values(self) -> Sequence[int]:
        """Every value that the judge allows."""
        return self.allowed or range(self.low, self.high + 1)

    @property
    def blank(self) -> int:
        """The simplest value that a cell can hold."""
        return max(self.low, 0)


class CellList(Cells):
    """A grid of 0s and 1s, given as one `row column` line for each 1, counted from 1."""

    def __init__(self) -> None:
        super().__init__(0, 1)

    @staticmethod
    def fields(rows: int, columns: int) -> tuple[Number, Number]:
        return Number("row", 1, rows), Number("column", 1, columns)


class Unique:
    """No two records agree in all of these fields. If that is not `essential`, only the judge
    kept to it, and `solve` takes such an input.
    """

    def __init__(self, *names: str, essential: bool = False) -> None:
        self.names = names
        self.essential = essential


class Records:
    """A list of commands or of creatures, each made of `fields`: one a line, or all on one line.

    The header's number with the role RECORDS says how many. Without one, there is one for each
    cell of the grid.
    """

    def __init__(
        self,
        *fields: Number,
        noun: Noun = COMMAND,
        unique: tuple[Unique, ...] = (),
        one_line: bool = False,
    ) -> None:
        self.fields = fields
        self.noun = noun
        self.unique = unique
        self.one_line = one_line

    def places(self, unique: Unique) -> list[int]:
        """Where its fields stand in a record."""
        return [at for at, field in enumerate(self.fields) if field.name in unique.names]


class Layout:
    """The parts of an input in their order. `max_cells` is the largest grid that is solved.

    Without `Cells`, the text gives only the grid's size, and every cell is 0. A grid of a fixed
    `size` has none in the header. `min_cells` rules out sizes that the ranges allow, but that have
    no room for a valid input. With `any_rectangle`, the library takes grids of every shape, though
    the text has a square.
    """

    def __init__(
        self,
        *parts: Line | Cells | Records,
        size: tuple[int, int] | None = None,
        min_cells: int = 1,
        max_cells: int = MAX_CELLS,
        any_rectangle: bool = False,
    ) -> None:
        self.any_rectangle = any_rectangle
        self.parts = parts
        self.size = size
        self.min_cells = min_cells
        self.max_cells = max_cells
        self.numbers = [n for part in parts if isinstance(part, Line) for n in part.numbers]
        self.cells = next((part for part in parts if isinstance(part, Cells)), Cells(0, 0))
        self.records = next((part for part in parts if isinstance(part, Records)), None)
        self.record_fields = self.records.fields if self.records else ()
        if size:
            self.height = Number("rows", size[0], size[0], Role.ROWS)
            self.width = Number("columns", size[1], size[1], Role.COLUMNS)
        else:
            self.height = self.with_role(Role.ROWS, Role.SIDE)[0]
            self.width = self.with_role(Role.COLUMNS, Role.SIDE)[0]
        self.square = self.height is self.width

    def bounds(self, number: Number, rows: int, columns: int, *, judge: bool = True) -> Bounds:
        """The range of a number on a grid of this size: the `judge`'s, or else the reach."""
        if number.role is Role.ROW:
            return number.low, number.high - self.height.high + rows
        if number.role is Role.COLUMN:
            return number.low, number.high - self.width.high + columns
        if number.role is Role.ID:
            return 1, rows * columns
        return (number.low, number.high) if judge else number.reach

    def with_role(self, *roles: Role) -> list[Number]:
        return [number for number in self.numbers if number.role in roles]

    def allows(self, rows: int, columns: int) -> bool:
        """Whether the judge's limits allow a grid of this size."""
        fits = rows in self.height.values() and columns in self.width.values()
        return fits and rows * columns >= self.min_cells and (rows == columns or not self.square)
