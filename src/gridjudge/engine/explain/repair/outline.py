"""A parsed source, and the questions that the proposing of edits asks of it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import takewhile
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.run.dialect import Dialect, Edit, Variable
from gridjudge.run.syntax import (
    LOOPS,
    Change,
    ancestors,
    changed,
    descendants,
    indent_at,
    parse,
    text_of,
)

JUMPS = {"break_statement", "continue_statement", "return_statement"}
_TWO_ITEMS = rb"(?:\A|[(\[{])\s*([\w.]+(?:\[\d\])?),\s*([\w.]+(?:\[\d\])?)\s*[,)\]}=]"
_NO_CODE = rb"\s*(?://|#|\Z)"
# A blank line keeps its spaces when it moves, or else it would be listed as changed.
_NOT_BLANK = rb"(?=[ \t]*\S)"
_BODIES = "body", "consequence", "alternative"
_NO_STATEMENTS = {
    *("comment", "line_comment", "block_comment", "switch_label", "global_statement"),
    *("import_statement", "import_from_statement", "function_definition", "class_definition"),
}


class Cell(NamedTuple):
    """`grid[row][column]`"""

    whole: Node
    row: Node
    column: Node


class Outline:
    def __init__(self, code: bytes, grammar: str, dialect: Dialect) -> None:
        self.code, self.dialect = code, dialect
        self.root = parse(code, grammar)
        silenced = {
            inner
            for node in descendants(self.root)
            if node.type == "expression_statement" and text_of(node).startswith(dialect.silenced)
            for inner in descendants(node)
        }
        self.nodes = [node for node in descendants(self.root) if node not in silenced]
        self.statements = list(filter(self._is_statement, self.nodes))
        self.plain_names = list(filter(_is_plain_name, self.nodes))
        self._plain_names = set(self.plain_names)
        # The widest scope first, so that an inner variable hides an outer one.
        self.variables = sorted(dialect.variables(self.root), key=lambda each: -len(each.scope))
        self.variable_names = {variable.name for variable in self.variables}
        definitions = self.of_type(*dialect.functions)
        self.function_names = set(map(name_of_function, definitions)) - {b"", b"main"}
        self._blocks: dict[Node | None, list[Node]] = defaultdict(list)
        for statement in self.statements:
            self._blocks[statement.parent].append(statement)
        self.visible = cache(self._visible)

    def of_type(self, *types: str) -> Iterator[Node]:
        return (node for node in self.nodes if node.type in types)

    def names_in(self, node: Node) -> list[Node]:
        """Each mention of a variable."""
        names = filter(self._plain_names.__contains__, descendants(node))
        return [name for name in names if text_of(name) in self.variable_names]

    def variables_in(self, text: bytes) -> set[bytes]:
        return self.variable_names.intersection(re.findall(rb"(?<![.\w])\w+", text))

    def fits_at(self, node: Node, at: int) -> bool:
        """Whether all the variables that it takes from around it can be used there too."""
        needed = self.visible(node.start_byte).keys() & self.variables_in(text_of(node))
        return needed <= self.visible(at).keys()

    @cached_property
    def cells(self) -> list[Cell]:
        subscripts = self.dialect.subscripts
        pairs = ((outer, outer.children[0]) for outer in self.of_type(*subscripts))
        return [Cell(a, index_of(b), index_of(a)) for a, b in pairs if b.type in subscripts]

    def cells_in(self, node: Node) -> Iterator[Cell]:
        start, end = node.byte_range
        return (c for c in self.cells if start <= c.whole.start_byte and c.whole.end_byte <= end)

    def pairs_in(self, node: Node) -> list[tuple[bytes, bytes]]:
        """What may be a row and a column: indices, and two items in a row, either way round."""
        indices = [(text_of(row), text_of(column)) for _, row, column in self.cells_in(node)]
        items = re.findall(_TWO_ITEMS, text_of(node))
        either_way = [*items, *(pair[::-1] for pair in items)]
        # Where the program uses two items as indices, it shows which is the row.
        used = [pair for pair in either_way if pair in self.index_pairs]
        return list(dict.fromkeys([*indices, *(used or either_way)]))

    @cached_property
    def index_pairs(self) -> list[tuple[bytes, bytes]]:
        return sorted({(text_of(row), text_of(column)) for _, row, column in self.cells})

    def function_of(self, node: Node) -> Node:
        outer = (each for each in ancestors(node) if each.type in self.dialect.functions)
        return next(outer, self.root)

    def is_procedure(self, function: Node) -> bool:
        """Whether it is a function that returns no value."""
        is_void = text_of(function.child_by_field_name("type")) in (b"", b"void")
        has_value = re.search(rb"\breturn +[^;\s]", text_of(function))
        return function != self.root and is_void and not has_value

    def is_in_loop(self, node: Node) -> bool:
        """In one of its own function."""
        inner = takewhile(lambda outer: outer.type not in self.dialect.functions, ancestors(node))
        return any(outer.type in LOOPS for outer in inner)

    def loop_around(self, at: int) -> range | None:
        """The bytes of the innermost one."""
        return next((loop for loop in self._loops if at in loop), None)

    @cached_property
    def _loops(self) -> list[range]:
        return [range(*loop.byte_range) for loop in self.of_type(*LOOPS)][::-1]

    @cached_property
    def conditions(self) -> list[Node]:
        """Without their brackets, and without those of loops that only `break` can end."""
        found = []
        for node in self.of_type("if_statement", "elif_clause", *LOOPS):
            if condition := node.child_by_field_name("condition"):
                while condition.type in ("condition_clause", "parenthesized_expression"):
                    condition = condition.named_children[0]
                found.append(condition)
        return [each for each in found if text_of(each).lower() not in (b"true", b"1")]

    @cached_property
    def tests(self) -> list[Node]:
        """The parts that `and` and `or` join in the conditions."""
        found, waiting = [], self.conditions[::-1]
        while waiting:
            node = waiting.pop()
            is_joined = operator_of(node) in (self.dialect.both, self.dialect.either)
            if is_joined or node.type == "parenthesized_expression":
                waiting += [child for child in node.named_children if "comment" not in child.type]
            else:
                found.append(node)
        return found

    def siblings(self, statement: Node) -> list[Node]:
        """The statements of its block, with itself."""
        return self._blocks[statement.parent] if self._is_in_block(statement) else [statement]

    def indent(self, node: Node) -> bytes | None:
        """None if it does not begin its line."""
        return indent_at(self.code, node.start_byte)

    def unindented(self, node: Node) -> bytes:
        return re.sub(rb"\n%b%b" % (self.indent(node) or b"", _NOT_BLANK), b"\n", text_of(node))

    def inserting(self, text: bytes, beside: Node, *, before: bool = False) -> Change:
        """The change that puts a statement after another, or before it."""
        start, end, indent = *beside.byte_range, self.indent(beside)
        text = re.sub(rb"\n" + _NOT_BLANK, b"\n" + (indent or b""), text)
        pair = (text, text_of(beside)) if before else (text_of(beside), text)
        if not self._is_in_block(beside):
            return Change(start, end, b"{ %b %b }" % pair)
        rest = self._rest_of_line(end)
        if indent is None or not (before or re.match(_NO_CODE, rest)):
            gap = b" " if self.dialect.terminator else b"; "
            return Change(start, start, text + gap) if before else Change(end, end, gap + text)
        newline = b"\n" + indent
        if before:
            return Change(start, start, text + newline)
        return Change(end + len(rest), end + len(rest), newline + text)

    def adding(self, text: bytes, beside: Node, cost: int, *, before: bool = False) -> Edit:
        return Edit(cost, (self.inserting(text, beside, before=before),), b"add " + text)

    def deleting(self, statement: Node) -> Change:
        (start, end), indent = statement.byte_range, self.indent(statement)
        rest = self._rest_of_line(end)
        if len(self.siblings(statement)) == 1 or indent is None or not re.match(_NO_CODE, rest):
            return Change(start, end, self.dialect.nothing)
        return Change(start if rest.strip() else max(start - len(indent) - 1, 0), end, b"")

    def _rest_of_line(self, at: int) -> bytes:
        return self.code[at:].partition(b"\n")[0]

    def _visible(self, at: int) -> dict[bytes, Variable]:
        return {each.name: each for each in self.variables if at in each.scope}

    def _is_in_block(self, node: Node) -> bool:
        return bool(node.parent and node.parent.type in self.dialect.blocks)

    def _is_statement(self, node: Node) -> bool:
        parent, blocks = node.parent, self.dialect.blocks
        if not parent or not node.is_named or node.type in blocks or node.type in _NO_STATEMENTS:
            return False
        if parent.type in blocks:
            return node != parent.child_by_field_name("value")
        is_body = parent.type == "else_clause" or node in map(parent.child_by_field_name, _BODIES)
        return is_body and node.type.endswith("_statement")


def operator_of(node: Node) -> bytes:
    """What stands between its two operands, if it has two."""
    return text_of(node.children[1]) if node.child_count == 3 else b""


def owner_of(condition: Node) -> Node:
    return next(node for node in ancestors(condition) if node.child_by_field_name("condition"))


def index_of(subscript: Node) -> Node:
    index = subscript.named_children[-1]
    is_list = index.type == "subscript_argument_list" and index.named_children
    return index.named_children[0] if is_list else index


def length_of(node: Node) -> int:
    """In lines."""
    return node.end_point[0] - node.start_point[0] + 1


def with_indices(node: Node, cell: Cell, indices: tuple[bytes, bytes]) -> bytes:
    """The node's text, with another row and column for one of its cells."""
    start = node.start_byte
    places = ((index.start_byte - start, index.end_byte - start) for index in cell[1:])
    changes = (Change(*place, text) for place, text in zip(places, indices, strict=True))
    return changed(text_of(node), changes)


def name_of_function(definition: Node) -> bytes:
    name = definition.child_by_field_name("name") or definition.child_by_field_name("declarator")
    return text_of(name).partition(b"(")[0].strip()


def _is_plain_name(node: Node) -> bool:
    """Not the name of a member, a method or a keyword argument."""
    parent = node.parent
    if node.type != "identifier" or not parent:
        return False
    if parent.type in ("method_invocation", "keyword_argument", "method_declaration"):
        return node != parent.child_by_field_name("name")
    return node not in map(parent.child_by_field_name, ("attribute", "field"))
