"""What sample inputs show of each field of a schema: how low it goes, and what bounds it.

    4 2    If the ends of the edges are at most N in every sample, and come close to it in some,
    1 4    then they are indices: a cut that lowers N must renumber them. If none is ever 0,
    2 3    they count from 1.

A header, such as `4 2`, is a line that is not an item of a list.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from gridjudge.engine.hunt.shrink.generic.schema import Field, ParsedInput, Position
from gridjudge.run.cancellation import raise_if_cancelled

MAX_TOKENS, MAX_HEADER_FIELDS = 5000, 8
# A field with no more different words than this holds keywords, not strings.
MAX_KEYWORDS = 8
# Every token in a line's tail is in one field, which has this column.
_TAIL = -1

# Where each field of the headers was last read.
Headers = dict[Field, Position]


class FieldStats:
    def __init__(self, samples: Iterable[ParsedInput]) -> None:
        self._minimum: dict[Field, int] = {}
        self._never_exceeds: dict[Field, set[Field]] = {}
        self._comes_close_to: defaultdict[Field, set[Field]] = defaultdict(set)
        self._words: defaultdict[Field, set[bytes]] = defaultdict(set)
        for sample in samples:
            for position, field, headers in islice(walk_tokens(sample), MAX_TOKENS):
                self._add(sample, position, field, headers)
        letters = Counter(b"".join(b"".join(sorted(words)) for words in self._words.values()))
        commonest = bytes([letters.most_common(1)[0][0]]) if letters else b"0"
        # The letter that stands for nothing, such as the `.` of a maze.
        self.plain_letter = b"0" if commonest.isdigit() else commonest

    def _add(self, sample: ParsedInput, position: Position, field: Field, headers: Headers) -> None:
        if sample.is_word(position):
            self._words[field].add(sample.token(position))
            return
        number = int(sample.token(position))
        self._minimum[field] = min(number, self._minimum.get(field, number))
        bounds = self._never_exceeds.setdefault(field, set(headers) - {field})
        for header in list(bounds):
            limit = sample.number(headers[header]) if header in headers else None
            if limit is None or not 0 <= number <= limit:
                bounds.remove(header)
            elif number >= max(2, limit - 1):
                self._comes_close_to[field].add(header)

    def upper_bounds(self, field: Field) -> list[Field]:
        """The header fields that bound this one, as N bounds a vertex."""
        return sorted(self._comes_close_to[field] & self._never_exceeds.get(field, set()))

    def simplest_number(self, field: Field) -> int:
        """0, unless the field has only been seen positive."""
        return 1 if self._minimum.get(field, 0) > 0 else 0

    def holds_strings(self, field: Field) -> bool:
        words = self._words.get(field, ())
        return len(words) > MAX_KEYWORDS and not any(word[-1:].isdigit() for word in words)


def walk_tokens(parsed: ParsedInput) -> Iterator[tuple[Position, Field, Headers]]:
    """Each token with its field and the headers so far, which are one dict that keeps changing."""
    headers: Headers = {}
    for row, line in parsed.schema_of_row.items():
        if row not in parsed.counter_of_row:
            for column in range(min(line.width or 0, MAX_HEADER_FIELDS)):
                headers[line.id, column] = row, column
        tail_start = 4 if line.width is None else line.width
        for column in range(len(parsed.lines[row])):
            raise_if_cancelled()
            yield (row, column), (line.id, column if column < tail_start else _TAIL), headers
