"""The source that has all the alternatives, and which of them a compiler's errors are about."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.run.schemata.places import Kind, Place, Places
from gridjudge.run.schemata.switch import Spelling
from gridjudge.run.syntax import FUNCTIONS, Change, find, indent_at, parse

# An alternative has lines of its own, between two comments, so that an error tells whose it is.
_MARKED = re.compile(rb"(?s)<gridjudge (\d+)\n.*?gridjudge>")
_ERROR = re.compile(r"(?m):(\d+)(?::\d+)?: +(?:error|required from here|note: in expansion of)")
# C lets a function be called that was never declared, and only the linker objects.
_NOT_LINKED = re.compile(r"(?:undefined reference to [`']|\"_)(\w+)['(\"]")
# If there are still errors after so many builds, their lines were misleading.
PRECISE_REFUSALS = 3


class Choice(NamedTuple):
    place: Place
    # The numbers by which a run names the place and, from 1, the alternative.
    switch: int
    alternative: int


class Schema:
    def __init__(
        self, code: bytes, grammar: str, edits: Sequence[tuple[Change, ...]], spelling: Spelling
    ) -> None:
        self._code, self._grammar, self._spelling = code, grammar, spelling
        self._switches: dict[Place, int] = {}
        # Each alternative's number, by its place and text.
        self._numbers: dict[tuple[Place, bytes], int] = {}
        self._refused: set[int] = set()
        self._refusals = 0
        places = Places(code, parse(code, grammar), spelling)
        self._choices = [self._choose(places.alternatives(edit)) for edit in edits]

    def has_place(self, edit: int) -> bool:
        return bool(self._choices[edit])

    def choices(self, edit: int) -> tuple[Choice, ...]:
        """Empty if the edit has no place, or was refused."""
        found = self._choices[edit]
        return () if any(choice.alternative in self._refused for choice in found) else found

    def text(self) -> bytes:
        listed: dict[Place, list[tuple[int, bytes]]] = defaultdict(list)
        for (place, text), number in self._numbers.items():
            if number not in self._refused:
                listed[place].append((number, text))
        # The outermost first, and reversed, since they are taken from the end.
        waiting = sorted(listed, key=lambda p: (p.start, -p.end, p.kind), reverse=True)

        def spelled(start: int, end: int) -> bytes:
            pieces: list[bytes] = []
            while waiting and waiting[-1].start < end:
                place = waiting.pop()
                original = spelled(place.start, place.end)
                pieces += self._code[start : place.start], self._at(place, listed[place], original)
                start = place.end
            return b"".join([*pieces, self._code[start:end]])

        return spelled(0, len(self._code))

    def refuse(self, built: bytes, errors: str) -> bool:
        """Leave out the alternatives that may have caused the errors. False if none can have."""
        self._refusals += 1
        blamed = set(self._blamed(built, {int(line) - 1 for line in _ERROR.findall(errors)}))
        for name in set(_NOT_LINKED.findall(errors)):
            call = re.compile(rb"\b%b\s*\(" % name.encode())
            blamed |= {number for (_, text), number in self._numbers.items() if call.search(text)}
        # Values may clash with one another, and then the error is not always in the odd one.
        values = {n: place for (place, _), n in self._numbers.items() if place.kind is Kind.VALUE}
        twice = set(map(values.get, blamed)).intersection(map(values.get, self._refused))
        self._refused |= blamed | {number for number, place in values.items() if place in twice}
        return bool(blamed)

    def _choose(self, alternatives: dict[Place, bytes]) -> tuple[Choice, ...]:
        return tuple(
            Choice(
                place,
                self._switches.setdefault(place, len(self._switches)),
                self._numbers.setdefault((place, text), len(self._numbers) + 1),
            )
            for place, text in alternatives.items()
        )

    def _at(self, place: Place, listed: list[tuple[int, bytes]], original: bytes) -> bytes:
        spelling, switch = self._spelling, self._switches[place]
        newline = b"\n" + (indent_at(self._code, place.start) or b"")

        def operand(text: bytes) -> bytes:
            forms = {Kind.TEST: spelling.truth, Kind.VALUE: b"(%b)"}
            return forms.get(place.kind, b"%b") % text

        def either(test: bytes, yes: bytes, no: bytes) -> bytes:
            if place.kind <= Kind.STATEMENT:
                return spelling.branch(test, yes, no, newline)
            return spelling.choice % {b"test": test, b"yes": yes, b"no": no}

        def chosen(among: list[tuple[int, bytes]]) -> bytes:
            """A balanced tree: a long chain is slow to run, and far slower to compile."""
            if len(among) == 1:
                [(number, text)], comment = among, spelling.comment
                lines = b"%b<gridjudge %d" % (comment, number), text, comment + b"gridjudge>", b""
                return operand(newline.join(lines)) if text.strip() else b""
            half = len(among) // 2
            test = spelling.is_below % {b"place": switch, b"number": among[half][0]}
            return either(test, chosen(among[:half]), chosen(among[half:]))

        test = spelling.is_switched % {b"place": switch}
        if not place.is_gap:
            return either(test, chosen(listed), operand(original))
        pair = either(test, chosen(listed), b""), original
        return newline.join(pair if place.kind is Kind.BEFORE else pair[::-1])

    def _blamed(self, built: bytes, lines: set[int]) -> Iterator[int]:
        """Those that the errors are in, or else the statements of their functions."""
        owners: dict[int, int] = {}
        line = done = 0
        for marked in _MARKED.finditer(built):
            line += built.count(b"\n", done, done := marked.start())
            # An unfinished alternative is noticed on the line after it.
            span = range(line, line + marked[0].count(b"\n") + 2)
            owners |= dict.fromkeys(span, int(marked[1]))
        yield from (owners[line] for line in lines & owners.keys())
        if lines & owners.keys() and self._refusals <= PRECISE_REFUSALS:
            return
        functions = find(built, self._grammar, FUNCTIONS)
        statements = {n for (place, _), n in self._numbers.items() if place.kind <= Kind.STATEMENT}
        for function in {_around(functions, line) for line in lines}:
            near = {owner for at, owner in owners.items() if _around(functions, at) == function}
            yield from near & statements or near


def _around(functions: Iterable[Node], line: int) -> Node | None:
    return next((f for f in functions if f.start_point[0] <= line <= f.end_point[0]), None)
