"""Edits of whole statements: deleting, moving, adding and guarding them."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.engine.explain.repair.expressions import cells_in, tests_in
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.run.dialect import Edit, replacing
from gridjudge.run.syntax import Change, ancestors, changed, line_of, text_of

# How many lines a statement may be moved or copied, and how long it may be.
MAX_DISTANCE, MAX_LINES = 14, 8
_JUMPS = {"break_statement", "continue_statement", "return_statement"}
_DECLARATIONS = {"declaration", "local_variable_declaration"}
_PUSH = rb"\b(?:append\w*|push\w*|emplace\w*|add\w*|offer\w*|deque|heappush)\b"


def deletions(outline: Outline) -> Iterator[Edit]:
    for statement in filter(_can_move, outline.statements):
        cost = 2 if _length(statement) <= 3 else 4
        yield Edit(cost, (outline.deleting(statement),), b"delete " + text_of(statement))


def moves(outline: Outline) -> Iterator[Edit]:
    """Over a neighbour, or into or out of a block, which in Python is to indent it otherwise."""
    for statement in filter(_can_move, outline.statements):
        if _length(statement) > 3 * MAX_LINES:
            continue
        text, deletion = outline.unindented(statement), outline.deleting(statement)
        for beside, before in _places_near(outline, statement):
            insertion = outline.inserting(text, beside, before=before)
            if insertion.end <= deletion.start or deletion.end <= insertion.start:
                gap = outline.code[
                    min(insertion.end, deletion.end) : max(insertion.start, deletion.start)
                ]
                is_out = beside in ancestors(statement)
                is_next = beside in (statement.prev_named_sibling, statement.next_named_sibling)
                cost = 2 if not gap.strip(b"{} \t\n") else 3 if is_out or is_next else 5
                if cost < 5 or _length(statement) <= MAX_LINES:
                    yield Edit(cost, (deletion, insertion))


def copies(outline: Outline) -> Iterator[Edit]:
    """What one branch does and another forgets, or what is done once too seldom."""
    for statement in filter(_can_move, outline.statements):
        if _length(statement) > 3 or statement.type in _JUMPS:
            continue
        text = outline.unindented(statement)
        for beside, before in _places_near(outline, statement):
            is_at_edge = before or beside == outline.siblings(beside)[-1]
            if is_at_edge or beside.type in outline.dialect.loops:
                yield _adding(outline, text, beside, before, 5)


def resets(outline: Outline) -> Iterator[Edit]:
    """A variable gets its first value again: before a loop, or at either end of a body."""
    loops = outline.dialect.loops
    for statement in outline.statements:
        siblings, owner = outline.siblings(statement), _owner(outline, statement)
        is_body = owner and owner.type in {*loops, *outline.dialect.functions}
        sides = [True] * bool(statement.type in loops or (is_body and statement == siblings[0]))
        sides += [False] * bool(
            is_body and statement == siblings[-1] and statement.type not in _JUMPS
        )
        visible = outline.visible(statement.start_byte)
        texts = {
            v.reset
            for v in outline.variables
            if v.reset and v.name in visible and statement.start_byte in v.scope
        }
        for before in sides:
            for text in sorted(texts):
                yield _adding(outline, text, statement, before, 3 if before else 4)


def marks(outline: Outline) -> Iterator[Edit]:
    """`seen[a][b] = …` for another cell, beside a statement that names that cell."""
    for statement in outline.statements:
        written = next(cells_in(outline, statement), None)
        if not written or statement.type != "expression_statement":
            continue
        cell, row, column = written
        if cell.start_byte != statement.start_byte:
            continue
        for beside in outline.statements:
            if _length(beside) > 1 or beside == statement or beside.type in _JUMPS:
                continue
            for pair in _pairs_in(outline, beside):
                text = _with_cell(outline, statement, row, column, pair)
                if _names(text) & _variables(outline) <= outline.visible(beside.end_byte).keys():
                    is_push = re.search(_PUSH, text_of(beside))
                    is_near = outline.function_of(beside) == outline.function_of(statement)
                    yield _adding(outline, text, beside, False, 2 if is_push else 6 - is_near)


def jumps(outline: Outline) -> Iterator[Edit]:
    """A branch that should end its loop, its turn or its function."""
    end = outline.dialect.terminator
    for statement in outline.statements:
        owner, function = _owner(outline, statement), outline.function_of(statement)
        if not owner or statement != outline.siblings(statement)[-1]:
            continue
        texts = [b"break" + end, b"continue" + end] if outline.loop_of(statement) else []
        returns = (
            n for n in outline.of_type("return_statement") if outline.function_of(n) == function
        )
        texts += [text_of(n) for n in returns if outline.can_stand_at(n, statement.end_byte - 1)]
        if (
            function == outline.root
            or not end
            or text_of(function.child_by_field_name("type")) == b"void"
        ):
            texts.append(b"exit(0)" if function == outline.root else b"return" + end)
        for text in dict.fromkeys(texts):
            if statement.type in _JUMPS:
                yield replacing(statement, text, 3)
            elif owner.type not in {*outline.dialect.loops, *outline.dialect.functions}:
                yield _adding(outline, text, statement, False, 3)


def branches(outline: Outline) -> Iterator[Edit]:
    """`if` for `else if`, and the reverse; `if` for `while`; `else` for a last `else if`."""
    has_braces = bool(outline.dialect.terminator)
    for clause in outline.of_type("elif_clause", "if_statement", "while_statement"):
        keyword, previous = clause.children[0], clause.prev_sibling
        colon = clause.child_by_field_name("consequence")
        is_last = not clause.child_by_field_name("alternative")
        if clause.type == "while_statement":
            yield replacing(keyword, b"if", 4)
            continue
        if clause.type == "elif_clause":
            yield replacing(keyword, b"if", 1)
        elif previous and previous.type == "else":
            yield Edit(1, (Change(previous.start_byte, clause.start_byte, b""),), b"drop else")
        elif is_last:
            yield replacing(keyword, b"while", 4)
        siblings = outline.siblings(clause) if clause.type == "if_statement" else [clause]
        before = siblings[siblings.index(clause) - 1] if clause in siblings[1:] else None
        if before and before.type == "if_statement" and colon:
            # The change begins within the statement before, since it makes one of the two.
            start = before.end_byte - 1
            between = outline.code[start : clause.start_byte]
            word = b"else if" if has_braces else b"elif"
            yield Edit(1, (Change(start, keyword.end_byte, between + word),), b"add else")


def guards(outline: Outline) -> Iterator[Edit]:
    """One more test in a condition, or before a statement."""
    dialect = outline.dialect
    for condition in outline.conditions:
        owner = next(
            n
            for n in ancestors(condition)
            if n.type.endswith(("_statement", "_clause")) and n.type != "condition_clause"
        )
        if owner.type == "for_statement":
            continue
        text = text_of(condition)
        bracketed = b"(%b)" % text if dialect.either in text else text
        for test, cost in _tests_for(outline, owner, condition.start_byte):
            if test not in text:
                yield replacing(
                    condition, b" ".join((bracketed, dialect.both, test)), cost, b"and " + test
                )
                yield replacing(
                    condition, b" ".join((text, dialect.either, test)), cost + 1, b"or " + test
                )
    for statement in outline.statements:
        if statement.type == "expression_statement" and outline.indent(statement) is not None:
            for test, cost in _tests_for(outline, statement, statement.start_byte):
                guarded = dialect.guard % (test, text_of(statement))
                yield replacing(statement, guarded, cost + 1, b"if " + test)


def _tests_for(outline: Outline, node: Node, at: int) -> Iterator[tuple[bytes, int]]:
    """The program's own tests and their opposites, also on the cells that are named here."""
    visible, here = outline.visible(at).keys(), _names(text_of(node)[:300]) & _variables(outline)
    pairs = {
        (text_of(row), text_of(column))
        for cell, row, column in cells_in(outline, node)
        if line_of(cell) <= line_of(node) + 3
    }
    found: dict[bytes, int] = {}
    for test in (part for each in outline.conditions for part in tests_in(outline, each)):
        if any(
            outer.type == "for_statement" and outer.child_by_field_name("condition") == test
            for outer in ancestors(test)
        ):
            continue
        if cell := next(cells_in(outline, test), None):
            found |= {
                _with_cell(outline, test, cell[1], cell[2], pair): 4 for pair in sorted(pairs)
            }
        elif _names(text_of(test)) & here or node.type == "while_statement":
            found.setdefault(text_of(test), 6)
    for cell, _, _ in cells_in(outline, node):
        if line_of(cell) <= line_of(node) + 3:
            found.setdefault(text_of(cell) + b" > 0", 5)
    for text, cost in found.items():
        if _names(text) & _variables(outline) <= visible:
            yield from ((text, cost), (outline.dialect.negation % text, cost))


