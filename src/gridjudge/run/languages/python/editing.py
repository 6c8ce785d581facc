"""How Python is edited in the search for a repair."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from tree_sitter import Node

from gridjudge.run.dialect import Dialect, Edit, Variable, groups, replacing
from gridjudge.run.languages.python.prints import SILENCED
from gridjudge.run.syntax import Change, ancestors, descendants, indent_at, text_of

_BINDING = {"assignment", "augmented_assignment", "for_statement", "for_in_clause"}
_PATTERNS = {"pattern_list", "tuple_pattern", "list_pattern"}
_FRESH_VALUE = rb"[-\d\[{]|True|False|deque|set\(|list\(\)|.*deepcopy|float"
_DEEP_COPY = b'__import__("copy").deepcopy(%b)'
# What was written, and what was meant.
_SLIPS = (
    ("call", rb"((?:\w+\.)?deque)\(([(\[][^()\[\]]*,[^()\[\]]*[)\]])\)", rb"\1([\2])"),
    ("call", rb"set\((\(.*\))\)", rb"set([\1])"),
    ("call", rb"(.+)\.pop\(\)", rb"\1.pop(0)"),
    ("call", rb"(.+)\.pop\(0\)", rb"\1.pop()"),
    ("call", rb"(.+)\.copy\(\)", _DEEP_COPY % rb"\1"),
    ("call", rb"(?:(?:copy\.)?copy|list)\((\w+)\)", _DEEP_COPY % rb"\1"),
    ("call", rb"(?:int|round)\((.+)/(.+)\)", rb"(\1//\2)"),
    ("call", rb"((?:min|max)\([^,]*)\)", rb"\1, default=0)"),
    ("call", rb"((?:sys\.)?(?:exit|quit))\(.+\)", rb"\1(0)"),
    ("call", rb"(sys\.setrecursionlimit)\(.+\)", rb"\1(10**6)"),
    ("subscript", rb"(\w+)\[:\]", _DEEP_COPY % rb"\1"),
    ("binary_operator", rb"\[(\[.*\].*)\] ?\* ?(\w+|\(.*\))", rb"[\1 for _ in range(\2)]"),
)


def variables(root: Node) -> Iterator[Variable]:
    """Python declares nothing, so a variable's kind is how deep it is ever indexed."""
    depths = Counter[bytes]()
    for name in (node for node in descendants(root) if node.type == "identifier"):
        depths[text_of(name)] = max(depths[text_of(name)], _depth_of_use(name))
    for node in descendants(root):
        targets = node.children if node.type == "parameters" else []
        if node.type in _BINDING and (left := node.child_by_field_name("left")):
            targets = [left]
        function = _function_around(node)
        for name in (name for target in targets for name in _names_in(target)):
            scope = range(name.start_byte, function.end_byte) if function else range(root.end_byte)
            kind = b"int" + b"[]" * depths[text_of(name)]
            yield Variable(text_of(name), kind, name, scope, _reset(node, name))


def idioms(root: Node) -> Iterator[Edit]:
    limit = b"import sys; sys.setrecursionlimit(10**6)\n"
    first = next((node for node in root.children if node.type != "comment"), root)
    yield Edit(1, (Change(first.start_byte, first.start_byte, limit),))
    for node in descendants(root):
        for kind, written, meant in _SLIPS:
            if node.type == kind and (found := re.fullmatch(written, text_of(node))):
                yield replacing(node, found.expand(meant), 1, meant)
        if node.type == "identifier" and _is_whole_value(node):
            yield replacing(node, _DEEP_COPY % text_of(node), 3, b"copy")
        elif node.type == "for_statement":
            yield from _with_own_counter(node)
            if (items := node.child_by_field_name("right")) and items.type == "identifier":
                yield replacing(items, b"list(%b)" % text_of(items), 3)
        elif node.type == "block":
            yield from _all_at_once(node)
            yield from _sorted_first(node)
        elif node.type == "function_definition":
            yield from _with_global(node, root)


def _depth_of_use(name: Node) -> int:
    depth, node = 0, name
    while (parent := node.parent) and node == parent.children[0]:
        if parent.type not in ("subscript", "attribute"):
            break
        depth, node = depth + 1, parent
    return depth


def _function_around(node: Node) -> Node | None:
    return next((outer for outer in ancestors(node) if outer.type == "function_definition"), None)


def _names_in(target: Node) -> Iterator[Node]:
    if target.type == "identifier":
        yield target
    elif target.type in _PATTERNS:
        yield from (name for child in target.children for name in _names_in(child))
    elif target.type in ("default_parameter", "typed_parameter"):
        yield from _names_in(target.children[0])


def _reset(binding: Node, name: Node) -> bytes:
    """An assignment of a constant or a new container is its own. A sum starts from 0."""
    if binding.type == "augmented_assignment":
        return text_of(name) + b" = 0"
    value = text_of(binding.child_by_field_name("right"))
    is_fresh = re.match(_FRESH_VALUE, value) and not re.search(rb"input|read", value)
    is_whole = binding.type == "assignment" and name == binding.children[0]
    return text_of(binding) if is_whole and is_fresh else b""


