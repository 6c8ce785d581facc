"""From cells as spreadsheets write them to plain numbers between spaces, unless that is a guess.

A comma or a space may stand between two cells, or within one: `1,005`, `1,5`, `1 005`.
"""

import re

from gridjudge.errors import InputError
from gridjudge.grid.cursor import Cursor, quoted
from gridjudge.grid.normalising import SEPARATORS, TO_SPACES, WIDE_SPACE
from gridjudge.text import Text

_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in SEPARATORS)
_MARKS = b", " + WIDE_SPACE
# A number in groups of three, which is not a part of a longer list with the same mark.
_GROUPED = re.compile(
    b"|".join(
        rb"(?<!\d)(?<!\d%c)[1-9]\d{0,2}(?:%c\d{3}){1,3}(?!%c?\d)" % (mark, mark, mark)
        for mark in _MARKS
    )
)
_DECIMAL = re.compile(rb"(?<!\d)(?<!\d,)\d+,\d+(?!,?\d)")
_ZERO_GROUP = re.compile(rb"(?<!\d)[1-9]\d{0,2}(?:[%s]0\d\d(?!\d))+" % _MARKS)
# It starts with the zero, and looks back from there, because a search for a literal is quick.
_PADDING = re.compile(rb"0(?<![^%s\n-]0)0*(?=\d)" % SEPARATORS)

_AMBIGUOUS = Text(
    "{word} could be one number, written with a thousands separator or a decimal comma, or "
    "several. Write whole numbers in digits alone, with one kind of separator between cells.",
    "천 단위 구분 기호나 소수점이 든 수 하나인지, 여러 수인지 알 수 없습니다: {word}. "
    "수는 숫자만으로 적고, 칸 사이에는 한 가지 구분 기호만 써 주세요.",
)


def with_spaces(text: bytes) -> bytes:
    """Every separator as a space. Where a line has two kinds, one may be a part of its numbers."""
    spaced = text.translate(TO_SPACES)
    if spaced != text:
        at = Cursor(spaced).line_start()
        for line in text[at:].split(b"\n"):
            if found := _one_number_or_several(line):
                raise _ambiguous(text, at + found.start(), found[0])
            at += len(line) + 1
    return spaced


def without_padding(text: bytes) -> bytes:
    """Numbers without zeros in front. Where only groups such as `1,005` have them, they are
    no padding.
    """
    if not _PADDING.search(text):
        return text
    start = Cursor(text).line_start()
    found = _ZERO_GROUP.search(text, start)
    if found and not _PADDING.search(_ZERO_GROUP.sub(b"1", text[start:])):
        raise _ambiguous(text, found.start(), found[0])
    return _PADDING.sub(b"", text)


def _one_number_or_several(line: bytes) -> re.Match[bytes] | None:
    between = line.strip(SEPARATORS.replace(b'"', b"")).replace(b", ", b";")
    between = between.translate(None, _OTHER_BYTES)
    if not between.strip(between[:1]):
        return None
    # Where a comma and a space part some cells, a comma alone parts those that fill their column.
    return _GROUPED.search(line) or (None if b", " in line else _DECIMAL.search(line))


def _ambiguous(text: bytes, at: int, word: bytes) -> InputError:
    cursor = Cursor(text.translate(TO_SPACES))
    cursor.at = at
    return cursor.error(_AMBIGUOUS.format(word=quoted(word.replace(WIDE_SPACE, b" "))))
