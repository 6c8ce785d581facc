"""How C and C++ are edited in the search for a repair."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from gridjudge.run.dialect import Dialect, Edit, Variable, constant_pattern, groups, replacing
from gridjudge.run.languages import for_loops
from gridjudge.run.languages.c.prints import SILENCED
from gridjudge.run.syntax import Change, ancestors, descendants, text_of

_DECLARATIONS = {"declaration", "parameter_declaration", "for_range_loop"}
_NUMBER_TYPES = rb"int|long|long long|ll|short|auto|unsigned.*|size_t"
_CONSTANT = constant_pattern(b"int")
_CONTAINER = (
    rb"(?:std::)?(?:vector|deque|queue|priority_queue|stack|list"
    rb"|(?:unordered_)?(?:multi)?(?:set|map))\s*<.*"
)


def variables(root: Node) -> Iterator[Variable]:
    for node in descendants(root):
        if node.type not in _DECLARATIONS or not node.parent:
            continue
        around = node if node.type == "for_range_loop" else node.parent
        if node.type == "parameter_declaration":
            around = next((n for n in ancestors(node) if n.type == "function_definition"), node)
        scope = range(node.start_byte if around == node else node.end_byte, around.end_byte)
        kind = re.sub(rb"\A(?:%b)\Z" % _NUMBER_TYPES, b"int", _type_of(node))
        for declarator in node.children_by_field_name("declarator"):
            dimensions = text_of(declarator).partition(b"=")[0].count(b"[")
            for name in _names_in(declarator):
                is_binding = name.parent and name.parent.type == "structured_binding_declarator"
                suffix = b"" if is_binding else b"[]" * dimensions
                reset = _reset(root, node, declarator, text_of(name), suffix.count(b"["))
                yield Variable(text_of(name), kind.replace(b" ", b"") + suffix, name, scope, reset)


def idioms(root: Node) -> Iterator[Edit]:
    for node in descendants(root):
        if node.type == "declaration" and node.parent and node.parent.type == "compound_statement":
            yield from _initialised(node)
        elif node.type == "function_definition":
            yield from _with_return(node)
    yield from _with_larger_arrays(root)
    yield from for_loops.idioms(root)


def _type_of(declaration: Node) -> bytes:
    return text_of(declaration.child_by_field_name("type"))


def _names_in(declarator: Node) -> Iterator[Node]:
    if declarator.type == "identifier":
        yield declarator
    elif declarator.type == "structured_binding_declarator":
        yield from declarator.named_children
    elif declarator.type != "function_declarator" and declarator.named_children:
        yield from _names_in(declarator.named_children[0])


def _reset(root: Node, declaration: Node, declarator: Node, name: bytes, dimensions: int) -> bytes:
    value = declarator.child_by_field_name("value")
    if declaration.type != "declaration" or b"const" in text_of(declaration):
        return b""
    kind = _type_of(declaration)
    is_container = re.fullmatch(_CONTAINER, kind)
    if dimensions:
        if re.search(rb"[1-9]", text_of(value)):
            return b""
        if is_container:
            return _for_each(name, dimensions, _emptying(kind))
        return _zeroing(text_of(root), name, dimensions)
    if is_container:
        is_sized = text_of(value)[:1] == b"("
        return b"%b = %b%b;" % (name, kind, text_of(value)) if is_sized else name + _emptying(kind)
    if not re.fullmatch(_NUMBER_TYPES + b"|bool", kind):
        return b""
    is_constant = not value or re.fullmatch(_CONSTANT, text_of(value))
    return b"%b = %b;" % (name, text_of(value) or b"0") if is_constant else b""


def _emptying(kind: bytes) -> bytes:
    """What follows a container's name."""
    return (
        b" = %b();" % kind if re.match(rb"(?:std::)?(?:\w*queue|stack)\b", kind) else b".clear();"
    )


def _zeroing(code: bytes, name: bytes, dimensions: int) -> bytes:
    if re.search(rb"bits/stdc|<cstring|<string\.h|<memory\.h", code):
        return b"memset(%b, 0, sizeof %b);" % (name, name)
    if re.search(rb"#include\s*<\w+>", code):  # Only C++ has such headers.
        return _for_each(name, dimensions, b" = {};")
    return b"for (unsigned i_ = 0; i_ < sizeof %b; i_++) ((char *)%b)[i_] = 0;" % (name, name)


