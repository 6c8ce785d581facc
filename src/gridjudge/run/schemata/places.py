"""Where in a source an edit can be switched on."""

import re
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.run.schemata.switch import Spelling
from gridjudge.run.syntax import BLOCKS, LOOPS, Change, ancestors, changed, descendants, text_of

_BRANCHING = LOOPS | {"if_statement", "elif_clause"}
_BRACKETS = "condition_clause", "parenthesized_expression"
_JOINS = {b"&&": b"&&", b"and": b"&&", b"||": b"||", b"or": b"||"}
_JOIN = rb"&&|\|\||\b(?:and|or)\b"


class Kind(IntEnum):
    """Of places on one node, the earlier kind is the outer."""

    AFTER, BEFORE, STATEMENT, TEST, VALUE = range(5)


class Place(NamedTuple):
    start: int
    end: int
    kind: Kind

    @property
    def is_gap(self) -> bool:
        return self.kind <= Kind.BEFORE

    def hides(self, other: "Place") -> bool:
        """Whether an alternative here leaves none for the other place."""
        is_inside = self.start <= other.start and other.end <= self.end
        is_beside = other.is_gap and self[:2] == other[:2]
        return self == other or (is_inside and not self.is_gap and not is_beside)


class Places:
    def __init__(self, code: bytes, root: Node, spelling: Spelling) -> None:
        self._code, self._root, self._spelling = code, root, spelling
        self._statements = [
            node
            for node in descendants(root)
            if node.parent
            and node.parent.type in {*BLOCKS, "module"}
            and "comment" not in node.type
            and node.is_named
        ]
        self._around = cache(self._candidates)
        self._place_of = cache(self._smallest)

    def alternatives(self, edit: tuple[Change, ...]) -> dict[Place, bytes]:
        """What the edit makes of each place that it touches; nothing if a change has no place."""
        places = [place for change in edit if (place := self._place_of(change))]
        if len(places) < len(edit):
            return {}
        found = {}
        for outer in places:
            if not any(place != outer and place.hides(outer) for place in places):
                inside = [c for c, place in zip(edit, places, strict=True) if outer.hides(place)]
                found[outer] = self._text(outer, inside)
        return found

    def _text(self, place: Place, changes: list[Change]) -> bytes:
        if place.is_gap:
            return b"".join(change.text for change in changes).strip()
        start, end, _ = place
        clipped = (
            Change(min(max(c.start, start), end) - start, min(c.end, end) - start, c.text)
            for c in changes
        )
        return changed(self._code[start:end], clipped)

    def _smallest(self, change: Change) -> Place | None:
        if change.start == change.end and (gap := self._gap(change)):
            node, place = gap
            return place if self._spelling.can_switch(node, change.text.strip()) else None
        for node, place in self._around(change.start, change.end):
            text = self._text(place, [change])
            if place.kind is Kind.STATEMENT and not self._spelling.can_switch(node, text):
                continue
            if place.kind is not Kind.TEST or _binds_alike(node, text):
                return place
        return None

    def _gap(self, insertion: Change) -> tuple[Node, Place] | None:
        """The statement that the text precedes, or follows at the same indentation."""
        at, _, text = insertion
        indent = re.match(rb"\n[ \t]*", text)
        for node in self._statements:
            if node.start_byte == at and text[-1:].isspace():
                return node, Place(*node.byte_range, Kind.BEFORE)
            is_last = node.end_byte <= at and b"\n" not in self._code[node.end_byte : at]
            if is_last and indent and self._code.endswith(indent[0], 0, node.start_byte):
                return node, Place(*node.byte_range, Kind.AFTER)
            if node.end_byte == at and text.startswith(b" "):
                return node, Place(*node.byte_range, Kind.AFTER)
        return None

    def _candidates(self, start: int, end: int) -> list[tuple[Node, Place]]:
        """The places around these bytes, the innermost first. An insertion is never at an edge."""
        old = self._code[start:end]
        start = end - len(old.lstrip())
        end, margin = start + len(old.strip()), not old
        node = self._root.descendant_for_byte_range(max(start - margin, 0), end + margin)
        found = []
        for outer in (node, *ancestors(node)) if node else ():
            if outer.has_error:
                break
            if (kind := self._kind_of(outer)) is not None:
                found.append((outer, Place(*outer.byte_range, kind)))
        return found

    def _kind_of(self, node: Node) -> Kind | None:
        parent = node.parent
        if not parent or not node.is_named or any(n.type == "string" for n in ancestors(node)):
            return None
        if node.type.endswith("_statement") or node.type in ("block", "for_range_loop"):
            is_fixed = parent.type in ("labeled_statement", "switch_statement")
            return None if is_fixed or node.type == "case_statement" else Kind.STATEMENT
        if _is_test(node):
            return Kind.TEST
        return Kind.VALUE if self._spelling.is_value(node) else None


def _is_test(node: Node) -> bool:
    """Whether it is a condition, or a part that `and` or `or` joins to one."""
    parent = node.parent
    if not parent or "comment" in node.type:
        return False
    if parent.type in _BRANCHING:
        has_brackets = node.type in _BRACKETS and parent.type != "for_statement"
        return node == parent.child_by_field_name("condition") and not has_brackets
    if parent.type in _BRACKETS and parent.parent and parent.parent.type in _BRANCHING:
        return parent == parent.parent.child_by_field_name("condition")
    return bool(parent.type in _BRACKETS or _join_of(parent)) and _is_test(parent)


def _join_of(node: Node | None) -> bytes | None:
    operator = node and node.child_by_field_name("operator")
    return _JOINS.get(text_of(operator))


def _binds_alike(test: Node, text: bytes) -> bool:
    """Whether brackets around the text would change nothing, in this test's place."""
    joins = {_JOINS[word] for word in re.findall(_JOIN, text)}
    return _join_of(test.parent) != b"&&" or b"||" not in joins
