"""What prints on standard output in C and C++: calls, and chains of `cout << …`."""

from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.run.prints import Print
from gridjudge.run.syntax import Change, descendants, line_of, text_of

_FUNCTIONS = {b"printf", b"printf_s", b"puts", b"putchar"}
SILENCED = b"std::ostream(nullptr)"
_AROUND_CALL = b'(printf("%b"), ', b', printf("%b"))'
_AROUND_CHAIN = b'(std::cout << "%b", ', b', std::cout << "%b")'


def find(root: Node) -> Iterator[Print]:
    for node in descendants(root):
        if node.type == "call_expression" and _name(function := node.children[0]) in _FUNCTIONS:
            silencing = Change(*function.byte_range, b"(void)")
            yield Print(line_of(node), *node.byte_range, _AROUND_CALL, silencing)
        elif _is_shift(node) and _name(stream := node.children[0]) == b"cout":
            chain = node
            while chain.parent and _is_shift(chain.parent):
                chain = chain.parent
            silencing = Change(*stream.byte_range, SILENCED)
            yield Print(line_of(chain), *chain.byte_range, _AROUND_CHAIN, silencing)


def _name(node: Node) -> bytes:
    return text_of(node).removeprefix(b"std::")


def _is_shift(node: Node) -> bool:
    operator = node.child_by_field_name("operator")
    return node.type == "binary_expression" and text_of(operator) == b"<<"
