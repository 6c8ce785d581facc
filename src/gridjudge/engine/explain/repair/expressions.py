"""Edits within an expression: operators, numbers, names, and the parts of a condition."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.run.dialect import Edit, Variable, groups, replacing
from gridjudge.run.syntax import Change, descendants, line_of, text_of

# Operators that are often taken for one another, and then those that seldom are.
_NEAR = groups("< <=, > >=, == !=, + -, += -=, = +=, ++ --, && ||, and or, / //")
_FAR = groups("< <= > >= == !=, = -=, * /, % /, % //, * //, + *")
_COMPARISONS = {b"<", b"<=", b">", b">=", b"==", b"!="}
MAX_SWAPPED_ITEMS = 8


def other_operators(outline: Outline) -> Iterator[Edit]:
    for operation in outline.of_type(*outline.dialect.operations):
        for token in (child for child in operation.children if not child.is_named):
            for cost, choices in ((1, _NEAR), (3, _FAR)):
                for other in _others(text_of(token), choices):
                    if other != b"//" or not outline.dialect.terminator:
                        yield replacing(token, other, cost)


def other_words(outline: Outline) -> Iterator[Edit]:
    for word in outline.of_type("identifier", "field_identifier", "true", "false"):
        is_endless = word.parent and re.match(rb"\(true\)|while True", text_of(word.parent))
        for other in () if is_endless else _others(text_of(word), outline.dialect.confusions):
            yield replacing(word, other, 2)
    for jump in outline.of_type("break_statement", "continue_statement"):
        other = b"continue" if jump.type == "break_statement" else b"break"
        yield replacing(jump.children[0], other, 1)
    for letter in outline.of_type("char_literal", "character_literal", "string"):
        alike = {text_of(each) for each in outline.of_type(letter.type) if len(text_of(each)) == 3}
        for other in sorted(alike - {text_of(letter)}) if text_of(letter) in alike else ():
            yield replacing(letter, other, 3)


def other_numbers(outline: Outline) -> Iterator[Edit]:
    numbers = [
        n for n in outline.of_type(*outline.dialect.numbers) if re.fullmatch(rb"-?\d+", text_of(n))
    ]
    for number in numbers:
        node, parent = number, number.parent
        if parent and text_of(parent) == b"-" + text_of(number):
            node = parent
        value = int(text_of(node))
        costs = dict.fromkeys((-1, 0, 1, 2, 3, 4), 4) if value < 10 else {0: 4, value * 100: 3}
        costs |= {-value: 3, value - 1: 2, value + 1: 2}
        for other, cost in costs.items():
            if other != value and abs(other) < 2**31:
                yield replacing(node, b"%d" % other, cost)


def off_by_one(outline: Outline) -> Iterator[Edit]:
    """Adding or taking 1, and dropping one side of a sum."""
    for node in outline.of_type(*outline.dialect.operations):
        if len(node.children) == 3 and _operator(node) in (b"+", b"-"):
            left, _, right = map(text_of, node.children)
            yield replacing(node, left, 1 if right == b"1" else 4, b"drop " + right)
    for node, cost in _whole_numbers(outline):
        for step in (b" + 1", b" - 1"):
            if not re.search(rb"[-+] ?1\Z", text_of(node)):
                yield replacing(node, text_of(node) + step, cost, step)


def clamped(outline: Outline) -> Iterator[Edit]:
    """What is taken away must not leave less than nothing."""
    pattern = outline.dialect.at_least_zero
    for node in outline.of_type(*outline.dialect.operations):
        if len(node.children) != 3:
            continue
        left, operator, right = map(text_of, node.children)
        if operator == b"-=":
            rest = pattern.replace(b"%b", b"%b - (%b)" % (left, right))
            yield replacing(node, b"%b = %b" % (left, rest), 2, b"clamp")
        elif operator == b"-" and right != b"1":
            yield replacing(node, pattern.replace(b"%b", text_of(node)), 4, b"clamp")


def other_names(outline: Outline) -> Iterator[Edit]:
    for use in outline.names_in(outline.root):
        visible = outline.visible(use.start_byte)
        if not (variable := visible.get(text_of(use))) or variable.declaration == use:
            continue
        for other in visible.values():
            if other.kind == variable.kind and other.name != variable.name:
                is_near = abs(line_of(other.declaration) - line_of(use)) <= 8
                yield replacing(
                    use, other.name, 2 if _are_related(variable, other) else 6 - is_near
                )
    members = defaultdict(set)
    fields = [
        (node.children[0], node.children[-1])
        for node in outline.of_type("field_expression", "field_access")
    ]
    for owner, field in fields:
        if field.next_sibling or (
            field.parent
            and field.parent.next_sibling
            and field.parent.next_sibling.type == "argument_list"
        ):
            continue
        members[text_of(owner)].add(text_of(field))
    for owner, field in fields:
        if text_of(field) in members[text_of(owner)]:
            for name in sorted(members[text_of(owner)] - {text_of(field)}):
                yield replacing(field, name, 3)


def swaps(outline: Outline) -> Iterator[Edit]:
    """Two arguments or items, a cell's row and column, or two names throughout a statement."""
    dialect = outline.dialect
    for sequence in outline.of_type(*dialect.sequences):
        items = [item for item in sequence.named_children if "comment" not in item.type]
        for first, second in combinations(items if len(items) <= MAX_SWAPPED_ITEMS else (), 2):
            if text_of(first) != text_of(second):
                yield _swapping(first, second, 3)
    for outer in outline.of_type(*dialect.subscripts):
        if (inner := outer.children[0]).type in dialect.subscripts:
            yield _swapping(_index(inner), _index(outer), 3)
    for part in (*outline.conditions, *filter(_is_one_line, outline.statements)):
        uses, visible = outline.names_in(part), outline.visible(part.end_byte)
        for a, b in combinations(sorted(set(map(text_of, uses)) & visible.keys()), 2):
            if visible[a].kind == visible[b].kind and _are_related(visible[a], visible[b]):
                other = {a: b, b: a}
                changes = (
                    Change(*u.byte_range, other[text_of(u)]) for u in uses if text_of(u) in other
                )
                yield Edit(3, tuple(changes), b"swap %b %b" % (a, b))


