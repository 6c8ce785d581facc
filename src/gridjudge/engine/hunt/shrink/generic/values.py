"""Making an input's numbers small and its letters plain, without moving anything."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from gridjudge.engine.hunt.shrink.generic.cuts import written
from gridjudge.engine.hunt.shrink.generic.field_stats import FieldStats, is_word, places
from gridjudge.engine.hunt.shrink.generic.schema import Field, ParsedInput, Position


class Values:
    """The edits that one parsed allows. Only `has_validator` ones go against the samples' stats."""

    def __init__(self, parsed: ParsedInput, stats: FieldStats, *, has_validator: bool) -> None:
        self._parsed = parsed
        self._stats = stats
        self._has_validator = has_validator
        self._letters: list[tuple[Position, int]] = []
        self._fields: dict[Position, Field] = {}
        self.numbers: dict[Position, int] = {}
        bounds = set()
        for position, field, headers in places(parsed):
            line = parsed.kinds[position[0]]
            if is_word(parsed, position):
                if has_validator or line.letters or stats.holds_strings(field):
                    word, plain = parsed.lines[position[0]][position[1]], stats.plain_letter[0]
                    self._letters += [(position, i) for i, each in enumerate(word) if each != plain]
            # The first number of a line of any width is likely to say what the line is.
            elif position not in parsed.lists and (
                has_validator or line.width is not None or position[1] > 0
            ):
                self.numbers[position], self._fields[position] = parsed.number(position) or 0, field
                bounds |= {headers.get(header) for header in stats.bounds(field)}
        if not has_validator:
            self.numbers = {
                position: n for position, n in self.numbers.items() if position not in bounds
            }

    def __len__(self) -> int:
        return len(self.numbers) + len(self._letters)

    def cleared(self, size: int) -> Iterator[bytes]:
        """With `size` neighbouring numbers, or letters, as simple as they can be."""
        positions = [
            position for position, number in self.numbers.items() if number != self._floor(position)
        ]
        for start in range(0, len(positions), size):
            yield self._with(
                {position: self._floor(position) for position in positions[start : start + size]}
            )
        for start in range(0, len(self._letters), size):
            lines = list(map(list.copy, self._parsed.lines))
            words: dict[Position, bytearray] = {}
            for (at, index), letter in self._letters[start : start + size]:
                if (at, index) not in words:
                    words[at, index] = bytearray(lines[at][index])
                words[at, index][letter] = self._stats.plain_letter[0]
            for (at, index), word in words.items():
                lines[at][index] = bytes(word)
            yield written(self._parsed, lines)

    def ranked(self) -> Iterator[bytes]:
        """With numbers replaced by their ranks, which keeps every comparison between them."""
        groups: defaultdict[object, list[Position]] = defaultdict(list)
        for position in self.numbers:
            for key in (None, self._fields[position][0], self._fields[position]):
                groups[key].append(position)
        for positions in groups.values():
            floor = max(map(self._floor, positions))
            order = sorted({self.numbers[position] for position in positions})
            ranks = {number: rank for rank, number in enumerate(order, floor)}
            yield self._with({position: ranks[self.numbers[position]] for position in positions})

    def lowered(self, index: int) -> Iterator[bytes]:
        """With one number nearer to zero: together with its equals first, and then alone."""
        if index >= len(self.numbers):
            return
        position, number = list(self.numbers.items())[index]
        equals = [each for each, other in self.numbers.items() if other == number]
        for positions in (equals, [position]):
            for simpler in _simpler(
                number, 0 if self._has_validator else max(map(self._floor, positions))
            ):
                yield self._with(dict.fromkeys(positions, simpler))

    def _floor(self, position: Position) -> int:
        return self._stats.floor(self._fields[position])

    def _with(self, changes: Mapping[Position, int]) -> bytes:
        lines = list(map(list.copy, self._parsed.lines))
        for (at, index), number in changes.items():
            lines[at][index] = b"%d" % number
        return written(self._parsed, lines)


def _simpler(number: int, floor: int) -> Iterator[int]:
    """Numbers nearer to zero, nearest first, spaced so that repeating this is a binary search."""
    size, sign = abs(number), -1 if number < 0 else 1
    near = {size - (size >> shift) for shift in range(1, size.bit_length())}
    round_ = {10**power for power in range(len(str(size)))}
    for each in sorted({0, 1, 2, 3, *near, *round_}):
        if floor <= each < size:
            yield from dict.fromkeys((each, sign * each))
    if number < 0:
        yield size
