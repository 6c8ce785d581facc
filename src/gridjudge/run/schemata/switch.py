"""How a language makes one program stand for many. Its module `variants` has a `SWITCH`."""

from collections.abc import Callable
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.run.family import HostKind
from gridjudge.run.instrumented import Instrumented

# A variant reads a line of this many bytes before its input: the steps that it may take, and then
# pairs of a place and its alternative.
HEADER_BYTES = 256
# It ends its standard error with a line that has the steps that are left, or else this.
# Anything else stands for a crash.
OUT_OF_STEPS = b"out of steps"


class Spelling(NamedTuple):
    # Tests: whether `%(place)d` has an alternative, and whether that is below `%(number)d`.
    is_switched: bytes
    is_below: bytes
    comment: bytes
    # An expression as a truth value, with `%b`.
    truth: bytes
    # An expression, with `%(test)b`, `%(yes)b` and `%(no)b`.
    choice: bytes
    # A statement, from a test, two statements that may be empty, and what begins its lines.
    branch: Callable[[bytes, bytes, bytes, bytes], bytes]
    # Whether another expression can be chosen in place of this one.
    is_value: Callable[[Node], bool]
    # Whether a text can stand in or beside this statement, and change nothing unless it is chosen.
    can_switch: Callable[[Node, bytes], bool]


class Switch(NamedTuple):
    spelling: Spelling
    # What to build, from the file's name, its grammar and a text in that spelling.
    instrumented: Callable[[str, str, bytes], Instrumented]
    # How many edits one build should have, and about how many steps it takes in a millisecond.
    per_build: int
    speed: int
    # So few steps cost little beside what it takes to build an edit.
    min_steps: int
    # It runs variants far faster than the language's usual host, which serves if there is none.
    host: HostKind | None = None
    # Whether the host compiles them too: a request then names the folder that has the source.
    host_compiles: bool = False
    # Whether an edit that has no place is worth a build of its own.
    builds_quickly: bool = False
    # For a failure that this build does not show: one that crashes at any index out of range.
    stricter: "Switch | None" = None
