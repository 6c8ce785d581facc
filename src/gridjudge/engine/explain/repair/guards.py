"""Edits that add a missing test: to a condition, before a statement, or as an early way out."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import (
    Outline,
    index_of,
    length_of,
    operator_of,
    owner_of,
    with_indices,
)
from gridjudge.run.dialect import Edit, replacing
from gridjudge.run.syntax import descendants, line_of, text_of

# A test may be about the cells that are named in so many lines from where it is put.
LINES_AHEAD = 3
_TAKES_AN_ITEM = rb"(\w+)(?:\.(?:front|back|top|peek\w*|get\w*|pop\w*|poll\w*)\(|\[(?:0|-1)\])"


def safer_conditions(outline: Outline) -> Iterator[Edit]:
    """First a test that there is an item to look at."""
    dialect = outline.dialect
    for condition in outline.conditions:
        containers = re.findall(_TAKES_AN_ITEM, text_of(condition))
        tests = [dialect.not_empty % name for name in containers]
        for node in descendants(condition):
            if node.type in dialect.subscripts and index_of(node).type == "identifier":
                index, items = text_of(index_of(node)), text_of(node.children[0])
                grid = outline.visible(node.start_byte).get(items.partition(b"[")[0])
                if grid and (length := dialect.length(grid)):
                    tests.append(b"%b < %b" % (index, length % items))
                tests.append(b"%b >= 0" % index)
        for test in dict.fromkeys(tests):
            yield _joining(outline, condition, dialect.both, test, 3, is_first=True)


def more_tests(outline: Outline) -> Iterator[Edit]:
    """One more in a condition, or one before a statement."""
    dialect = outline.dialect
    for condition in outline.conditions:
        owner, is_for_skipping = owner_of(condition), _is_for_skipping(outline, condition)
        # A call may have effects, which a test after it comes too late to prevent.
        is_first = any(text_of(node) in outline.function_names for node in descendants(condition))
        for test, cost in _tests_for(outline, owner) if owner.type != "for_statement" else ():
            if test not in text_of(condition):
                for join in (dialect.both, dialect.either):
                    is_usual = (join == dialect.either) == is_for_skipping
                    extra = 0 if is_usual else 2
                    yield _joining(outline, condition, join, test, cost + extra, is_first=is_first)
    for statement in outline.statements:
        if statement.type == "expression_statement" and outline.indent(statement) is not None:
            for test, cost in _tests_for(outline, statement):
                guarded = dialect.guard % (test, text_of(statement))
                yield replacing(statement, guarded, cost + 1, b"if " + test)


def skips(outline: Outline) -> Iterator[Edit]:
    """The rest of a loop's turn, or of a function, is skipped for some cells."""
    dialect = outline.dialect
    for statement in outline.statements:
        siblings, function = outline.siblings(statement), outline.function_of(statement)
        if outline.is_in_loop(statement):
            jump = b"continue"
        elif statement == siblings[0] and outline.is_procedure(function):
            jump = b"return"
        else:
            continue
        if statement == siblings[0] or length_of(statement) > 1:
            for test, cost in _tests_for(outline, statement):
                if b"[" in test:
                    text = dialect.guard % (test, jump + dialect.terminator)
                    yield outline.adding(text, statement, cost + 1, before=True)


def early_answers(outline: Outline) -> Iterator[Edit]:
    """When nothing was counted, or nothing is left, the answer is 0 or -1."""
    dialect = outline.dialect
    for loop in outline.of_type("while_statement"):
        body = loop.child_by_field_name("body")
        for statement in (each for each in outline.statements if each.parent == body):
            visible = outline.visible(statement.end_byte).values()
            counters = (
                each.name
                for each in visible
                if re.search(rb"\b%b ?(?:\+\+|\+=)" % re.escape(each.name), outline.code)
            )
            for counter in counters if length_of(statement) > 1 else ():
                for answer in (b"0", b"-1"):
                    text = dialect.guard % (counter + b" == 0", _answering(outline, loop, answer))
                    yield outline.adding(text, statement, 5)


def _answering(outline: Outline, at: Node, answer: bytes) -> bytes:
    function, dialect = outline.function_of(at), outline.dialect
    is_main = function == outline.root or re.match(rb"[^(]*\bmain\b", text_of(function))
    if is_main or outline.is_procedure(function):
        return dialect.print_and_exit(outline.code) % answer
    return b"return %b%b" % (answer, dialect.terminator)


def _is_for_skipping(outline: Outline, condition: Node) -> bool:
    """Such a condition lists reasons, and any other lists demands."""
    if (join := operator_of(condition)) in (outline.dialect.both, outline.dialect.either):
        return join == outline.dialect.either
    branch = text_of(owner_of(condition).child_by_field_name("consequence"))
    return bool(re.match(rb"[{\s]*(?:continue|break|return)\b", branch))


def _joining(
    outline: Outline, condition: Node, join: bytes, test: bytes, cost: int, *, is_first: bool
) -> Edit:
    """It changes as little of the condition as it can: the less, the shorter the build."""
    part = condition
    while operator_of(part) == join:
        part = part.children[0 if is_first else -1]
    text = text_of(part)
    text = b"(%b)" % text if operator_of(part) == outline.dialect.either != join else text
    words = (test, join, text) if is_first else (text, join, test)
    return replacing(part, b" ".join(words), cost, b"%b %b" % (join, test))


def _tests_for(outline: Outline, node: Node) -> Iterator[tuple[bytes, int]]:
    """The program's own tests and their opposites, also on the cells that are named here."""
    last_line = line_of(node) + LINES_AHEAD
    cells = [cell for cell in outline.cells_in(node) if line_of(cell.whole) <= last_line]
    pairs = sorted({(text_of(row), text_of(column)) for _, row, column in cells})
    here = {text_of(name) for name in outline.names_in(node) if line_of(name) <= last_line}
    pairs = pairs or [pair for pair in outline.index_pairs if here.issuperset(pair)][:2]
    costs = {text_of(cell.whole) + b" > 0": 5 for cell in cells}
    for test in outline.tests:
        if cell := next(outline.cells_in(test), None):
            costs |= {with_indices(test, cell, pair): 4 for pair in pairs}
        elif outline.variables_in(text_of(test)) & here and owner_of(test).type != "for_statement":
            costs.setdefault(text_of(test), 6)
    visible = outline.visible(node.start_byte).keys()
    for text, cost in costs.items():
        if outline.variables_in(text) <= visible:
            yield from ((text, cost), (_opposite(outline, text), cost))


def _opposite(outline: Outline, test: bytes) -> bytes:
    """As a learner would write it, so that it is not tried once more in another spelling."""
    if found := re.fullmatch(rb"(?:!|not )([\w.\[\] +-]+)", test):
        return found[1]
    if found := re.fullmatch(rb"([^<>=!]+)(==|!=)([^<>=!]+)", test):
        return found[1] + (b"!=" if found[2] == b"==" else b"==") + found[3]
    return outline.dialect.negation % test
