"""How Java is edited in the search for a repair."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.run.dialect import Dialect, Edit, Variable, constant_pattern, groups, replacing
from gridjudge.run.languages import for_loops
from gridjudge.run.languages.java.prints import SILENCED
from gridjudge.run.syntax import descendants, text_of

_DECLARATIONS = {"local_variable_declaration", "field_declaration"}
_PASS_ON = {"variable_declarator", "assignment_expression", "argument_list"}
_FRESH_VALUE = constant_pattern(b"int|Integer|Long") + rb"|new (?!Buff|Scanner|String)[^{]*"
_EMPTY_COLLECTION = rb"new \w*(?:List|Deque|Queue|Set|Map|Stack)\s*<.*>\s*\(\)"
_DEFAULTS = {b"int": b"0", b"long": b"0", b"boolean": b"false"}
_DEEP_COPY = b"java.util.Arrays.stream(%b).map(row_ -> row_.clone()).toArray(%b::new)"


def variables(root: Node) -> Iterator[Variable]:
    for node in descendants(root):
        kind, parent = text_of(node.child_by_field_name("type")).replace(b" ", b""), node.parent
        if node.type in _DECLARATIONS and parent:
            is_field = node.type == "field_declaration"
            scope = range(parent.start_byte if is_field else node.end_byte, parent.end_byte)
            for declarator in node.children_by_field_name("declarator"):
                name, reset = declarator.children[0], _reset(root, node, declarator, kind)
                yield Variable(text_of(name), kind + _dimensions(declarator), name, scope, reset)
        elif node.type in ("formal_parameter", "enhanced_for_statement") and parent:
            around = parent.parent if node.type == "formal_parameter" else node
            if around and (found := node.child_by_field_name("name")):
                scope = range(found.end_byte, around.end_byte)
                yield Variable(text_of(found), kind + _dimensions(node), found, scope)


def idioms(root: Node) -> Iterator[Edit]:
    yield from for_loops.idioms(root)
    yield from _deep_copies(root)
    for node in descendants(root):
        has_string = node.type == "binary_expression" and node.children[-1].type == "string_literal"
        if has_string and (found := re.fullmatch(rb'(.+?)\s*([=!])=\s*("[^"]*")', text_of(node))):
            text = b"%b%b.equals(%b)" % (found[2].strip(b"="), found[1], found[3])
            yield replacing(node, text, 1, b"equals")


def _deep_copies(root: Node) -> Iterator[Edit]:
    """For copies of a grid that are shallow, or no copies at all."""
    grids = {each.name: each.kind for each in variables(root) if each.is_grid}
    for node in descendants(root):
        for value in node.named_children[node.type != "argument_list" :]:
            if (
                node.type in _PASS_ON
                and (name := text_of(value).removesuffix(b".clone()")) in grids
            ):
                cost = 3 if name == text_of(value) else 1
                yield replacing(value, _DEEP_COPY % (name, grids[name]), cost, b"copy")


def _dimensions(node: Node) -> bytes:
    return text_of(node.child_by_field_name("dimensions"))


def _reset(root: Node, declaration: Node, declarator: Node, kind: bytes) -> bytes:
    name, value = text_of(declarator.children[0]), text_of(declarator.child_by_field_name("value"))
    later = re.search(rb"(?<![\w.])%b\s*=\s*(new [^;{]*);" % re.escape(name), text_of(root))
    value = value or (later[1] if later else _DEFAULTS.get(kind + _dimensions(declarator), b""))
    if _is_final(declaration, name):
        return name + b".clear();" if re.fullmatch(_EMPTY_COLLECTION, value) else b""
    if re.fullmatch(rb"\{[\s,0{}]*", value):
        return b"%b = new %b %b;" % (name, kind + _dimensions(declarator), value)
    return b"%b = %b;" % (name, value) if re.fullmatch(_FRESH_VALUE, value) else b""


def _is_final(declaration: Node, name: bytes) -> bool:
    """A local variable that a lambda uses may not be assigned either."""
    around = declaration.parent if declaration.type == "local_variable_declaration" else None
    inside = descendants(around) if around else ()
    lambdas = b" ".join(text_of(node) for node in inside if node.type == "lambda_expression")
    return b"final" in text_of(declaration).split() or name in re.findall(rb"\w+", lambdas)


DIALECT = Dialect(
    blocks={"block", "switch_block_statement_group"},
    functions={"method_declaration", "constructor_declaration", "lambda_expression"},
    operations={"binary_expression", "assignment_expression", "update_expression"},
    subscripts={"array_access"},
    numbers={"decimal_integer_literal"},
    sequences={"argument_list", "array_initializer"},
    both=b"&&",
    either=b"||",
    negation=b"!(%b)",
    else_if=b"else if",
    not_empty=b"!%b.isEmpty()",
    guard=b"if (%b) %b",
    terminator=b";",
    nothing=b";",
    at_least_zero=b"Math.max(0, %b)",
    always=b"true",
    maths=b"Math.",
    confusions=groups(
        "min max, true false, MIN_VALUE MAX_VALUE, poll peek, pollFirst pollLast, "
        "peekFirst peekLast, addFirst addLast, offerFirst offerLast, getFirst getLast, "
        "removeFirst removeLast, floor ceil round"
    ),
    opens_files=rb"\b(?:File\w*|Paths?)\b",
    does_harm=rb"\b(?:ProcessBuilder|Socket|URL|Files\.(?!read)\w+)\b|\.(?:exec\(|delete\(\))",
    silenced=SILENCED,
    length=lambda _: b"%b.length",
    print_and_exit=lambda _: b"{ System.out.println(%b); System.exit(0); }",
    snapshot=lambda grid, name: b"%b %b = %b;" % (grid.kind, name, _DEEP_COPY % grid[:2]),
    variables=variables,
    idioms=idioms,
)
