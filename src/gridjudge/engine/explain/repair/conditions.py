"""Edits of what decides: a test too many, and the wrong kind of branch."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import (
    Outline,
    operator_of,
    owner_of,
)
from gridjudge.run.dialect import Edit, replacing
from gridjudge.run.syntax import Change, text_of


def fewer_tests(outline: Outline) -> Iterator[Edit]:
    dialect = outline.dialect
    for node in outline.of_type(*dialect.operations):
        if operator_of(node) in (dialect.both, dialect.either):
            left, right = text_of(node.children[0]), text_of(node.children[-1])
            yield replacing(node, left, 2, b"drop " + right)
            yield replacing(node, right, 2, b"drop " + left)
    for test in outline.tests:
        yield replacing(test, dialect.negation % text_of(test), 3, b"negate")
    for condition in outline.conditions:
        if owner_of(condition).type != "for_statement":
            yield replacing(condition, dialect.always, 4, b"")


def other_branches(outline: Outline) -> Iterator[Edit]:
    """`if` for `else if` or for `while`, and the reverse."""
    for clause in outline.of_type("elif_clause", "while_statement"):
        if clause.type == "elif_clause":
            yield replacing(clause.children[0], b"if", 1)
        elif outline.is_in_loop(clause) or not re.search(rb"break|continue", text_of(clause)):
            yield replacing(clause.children[0], b"if", 4)
    for branch in outline.of_type("if_statement"):
        keyword, siblings = branch.children[0], outline.siblings(branch)
        if (previous := branch.prev_sibling) and previous.type == "else":
            yield Edit(1, (Change(previous.start_byte, branch.start_byte, b""),), b"drop else")
        elif not branch.child_by_field_name("alternative"):
            yield replacing(keyword, b"while", 4)
        before = siblings[siblings.index(branch) - 1] if branch in siblings[1:] else None
        if before and before.type == "if_statement" and not _ends_in_else(before):
            # The statement before takes this one in.
            start, rest = before.start_byte, outline.code[keyword.end_byte : branch.end_byte]
            both = outline.code[start : branch.start_byte] + outline.dialect.else_if + rest
            changes = (
                Change(*before.byte_range, both),
                Change(before.end_byte, branch.end_byte, b""),
            )
            yield Edit(1, changes, b"add else")


def _ends_in_else(branch: Node) -> bool:
    if not (rest := branch.children_by_field_name("alternative")):
        return False
    last = rest[-1].named_children[-1] if rest[-1].type == "else_clause" else rest[-1]
    return _ends_in_else(last) if last.type == "if_statement" else last.type != "elif_clause"