def simpler_conditions(outline: Outline) -> Iterator[Edit]:
    dialect = outline.dialect
    for node in outline.of_type(*dialect.operations):
        if _operator(node) in (dialect.both, dialect.either):
            left, right = node.children[0], node.children[-1]
            yield replacing(node, text_of(left), 2, b"drop " + text_of(right))
            yield replacing(node, text_of(right), 2, b"drop " + text_of(left))
    for condition in outline.conditions:
        for part in tests_in(outline, condition):
            yield replacing(part, dialect.negation % text_of(part), 3, b"negate")


def tests_in(outline: Outline, condition: Node) -> Iterator[Node]:
    """The parts that `and` and `or` join."""
    if condition.type == "parenthesized_expression":
        yield from tests_in(outline, condition.named_children[0])
    elif _operator(condition) in (outline.dialect.both, outline.dialect.either):
        yield from tests_in(outline, condition.children[0])
        yield from tests_in(outline, condition.children[-1])
    else:
        yield condition


def cells_in(outline: Outline, node: Node) -> Iterator[tuple[Node, Node, Node]]:
    """Each `grid[row][column]`, with its row and its column."""
    subscripts = outline.dialect.subscripts
    for outer in descendants(node):
        if outer.type in subscripts and (inner := outer.children[0]).type in subscripts:
            yield outer, _index(inner), _index(outer)


def _others(word: bytes, choices: tuple[tuple[bytes, ...], ...]) -> list[bytes]:
    return [other for group in choices if word in group for other in group if other != word]


def _operator(node: Node) -> bytes:
    return text_of(node.children[1]) if len(node.children) >= 3 else b""


def _index(subscript: Node) -> Node:
    index = subscript.named_children[-1]
    is_list = index.type == "subscript_argument_list" and index.named_children
    return index.named_children[0] if is_list else index


def _is_one_line(node: Node) -> bool:
    return node.start_point[0] == node.end_point[0]


def _swapping(first: Node, second: Node, cost: int) -> Edit:
    a, b = text_of(first), text_of(second)
    changes = Change(*first.byte_range, b), Change(*second.byte_range, a)
    return Edit(cost, changes, b"swap %b %b" % (min(a, b), max(a, b)))


def _whole_numbers(outline: Outline) -> Iterator[tuple[Node, int]]:
    """The expressions that may be one off, each with its cost."""
    dialect = outline.dialect
    for node in outline.nodes:
        parts, cost = node.named_children[-1:], 3
        if node.type in dialect.subscripts:
            parts, cost = [_index(node)], 4
        elif node.type in dialect.sequences and "pattern" not in node.type:
            is_range = text_of(node.prev_sibling) in (b"range", b"print", b"println", b"printf")
            parts, cost = node.named_children, 2 if is_range else 3
        elif node.type in dialect.operations and len(node.children) == 3:
            parts = (
                []
                if _operator(node) in (b"+", b"-", b">>", dialect.both, dialect.either)
                else parts
            )
            cost = 2 if _operator(node) == b"<<" else 3
        elif node.type not in (
            "return_statement",
            "init_declarator",
            "variable_declarator",
            "dimensions_expr",
        ):
            continue
        for part in parts:
            variable = outline.visible(part.start_byte).get(text_of(part))
            is_sum = part.type in dialect.operations and _operator(part) in (b"+", b"-", b"*")
            is_counted = re.search(rb"\Alen\(|\.size\(\)\Z|\.length\Z", text_of(part))
            if is_sum or is_counted or part.type in dialect.subscripts:
                yield part, cost + (part.type in dialect.subscripts)
            elif (
                variable
                and variable.kind in (b"int", b"long", b"0")
                and variable.declaration != part
            ):
                yield part, cost


def _are_related(a: Variable, b: Variable) -> bool:
    """As `n` and `m`, `dx` and `dy`, `x` and `nx`, or `board` and `new_board`."""
    short, long = sorted((a.name.lower(), b.name.lower()), key=len)
    if a.declaration.start_point[0] == b.declaration.start_point[0]:
        return True
    if len(short) < len(long):
        is_affix = long.startswith(short) or long.endswith(short)
        return is_affix and (len(short) > 2 or len(long) <= 3 or b"_" in long)
    differences = [abs(x - y) for x, y in zip(short, long, strict=True) if x != y]
    return len(differences) <= 1 and (len(short) > 1 or sum(differences) <= 1)
