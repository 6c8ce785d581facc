"""Variants of a Python program, all in one source, which `hosts/python_variants.py` runs."""

import ast
import re
import warnings
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.run.family import HostKind, before_source
from gridjudge.run.instrumented import Instrumented
from gridjudge.run.schemata.switch import Spelling, Switch
from gridjudge.run.syntax import (
    FUNCTIONS,
    LOOPS,
    Change,
    ancestors,
    changed,
    find,
    indent_at,
    text_of,
)
from gridjudge.run.system import HOSTS

_HOLD_VALUES = {"argument_list", "list", "tuple", "expression_list", "slice", "return_statement"}
_NO_VALUES = {"keyword_argument", "list_splat", "dictionary_splat", "slice", "comment"}
_NO_PLACES = {"block", "global_statement", "nonlocal_statement"}
# What Python would say of a learner's text while it is checked here is not for our terminal.
_FILE = "<alternative>"
warnings.filterwarnings("ignore", module=_FILE)


def _branch(test: bytes, yes: bytes, no: bytes, newline: bytes) -> bytes:
    deeper = newline + b" "
    yes, no = ((deeper + (text or b"pass").replace(newline, deeper)) for text in (yes, no))
    return b"if %b:%b%belse:%b" % (test, yes, newline, no)


def _is_value(node: Node) -> bool:
    parent = node.parent
    if not parent or node.type in _NO_VALUES or node.type == "assignment":
        return False
    if parent.type in ("assignment", "augmented_assignment", "for_statement"):
        return node == parent.child_by_field_name("right")
    is_deleted = any(outer.type == "delete_statement" for outer in ancestors(node))
    is_index = parent.type == "subscript" and node != parent.children[0]
    return is_index or (parent.type in _HOLD_VALUES and not is_deleted)


class _Context(NamedTuple):
    indent: bytes
    # Lines after which a text compiles if and only if it does in that place.
    opening: bytes
    # The local names of its function, if it is in one.
    names: frozenset[str] | None


def _can_switch(statement: Node, text: bytes) -> bool:
    """Python reports one error at a time, so none may be left for the build to find. And to
    assign a name anywhere in a function makes it a local one throughout.
    """
    if not (context := _context_of(statement)):
        return False
    body = (text or b"pass").replace(b"\n" + context.indent, b"\n  ")
    if (assigned := _names_bound(context.opening + body)) is None:
        return False
    return context.names is None or (assigned <= context.names and b"global " not in text)


@lru_cache(1024)
def _context_of(statement: Node) -> _Context | None:
    """None unless it has its lines to itself."""
    outer = list(ancestors(statement))
    start, end = (at - outer[-1].start_byte for at in statement.byte_range)
    code = text_of(outer[-1])
    indent, ends_line = indent_at(code, start), re.match(rb"[ \t]*(?:#|\n|\Z)", code[end:])
    if indent is None or not ends_line or statement.type in _NO_PLACES:
        return None
    function = next((node for node in outer if node.type in FUNCTIONS), None)
    inner = outer[: outer.index(function)] if function else outer
    bodies = {loop.child_by_field_name("body") for loop in inner if loop.type in LOOPS}
    opening = b"def f():" if function else b"if 1:"
    opening += b"\n while 1:\n  " if bodies.intersection(inner) else b"\n  "
    names = function and (_names_bound(text_of(function)) or frozenset())
    return _Context(indent, opening, names)


@lru_cache(4096)
def _names_bound(text: bytes) -> frozenset[str] | None:
    """None if the text does not compile."""
    with suppress(SyntaxError, ValueError):
        tree = ast.parse(text, _FILE)
        if re.search(rb"\b(?:break|continue|return)\b", text) and b"nonlocal" not in text:
            compile(tree, _FILE, "exec", dont_inherit=True)
        names, waiting = set(), list[ast.AST](tree.body)
        while waiting:
            match node := waiting.pop():
                case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                    names.add(name)
                case ast.Global(names=declared) | ast.Nonlocal(names=declared):
                    names.update(declared)
                case ast.Call() | ast.Subscript() | ast.Compare() | ast.comprehension():
                    pass
                case _:
                    waiting += ast.iter_child_nodes(node)
        return frozenset(names)
    return None


def _instrumented(name: str, grammar: str, text: bytes) -> Instrumented:
    """A step is a turn of a loop, or a call of one of the program's functions.

    `global` moves to the top of its function, since no alternative may name a variable before it.
    """
    nodes = find(text, grammar, {*LOOPS, *FUNCTIONS, "global_statement"})
    changes, declared = [], defaultdict(list)
    for node in (each for each in nodes if each.type == "global_statement"):
        function = next((outer for outer in ancestors(node) if outer.type in FUNCTIONS), None)
        declared[function].append(text_of(node))
        changes.append(Change(*node.byte_range, b"pass"))
    for node in nodes:
        if body := node.child_by_field_name("body"):
            start, indent = body.start_byte, indent_at(text, body.start_byte)
            first = b"; ".join([*declared[node], b"gridjudge_step()"])
            changes.append(
                Change(start, start, first + (b"; " if indent is None else b"\n" + indent))
            )
    return Instrumented(changed(text, changes))


_SPELLING = Spelling(
    is_switched=b"gridjudge_%(place)d",
    is_below=b"gridjudge_%(place)d < %(number)d",
    comment=b"#",
    truth=b"(%b)",
    choice=b"(%(yes)b if %(test)b else %(no)b)",
    branch=_branch,
    is_value=_is_value,
    can_switch=_can_switch,
)
_HOST = HostKind(
    lambda command, copy, _: before_source(command, copy, "-B", str(HOSTS / "python_variants.py"))
)
SWITCH = Switch(
    _SPELLING,
    _instrumented,
    per_build=3000,
    speed=500,
    min_steps=500,
    host=_HOST,
    host_compiles=True,
    builds_quickly=True,
)
