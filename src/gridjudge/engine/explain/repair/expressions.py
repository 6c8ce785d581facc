"""Edits of one operator, word or number."""

import re
from collections.abc import Iterator
from itertools import islice

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import Outline, index_of, operator_of
from gridjudge.run.dialect import Edit, groups, replacing
from gridjudge.run.syntax import ancestors, text_of

# Operators that are often taken for one another, and then those that seldom are.
_OFTEN = groups("< <=, > >=, == !=, + -, += -=, = +=, ++ --, && ||, and or, / //")
_AT_TIMES = groups("< >, <= >=")
_SELDOM = groups("< <= > >= == !=, = -=, * /, % /, % //, * //, + *")
_ENDS_IN_A_VALUE = {"return_statement", "init_declarator", "variable_declarator", "dimensions_expr"}
_CALLS = {"call", "call_expression", "method_invocation"}
_FIELDS = {"field_expression", "field_access"}
_ASSIGNMENTS = {"assignment", "assignment_expression", "init_declarator", "variable_declarator"}
_FIXED = {"template_argument_list", "switch_label", "case_statement"}
_NUMBERS = b"int", b"long"
_LIKELY_ONE_OFF = {b"range", b"print", b"println", b"printf"}


def other_operators(outline: Outline) -> Iterator[Edit]:
    for operation in outline.of_type(*outline.dialect.operations):
        can_add = operator_of(operation) != b"=" or _is_a_number(outline, operation.children[0])
        for token in (child for child in operation.children if can_add and not child.is_named):
            for cost, choices in ((1, _OFTEN), (2, _AT_TIMES), (3, _SELDOM)):
                for other in _others(text_of(token), choices):
                    if other != b"//" or not outline.dialect.is_typed:
                        yield replacing(token, other, cost)
        is_statement = operation.parent and operation.parent.type == "expression_statement"
        if is_statement and operator_of(operation) == b"==":
            yield replacing(operation.children[1], b"=", 1)
        elif operator_of(operation) == b"=" and operation in outline.tests:
            yield replacing(operation.children[1], b"==", 1)


def other_turns(outline: Outline) -> Iterator[Edit]:
    """`(d + 1) % 4` for `(d + 3) % 4`. In C and Java `(d - 1) % 4` can be negative."""
    for node in outline.of_type(*outline.dialect.operations):
        if found := re.fullmatch(rb"(\(.+?)[-+] ?[123]\) ?% ?4", text_of(node)):
            for turn in (1, 2, 3):
                yield replacing(node, b"%b+ %d) %% 4" % (found[1], turn), 2)


def other_words(outline: Outline) -> Iterator[Edit]:
    for word in outline.of_type("identifier", "field_identifier", "true", "false"):
        is_loop_for_ever = re.match(rb"\(true\)|while True", text_of(word.parent))
        for other in () if is_loop_for_ever else _others(text_of(word), outline.dialect.confusions):
            yield replacing(word, other, 2)
    for jump in outline.of_type("break_statement", "continue_statement"):
        other = b"continue" if jump.type == "break_statement" else b"break"
        yield replacing(jump.children[0], other, 1)
    strings = outline.of_type("char_literal", "character_literal", "string", "string_literal")
    letters = [string for string in strings if re.fullmatch(rb"\S\S\S", text_of(string))]
    for letter in letters:
        for other in sorted({text_of(each) for each in letters if each.type == letter.type}):
            yield replacing(letter, other, 3)


def other_numbers(outline: Outline) -> Iterator[Edit]:
    for number in outline.of_type(*outline.dialect.numbers):
        is_negative = text_of(number.parent) == b"-" + text_of(number)
        whole = number.parent if number.parent and is_negative else number
        # An array's size is fixed when the program is built, so it is left to the idioms.
        is_size = any(outer.type == "array_declarator" for outer in ancestors(number))
        is_fixed = any(outer.type in _FIXED for outer in islice(ancestors(number), 2))
        if is_size or is_fixed or not re.fullmatch(rb"-?\d{1,10}", text_of(whole)):
            continue
        value = int(text_of(whole))
        costs = dict.fromkeys(range(-1, 5), 4) if value < 10 else _for_large(value)
        for other, cost in (costs | {-value: 3, value - 1: 2, value + 1: 2}).items():
            is_after_minus = outline.code[whole.start_byte - 1 : whole.start_byte] == b"-"
            if other >= 0 or not is_after_minus:
                yield replacing(whole, b"%d" % other, cost)


def other_fractions(outline: Outline) -> Iterator[Edit]:
    """One of the program's other shares, or the same without its whole part."""
    literals = outline.of_type("float", "number_literal", "decimal_floating_point_literal")
    fractions = [each for each in literals if re.fullmatch(rb"\d\.\d+", text_of(each))]
    for fraction in fractions:
        for other in sorted({b"0" + text_of(each)[1:] for each in fractions}):
            yield replacing(fraction, other, 3)