def _for_each(array: bytes, dimensions: int, action: bytes) -> bytes:
    parts = [array, *(array + b"_%d" % depth for depth in range(1, dimensions + 1))]
    loops = (b"for (auto& %b : %b) " % (part, whole) for whole, part in pairwise(parts))
    return b"".join(loops) + parts[-1] + action


def _initialised(declaration: Node) -> Iterator[Edit]:
    for declarator in declaration.children_by_field_name("declarator"):
        if declarator.type == "array_declarator":
            yield replacing(declarator, text_of(declarator) + b" = {}", 1, b"initialise")
        elif declarator.type == "identifier" and re.fullmatch(
            _NUMBER_TYPES + b"|bool", _type_of(declaration)
        ):
            yield replacing(declarator, text_of(declarator) + b" = 0", 1, b"initialise")


def _with_return(function: Node) -> Iterator[Edit]:
    """A function that should return a value, and runs off its end."""
    body, kind = function.child_by_field_name("body"), function.child_by_field_name("type")
    name = text_of(function.child_by_field_name("declarator"))
    if (
        not (body and kind and body.named_children)
        or b"return" in text_of(body.named_children[-1])[:6]
    ):
        return
    end, is_main = body.end_byte - 1, re.match(rb"main\b", name)
    if is_main and text_of(kind) == b"void":
        yield replacing(kind, b"int", 1)._replace(needs_own_build=True)
    elif not is_main and re.fullmatch(_NUMBER_TYPES + b"|bool", text_of(kind)):
        for value in (0, 1):
            yield Edit(1, (Change(end, end, b"    return %d;\n" % value),))


def _with_larger_arrays(root: Node) -> Iterator[Edit]:
    declarators = (node for node in descendants(root) if node.type == "array_declarator")
    sizes = [size for node in declarators if (size := node.child_by_field_name("size"))]
    by_text: dict[bytes, list[Node]] = {}
    for size in sizes:
        if not re.fullmatch(rb"\d", text_of(size)):  # A table of directions, not of cells.
            by_text.setdefault(text_of(size), []).append(size)
    for text, same in by_text.items():
        changes = tuple(Change(*size.byte_range, text + b" + 2") for size in same)
        yield Edit(4, changes, needs_own_build=True)


def _print_and_exit(code: bytes) -> bytes:
    return b"{ %b; exit(0); }" % (b"std::cout << %b" if b"cout" in code else b'puts("%b")')


def _snapshot(grid: Variable, name: bytes) -> bytes:
    if b"vector" in grid.kind:
        return b"auto %b = %b;" % (name, grid.name)
    declared = next(node for node in ancestors(grid.declaration) if node.type in _DECLARATIONS)
    sizes = re.search(rb"\b%b((?:\s*\[[^\]]+\]){2})" % re.escape(grid.name), text_of(declared))
    copying = b"__builtin_memcpy(%b, %b, sizeof %b);" % (name, grid.name, name)
    return b"static %b %b%b; %b" % (_type_of(declared), name, sizes[1], copying) if sizes else b""


DIALECT = Dialect(
    blocks={"compound_statement", "case_statement"},
    functions={"function_definition", "lambda_expression"},
    operations={"binary_expression", "assignment_expression", "update_expression"},
    subscripts={"subscript_expression"},
    numbers={"number_literal"},
    sequences={"argument_list", "initializer_list"},
    both=b"&&",
    either=b"||",
    negation=b"!(%b)",
    else_if=b"else if",
    not_empty=b"!%b.empty()",
    guard=b"if (%b) %b",
    terminator=b";",
    nothing=b";",
    at_least_zero=b"(%b < 0 ? 0 : %b)",
    always=b"1",
    maths=b"",
    confusions=groups(
        "min max, true false, first second, front back, push_back push_front, "
        "pop_back pop_front, less greater, floor ceil"
    ),
    opens_files=rb"\b(?:system|f?(?:re)?open\w*|[io]?fstream)\b",
    does_harm=rb"\bsystem\s*\((?!\"(?:pause|cls)\"\))|\b(?:remove|rename|unlink)\s*\(\s*\""
    rb"|\b(?:popen|exec[lv]p?e?|fork)\s*\(|\bfilesystem\b",
    silenced=SILENCED,
    length=lambda items: b"" if b"[" in items.kind else b"(int)%b.size()",
    print_and_exit=_print_and_exit,
    snapshot=_snapshot,
    variables=variables,
    idioms=idioms,
)
