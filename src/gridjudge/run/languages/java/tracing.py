"""Putting `GridjudgeTracer.java` into a Java program. Every line keeps its number."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.run.syntax import (
    LOOPS,
    Change,
    ancestors,
    changed,
    descendants,
    line_of,
    parse,
    text_of,
)
from gridjudge.run.tracing import scope_number

if TYPE_CHECKING:
    from tree_sitter import Node

_TRACER = b"GridjudgeTracer"
_DECLARATORS = ("variable_declarator", "formal_parameter")
_ARRAY_TYPE = re.compile(rb"(?:int|long|short|byte|char|boolean|float|double)(?:\[\]){1,2}")
_END_OF_SCOPE = b"}finally{%s.end();}" % _TRACER
_NOTHING = b"", b""


def instrumented(code: bytes, grammar: str) -> bytes | None:
    root = parse(code, grammar)
    if root.has_error:
        return None
    tracer = Path(__file__).with_name("GridjudgeTracer.java").read_bytes()
    return changed(code, list(_Instrumenter(root).changes(root))) + b"\n" + tracer


class _Instrumenter:
    """Its changes come in the order of the text that they make."""

    def __init__(self, root: Node) -> None:
        declarators = [node for node in descendants(root) if node.type in _DECLARATORS]
        self.is_array = {(_name(node), _method_of(node)): _is_array(node) for node in declarators}
        self.scopes = 0

    def changes(self, node: Node) -> Iterator[Change]:
        wrappers = [wrap(node) for wrap in (self.as_scope, _as_statement, self.as_array, _as_exit)]
        before, after = zip(*wrappers, strict=True)
        if any(before):
            yield Change(node.start_byte, node.start_byte, b"".join(before))
        for child in node.named_children:
            yield from self.changes(child)
        if any(after):
            yield Change(node.end_byte, node.end_byte, b"".join(reversed(after)))

    def as_scope(self, node: Node) -> tuple[bytes, bytes]:
        """What goes around the body of a loop or a method."""
        owner = node.parent
        if not owner or owner.child_by_field_name("body") != node:
            return _NOTHING
        if owner.type not in (*LOOPS, "method_declaration"):
            return _NOTHING
        number = scope_number(self.scopes, is_loop=owner.type in LOOPS)
        self.scopes += 1
        opening = b"" if owner.type in LOOPS else self.opening_of(owner)
        return b"{%s%s.begin(%d);try{" % (opening, _TRACER, number), _END_OF_SCOPE + b"}"

    def opening_of(self, method: Node) -> bytes:
        parameters = method.child_by_field_name("parameters")
        assert parameters
        arguments = re.fullmatch(rb"\(.*String\b\W*(\w+)\W*\)", text_of(parameters))
        if _name(method) == b"main" and arguments:
            return b"%s.start(%s);" % (_TRACER, arguments[1])
        names = [_name(each) for each in parameters.named_children]
        holds = ((self.hold(name, parameters), name) for name in names)
        return b"".join(hold + name + b");" for hold, name in holds if hold)

    def as_array(self, node: Node) -> tuple[bytes, bytes]:
        """What goes around a value that is given to an array variable."""
        parent, hold = node.parent, b""
        if not parent or node.type in ("array_initializer", "null_literal"):
            return _NOTHING
        if parent.type == "variable_declarator" and parent.child_by_field_name("value") == node:
            hold = self.hold(_name(parent), node)
        elif parent.type == "assignment_expression" and parent.child_by_field_name("right") == node:
            target = parent.children[0]
            field = target.child_by_field_name("field")
            if text_of(parent.child_by_field_name("operator")) == b"=":
                hold = self.hold(text_of(field or target), None if field else node)
        return (hold, b")") if hold else _NOTHING

    def hold(self, name: bytes, place: Node | None) -> bytes:
        """The start of a call that shows the tracer this variable, if it is an array."""
        method = _method_of(place) if place else 0
        method = method if (name, method) in self.is_array else 0
        is_array = self.is_array.get((name, method))
        return b'%s.hold("%s@%d",' % (_TRACER, name, method) if is_array else b""


def _as_statement(node: Node) -> tuple[bytes, bytes]:
    # The arm of a switch may be its value, which a block cannot be.
    if node.type != "expression_statement" or not node.parent or node.parent.type == "switch_rule":
        return _NOTHING
    if node.children[0].type == "switch_expression":
        return _NOTHING
    # What changed before it, as in a condition, is not this line's doing.
    return b"{%s.wrote(0);" % _TRACER, b"%s.wrote(%d);}" % (_TRACER, line_of(node))


def _as_exit(node: Node) -> tuple[bytes, bytes]:
    call = node.parent if node.type == "argument_list" else None
    if call and _name(call) == b"exit" and text_of(call.children[0]) == b"System":
        return b"(%s.endAll" % _TRACER, b")"
    return _NOTHING


def _name(node: Node) -> bytes:
    return text_of(node.child_by_field_name("name"))


def _method_of(node: Node) -> int:
    """A number for the method or constructor around it; 0 for a field."""
    kinds = ("method_declaration", "constructor_declaration")
    return next((each.start_byte for each in ancestors(node) if each.type in kinds), 0)


def _is_array(declarator: Node) -> bool:
    typed = declarator if declarator.type == "formal_parameter" else declarator.parent
    kind = text_of(typed and typed.child_by_field_name("type"))
    kind = b"".join((kind + text_of(declarator.child_by_field_name("dimensions"))).split())
    if kind == b"var":
        value = declarator.child_by_field_name("value")
        return bool(value and value.type == "array_creation_expression")
    return bool(_ARRAY_TYPE.fullmatch(kind))
