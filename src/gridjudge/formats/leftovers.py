"""Marks in a test file that may be the problem's data, or left by a spreadsheet or a web page."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from gridjudge.formats.data_files import read_bytes
from gridjudge.text import Text


class _Leftover(NamedTuple):
    # Another test file that holds this shows it to be the problem's own.
    mark: bytes
    pattern: bytes
    what: Text


_ONLY_NUMBERS = rb'\A(?=[\d\s.,;"+-]*+\Z)(?s:.*?)'
_LEFTOVERS = (
    _Leftover(
        b",",
        _ONLY_NUMBERS + rb"(?<![\d.])(?<!\d,)([1-9]\d{0,2}(?:,\d{3}){1,6})(?!,?\d)",
        Text(
            "{found} could be one number with thousands separators", "{found}의 천 단위 구분 기호"
        ),
    ),
    _Leftover(
        b'"',
        _ONLY_NUMBERS + rb'("-?\d[\d .]{0,20}")',
        Text("the quotes in {found} could be a spreadsheet's", "{found}의 따옴표"),
    ),
    _Leftover(
        b"sep=",
        rb"\A(sep=)",
        Text("the line `{found}` could be a spreadsheet's", "첫 줄의 `{found}`"),
    ),
    _Leftover(
        b"```",
        rb"\A\s*+(```)",
        Text("{found} could be a code fence that was copied along", "코드 블록 표시 {found}"),
    ),
)
_AMBIGUOUS = Text(
    "{name}: {what}, or a part of the data. Take the marks out; or, if they are meant, add "
    "another test that has them.",
    "{name}: 데이터의 일부인지 알 수 없는 기호가 있습니다({what}). "
    "필요 없으면 지우고, 필요하면 같은 기호가 든 테스트를 하나 더 넣어 주세요.",
)


def leftover_in(data: bytes, name: object, others: Iterable[Path]) -> Text | None:
    """Why `data` is doubtful, if it has such a mark and none of the `others` has it."""
    for mark, pattern, what in _LEFTOVERS:
        if mark in data and (found := re.match(pattern, data)):
            if any(mark in read_bytes(other) for other in others):
                return None
            return _AMBIGUOUS.format(name=name, what=what.format(found=found[1].decode()))
    return None