def _is_whole_value(name: Node) -> bool:
    parent = name.parent
    if not parent or parent.type not in ("assignment", "argument_list"):
        return False
    is_grid = re.search(rb"\b%b\[[^]]*\]\[" % text_of(name), text_of([*ancestors(name)][-1]))
    return bool(is_grid) and name != parent.children[0]


def _with_own_counter(loop: Node) -> Iterator[Edit]:
    """A loop's variable may clobber one that is needed after the loop."""
    target, body = loop.child_by_field_name("left"), loop.child_by_field_name("body")
    if not (target and body):
        return
    around = _function_around(loop) or [*ancestors(loop)][-1]
    before = text_of(around)[: loop.start_byte - around.start_byte]
    names = {
        n for name in _names_in(target) if re.search(rb"\b%b\b" % (n := text_of(name)), before)
    }
    for chosen in dict.fromkeys([*((name,) for name in sorted(names)), tuple(sorted(names))]):
        uses = [n for part in (target, body) for n in descendants(part) if text_of(n) in chosen]
        renamed = {Change(*use.byte_range, text_of(use) + b"_inner") for use in uses}
        if renamed:
            yield Edit(2, tuple(sorted(renamed)))


def _all_at_once(block: Node) -> Iterator[Edit]:
    """Assignments in a row, of which one spoils the value that a later one needs."""
    statements = [node for node in block.named_children if node.type != "comment"]
    runs = groupby(statements, key=lambda node: bool(_sides(node)))
    for run in (list(group) for are_assignments, group in runs if are_assignments):
        left, right = zip(*filter(None, map(_sides, run)), strict=True)
        if any(name in value for at, name in enumerate(left) for value in right[at + 1 :]):
            text = b"%b = %b" % (b", ".join(left), b", ".join(right))
            yield Edit(2, (Change(run[0].start_byte, run[-1].end_byte, text),), b"at once")


def _sides(statement: Node) -> tuple[bytes, bytes] | None:
    found = re.fullmatch(rb"([\w.\[\]']+) *= *([^=,\n]+)", text_of(statement))
    return (found[1], found[2]) if found else None


def _sorted_first(block: Node) -> Iterator[Edit]:
    """The first item of a list is taken for the least."""
    root = [*ancestors(block)][-1]
    for statement in block.named_children:
        at = statement.start_byte
        indent = indent_at(text_of(root), at - root.start_byte)
        lists = re.findall(rb"(\w+)(?:\[0\]|\.pop\(0\))", text_of(statement).partition(b"\n")[0])
        for name in dict.fromkeys(lists):
            if indent is not None and name + b".append" in text_of(root):
                yield Edit(3, (Change(at, at, name + b".sort()\n" + indent),))


def _with_global(function: Node, root: Node) -> Iterator[Edit]:
    """An assignment makes a new local variable, unless the function says `global`."""
    start = function.children[-1].start_byte
    indent = re.findall(rb"[ \t]*\Z", text_of(function)[: start - function.start_byte])[0]
    bindings = (node for node in descendants(function) if node.type.endswith("assignment"))
    for name in sorted({text_of(n) for each in bindings for n in _names_in(each.children[0])}):
        if re.search(rb"(?m)^[\w, ]*\b%b\b[\w, ]*=" % name, text_of(root)):
            yield Edit(2, (Change(start, start, b"global %b\n%b" % (name, indent)),))


DIALECT = Dialect(
    blocks={"module", "block"},
    functions={"function_definition"},
    operations={
        *("binary_operator", "comparison_operator", "boolean_operator"),
        *("assignment", "augmented_assignment"),
    },
    subscripts={"subscript"},
    numbers={"integer"},
    sequences={"argument_list", "tuple", "list", "expression_list", *_PATTERNS},
    both=b"and",
    either=b"or",
    negation=b"not (%b)",
    else_if=b"elif",
    guard=b"if %b: %b",
    not_empty=b"%b",
    terminator=b"",
    nothing=b"pass",
    at_least_zero=b"max(0, %b)",
    always=b"True",
    maths=b"",
    confusions=groups(
        "min max, True False, any all, popleft pop, append appendleft, append extend, "
        "heappop pop, combinations permutations, floor ceil, round int"
    ),
    opens_files=rb"\b(?:open|os|pathlib|Path|eval|exec)\b",
    does_harm=rb"\b(?:subprocess|shutil|socket|unlink|rmdir|write_text|write_bytes)\b"
    rb"|\bos\.(?:re(?!ad)|system|popen|exec|spawn|fork|kill)",
    silenced=SILENCED,
    length=lambda _: b"len(%b)",
    print_and_exit=lambda _: b"print(%b); exit()",
    snapshot=lambda grid, name: b"%b = [row[:] for row in %b]" % (name, grid.name),
    variables=variables,
    idioms=idioms,
)
