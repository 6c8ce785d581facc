"""A learner's source as a tree, and changes to its text.

Trees are tree-sitter's. Their offsets count bytes of the UTF-8 text.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Language, Node, Query

# Types of node, in whichever of the grammars have them.
LOOPS = frozenset(
    {"for_statement", "while_statement", "do_statement", "for_range_loop", "enhanced_for_statement"}
)
BLOCKS = frozenset(
    {"compound_statement", "block", "case_statement", "switch_block_statement_group"}
)
FUNCTIONS = frozenset({"function_definition", "method_declaration"})


class Change(NamedTuple):
    """`text` in place of `code[start:end]`. With `start == end` it is an insertion."""

    start: int
    end: int
    text: bytes


def parse(code: bytes, grammar: str) -> Node:
    """The root. What the grammar cannot read becomes nodes of the type ERROR."""
    from tree_sitter import Parser

    return Parser(_language(grammar)).parse(code).root_node


def find(code: bytes, grammar: str, types: Iterable[str]) -> list[Node]:
    """The nodes of these types, in source order. On a long source it is faster than a walk."""
    from tree_sitter import QueryCursor

    found = QueryCursor(_query(grammar, frozenset(types))).captures(parse(code, grammar))
    return sorted(found.get("node", []), key=lambda node: node.start_byte)


@cache
def _language(grammar: str) -> Language:
    from tree_sitter import Language

    return Language(import_module(f"tree_sitter_{grammar}").language())


@cache
def _query(grammar: str, types: frozenset[str]) -> Query:
    from tree_sitter import Query

    language = _language(grammar)
    known = (f"({kind})" for kind in sorted(types) if language.id_for_node_kind(kind, True))
    return Query(language, f"[{' '.join(known)}] @node")


def descendants(root: Node) -> Iterator[Node]:
    """The node and all that it holds, in source order."""
    stack = [root]
    while stack:
        node = stack.pop()
        yield node
        stack += reversed(node.children)


def ancestors(node: Node) -> Iterator[Node]:
    """All that holds the node, innermost first."""
    while parent := node.parent:
        yield (node := parent)


def text_of(node: Node | None) -> bytes:
    return (node and node.text) or b""


def line_of(node: Node) -> int:
    """Counted from 1."""
    return node.start_point[0] + 1


def indent_at(code: bytes, at: int) -> bytes | None:
    """None if something else comes first on that line."""
    before = code[code.rfind(b"\n", 0, at) + 1 : at]
    return None if before.strip() else before


def are_apart(changes: Sequence[Change]) -> bool:
    """Whether none overlaps the next."""
    return all(one.end <= other.start for one, other in pairwise(changes))


def changed(code: bytes, changes: Iterable[Change]) -> bytes:
    """The changes must not overlap. Insertions at one place keep the order that they came in."""
    pieces: list[bytes] = []
    done = 0
    for start, end, text in sorted(changes, key=lambda change: change[:2]):
        assert start >= done, "changes overlap"
        pieces += code[done:start], text
        done = end
    return b"".join([*pieces, code[done:]])
