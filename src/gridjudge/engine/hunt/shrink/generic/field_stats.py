"""What the samples show of each place in a schema: how low it goes, and what bounds it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from gridjudge.engine.hunt.shrink.generic.schema import Field, ParsedInput, Position

MAX_TOKENS = 5000
# A place that holds no more different words than this holds keywords, not strings.
MAX_KEYWORDS = 8
# The field of every token in a line's tail.
_TAIL = -1


class FieldStats:
    def __init__(self, parses: Iterable[ParsedInput]) -> None:
        self.least: dict[Field, int] = {}
        # The header fields that a field never exceeds, as a vertex never exceeds N.
        self._bounds: dict[Field, set[Field]] = {}
        self._reached: set[tuple[Field, Field]] = set()
        self._words: defaultdict[Field, set[bytes]] = defaultdict(set)
        for parsed in parses:
            for position, field, headers in islice(places(parsed), MAX_TOKENS):
                self._learn(parsed, position, field, headers)
        letters = Counter(b"".join(b"".join(sorted(words)) for words in self._words.values()))
        usual = letters.most_common(1)[0][0] if letters else ord("0")
        # The letter that stands for nothing, such as the `.` of a maze.
        self.plain_letter = b"0" if bytes([usual]).isdigit() else bytes([usual])

    def _learn(
        self, parsed: ParsedInput, position: Position, field: Field, headers: dict[Field, Position]
    ) -> None:
        number = None if is_word(parsed, position) else parsed.number(position)
        if number is None:
            self._words[field].add(parsed.lines[position[0]][position[1]])
            return
        self.least[field] = min(number, self.least.get(field, number))
        bounds = self._bounds.setdefault(field, set(headers) - {field})
        for header in list(bounds):
            top = parsed.number(headers[header]) if header in headers else None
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
        return len(words) > MAX_KEYWORDS and not any(word[-1:].isdigit() for word in words)


def places(parsed: ParsedInput) -> Iterator[tuple[Position, Field, dict[Field, Position]]]:
    """Each token with its field, and the headers in force there. The last is one changing dict."""
    headers: dict[Field, Position] = {}
    for at, line in parsed.kinds.items():
        if at not in parsed.counted_by:
            headers |= {(line.name, i): (at, i) for i in range(min(line.width or 0, 8))}
        fixed = 4 if line.width is None else line.width
        for index in range(len(parsed.lines[at])):
            yield (at, index), (line.name, index if index < fixed else _TAIL), headers


def is_word(parsed: ParsedInput, position: Position) -> bool:
    """A row such as `10110` is a word, though it looks like a number."""
    at, index = position
    is_row = parsed.kinds[at].letters and index == len(parsed.lines[at]) - 1
    return bool(is_row) or parsed.number(position) is None
