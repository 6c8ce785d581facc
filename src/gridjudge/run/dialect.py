"""What the search for a repair must know of a language. Its module `editing` has a `DIALECT`."""

from collections.abc import Callable, Iterable, Set
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.run.syntax import Change


class Edit(NamedTuple):
    # How unlikely it is to be the repair, from 1 to 7. Cheap edits are tried first.
    cost: int
    changes: tuple[Change, ...]
    # What it does, wherever it does it. Edits that do the same may be twins.
    action: bytes = b""
    # It changes a type or a size, and so cannot share a build with others.
    needs_own_build: bool = False


def replacing(node: Node, text: bytes, cost: int, action: bytes | None = None) -> Edit:
    change = Change(node.start_byte, node.end_byte, text)
    return Edit(cost, (change,), (node.text or b"") + b" to " + text if action is None else action)


class Variable(NamedTuple):
    name: bytes
    # One variable may stand for another of the same kind.
    kind: bytes
    # The name where it is declared, and the bytes of the source in which it can be used.
    declaration: Node
    scope: range
    # The statement that gives it its first value again, if there is one.
    reset: bytes = b""

    @property
    def is_grid(self) -> bool:
        return self.kind.endswith(b"[][]") or b"vector<vector" in self.kind


class Dialect(NamedTuple):
    # Types of node.
    blocks: Set[str]
    functions: Set[str]
    operations: Set[str]
    subscripts: Set[str]
    numbers: Set[str]
    # Those whose named children are whole expressions, in an order that matters.
    sequences: Set[str]

    # Spelling, with `%b` for what is filled in.
    both: bytes
    either: bytes
    negation: bytes
    else_if: bytes
    guard: bytes
    not_empty: bytes
    terminator: bytes
    nothing: bytes
    at_least_zero: bytes
    always: bytes
    # What goes before `abs`, `min` and `max`.
    maths: bytes
    # Groups of words that learners take for one another.
    confusions: tuple[tuple[bytes, ...], ...]
    # Patterns: for what opens a file or runs a text, and for what deletes one or starts a process.
    opens_files: bytes
    does_harm: bytes
    # How a print begins that has been silenced.
    silenced: bytes

    # The length of `%b`, which is this variable or a row of it, if that can be asked for.
    length: Callable[[Variable], bytes]
    # For a source, the statement that prints `%b` and ends the program.
    print_and_exit: Callable[[bytes], bytes]
    # The statements that declare a name as a copy of a grid, if the language has any for that one.
    snapshot: Callable[[Variable, bytes], bytes]
    variables: Callable[[Node], Iterable[Variable]]
    # The edits that mend the language's own slips.
    idioms: Callable[[Node], Iterable[Edit]]

    @property
    def is_typed(self) -> bool:
        """Whether variables are declared. Those languages also end their statements."""
        return bool(self.terminator)


def constant_pattern(type_names: bytes) -> bytes:
    """Matches a truth value, or arithmetic on numbers, CAPITALS and these names, joined by `|`."""
    return rb"true|false|(?:[-+*/<(). ]|\b(?:\d\w*|[A-Z_][A-Z_\d]*|%b)\b)+" % type_names


def groups(words: str) -> tuple[tuple[bytes, ...], ...]:
    return tuple(tuple(group.encode().split()) for group in words.split(","))
