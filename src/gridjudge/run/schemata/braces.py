"""What C, C++ and Java spell alike."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.run.schemata.switch import Spelling
from gridjudge.run.syntax import BLOCKS, FUNCTIONS, LOOPS, Change, ancestors, find, text_of

_LISTS = {"initializer_list", "array_initializer"}
_DECLARATORS = {"init_declarator", "variable_declarator"}


def spelling(is_switched: bytes, is_below: bytes) -> Spelling:
    choice = b"(%(test)b ? %(yes)b : %(no)b)"
    return Spelling(
        is_switched, is_below, b"//", b"!!(%b)", choice, _branch, _is_value, lambda *_: True
    )


def steps(
    text: bytes, grammar: str, step: bytes, around_body: tuple[bytes, bytes] = (b"", b"")
) -> Iterator[Change]:
    """A step is a turn of a loop, or a call of one of the program's functions.

    `around_body` is for a function that returns a value, which a variant may never reach.
    """
    for node in find(text, grammar, {*LOOPS, *FUNCTIONS, "lambda_expression"}):
        if not (body := node.child_by_field_name("body")):
            continue
        start, end = body.byte_range
        if text[start : start + 1] != b"{" and node.type in LOOPS:
            yield from (Change(start, start, b"{" + step), Change(end, end, b"}"))
        elif body.type in BLOCKS and b"constexpr" not in text[node.start_byte : start]:
            before, after = around_body if _returns_a_value(node) else (b"", b"")
            yield Change(start, start + 1, b"{" + step + before)
            yield Change(end - 1, end, after + b"}")


def _returns_a_value(node: Node) -> bool:
    if node.type == "lambda_expression":
        return bool(re.search(rb"\breturn\s*[^;\s]", text_of(node)))
    return node.type in FUNCTIONS and text_of(node.child_by_field_name("type")) != b"void"


def _branch(test: bytes, yes: bytes, no: bytes, newline: bytes) -> bytes:
    return b"{if (%b) {%b} else {%b}}" % (test, yes, no)


def _is_value(node: Node) -> bool:
    """Only where the other choices cannot change its type, or nothing would notice."""
    parent = node.parent
    if not parent or node.type in {*_LISTS, "argument_list"} or "comment" in node.type:
        return False
    if parent.type in _DECLARATORS:
        return node == parent.child_by_field_name("value") and not _must_be_constant(parent)
    if parent.type in {*_LISTS, "argument_list"}:
        owner = next(n for n in ancestors(node) if n.type not in {*_LISTS, "argument_list"})
        return owner.type in {*_DECLARATORS, "array_creation_expression"}
    return node == parent.child_by_field_name("index") or parent.type == "subscript_argument_list"


def _must_be_constant(declarator: Node) -> bool:
    """Whether it declares what may be the size of an array, or the label of a case."""
    if not re.search(rb"\bconst|\bfinal\b", text_of(declarator.parent)):
        return False
    use = rb"(?:case\s+|[\w\]]\s*\[[^\]]*)\b%b\b" % re.escape(text_of(declarator.children[0]))
    return bool(re.search(use, text_of([*ancestors(declarator)][-1])))
