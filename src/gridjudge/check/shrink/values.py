"""Making an input's numbers small and its letters plain, without moving anything."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from gridjudge.check.shrink.cuts import written
from gridjudge.check.shrink.habits import Habits, is_word, places
from gridjudge.check.shrink.outline import Field, Reading, Spot


class Values:
    """The edits that one reading allows. Only `bold` ones go against the samples' habits."""

    def __init__(self, reading: Reading, habits: Habits, *, bold: bool) -> None:
        self._reading = reading
        self._habits = habits
        self._bold = bold
        self._letters: list[tuple[Spot, int]] = []
        self._fields: dict[Spot, Field] = {}
        self.numbers: dict[Spot, int] = {}
        bounds = set()
        for spot, field, headers in places(reading):
            line = reading.kinds[spot[0]]
            if is_word(reading, spot):
                if bold or line.letters or habits.holds_strings(field):
                    word, plain = reading.lines[spot[0]][spot[1]], habits.plain_letter[0]
                    self._letters += [(spot, i) for i, each in enumerate(word) if each != plain]
            # The first number of a line of any width is likely to say what the line is.
            elif spot not in reading.runs and (bold or line.width is not None or spot[1] > 0):
                self.numbers[spot], self._fields[spot] = reading.number(spot) or 0, field
                bounds |= {headers.get(header) for header in habits.bounds(field)}
        if not bold:
            self.numbers = {spot: n for spot, n in self.numbers.items() if spot not in bounds}

    def __len__(self) -> int:
        return len(self.numbers) + len(self._letters)

    def cleared(self, size: int) -> Iterator[bytes]:
        """With `size` neighbouring numbers, or letters, as simple as they can be."""
        spots = [spot for spot, number in self.numbers.items() if number != self._floor(spot)]
        for start in range(0, len(spots), size):
            yield self._with({spot: self._floor(spot) for spot in spots[start : start + size]})
        for start in range(0, len(self._letters), size):
            lines = list(map(list.copy, self._reading.lines))
            words: dict[Spot, bytearray] = {}
            for (at, index), letter in self._letters[start : start + size]:
                if (at, index) not in words:
                    words[at, index] = bytearray(lines[at][index])
                words[at, index][letter] = self._habits.plain_letter[0]
            for (at, index), word in words.items():
                lines[at][index] = bytes(word)
            yield written(self._reading, lines)

    def ranked(self) -> Iterator[bytes]:
        """With numbers replaced by their ranks, which keeps every comparison between them."""
        groups: defaultdict[object, list[Spot]] = defaultdict(list)
        for spot in self.numbers:
            for key in (None, self._fields[spot][0], self._fields[spot]):
                groups[key].append(spot)
        for spots in groups.values():
            floor = max(map(self._floor, spots))
            order = sorted({self.numbers[spot] for spot in spots})
            ranks = {number: rank for rank, number in enumerate(order, floor)}
            yield self._with({spot: ranks[self.numbers[spot]] for spot in spots})

    def lowered(self, index: int) -> Iterator[bytes]:
        """With one number nearer to zero: together with its equals first, and then alone."""
        if index >= len(self.numbers):
            return
        spot, number = list(self.numbers.items())[index]
        equals = [each for each, other in self.numbers.items() if other == number]
        for spots in (equals, [spot]):
            for simpler in _simpler(number, 0 if self._bold else max(map(self._floor, spots))):
                yield self._with(dict.fromkeys(spots, simpler))

    def _floor(self, spot: Spot) -> int:
        return self._habits.floor(self._fields[spot])

    def _with(self, changes: Mapping[Spot, int]) -> bytes:
        lines = list(map(list.copy, self._reading.lines))
        for (at, index), number in changes.items():
            lines[at][index] = b"%d" % number
        return written(self._reading, lines)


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
