"""Putting `tracer.h` into a C or C++ program. Every line keeps its number."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.run.languages.c.precompiled import with_prelude
from gridjudge.run.syntax import LOOPS, Change, changed, descendants, line_of, parse, text_of
from gridjudge.run.tracing import LISTS_CELLS, scope_number

if TYPE_CHECKING:
    from tree_sitter import Node

_CONTAINERS = (b"vector", b"array", b"deque", b"string", b"auto")
# The tracer reads small integers as signed.
_UNREADABLE = re.compile(rb"\bextern\b|\bregister\b|unsigned\s+(?:char|short)|uint(?:8|16)_t")
_EXITS = (b"exit", b"std::exit")


def instrumented(code: bytes, grammar: str) -> bytes | None:
    root = parse(code, grammar)
    functions = [node for node in descendants(root) if node.type == "function_definition"]
    if not any(_name(function) == b"main" for function in functions):
        return None
    instrumenter = _Instrumenter(root, functions, is_cpp=grammar == "cpp")
    code = changed(code, list(instrumenter.changes(root)))
    counts = b"#define GJ_ARRAYS %d\n#define GJ_SCOPES %d\n"
    tracer = Path(__file__).with_name("tracer.h").read_bytes()
    prelude = counts % (instrumenter.arrays, instrumenter.scopes) + tracer
    return with_prelude(f"main.{grammar}", code, prelude)


class _Instrumenter:
    """Its changes come in the order of the text that they make."""

    def __init__(self, root: Node, functions: list[Node], *, is_cpp: bool) -> None:
        self.root, self.is_cpp = root, is_cpp
        self.functions = set(map(_name, functions))
        self.containers = _with_aliases(_CONTAINERS, root)
        self.pairs = _with_aliases([b"pair"], root)
        self.arrays = self.scopes = 0

    def changes(self, node: Node, in_function: bool = False) -> Iterator[Change]:
        if node.type == "function_definition" and not in_function:
            yield from self.in_function(node)
            return
        before, after = self.around(node) if in_function else (b"", b"")
        if before:
            yield Change(node.start_byte, node.start_byte, before)
        for child in node.named_children:
            yield from self.changes(child, in_function)
        if after:
            yield Change(node.end_byte, node.end_byte, after)

    def around(self, node: Node) -> tuple[bytes, bytes]:
        """What goes before and after a part of a function."""
        parent, before, after = node.parent, b"", b""
        assert parent
        if node.type == "expression_statement" and not node.has_error:
            # What changed before it, as in a condition, is not this line's doing.
            before, after = b"{gj_wrote(0);", b"gj_wrote(%d);}" % line_of(node)
        elif node.type == "declaration" and parent.type == "compound_statement":
            if held := self.held(node):
                before, after = b"gj_wrote(0);", held + b"gj_wrote(%d);" % line_of(node)
        elif node.type == "call_expression" and text_of(node.children[0]) in _EXITS:
            before, after = b"(gj_end_all(),", b")"
        is_body = parent.type in LOOPS and parent.child_by_field_name("body") == node
        if is_body and (node.type == "compound_statement" or not node.has_error):
            before, after = b"{" + self.scope(is_loop=True) + before, after + b"}"
        return before, after

    def in_function(self, function: Node) -> Iterator[Change]:
        body, parameters = function.child_by_field_name("body"), _parameters(function)
        if not body or body.type != "compound_statement" or not parameters:
            return
        if b"constexpr" in map(text_of, function.children):
            return
        opening = b"".join(map(self.held, parameters.named_children))
        if _name(function) == b"main":
            names = [_name(each) for each in parameters.named_children]
            if len(names) < 2 or not names[1]:
                names, lines = [b"", b"gj_argv"], b"\n" * text_of(parameters).count(b"\n")
                yield Change(*parameters.byte_range, b"(signed gj_argc,char **gj_argv)" + lines)
            earlier = (each for each in self.root.children if each.end_byte <= body.start_byte)
            opening = b"gj_start((char *const *)%s);" % names[1] + b"".join(
                self.held(each) for each in earlier if each.type == "declaration"
            )
        inside = body.start_byte + 1
        yield Change(inside, inside, opening + self.scope(is_loop=False))
        for statement in body.named_children:
            yield from self.changes(statement, in_function=True)

    def scope(self, *, is_loop: bool) -> bytes:
        self.scopes += 1
        return b"GJ_SCOPE(%d)" % scope_number(self.scopes - 1, is_loop=is_loop)

    def held(self, declaration: Node) -> bytes:
        """Code that shows the tracer each array that is declared here."""
        if declaration.has_error or _UNREADABLE.search(text_of(declaration)):
            return b""
        code = b""
        prefix = b"::" if self.is_cpp and declaration.parent == self.root else b""
        suffix = LISTS_CELLS.encode() if self.pairs.intersection(_type_words(declaration)) else b""
        for declarator in declaration.children_by_field_name("declarator"):
            if macro := self.macro_for(declaration, declarator):
                number, name = self.arrays, _name(declarator)
                label = b"%s@%d%s" % (name, number, suffix)
                code += b'%s(%d,"%s",%s)' % (macro, number, label, prefix + name)
                self.arrays += 1
        return code

    def macro_for(self, declaration: Node, declarator: Node) -> bytes | None:
        if _is_table(declarator) or not _name(declarator) or _name(declarator) in self.functions:
            return None
        layers = [each.type for each in _layers(declarator)]
        dimensions = layers.count("array_declarator")
        is_parameter = declaration.type != "declaration"
        if "pointer_declarator" in layers or "reference_declarator" in layers:
            return None
        if self.is_cpp and self.containers.intersection(_type_words(declaration)):
            # A template cannot take a local array whose length is a variable.
            is_global = declaration.parent == self.root
            is_unpacked = "structured_binding_declarator" in layers
            return b"GJ_CONTAINER" if (is_global or not dimensions) and not is_unpacked else None
        if is_parameter or "function_declarator" in layers:
            return None
        return {1: b"GJ_FLAT", 2: b"GJ_NESTED"}.get(dimensions)


def _type_words(declaration: Node) -> list[bytes]:
    return re.findall(rb"\w+", text_of(declaration.child_by_field_name("type")))


def _with_aliases(types: Iterable[bytes], root: Node) -> set[bytes]:
    """These of the library's types, and the program's own names for types made of them."""
    names = set(types)
    for node in root.children:
        is_alias = node.type in ("type_definition", "alias_declaration", "preproc_def")
        if is_alias and names.intersection(re.findall(rb"\w+", text_of(node))):
            alias = node.child_by_field_name("name") or node.child_by_field_name("declarator")
            names.add(text_of(alias))
    return names


def _layers(node: Node | None) -> Iterator[Node]:
    """A declarator and those inside it, down to the name."""
    while node:
        yield node
        is_reference = node.type == "reference_declarator"
        node = node.named_children[-1] if is_reference else node.child_by_field_name("declarator")


def _name(node: Node) -> bytes:
    *_, innermost = _layers(node)
    return text_of(innermost) if innermost.type == "identifier" else b""


def _parameters(function: Node) -> Node | None:
    lists = (layer.child_by_field_name("parameters") for layer in _layers(function))
    return next(filter(None, lists), None)


def _is_table(declarator: Node) -> bool:
    """Whether it is given its values in a list, as directions are."""
    value = declarator.child_by_field_name("value")
    return bool(value and value.type == "initializer_list" and value.named_child_count > 1)
