"""A schema says which number of an input counts what. Reading an input by it finds the lists.

    3        Line(id=0, width=1)
    5 8 2    Line(id=1, width=0, tail=Count((0, 0))): as many tokens as the 3 says
    1 2      Block(Count((0, 0), offset=-1), (Line(id=2, width=2),)): one line fewer than that
    1 3

`inference` finds the schema, `cuts` shortens the lists, and `values` simplifies what is in them.
"""

import re
from collections.abc import Container, Mapping, Sequence
from copy import copy
from enum import Enum
from typing import NamedTuple, Self

from gridjudge.run.cancellation import raise_if_cancelled

# A token of an input: its row (which line), and its column (which token of that line).
Position = tuple[int, int]
# A token of a schema: the `id` of a Line, and a column. It has a position in each repetition.
Field = tuple[int, int]

_INTEGER = re.compile(rb"0|-?[1-9]\d{0,18}")


class Count(NamedTuple):
    """The number that was last read in a field, plus an offset: a tree has N - 1 edges."""

    field: Field
    offset: int = 0


class Line(NamedTuple):
    """`width` tokens, then a `tail` of so many more. A `width` of None fits any line."""

    id: int
    width: int | None
    tail: Count | None = None
    # The length of the last token, where that is a word such as a row of a maze.
    letters: Count | None = None


class Block(NamedTuple):
    """A body that repeats so many `times`, or else until only `closing_lines` are left."""

    times: Count | None
    body: tuple["Line | Block", ...]
    closing_lines: int = 0


Schema = tuple[Line | Block, ...]

# Fits every input, and knows nothing of it.
ANY_LINES: Schema = (Block(None, (Line(0, None),)),)


class Unit(Enum):
    LINES = "lines"
    TOKENS = "tokens"
    LETTERS = "letters"


class ItemList(NamedTuple):
    """A list in an input. Item i is the units from `bounds[i]` up to `bounds[i + 1]`."""

    unit: Unit
    bounds: Sequence[int]
    # The line that holds the tokens, or the token that holds the letters.
    row: int = 0
    column: int = 0


class ParsedInput:
    """An input, as far as it has been read. Blank lines are kept, but do not count as rows."""

    def __init__(self, data: bytes) -> None:
        self.lines: list[list[bytes]] = []
        self._blanks_before = [0]
        for tokens in map(bytes.split, data.splitlines()):
            if tokens:
                self.lines.append(tokens)
                self._blanks_before.append(0)
            else:
                self._blanks_before[-1] += 1
        self.next_row = 0
        self._last_row_by_id: dict[int, int] = {}
        self._clear_findings()

    def _clear_findings(self) -> None:
        self.schema_of_row: dict[int, Line] = {}
        # The lists that each number counts; under None, those that nothing counts.
        self.lists_counted_by: dict[Position | None, list[ItemList]] = {}
        # For each row that is a whole item of a block, the number that counts it.
        self.counter_of_row: dict[int, Position | None] = {}

    @property
    def is_finished(self) -> bool:
        return self.next_row == len(self.lines)

    def fork(self) -> Self:
        """A copy that reads on from here, and leaves this one as it is."""
        other = copy(self)
        other._last_row_by_id = dict(self._last_row_by_id)
        other._clear_findings()
        return other

    def token(self, position: Position) -> bytes:
        return self.lines[position[0]][position[1]]

    def number(self, position: Position) -> int | None:
        token = self.token(position)
        return int(token) if _INTEGER.fullmatch(token) else None

    def is_word(self, position: Position) -> bool:
        """A maze's row such as `10110` is a word, though it looks like a number."""
        row, column = position
        is_maze_row = self.schema_of_row[row].letters and column == len(self.lines[row]) - 1
        return bool(is_maze_row) or self.number(position) is None

    def edited(self, tokens: Mapping[Position, bytes], dropped_rows: Container[int] = ()) -> bytes:
        """The input with these tokens replaced. An empty token is deleted."""
        raise_if_cancelled()
        lines, blanks = list(map(list.copy, self.lines)), self._blanks_before
        for (row, column), token in tokens.items():
            lines[row][column] = token
        kept = (row for row in range(len(lines)) if row not in dropped_rows)
        text = (b"\n" * blanks[row] + b" ".join(filter(None, lines[row])) + b"\n" for row in kept)
        return b"".join(text) + b"\n" * blanks[-1]

    def follow(self, schema: Schema) -> bool:
        """Read on, and say whether the input fits."""
        raise_if_cancelled()
        return all(
            self._read_line(part) if isinstance(part, Line) else self._read_block(part)
            for part in schema
        )

    def _read_line(self, line: Line) -> bool:
        if line.width == 0 and line.tail and self._value_of(line.tail) == 0:
            return True  # An empty list is a blank line, or none.
        row = self.next_row
        if self.is_finished or len(self.lines[row]) < (line.width or 0):
            return False
        tokens = self.lines[row]
        self._last_row_by_id[line.id], self.schema_of_row[row] = row, line
        self.next_row += 1
        if line.width is None:
            return True
        if line.tail:
            tail = ItemList(Unit.TOKENS, range(line.width, len(tokens) + 1), row)
            self.lists_counted_by.setdefault(self._position_of(line.tail), []).append(tail)
            return len(tokens) - line.width == self._value_of(line.tail)
        if line.letters:
            word = ItemList(Unit.LETTERS, range(len(tokens[-1]) + 1), row, line.width - 1)
            self.lists_counted_by.setdefault(self._position_of(line.letters), []).append(word)
            return len(tokens) == line.width and len(tokens[-1]) == self._value_of(line.letters)
        return len(tokens) == line.width

    def _read_block(self, block: Block) -> bool:
        bounds, end = [self.next_row], len(self.lines) - block.closing_lines
        times = self._value_of(block.times) if block.times else None
        if times is not None and not 0 <= times <= end - self.next_row:
            return False
        counter = block.times and self._position_of(block.times)
        while self.next_row < end if times is None else len(bounds) <= times:
            if not self.follow(block.body) or self.next_row == bounds[-1]:
                return False
            if len(block.body) == 1:
                self.counter_of_row[bounds[-1]] = counter
            bounds.append(self.next_row)
        self.lists_counted_by.setdefault(counter, []).append(ItemList(Unit.LINES, bounds))
        self.next_row += block.closing_lines
        return self.next_row <= len(self.lines)

    def _position_of(self, count: Count) -> Position:
        return self._last_row_by_id[count.field[0]], count.field[1]

    def _value_of(self, count: Count) -> int:
        """Negative where the field holds no count."""
        number = self.number(self._position_of(count))
        return -1 if number is None else number + count.offset


def read(schema: Schema, data: bytes) -> ParsedInput | None:
    """The whole input read by the schema; None if it does not fit."""
    parsed = ParsedInput(data)
    return parsed if parsed.follow(schema) and parsed.is_finished else None
