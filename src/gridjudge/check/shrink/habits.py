"""What the samples show of each place in an outline: how low it goes, and what bounds it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from gridjudge.check.shrink.outline import Field, Reading, Spot

MOST_TOKENS = 5000
# A place that holds no more different words than this holds keywords, not strings.
MOST_KEYWORDS = 8
# The field of every token in a line's tail.
_TAIL = -1


class Habits:
    def __init__(self, readings: Iterable[Reading]) -> None:
        self.least: dict[Field, int] = {}
        # The header fields that a field never exceeds, as a vertex never exceeds N.
        self._bounds: dict[Field, set[Field]] = {}
        self._reached: set[tuple[Field, Field]] = set()
        self._words: defaultdict[Field, set[bytes]] = defaultdict(set)
        for reading in readings:
            for spot, field, headers in islice(places(reading), MOST_TOKENS):
                self._learn(reading, spot, field, headers)
        letters = Counter(b"".join(b"".join(sorted(words)) for words in self._words.values()))
        usual = letters.most_common(1)[0][0] if letters else ord("0")
        # The letter that stands for nothing, such as the `.` of a maze.
        self.plain_letter = b"0" if bytes([usual]).isdigit() else bytes([usual])

    def _learn(
        self, reading: Reading, spot: Spot, field: Field, headers: dict[Field, Spot]
    ) -> None:
        number = None if is_word(reading, spot) else reading.number(spot)
        if number is None:
            self._words[field].add(reading.lines[spot[0]][spot[1]])
            return
        self.least[field] = min(number, self.least.get(field, number))
        bounds = self._bounds.setdefault(field, set(headers) - {field})
        for header in list(bounds):
            top = reading.number(headers[header]) if header in headers else None
            if top is None or not 0 <= number <= top:
                bounds.remove(header)
            elif number >= max(2, top - 1):
                self._reached.add((field, header))

    def bounds(self, field: Field) -> list[Field]:
        return sorted(
            each for each in self._bounds.get(field, ()) if (field, each) in self._reached
        )

    def floor(self, field: Field) -> int:
        """The simplest number that the field is likely to allow."""
        return 1 if self.least.get(field, 0) > 0 else 0

    def holds_strings(self, field: Field) -> bool:
        words = self._words.get(field, ())
        return len(words) > MOST_KEYWORDS and not any(word[-1:].isdigit() for word in words)


def places(reading: Reading) -> Iterator[tuple[Spot, Field, dict[Field, Spot]]]:
    """Each token with its field, and the headers in force there. The last is one changing dict."""
    headers: dict[Field, Spot] = {}
    for at, line in reading.kinds.items():
        if at not in reading.counted_by:
            headers |= {(line.name, i): (at, i) for i in range(min(line.width or 0, 8))}
        fixed = 4 if line.width is None else line.width
        for index in range(len(reading.lines[at])):
            yield (at, index), (line.name, index if index < fixed else _TAIL), headers


def is_word(reading: Reading, spot: Spot) -> bool:
    """A row such as `10110` is a word, though it looks like a number."""
    at, index = spot
    is_row = reading.kinds[at].letters and index == len(reading.lines[at]) - 1
    return bool(is_row) or reading.number(spot) is None