def _with_cell(
    outline: Outline, node: Node, row: Node, column: Node, pair: tuple[bytes, bytes]
) -> bytes:
    """The node's text, with another row and column in the place of these."""
    start = node.start_byte
    changes = (
        Change(index.start_byte - start, index.end_byte - start, text)
        for index, text in zip((row, column), pair, strict=True)
    )
    return changed(text_of(node), changes)


def _pairs_in(outline: Outline, statement: Node) -> list[tuple[bytes, bytes]]:
    """What may be a row and a column in it."""
    pairs = [(text_of(row), text_of(column)) for _, row, column in cells_in(outline, statement)]
    item = rb"([\w.]+(?:\[\d\])?)"
    pairs += re.findall(rb"(?:\A|[(\[{])\s*%b,\s*%b\s*[,)\]}=]" % (item, item), text_of(statement))
    return list(
        dict.fromkeys(
            pairs + [pair[::-1] for pair in pairs if re.search(_PUSH, text_of(statement))]
        )
    )


def _places_near(outline: Outline, statement: Node) -> Iterator[tuple[Node, bool]]:
    """Where else it could stand: after a statement, or before the first of a block."""
    function, outer = outline.function_of(statement), list(ancestors(statement))
    needs_loop = (
        re.search(rb"\b(?:break|continue)\b", text_of(statement))
        and statement.type not in outline.dialect.loops
    )
    for beside in outline.statements:
        distance = min(
            abs(line_of(statement) - row) for row in (line_of(beside), beside.end_point[0] + 1)
        )
        is_inside = statement.start_byte <= beside.start_byte < statement.end_byte
        is_near = distance <= MAX_DISTANCE + _length(statement) or beside in outer
        if is_inside or not is_near or outline.function_of(beside) != function:
            continue
        if needs_loop and not outline.loop_of(beside):
            continue
        if (beside in outer or beside == outline.siblings(beside)[0]) and outline.can_stand_at(
            statement, beside.start_byte
        ):
            yield beside, True
        is_home = beside == statement.prev_named_sibling
        at = beside.end_byte if beside.type in _DECLARATIONS else beside.start_byte
        if beside.type not in _JUMPS and not is_home and outline.can_stand_at(statement, at):
            if statement.type not in _JUMPS or beside == outline.siblings(beside)[-1]:
                yield beside, False


def _adding(outline: Outline, text: bytes, beside: Node, before: bool, cost: int) -> Edit:
    return Edit(cost, (outline.inserting(text, beside, before=before),), b"add " + text)


def _owner(outline: Outline, statement: Node) -> Node | None:
    """The loop, branch or function whose body it is in."""
    parent = statement.parent
    return parent.parent if parent and parent.type in outline.dialect.blocks else parent


def _can_move(statement: Node) -> bool:
    return statement.type not in _DECLARATIONS and text_of(statement.prev_sibling) != b"else"


def _length(node: Node) -> int:
    return node.end_point[0] - node.start_point[0] + 1


def _names(text: bytes) -> set[bytes]:
    return set(re.findall(rb"(?<![.\w])[A-Za-z_]\w*", text))


def _variables(outline: Outline) -> set[bytes]:
    return {variable.name for variable in outline.variables}
