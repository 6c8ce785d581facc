"""Making an input's numbers small and its letters plain, without moving anything.

The list `70 15 70` may be cleared to `1 15 70`, ranked to `2 1 2`, or lowered to `35 15 35`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from gridjudge.engine.hunt.shrink.generic.field_stats import FieldStats, walk_tokens
from gridjudge.engine.hunt.shrink.generic.schema import Field, ParsedInput, Position


class Values:
    """The edits of one input. Without a validator, they keep to what the samples have shown."""

    def __init__(self, parsed: ParsedInput, stats: FieldStats, *, has_validator: bool) -> None:
        self._parsed = parsed
        self._stats = stats
        self._has_validator = has_validator
        # What may be edited: letters, each as a token and an offset in it, and numbers.
        self._letters: list[tuple[Position, int]] = []
        self.numbers: dict[Position, int] = {}
        self._fields: dict[Position, Field] = {}
        bounds = set()
        for position, field, headers in walk_tokens(parsed):
            line, token = parsed.schema_of_row[position[0]], parsed.token(position)
            # The first number of a line of any width is likely to say what the line is.
            is_command = line.width is None and position[1] == 0
            if parsed.is_word(position):
                if has_validator or line.letters or stats.holds_strings(field):
                    plain = stats.plain_letter[0]
                    self._letters += [(position, i) for i, old in enumerate(token) if old != plain]
            elif position not in parsed.lists_counted_by and (has_validator or not is_command):
                self.numbers[position], self._fields[position] = int(token), field
                bounds |= {headers.get(bound) for bound in stats.upper_bounds(field)}
        if not has_validator:  # Lowering a bound could leave an index out of range.
            self.numbers = {at: number for at, number in self.numbers.items() if at not in bounds}

    def __len__(self) -> int:
        return len(self.numbers) + len(self._letters)

    def cleared(self, size: int) -> Iterator[bytes]:
        """With `size` neighbouring numbers, or letters, as simple as they can be."""
        positions = [at for at, number in self.numbers.items() if number != self._simplest([at])]
        for start in range(0, len(positions), size):
            chunk = positions[start : start + size]
            yield self._parsed.edited({at: b"%d" % self._simplest([at]) for at in chunk})
        for start in range(0, len(self._letters), size):
            words: dict[Position, bytearray] = {}
            for position, offset in self._letters[start : start + size]:
                if position not in words:
                    words[position] = bytearray(self._parsed.token(position))
                words[position][offset] = self._stats.plain_letter[0]
            yield self._parsed.edited({at: bytes(word) for at, word in words.items()})

    def ranked(self) -> Iterator[bytes]:
        """With numbers replaced by their ranks, which keeps every comparison between them."""
        # All the numbers are one group, and so are those of each Line and of each field.
        groups: defaultdict[object, list[Position]] = defaultdict(list)
        for position in self.numbers:
            for key in (None, self._fields[position][0], self._fields[position]):
                groups[key].append(position)
        for positions in groups.values():
            order = sorted({self.numbers[position] for position in positions})
            ranks = {number: rank for rank, number in enumerate(order, self._simplest(positions))}
            yield self._parsed.edited({at: b"%d" % ranks[self.numbers[at]] for at in positions})

    def lowered(self, index: int) -> Iterator[bytes]:
        """With one number nearer to zero: together with its equals first, and then alone."""
        if index >= len(self.numbers):
            return
        position, number = list(self.numbers.items())[index]
        equals = [at for at, other in self.numbers.items() if other == number]
        for positions in (equals, [position]):
            minimum = 0 if self._has_validator else self._simplest(positions)
            for simpler in _nearer_to_zero(number, minimum):
                yield self._parsed.edited(dict.fromkeys(positions, b"%d" % simpler))

    def _simplest(self, positions: Iterable[Position]) -> int:
        """The simplest number that all of these positions are likely to allow."""
        return max(self._stats.simplest_number(self._fields[at]) for at in positions)


def _nearer_to_zero(number: int, minimum: int) -> Iterator[int]:
    """The nearest to zero first, and spaced so that repeating this is a binary search."""
    magnitude, sign = abs(number), -1 if number < 0 else 1
    halvings = {magnitude - (magnitude >> shift) for shift in range(1, magnitude.bit_length())}
    powers_of_ten = {10**power for power in range(len(str(magnitude)))}
    for each in sorted({0, 1, 2, 3, *halvings, *powers_of_ten}):
        if minimum <= each < magnitude:
            yield from dict.fromkeys((each, sign * each))
    if number < 0:
        yield magnitude
