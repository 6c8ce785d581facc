"""A parsed source, and the questions that the proposing of edits asks of it."""

import re
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from gridjudge.run.dialect import Dialect, Variable
from gridjudge.run.syntax import Change, ancestors, descendants, parse, text_of

_BODIES = "body", "consequence", "alternative"
_NO_STATEMENTS = {
    *("comment", "line_comment", "block_comment", "switch_label", "global_statement"),
    *("import_statement", "import_from_statement", "function_definition", "class_definition"),
}


class Outline:
    def __init__(self, code: bytes, grammar: str, dialect: Dialect) -> None:
        self.code, self.dialect = code, dialect
        self.root = parse(code, grammar)
        self.nodes = list(descendants(self.root))
        self.variables = list(dialect.variables(self.root))
        self._names = {variable.name for variable in self.variables}

    def of_type(self, *types: str) -> Iterator[Node]:
        return (node for node in self.nodes if node.type in types)

    def visible(self, at: int) -> dict[bytes, Variable]:
        """The variables that can be used there. An inner one hides an outer one."""
        return {each.name: each for each in self._outer_first if at in each.scope}

    def names_in(self, node: Node) -> list[Node]:
        """Each mention of a variable."""
        return [n for n in descendants(node) if text_of(n) in self._names and _is_plain_name(n)]

    def can_stand_at(self, node: Node, at: int) -> bool:
        """Whether all the variables that it takes from around it can be used there too."""
        needed = self.visible(node.start_byte).keys() & set(map(text_of, self.names_in(node)))
        return needed <= self.visible(at).keys()

    def function_of(self, node: Node) -> Node:
        outer = (each for each in ancestors(node) if each.type in self.dialect.functions)
        return next(outer, self.root)

    def loop_of(self, node: Node) -> Node | None:
        return next((each for each in ancestors(node) if each.type in self.dialect.loops), None)

    @cached_property
    def conditions(self) -> list[Node]:
        """Without their brackets, and without those of loops that only `break` can end."""
        found = []
        for node in self.of_type("if_statement", "elif_clause", *self.dialect.loops):
            if condition := node.child_by_field_name("condition"):
                while condition.type in ("condition_clause", "parenthesized_expression"):
                    condition = condition.named_children[0]
                found.append(condition)
        return [each for each in found if text_of(each).lower() not in (b"true", b"1")]

    @cached_property
    def statements(self) -> list[Node]:
        return [node for node in self.nodes if self._is_statement(node)]

    def siblings(self, statement: Node) -> list[Node]:
        """The statements of its block, with itself."""
        parent = statement.parent
        if not parent or parent.type not in self.dialect.blocks:
            return [statement]
        return [child for child in parent.named_children if self._is_statement(child)]

    def indent(self, node: Node) -> bytes | None:
        """None if it does not begin its line."""
        before = self.code[self.code.rfind(b"\n", 0, node.start_byte) + 1 : node.start_byte]
        return None if before.strip() else before

    def unindented(self, node: Node) -> bytes:
        return text_of(node).replace(b"\n" + (self.indent(node) or b""), b"\n")

    def inserting(self, text: bytes, beside: Node, *, before: bool = False) -> Change:
        """The change that puts a statement after another, or before it."""
        start, end, indent = *beside.byte_range, self.indent(beside)
        pair = (text, text_of(beside)) if before else (text_of(beside), text)
        if not beside.parent or beside.parent.type not in self.dialect.blocks:
            return Change(start, end, b"{ %b %b }" % pair)
        line_end = end + len(re.match(rb"[^\n]*", self.code[end:])[0])
        has_own_line = re.match(rb"\s*(?://|#|\Z)", self.code[end:line_end])
        if indent is None or not (before or has_own_line):
            gap = b" " if self.dialect.terminator else b"; "
            return Change(start, start, text + gap) if before else Change(end, end, gap + text)
        text, newline = text.replace(b"\n", b"\n" + indent), b"\n" + indent
        if before:
            return Change(start, start, text + newline)
        return Change(line_end, line_end, newline + text)

    def deleting(self, statement: Node) -> Change:
        start, end = statement.byte_range
        indent = self.indent(statement)
        if (
            len(self.siblings(statement)) == 1
            or indent is None
            or self.code[end : end + 1] != b"\n"
        ):
            return Change(start, end, self.dialect.nothing)
        return Change(start - len(indent), end + 1, b"")

    @cached_property
    def _outer_first(self) -> list[Variable]:
        return sorted(self.variables, key=lambda each: -len(each.scope))

    def _is_statement(self, node: Node) -> bool:
        parent, blocks = node.parent, self.dialect.blocks
        if not parent or not node.is_named or node.type in blocks or node.type in _NO_STATEMENTS:
            return False
        if parent.type in blocks:
            return node != parent.child_by_field_name("value")
        is_body = parent.type == "else_clause" or node in map(parent.child_by_field_name, _BODIES)
        return is_body and node.type.endswith("_statement")


def _is_plain_name(node: Node) -> bool:
    """Not the name of a member, a method or a keyword argument."""
    parent = node.parent
    if node.type != "identifier" or not parent:
        return False
    if parent.type in ("method_invocation", "keyword_argument", "method_declaration"):
        return node != parent.child_by_field_name("name")
    return node not in map(parent.child_by_field_name, ("attribute", "field"))
