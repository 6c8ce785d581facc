"""The schema of an input whose problem we do not know: its lines, and what counts what."""

import re
from collections.abc import Sequence
from copy import copy
from enum import Enum
from typing import NamedTuple, Self

# A line of the input and a token of that line.
Position = tuple[int, int]
# The `name` of a Line and one of its fields.
Field = tuple[int, int]

_INTEGER = re.compile(rb"0|-?[1-9]\d{0,18}")


class Count(NamedTuple):
    """The number that was last read in a field, plus an offset: a tree has N - 1 edges."""

    field: Field
    offset: int = 0


class Line(NamedTuple):
    """`width` fields, then a `tail` of so many more tokens. A `width` of None takes any line."""

    name: int
    width: int | None
    tail: Count | None = None
    # The length of the last field, where that is a word such as a row of a maze.
    letters: Count | None = None


class Block(NamedTuple):
    """A body that repeats so many `times`, or else until only `closing` lines are left."""

    times: Count | None
    body: tuple["Line | Block", ...]
    closing: int = 0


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
    # Where tokens and letters are; only letters need the token.
    position: Position = (0, 0)


class ParsedInput:
    """An input, and what has been made of it so far. Blank lines are kept but mean nothing."""

    def __init__(self, data: bytes) -> None:
        self.lines: list[list[bytes]] = []
        self.blanks_before = [0]
        for tokens in map(bytes.split, data.splitlines()):
            if tokens:
                self.lines.append(tokens)
                self.blanks_before.append(0)
            else:
                self.blanks_before[-1] += 1
        self.at = 0
        # The line on which each Line, by its name, was last read.
        self.latest: dict[int, int] = {}
        self._forget()

    def _forget(self) -> None:
        self.kinds: dict[int, Line] = {}
        # The lists that each number counts; under None, those that nothing counts.
        self.lists: dict[Position | None, list[ItemList]] = {}
        # For each line that is a whole item of a block, the number that counts it.
        self.counted_by: dict[int, Position | None] = {}

    @property
    def is_finished(self) -> bool:
        return self.at == len(self.lines)

    def fork(self) -> Self:
        """A parsed that goes on from here, and leaves this one as it is."""
        other = copy(self)
        other.latest = dict(self.latest)
        other._forget()
        return other

    def number(self, position: Position) -> int | None:
        token = self.lines[position[0]][position[1]]
        return int(token) if _INTEGER.fullmatch(token) else None

    def position_of(self, field: Field) -> Position:
        return self.latest[field[0]], field[1]

    def value(self, count: Count) -> int:
        """Negative where the field holds no count."""
        number = self.number(self.position_of(count.field))
        return -1 if number is None else number + count.offset

    def follow(self, schema: Schema) -> bool:
        """Read on, and say whether the input fits."""
        return all(
            self._line(item) if isinstance(item, Line) else self._block(item) for item in schema
        )

    def _line(self, line: Line) -> bool:
        if line.width == 0 and line.tail and self.value(line.tail) == 0:
            return True
        at = self.at
        if self.is_finished or len(self.lines[at]) < (line.width or 0):
            return False
        tokens = self.lines[at]
        self.latest[line.name], self.kinds[at] = at, line
        self.at += 1
        if line.width is None:
            return True
        if line.tail:
            self._note(
                line.tail, ItemList(Unit.TOKENS, range(line.width, len(tokens) + 1), (at, 0))
            )
            return len(tokens) - line.width == self.value(line.tail)
        if line.letters:
            position = at, line.width - 1
            self._note(line.letters, ItemList(Unit.LETTERS, range(len(tokens[-1]) + 1), position))
            return len(tokens) == line.width and len(tokens[-1]) == self.value(line.letters)
        return len(tokens) == line.width

    def _block(self, block: Block) -> bool:
        bounds, end = [self.at], len(self.lines) - block.closing
        times = self.value(block.times) if block.times else None
        if times is not None and not 0 <= times <= end - self.at:
            return False
        counter = block.times and self.position_of(block.times.field)
        while self.at < end if times is None else len(bounds) <= times:
            if not self.follow(block.body) or self.at == bounds[-1]:
                return False
            if len(block.body) == 1:
                self.counted_by[bounds[-1]] = counter
            bounds.append(self.at)
        self.lists.setdefault(counter, []).append(ItemList(Unit.LINES, bounds))
        self.at += block.closing
        return self.at <= len(self.lines)

    def _note(self, count: Count, items: ItemList) -> None:
        self.lists.setdefault(self.position_of(count.field), []).append(items)


def read(schema: Schema, data: bytes) -> ParsedInput | None:
    """The whole input read by the schema; None if it does not fit."""
    parsed = ParsedInput(data)
    return parsed if parsed.follow(schema) and parsed.is_finished else None
