"""Checks for uninitialised local variables, for which GCC has no sanitizer.

A variable that is declared without a value is filled with a pattern that no program computes.
Where its value is certainly used, and not merely copied or passed on, the pattern is looked for.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gridjudge.run.languages.c.precompiled import with_prelude
from gridjudge.run.syntax import Change, changed, descendants, parse, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

# A `char` or a `short` could hold the pattern by chance.
_CHECKED_TYPE = re.compile(rb"(?:(?:unsigned|signed|long|int|double|float|bool|ll)\b\s*)+")
_USES_ITS_CHILDREN = {
    "unary_expression",
    "subscript_argument_list",
    "condition_clause",
    "return_statement",
}
_USES_ITS_ARGUMENTS = re.compile(rb"(?:std::)?(?:printf|min|max|abs)")
_HAS_EFFECTS = {"call_expression", "update_expression", "assignment_expression"}


class Variable(NamedTuple):
    name: bytes
    dimensions: int
    declarator: Node


def with_checks(name: str, code: bytes, grammar: str) -> bytes:
    """The code with the checks in it; unchanged if it needs none."""
    changes = [
        change
        for node in descendants(parse(code, grammar))
        for variable in _without_value(node)
        for change in _checks(node, variable)
    ]
    if not changes:
        return code
    prelude = Path(__file__).with_suffix(".h").read_bytes()
    return with_prelude(name, changed(code, changes), prelude)


def _without_value(node: Node) -> Iterator[Variable]:
    """The local numbers and arrays of numbers that this node declares and does not set."""
    if node.type != "declaration" or not node.parent or node.has_error:
        return
    is_local = node.parent.type in ("compound_statement", "for_statement")
    is_plain = all(child.type != "storage_class_specifier" for child in node.children)
    if is_local and is_plain and _CHECKED_TYPE.fullmatch(text_of(node.child_by_field_name("type"))):
        for declarator in node.children_by_field_name("declarator"):
            inner, dimensions = declarator, 0
            while inner.type == "array_declarator":
                inner, dimensions = inner.children[0], dimensions + 1
            # In `int n, read = scanf("%d", &n);` it has a value before it could be filled.
            mentions = sum(text_of(each) == text_of(inner) for each in _identifiers(node))
            if inner.type == "identifier" and mentions == 1:
                yield Variable(text_of(inner), dimensions, declarator)


def _checks(declaration: Node, variable: Variable) -> Iterator[Change]:
    scope = declaration.parent
    assert scope
    uses = [
        use
        for node in _identifiers(scope)
        if node.start_byte >= declaration.end_byte and text_of(node) == variable.name
        if (use := _use(node, variable.dimensions))
    ]
    if not uses:
        return
    if scope.type == "compound_statement":
        yield _insert(declaration.end_byte - 1, b"; GRIDJUDGE_DECLARED(%s)" % variable.name)
    elif not variable.dimensions:  # The head of a `for` has no room for another statement.
        fill = b" = (GRIDJUDGE_DECLARED(%s), %s)" % (variable.name, variable.name)
        yield _insert(variable.declarator.end_byte, fill)
    for value, around in uses:
        check = b'(GRIDJUDGE_USED(%s, "%s"), ' % (text_of(value), variable.name)
        yield _insert(around.start_byte, check)
        yield _insert(around.end_byte, b")")


def _use(name: Node, dimensions: int) -> tuple[Node, Node] | None:
    """The number that is used here, and the expression before which to check it."""
    value = name
    for _ in range(dimensions):
        parent = value.parent
        if not parent or parent.type != "subscript_expression" or parent.children[0] != value:
            return None
        value = parent
    parent = value.parent
    # The check repeats the expression, so that must be harmless, and add no line.
    repeatable = b"\n" not in text_of(value) and not any(
        node.type in _HAS_EFFECTS for node in descendants(value)
    )
    if not parent or parent.has_error or not repeatable:
        return None
    if parent.type == "update_expression" or _is_compound_assignment(parent):
        return value, parent
    return (value, value) if _is_read(value, parent) else None


def _is_compound_assignment(node: Node) -> bool:
    return node.type == "assignment_expression" and _operator(node) != b"="


def _is_read(value: Node, parent: Node) -> bool:
    outer = parent.parent
    match parent.type:
        case "binary_expression":
            return _operator(parent) != b">>"  # As in `cin >> n`.
        case "subscript_expression":
            return value != parent.children[0]
        case "parenthesized_expression":
            return bool(outer and outer.type in ("if_statement", "while_statement"))
        case "argument_list":
            function = outer and outer.child_by_field_name("function")
            return bool(_USES_ITS_ARGUMENTS.fullmatch(text_of(function)))
    return parent.type in _USES_ITS_CHILDREN


def _identifiers(root: Node) -> Iterator[Node]:
    return (node for node in descendants(root) if node.type == "identifier")


def _operator(node: Node) -> bytes:
    return text_of(node.child_by_field_name("operator"))


def _insert(offset: int, text: bytes) -> Change:
    return Change(offset, offset, text)
