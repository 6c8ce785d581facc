"""Python's calls that print on standard output."""

from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.run.prints import Print
from gridjudge.run.syntax import Change, descendants, line_of, text_of

_FUNCTIONS = {b"print", b"pprint", b"pprint.pprint", b"sys.stdout.write", b"stdout.write"}
SILENCED = b"(lambda *_, **__: None)"
_WRITE = b'__import__("sys").stdout.write("%b")'
_WRAPPING = b"[" + _WRITE + b", ", b", " + _WRITE + b"][1]"


def find(root: Node) -> Iterator[Print]:
    for call in descendants(root):
        if call.type == "call" and text_of(function := call.children[0]) in _FUNCTIONS:
            silencing = Change(*function.byte_range, SILENCED)
            yield Print(line_of(call), *call.byte_range, _WRAPPING, silencing)
