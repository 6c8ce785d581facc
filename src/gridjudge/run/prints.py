"""The statements with which a program prints: seeing which one printed what, and silencing some.

A language takes part by having a module `prints` with `find(root) -> Iterator[Print]`.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridjudge.run.syntax import Change, changed

# As a string literal spells them in every language here, and as they come out.
_OPENING, _CLOSING = rb"\002%d\002", rb"\003"
_MARK = re.compile(rb"\x02(\d+)\x02|\x03")


class Print(NamedTuple):
    line: int
    start: int
    end: int
    # What goes before and after it to print the string `%b` on the same stream.
    wrapping: tuple[bytes, bytes]
    # Its arguments are still worked out after this change, since they may have effects.
    silencing: Change


class Piece(NamedTuple):
    """Some output, and the index of the statement that printed it, if that is one we know."""

    statement: int | None
    text: bytes


def marked(code: bytes, prints: Sequence[Print]) -> bytes:
    """A text whose output `pieces_of` can take apart."""
    changes = []
    for index, (_, start, end, (before, after), _) in enumerate(prints):
        changes += [
            Change(start, start, before % (_OPENING % index)),
            Change(end, end, after % _CLOSING),
        ]
    return changed(code, changes)


def pieces_of(output: bytes) -> list[Piece]:
    """A statement's arguments may call a function that prints, so the marks nest."""
    first, *rest = _MARK.split(output)
    pieces = [Piece(None, first)]
    unfinished: list[int] = []
    for opened, text in zip(rest[::2], rest[1::2], strict=True):
        unfinished = [*unfinished, int(opened)] if opened else unfinished[:-1]
        pieces.append(Piece(unfinished[-1] if unfinished else None, text))
    return [piece for piece in pieces if piece.text]


def silenced(code: bytes, prints: Iterable[Print]) -> bytes:
    changes = (
        Change(start, end, text + b"\n" * code.count(b"\n", start, end))
        for start, end, text in (each.silencing for each in prints)
    )
    return changed(code, changes)