def off_by_one(outline: Outline) -> Iterator[Edit]:
    """Adding or taking 1, and dropping the last term of a sum."""
    for node in outline.of_type(*outline.dialect.operations):
        if operator_of(node) in (b"+", b"-"):
            rest, last = text_of(node.children[0]), text_of(node.children[-1])
            yield replacing(node, rest, 1 if last == b"1" else 4, b"drop " + last)
    for node in outline.nodes:
        parts, cost = _parts_that_count(outline, node)
        for part in parts:
            is_answer = cost == 2 and part.type in _CALLS
            has_offset = re.search(rb"[-+] ?1\Z", text_of(part))
            if (is_answer or _is_a_number(outline, part)) and not has_offset:
                yield replacing(part, text_of(part) + b" + 1", cost, b"add 1")
                yield replacing(part, text_of(part) + b" - 1", cost, b"take 1")
                for more in (b" + 2", b" - 2") if cost == 2 else ():
                    yield replacing(part, text_of(part) + more, 5, more)


def constants(outline: Outline) -> Iterator[Edit]:
    """0 or 1 in place of another number, as the value that a variable or a range starts from."""
    for node in outline.nodes:
        is_range = text_of(node.prev_sibling) == b"range" and node.named_child_count > 1
        if is_range or (node.type in _ASSIGNMENTS and operator_of(node) == b"="):
            value = node.named_children[0 if is_range else -1]
            for text in (b"0", b"1") if _is_a_number(outline, value) else ():
                yield replacing(value, text, 3)


def clamped(outline: Outline) -> Iterator[Edit]:
    """What is taken away must not leave less than nothing."""
    pattern = outline.dialect.at_least_zero
    for node in outline.of_type(*outline.dialect.operations):
        left, right = text_of(node.children[0]), text_of(node.children[-1])
        if operator_of(node) == b"-=":
            taken = b"(%b)" % right if operator_of(node.children[-1]) else right
            rest = pattern.replace(b"%b", b"%b - %b" % (left, taken))
            yield replacing(node, b"%b = %b" % (left, rest), 2, b"clamp")
        elif operator_of(node) == b"-" and right != b"1":
            yield replacing(node, pattern.replace(b"%b", text_of(node)), 4, b"clamp")


def wrapped(outline: Outline) -> Iterator[Edit]:
    """A difference should be a distance, or a value should replace only a worse one."""
    dialect = outline.dialect
    for node in outline.of_type(*dialect.operations):
        left, right = node.children[0], node.children[-1]
        if operator_of(node) == b"-" and right.type not in dialect.numbers:
            yield replacing(node, b"%babs(%b)" % (dialect.maths, text_of(node)), 3, b"abs")
        elif operator_of(node) == b"=" and _is_a_number(outline, left):
            for best in (b"max", b"min") if _is_a_number(outline, right) else ():
                text = b"%b%b(%b, %b)" % (dialect.maths, best, text_of(left), text_of(right))
                yield replacing(right, text, 4, best)


def _for_large(value: int) -> dict[int, int]:
    """Other values, and their costs, for what may be a limit or a stand-in for infinity."""
    return {0: 4, 10**9: 3} | ({10 * value: 3} if value < 10**6 else {})


def _others(word: bytes, choices: tuple[tuple[bytes, ...], ...]) -> list[bytes]:
    return [other for group in choices if word in group for other in group if other != word]


def _parts_that_count(outline: Outline, node: Node) -> tuple[list[Node], int]:
    """Those of its parts that can take `+ 1` without brackets, and the cost of that."""
    dialect, operator = outline.dialect, operator_of(node)
    if node.type in dialect.subscripts:
        return [index_of(node)], 4
    if node.type == "slice":
        return node.named_children, 2
    if node.type in dialect.sequences and "pattern" not in node.type:
        return node.named_children, 2 if text_of(node.prev_sibling) in _LIKELY_ONE_OFF else 3
    if node.type in dialect.operations and re.fullmatch(rb"<<|[<>]|.?=", operator):
        return node.named_children[-1:], 2 if operator == b"<<" else 3
    return node.named_children[-1:] if node.type in _ENDS_IN_A_VALUE else [], 3


def _is_a_number(outline: Outline, node: Node) -> bool:
    """As far as its form tells."""
    if _initialises_no_number(outline, node):
        return False
    if variable := outline.visible(node.start_byte).get(text_of(node)):
        is_assigned = node.parent and node.parent.type == "assignment"
        return variable.kind in _NUMBERS and bool(is_assigned or variable.declaration != node)
    is_sum = node.type in outline.dialect.operations and operator_of(node) in (b"+", b"-", b"*")
    is_count = re.search(rb"\A(?:len|max|min)\(|\.size\(\)\Z|\.length\Z", text_of(node))
    is_member = node.type in _FIELDS and not text_of(node).startswith(b"System.")
    return is_sum or bool(is_count) or is_member or node.type in outline.dialect.subscripts


def _initialises_no_number(outline: Outline, value: Node) -> bool:
    declarator = value.parent
    if not (declarator and declarator.parent and declarator.type.endswith("_declarator")):
        return False
    variable = outline.visible(declarator.parent.end_byte).get(text_of(declarator.children[0]))
    return bool(variable and variable.kind not in _NUMBERS)
