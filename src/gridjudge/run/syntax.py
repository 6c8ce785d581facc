"""A learner's source as a tree, and changes to its text.

Trees are tree-sitter's. Their offsets count bytes of the UTF-8 text.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Node

# Types of node, in whichever of the grammars have them.
LOOPS = frozenset(
    {"for_statement", "while_statement", "do_statement", "for_range_loop", "enhanced_for_statement"}
)
BLOCKS = frozenset(
    {"compound_statement", "block", "case_statement", "switch_block_statement_group"}
)


class Change(NamedTuple):
    """`text` in place of `code[start:end]`. With `start == end` it is an insertion."""

    start: int
    end: int
    text: bytes


def parse(code: bytes, grammar: str) -> Node:
    """The root. What the grammar cannot read becomes nodes of the type ERROR."""
    import tree_sitter

    language = tree_sitter.Language(import_module(f"tree_sitter_{grammar}").language())
    return tree_sitter.Parser(language).parse(code).root_node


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
