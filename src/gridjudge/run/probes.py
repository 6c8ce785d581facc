"""Putting a profile's probes into a language of braces. Its lines keep their numbers.

    while (a) b();    becomes    { enter(0, …); while (a) { turn(0); { at(7); b(); } } }

Each loop and function has a number, below MAX_PLACES, and the probes keep counts under it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from gridjudge.run.syntax import BLOCKS, LOOPS, Change, descendants, line_of

if TYPE_CHECKING:
    from tree_sitter import Node

# The size of the probes' tables, for places and for lines alike.
MAX_PLACES = 10_000

_OPEN_ENDED = {"while_statement", "do_statement"}
_SIMPLE = {"expression_statement", "return_statement", "if_statement", "switch_statement"}
_DECLARATIONS = {"declaration", "local_variable_declaration"}
_BRANCHES = {"if_statement", "else_clause"}


class Dialect(NamedTuple):
    # What the names `enter`, `turn` and `at` start with.
    prefix: str
    is_function: Callable[[Node], bool]
    # What starts and ends a function's body, with the fields `number`, `first` and `last`.
    function_start: str
    function_end: str


class _Wrap(NamedTuple):
    start: int
    end: int
    before: str
    after: str


def probes(root: Node, dialect: Dialect) -> list[Change]:
    numbers = count()
    wraps = [wrap for node in descendants(root) for wrap in _wraps(node, dialect, numbers)]
    if max(next(numbers), _last_line(root)) >= MAX_PLACES:
        return []
    # Where several meet at one offset: inner ones end first, and then outer ones start first.
    ends = [Change(end, end, after.encode()) for _, end, _, after in reversed(wraps)]
    return ends + [Change(start, start, before.encode()) for start, _, before, _ in wraps]


def _wraps(node: Node, dialect: Dialect, numbers: Iterator[int]) -> Iterator[_Wrap]:
    parent, body, prefix = node.parent, node.child_by_field_name("body"), dialect.prefix
    if not parent:
        return
    first, last = line_of(node), _last_line(node)
    if body and body.named_children and dialect.is_function(node):
        fields = {"number": next(numbers), "first": first, "last": last}
        texts = dialect.function_start.format(**fields), dialect.function_end.format(**fields)
        yield _Wrap(body.start_byte + 1, body.end_byte - 1, *texts)
    elif body and node.type in LOOPS and not _is_misread(node):
        number, whole = next(numbers), _with_labels(node)
        enter = f"{prefix}enter({number}, {first}, {last}, {_is_open_ended(node):d});"
        yield _Wrap(whole.start_byte, whole.end_byte, f"{{ {enter} ", " }")
        yield _Wrap(body.start_byte, body.end_byte, f"{{ {prefix}turn({number}); ", " }")
    elif node.type in _SIMPLE | _DECLARATIONS and not _is_misread(parent):
        at = f"{prefix}at({first}); "
        if parent.type in BLOCKS:
            yield _Wrap(node.start_byte, node.end_byte, at, "")
        elif node.type in _SIMPLE and _is_governed_by(node, parent):
            yield _Wrap(node.start_byte, node.end_byte, "{ " + at, " }")


def _is_governed_by(statement: Node, parent: Node) -> bool:
    is_body = parent.type in LOOPS and statement == parent.child_by_field_name("body")
    return is_body or parent.type in _BRANCHES


def _is_open_ended(loop: Node) -> bool:
    is_bare_for = loop.type == "for_statement" and not loop.child_by_field_name("condition")
    return is_bare_for or loop.type in _OPEN_ENDED


def _is_misread(node: Node) -> bool:
    """Whether the parser may be wrong about where its parts end. A fault in a block stays there."""
    return any(
        (child.has_error and child.type not in BLOCKS and not _ends_in_block(child))
        or child.is_missing
        for child in node.children
    )


def _ends_in_block(node: Node) -> bool:
    while node.children and node.type not in BLOCKS:
        node = node.children[-1]
    return node.type in BLOCKS


def _with_labels(loop: Node) -> Node:
    """Java's `continue outer` needs its label right before the loop."""
    while loop.parent and loop.parent.type == "labeled_statement" and not _is_c_label(loop.parent):
        loop = loop.parent
    return loop


def _is_c_label(labelled: Node) -> bool:
    """A `goto` to it enters the loop anew, so the probe must come after it."""
    return labelled.children[0].type == "statement_identifier"


def _last_line(node: Node) -> int:
    return node.end_point[0] + 1
