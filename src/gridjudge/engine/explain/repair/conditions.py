"""Edits of what decides: a test too many or too few, and the wrong kind of branch."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import Outline, index_of, operator_of, with_indices
from gridjudge.run.dialect import Edit, replacing
from gridjudge.run.syntax import Change, ancestors, descendants, line_of, text_of

# A test may be about the cells that are named in so many lines from where it is put.
LINES_AHEAD = 3
_TAKES_AN_ITEM = rb"(\w+)(?:\.(?:front|back|top|peek\w*|get\w*|pop\w*|poll\w*)\(|\[(?:0|-1)\])"


def fewer_tests(outline: Outline) -> Iterator[Edit]:
    dialect = outline.dialect
    for node in outline.of_type(*dialect.operations):
        if operator_of(node) in (dialect.both, dialect.either):
            left, right = text_of(node.children[0]), text_of(node.children[-1])
            yield replacing(node, left, 2, b"drop " + right)
            yield replacing(node, right, 2, b"drop " + left)
    for test in outline.tests:
        yield replacing(test, dialect.negation % text_of(test), 3, b"negate")


def safer_conditions(outline: Outline) -> Iterator[Edit]:
    """First a test that there is an item to look at."""
    dialect = outline.dialect
    for condition in outline.conditions:
        containers = re.findall(_TAKES_AN_ITEM, text_of(condition))
        tests = [dialect.not_empty % name for name in containers]
        for node in descendants(condition):
            if node.type in dialect.subscripts and index_of(node).type == "identifier":
                index, items = text_of(index_of(node)), text_of(node.children[0])
                tests.append(b"%b < %b" % (index, dialect.length % items))
        for test in dict.fromkeys(tests):
            text = b" ".join((test, dialect.both, _as_one_test(outline, condition)))
            yield replacing(condition, text, 3, b"first " + test)


def more_tests(outline: Outline) -> Iterator[Edit]:
    """One more in a condition, or one before a statement."""
    dialect = outline.dialect
    for condition in outline.conditions:
        owner = _owner_of(condition)
        for test, cost in _tests_for(outline, owner) if owner.type != "for_statement" else ():
            both = b" ".join((_as_one_test(outline, condition), dialect.both, test))
            either = b" ".join((text_of(condition), dialect.either, test))
            if test not in text_of(condition):
                yield replacing(condition, both, cost, b"and " + test)
                yield replacing(condition, either, cost + 1, b"or " + test)
    for statement in outline.statements:
        if statement.type == "expression_statement" and outline.indent(statement) is not None:
            for test, cost in _tests_for(outline, statement):
                guarded = dialect.guard % (test, text_of(statement))
                yield replacing(statement, guarded, cost + 1, b"if " + test)


def other_branches(outline: Outline) -> Iterator[Edit]:
    """`if` for `else if` or for `while`, and the reverse."""
    for clause in outline.of_type("elif_clause", "while_statement"):
        yield replacing(clause.children[0], b"if", 1 if clause.type == "elif_clause" else 4)
    for branch in outline.of_type("if_statement"):
        keyword, siblings = branch.children[0], outline.siblings(branch)
        if (previous := branch.prev_sibling) and previous.type == "else":
            yield Edit(1, (Change(previous.start_byte, branch.start_byte, b""),), b"drop else")
        elif not branch.child_by_field_name("alternative"):
            yield replacing(keyword, b"while", 4)
        before = siblings[siblings.index(branch) - 1] if branch in siblings[1:] else None
        if before and before.type == "if_statement":
            # The change begins within the statement before, since it makes one of the two.
            start = before.end_byte - 1
            text = outline.code[start : branch.start_byte] + outline.dialect.else_if
            yield Edit(1, (Change(start, keyword.end_byte, text),), b"add else")


def _owner_of(condition: Node) -> Node:
    return next(node for node in ancestors(condition) if node.child_by_field_name("condition"))


def _as_one_test(outline: Outline, condition: Node) -> bytes:
    text = text_of(condition)
    return b"(%b)" % text if operator_of(condition) == outline.dialect.either else text


def _tests_for(outline: Outline, node: Node) -> Iterator[tuple[bytes, int]]:
    """The program's own tests and their opposites, also on the cells that are named here."""
    last_line = line_of(node) + LINES_AHEAD
    cells = [cell for cell in outline.cells_in(node) if line_of(cell.whole) <= last_line]
    pairs = sorted({(text_of(row), text_of(column)) for _, row, column in cells})
    pairs = pairs or outline.pairs_in(node)[:1]
    here = {text_of(name) for name in outline.names_in(node) if line_of(name) <= last_line}
    costs = {text_of(cell.whole) + b" > 0": 5 for cell in cells}
    for test in outline.tests:
        if cell := next(outline.cells_in(test), None):
            costs |= {with_indices(test, cell, pair): 4 for pair in pairs}
        elif outline.variables_in(text_of(test)) & here and _owner_of(test).type != "for_statement":
            costs.setdefault(text_of(test), 6)
    visible = outline.visible(node.start_byte).keys()
    for text, cost in costs.items():
        if outline.variables_in(text) <= visible:
            yield from ((text, cost), (outline.dialect.negation % text, cost))
