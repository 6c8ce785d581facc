"""Java's statements that print through `System.out`."""

from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.run.prints import Print
from gridjudge.run.syntax import Change, descendants, line_of, text_of

_METHODS = {b"print", b"println", b"printf", b"format"}
_WRAPPING = b'{ System.out.print("%b"); ', b' System.out.print("%b"); }'
# It takes any arguments, and does nothing with them.
SILENCED = b"java.util.Arrays.<Object>asList"


def find(root: Node) -> Iterator[Print]:
    for statement in descendants(root):
        if statement.type != "expression_statement":
            continue
        call = statement.children[0]
        stream, method = call.child_by_field_name("object"), call.child_by_field_name("name")
        if method and text_of(method) in _METHODS and text_of(stream) == b"System.out":
            silencing = Change(call.start_byte, method.end_byte, SILENCED)
            yield Print(line_of(statement), *statement.byte_range, _WRAPPING, silencing)
