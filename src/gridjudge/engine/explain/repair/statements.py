"""Edits of whole statements: deleting, moving and adding them."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import JUMPS, Outline, length_of
from gridjudge.run.dialect import Edit, Variable, replacing
from gridjudge.run.syntax import LOOPS, ancestors, are_apart, line_of, text_of

# In lines: how far a statement may be moved or copied, and how long one may be that is moved far.
MAX_DISTANCE, MAX_LENGTH = 14, 8
MAX_REINDENTED = 4
_DECLARATIONS = {"declaration", "local_variable_declaration"}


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
                needs_braces = insertion.start < insertion.end
                is_long = length_of(statement) > 3 and not crosses_only_braces
                yield Edit(cost + needs_braces + is_long, (first, second))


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
                if len(run) == count and all(_can_follow(outline, each, beside) for each in run):
                    text = b"\n".join(map(outline.unindented, run))
                    changes = sorted([*map(outline.deleting, run), outline.inserting(text, beside)])
                    if are_apart(changes):
                        yield Edit(4, tuple(changes))


def copies(outline: Outline) -> Iterator[Edit]:
    """What one branch does and another forgets, or what is done once too seldom."""
    for statement in filter(_can_move, outline.statements):
        is_short = length_of(statement) <= 3 and statement.type not in JUMPS
        for beside, before in _places_near(outline, statement) if is_short else ():
            if before or _is_last(outline, beside) or beside.type in LOOPS:
                yield outline.adding(outline.unindented(statement), beside, 5, before=before)


def resets(outline: Outline) -> Iterator[Edit]:
    """A variable gets its first value again: before a loop, or at either end of a body."""
    for statement in outline.statements:
        begins_body = (
            _is_in_body(outline, statement) and statement == outline.siblings(statement)[0]
        )
        near = (
            each for each in outline.variables if each.reset and statement.start_byte in each.scope
        )
        for text in sorted({each.reset for each in near if _can_assign(outline, each, statement)}):
            if begins_body or statement.type in LOOPS:
                yield outline.adding(text, statement, 3, before=True)
            if _is_last(outline, statement) and statement.type not in JUMPS:
                yield outline.adding(text, statement, 4 if _is_in_body(outline, statement) else 5)


def jumps(outline: Outline) -> Iterator[Edit]:
    """A branch that should end its loop, its turn or its function."""
    for statement in outline.statements:
        if _is_last(outline, statement) and statement.parent != outline.root:
            for text in dict.fromkeys(_jumps_from(outline, statement)):
                if statement.type in JUMPS:
                    yield replacing(statement, text, 3)
                elif not _is_in_body(outline, statement):
                    yield outline.adding(text, statement, 3)


def _jumps_from(outline: Outline, statement: Node) -> Iterator[bytes]:
    end, function = outline.dialect.terminator, outline.function_of(statement)
    if outline.is_in_loop(statement):
        yield from (b"break" + end, b"continue" + end)
    if function == outline.root:
        yield b"exit(0)"
    elif outline.is_procedure(function) or not outline.dialect.is_typed:
        yield b"return" + end
    for other in outline.of_type("return_statement"):
        if outline.function_of(other) == function and outline.fits_at(other, statement.start_byte):
            yield text_of(other)


def _places_near(outline: Outline, statement: Node) -> Iterator[tuple[Node, bool]]:
    """Where else it could stand: after a statement, or before one that is first or holds it."""
    function, outer = outline.function_of(statement), list(ancestors(statement))
    for beside in outline.statements:
        distance = min(
            abs(line_of(statement) - row) for row in (line_of(beside), beside.end_point[0])
        )
        is_near = distance <= MAX_DISTANCE + length_of(statement) or beside in outer
        if not is_near or statement.start_byte <= beside.start_byte < statement.end_byte:
            continue
        if outline.function_of(beside) != function or not _has_loop_for(outline, statement, beside):
            continue
        can_precede = beside in outer or beside == outline.siblings(beside)[0]
        if can_precede and outline.fits_at(statement, beside.start_byte):
            yield beside, True
        is_reached = beside.type not in JUMPS and (
            statement.type not in JUMPS or _is_last(outline, beside)
        )
        at = beside.end_byte if beside.type in _DECLARATIONS else beside.start_byte
        if is_reached and beside != statement.prev_named_sibling and outline.fits_at(statement, at):
            yield beside, False


def _can_follow(outline: Outline, statement: Node, beside: Node) -> bool:
    fits = outline.fits_at(statement, beside.start_byte)
    return _can_move(statement) and fits and _has_loop_for(outline, statement, beside)


def _has_loop_for(outline: Outline, statement: Node, beside: Node) -> bool:
    has_jump = re.search(rb"\b(?:break|continue)\b", text_of(statement))
    return not has_jump or statement.type in LOOPS or outline.is_in_loop(beside)


def _can_assign(outline: Outline, variable: Variable, at: Node) -> bool:
    """In Python that hides a variable from outside, which is of use only from the start."""
    function = outline.function_of(at)
    if outline.dialect.is_typed or function == outline.function_of(variable.declaration):
        return True
    is_first = at == next(each for each in outline.statements if function in ancestors(each))
    return is_first or bool(re.search(rb"global .*\b%b\b" % variable.name, text_of(function)))


def _is_last(outline: Outline, statement: Node) -> bool:
    return statement == outline.siblings(statement)[-1]


def _is_in_body(outline: Outline, statement: Node) -> bool:
    """Whether it is directly in a loop or a function, and not in a branch."""
    owner = next((n for n in ancestors(statement) if n.type not in outline.dialect.blocks), None)
    return bool(owner and owner.type in {*LOOPS, *outline.dialect.functions})


def _can_move(statement: Node) -> bool:
    return statement.type not in _DECLARATIONS and text_of(statement.prev_sibling) != b"else"
