"""Edits of whole statements: deleting, moving and adding them."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import Outline, length_of, with_indices
from gridjudge.run.dialect import Edit, replacing
from gridjudge.run.syntax import LOOPS, ancestors, are_apart, line_of, text_of

# In lines: how far a statement may be moved or copied, and how long one may be that is moved far.
MAX_DISTANCE, MAX_LENGTH = 14, 8
MAX_REINDENTED = 4
_JUMPS = {"break_statement", "continue_statement", "return_statement"}
_DECLARATIONS = {"declaration", "local_variable_declaration"}
_PUSH = rb"\b(?:append|push|emplace|add|offer|deque|heappush)\w*\("


def deletions(outline: Outline) -> Iterator[Edit]:
    for statement in filter(_can_move, outline.statements):
        cost = 2 if length_of(statement) <= 3 else 4
        yield Edit(cost, (outline.deleting(statement),), b"delete " + text_of(statement))


def moves(outline: Outline) -> Iterator[Edit]:
    """Over a neighbour, or into or out of a block, which in Python is to indent it otherwise."""
    for statement in filter(_can_move, outline.statements):
        text, deletion = outline.unindented(statement), outline.deleting(statement)
        close = {statement.prev_named_sibling, statement.next_named_sibling, *ancestors(statement)}
        for beside, before in _places_near(outline, statement):
            insertion = outline.inserting(text, beside, before=before)
            first, second = sorted((deletion, insertion))
            crosses_only_braces = not outline.code[first.end : second.start].strip(b"{} \t\n")
            cost = 2 if crosses_only_braces else 3 if beside in close else 5
            if are_apart([first, second]) and length_of(statement) <= MAX_LENGTH * (6 - cost):
                yield Edit(cost, (first, second))


def reindentations(outline: Outline) -> Iterator[Edit]:
    """The last few statements of a block leave it, or the next few after it join it."""
    for last in (each for each in outline.statements if _is_last(outline, each)):
        inside = outline.siblings(last)
        owner = next((node for node in ancestors(last) if node in outline.statements), None)
        if not owner or outline.function_of(owner) != outline.function_of(last):
            continue
        around = outline.siblings(owner)
        after = around[around.index(owner) + 1 :]
        for count in range(2, MAX_REINDENTED + 1):
            for run, beside in ((inside[1:][-count:], owner), (after[:count], last)):
                if len(run) == count and all(map(_can_move, run)):
                    text = b"\n".join(map(outline.unindented, run))
                    changes = sorted([*map(outline.deleting, run), outline.inserting(text, beside)])
                    if are_apart(changes):
                        yield Edit(4, tuple(changes))


def copies(outline: Outline) -> Iterator[Edit]:
    """What one branch does and another forgets, or what is done once too seldom."""
    for statement in filter(_can_move, outline.statements):
        is_short = length_of(statement) <= 3 and statement.type not in _JUMPS
        for beside, before in _places_near(outline, statement) if is_short else ():
            if before or _is_last(outline, beside) or beside.type in LOOPS:
                yield _adding(outline, outline.unindented(statement), beside, 5, before=before)


def resets(outline: Outline) -> Iterator[Edit]:
    """A variable gets its first value again: before a loop, or at either end of a body."""
    for statement in outline.statements:
        begins_body = (
            _is_in_body(outline, statement) and statement == outline.siblings(statement)[0]
        )
        at = statement.start_byte
        for text in sorted({each.reset for each in outline.variables if at in each.scope} - {b""}):
            if begins_body or statement.type in LOOPS:
                yield _adding(outline, text, statement, 3, before=True)
            if _is_last(outline, statement) and statement.type not in _JUMPS:
                yield _adding(outline, text, statement, 4 if _is_in_body(outline, statement) else 5)


def marks(outline: Outline) -> Iterator[Edit]:
    """`seen[a][b] = …` for another cell, beside a statement that names that cell."""
    simple = [s for s in outline.statements if length_of(s) == 1 and s.type not in _JUMPS]
    for statement in simple:
        cell = next(outline.cells_in(statement), None)
        if not cell or cell.whole.start_byte != statement.start_byte:
            continue
        for beside in (each for each in simple if each != statement):
            is_near = outline.function_of(beside) == outline.function_of(statement)
            cost = 2 if re.search(_PUSH, text_of(beside)) else 6 - is_near
            for pair in outline.pairs_in(beside):
                text = with_indices(statement, cell, pair)
                if outline.variables_in(text) <= outline.visible(beside.end_byte).keys():
                    yield _adding(outline, text, beside, cost)


def marks_of_items(outline: Outline) -> Iterator[Edit]:
    """What is done to an item that leaves a queue, done to the one that enters it."""
    simple = [each for each in outline.statements if each.type == "expression_statement"]
    for push in simple:
        visible = outline.visible(push.start_byte)
        item = re.search(_PUSH + rb"(\w+)\)", text_of(push))
        if not item or not (pushed := visible.get(item[1])):
            continue
        for statement in simple:
            names = outline.variables_in(text_of(statement))
            for name in sorted(names) if names <= visible.keys() and statement != push else ():
                if visible[name].kind == pushed.kind:
                    text = re.sub(rb"(?<![.\w])%b\b" % name, pushed.name, text_of(statement))
                    yield _adding(outline, text, push, 3)


def jumps(outline: Outline) -> Iterator[Edit]:
    """A branch that should end its loop, its turn or its function."""
    for statement in outline.statements:
        if _is_last(outline, statement) and statement.parent != outline.root:
            for text in dict.fromkeys(_jumps_from(outline, statement)):
                if statement.type in _JUMPS:
                    yield replacing(statement, text, 3)
                elif not _is_in_body(outline, statement):
                    yield _adding(outline, text, statement, 3)


def _jumps_from(outline: Outline, statement: Node) -> Iterator[bytes]:
    end, function = outline.dialect.terminator, outline.function_of(statement)
    if outline.is_in_loop(statement):
        yield from (b"break" + end, b"continue" + end)
    if function == outline.root:
        yield b"exit(0)"
    elif text_of(function.child_by_field_name("type")) in (b"", b"void"):
        yield b"return" + end
    for other in outline.of_type("return_statement"):
        if outline.function_of(other) == function and outline.fits_at(other, statement.start_byte):
            yield text_of(other)


def _places_near(outline: Outline, statement: Node) -> Iterator[tuple[Node, bool]]:
    """Where else it could stand: after a statement, or before one that is first or holds it."""
    function, outer = outline.function_of(statement), list(ancestors(statement))
    has_jump = re.search(rb"\b(?:break|continue)\b", text_of(statement))
    needs_loop = has_jump and statement.type not in LOOPS
    for beside in outline.statements:
        distance = min(
            abs(line_of(statement) - row) for row in (line_of(beside), beside.end_point[0])
        )
        is_near = distance <= MAX_DISTANCE + length_of(statement) or beside in outer
        if not is_near or statement.start_byte <= beside.start_byte < statement.end_byte:
            continue
        if outline.function_of(beside) != function or (
            needs_loop and not outline.is_in_loop(beside)
        ):
            continue
        can_precede = beside in outer or beside == outline.siblings(beside)[0]
        if can_precede and outline.fits_at(statement, beside.start_byte):
            yield beside, True
        is_reached = beside.type not in _JUMPS and (
            statement.type not in _JUMPS or _is_last(outline, beside)
        )
        at = beside.end_byte if beside.type in _DECLARATIONS else beside.start_byte
        if is_reached and beside != statement.prev_named_sibling and outline.fits_at(statement, at):
            yield beside, False


def _adding(
    outline: Outline, text: bytes, beside: Node, cost: int, *, before: bool = False
) -> Edit:
    return Edit(cost, (outline.inserting(text, beside, before=before),), b"add " + text)


def _is_last(outline: Outline, statement: Node) -> bool:
    return statement == outline.siblings(statement)[-1]


def _is_in_body(outline: Outline, statement: Node) -> bool:
    """Whether it is directly in a loop or a function, and not in a branch."""
    owner = next((n for n in ancestors(statement) if n.type not in outline.dialect.blocks), None)
    return bool(owner and owner.type in {*LOOPS, *outline.dialect.functions})


def _can_move(statement: Node) -> bool:
    return statement.type not in _DECLARATIONS and text_of(statement.prev_sibling) != b"else"
