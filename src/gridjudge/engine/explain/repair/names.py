"""Edits of names: another variable, function or member, and two that are the wrong way round."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import combinations, islice

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import Outline, length_of
from gridjudge.run.dialect import Edit, Variable, replacing
from gridjudge.run.syntax import Change, ancestors, descendants, line_of, text_of

MAX_SWAPPED_ITEMS = 8
# A variable that is declared within so many lines is likelier to have been meant.
NEARBY_LINES = 8


def other_variables(outline: Outline) -> Iterator[Edit]:
    for use in outline.names_in(outline.root):
        visible = outline.visible(use.start_byte)
        variable = visible.get(text_of(use))
        # Where nothing is declared, a first assignment may be a slip for another variable.
        if not variable or (variable.declaration == use and outline.dialect.is_typed):
            continue
        # An edit in a loop's header needs a copy of the loop, so only the likely ones are made.
        around = [outer.type for outer in islice(ancestors(use), 2)]
        is_in_header = around == ["update_expression", "for_statement"]
        for other in visible.values():
            if is_in_header and not are_related(variable, other):
                continue
            if other.kind == variable.kind and other.name != variable.name:
                is_near = abs(line_of(other.declaration) - line_of(use)) <= NEARBY_LINES
                cost = 2 if are_related(variable, other) else 4 if variable.is_grid else 6 - is_near
                yield replacing(use, other.name, cost)


def variables_for_numbers(outline: Outline) -> Iterator[Edit]:
    """A size or a limit that was taken from the example."""
    for number in outline.of_type(*outline.dialect.numbers):
        is_size = number.parent and number.parent.type == "array_declarator"
        if re.fullmatch(rb"[2356789]|\d\d", text_of(number)) and not is_size:
            for name, variable in outline.visible(number.start_byte).items():
                if variable.kind == b"int":
                    yield replacing(number, name, 6)


def other_functions(outline: Outline) -> Iterator[Edit]:
    """One of the program's own in place of another, or of a name like its own."""
    own = sorted(outline.function_names)
    for name in outline.of_type("identifier"):
        if _is_called(name):
            # Only in Python can a name be unknown, and the program still run.
            may_be_own = text_of(name) in own or not outline.dialect.is_typed
            alike = get_close_matches(text_of(name), own) if may_be_own else []
            for other in own if text_of(name) in own else alike:
                yield replacing(name, other, 2 if other in alike else 5)


def unknown_names(outline: Outline) -> Iterator[Edit]:
    """A name that is nowhere given a value, for one that is spelled much like it."""
    known = sorted(outline.variable_names)
    for name in outline.plain_names if not outline.dialect.is_typed else ():
        if text_of(name) not in outline.variable_names and not _is_called(name):
            for other in get_close_matches(text_of(name), known, cutoff=0.5):
                yield replacing(name, other, 2)


def other_members(outline: Outline) -> Iterator[Edit]:
    """`p.x` for `p.y`."""
    accesses = outline.of_type("field_expression", "field_access")
    fields = [node.children for node in accesses if not _is_called(node)]
    members = defaultdict(set)
    for owner, *_, field in fields:
        members[text_of(owner)].add(text_of(field))
    kinds = {
        text_of(name): text_of(declaration.child_by_field_name("type"))
        for declaration in outline.of_type("field_declaration")
        for name in descendants(declaration)
    }
    for owner, *_, field in fields:
        for name in sorted(members[text_of(owner)]) if text_of(owner) != b"System" else ():
            if kinds.get(name) == kinds.get(text_of(field)):
                yield replacing(field, name, 3)


def swapped_places(outline: Outline) -> Iterator[Edit]:
    """Two arguments or items, or a cell's row and column."""
    for sequence in outline.of_type(*outline.dialect.sequences):
        items = [item for item in sequence.named_children if "comment" not in item.type]
        for first, second in combinations(items if len(items) <= MAX_SWAPPED_ITEMS else (), 2):
            if _kind_of(outline, first) == _kind_of(outline, second):
                yield _swapping(first, second)
    for _, row, column in outline.cells:
        yield _swapping(row, column)


def swapped_variables(outline: Outline) -> Iterator[Edit]:
    """Throughout one condition or line."""
    lines = (statement for statement in outline.statements if length_of(statement) == 1)
    for part in (*outline.conditions, *lines):
        uses, visible = outline.names_in(part), outline.visible(part.start_byte)
        declares = any(each.declaration in uses for each in outline.variables)
        if declares and outline.dialect.is_typed:
            continue
        for a, b in combinations(sorted(set(map(text_of, uses)) & visible.keys()), 2):
            if visible[a].kind == visible[b].kind and are_related(visible[a], visible[b]):
                other = {a: b, b: a}
                both = (use for use in uses if text_of(use) in other)
                changes = tuple(Change(*use.byte_range, other[text_of(use)]) for use in both)
                yield Edit(3, changes, b"swap %b %b" % (a, b))


def are_related(a: Variable, b: Variable) -> bool:
    """As `n` and `m`, `dx` and `dy`, `x` and `nx`, or `board` and `new_board`."""
    short, long = sorted((a.name.lower(), b.name.lower()), key=len)
    if line_of(a.declaration) == line_of(b.declaration):
        return True
    if len(short) < len(long):
        is_affix = long.startswith(short) or long.endswith(short)
        return is_affix and (len(short) > 2 or len(long) <= 3 or b"_" in long)
    differences = [abs(x - y) for x, y in zip(short, long, strict=True) if x != y]
    return len(differences) <= 1 and (len(short) > 1 or sum(differences) <= 1)


def _kind_of(outline: Outline, item: Node) -> bytes:
    """As far as its form tells. Python's variables have no kinds to go by."""
    if not outline.dialect.is_typed:
        return b""
    variable = outline.visible(item.start_byte).get(text_of(item))
    return variable.kind if variable else b"other" if b"<" in text_of(item) else b"int"


def _is_called(node: Node) -> bool:
    return bool(node.next_sibling and node.next_sibling.type == "argument_list")


def _swapping(first: Node, second: Node) -> Edit:
    a, b = text_of(first), text_of(second)
    changes = Change(*first.byte_range, b), Change(*second.byte_range, a)
    return Edit(3, changes, b"swap %b %b" % (min(a, b), max(a, b)))
