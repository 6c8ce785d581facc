"""All the variants of a C, C++ or Java program in one source, behind a switch ("mutant schemata").

Each change is put at the smallest place around it that can be switched while the program runs:

    a condition      if (V == 7 ? !!(a <= b) : !!(a < b))
    a first value    int best = (V == 8 ? (1) : (0));
    a statement      { if (V == 9) { best += n; } else { best = n; } }
    a gap            if (V == 10) { queue.clear(); }

Variants that the compiler refuses are dropped, and the rest are built again.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.run.cache import CompileError
from gridjudge.run.program import Program
from gridjudge.run.switch import Spelling
from gridjudge.run.syntax import (
    BLOCKS,
    LOOPS,
    Change,
    ancestors,
    changed,
    descendants,
    parse,
    text_of,
)

Changes = tuple[Change, ...]

MAX_BUILDS = 5
_LISTS = {"initializer_list", "array_initializer"}
_DECLARATORS = {"init_declarator", "variable_declarator"}
_FUNCTIONS = {"function_definition", "method_declaration"}
_BRANCHING = LOOPS | {"if_statement"}
# A variant's own text has lines of its own, so that a compiler's error tells whose it is.
_OWN_TEXT, _OWN_TEXT_PATTERN = b"\n/*<%d*/%b\n/*>*/\n", re.compile(rb"(?s)/\*<(\d+)\*/.*?/\*>\*/")


class _Kind(Enum):
    """What opens a place, a variant in it, and the original text, which ends it."""

    CONDITION = b"(", b"%b == %d ? !!(%b\n) :", b"!!(%b))"
    VALUE = b"(", b"%b == %d ? (%b\n) :", b"(%b))"
    STATEMENT = b"{", b"if (%b == %d) {%b\n} else", b"{%b}}"
    GAP = b"", b"if (%b == %d) {%b\n}", b"%b"


class _Place(NamedTuple):
    start: int
    end: int
    kind: _Kind

    def holds(self, other: "_Place") -> bool:
        if other.kind is _Kind.GAP:
            return self.start < other.start < self.end
        return self != other and self.start <= other.start and other.end <= self.end


def build_all(
    code: bytes,
    grammar: str,
    edits: Sequence[Changes],
    spelling: Spelling,
    build: Callable[[bytes], Program],
) -> tuple[Program, list[int]]:
    """The program, and the numbers of the variants that it has."""
    root = parse(code, grammar)
    texts = {number: _texts(code, root, edit) for number, edit in enumerate(edits)}
    texts = {number: found for number, found in texts.items() if found}
    failed_builds = 0
    while True:
        text = _with_steps(_switched(code, texts, spelling.variant), grammar, spelling)
        try:
            return build(text), list(texts)
        except CompileError as error:
            blamed, failed_builds = (
                set(_blamed(text, grammar, error.output, edits)),
                failed_builds + 1,
            )
            if not blamed or failed_builds == MAX_BUILDS:
                raise
            texts = {number: found for number, found in texts.items() if number not in blamed}


def _texts(code: bytes, root: Node, edit: Changes) -> dict[_Place, bytes]:
    """What the edit makes of each place that it touches; nothing if a change has no place."""
    places = [place for change in edit if (place := _place_of(code, root, change))]
    if len(places) < len(edit):
        return {}
    texts = {}
    for outer in places:
        if not any(place.holds(outer) for place in places):
            start, end, _ = outer
            inside = (
                Change(max(change.start, start) - start, min(change.end, end) - start, change.text)
                for change, place in zip(edit, places, strict=True)
                if place == outer or outer.holds(place)
            )
            texts[outer] = changed(code[start:end], inside)
    return texts


def _place_of(code: bytes, root: Node, change: Change) -> _Place | None:
    old = code[change.start : change.end]
    start = change.end - len(old.lstrip())
    end = start + len(old.strip())
    margin, node = start == end, root
    while inner := next(
        (c for c in node.children if c.start_byte + margin <= start and end + margin <= c.end_byte),
        None,
    ):
        node = inner
    if not old and node.type in BLOCKS:
        return _Place(start, end, _Kind.GAP)
    for outer in (node, *ancestors(node)):
        if kind := _kind_of(outer):
            return None if outer.has_error else _Place(outer.start_byte, outer.end_byte, kind)
    return None


def _kind_of(node: Node) -> _Kind | None:
    if not (parent := node.parent) or not node.is_named:
        return None
    if node.type.endswith("_statement") or node.type in ("block", "for_range_loop"):
        is_fixed = parent.type in ("labeled_statement", "switch_statement")
        return None if is_fixed or node.type == "case_statement" else _Kind.STATEMENT
    if node == _condition_of(parent) or (parent.parent and node == _condition_of(parent.parent)):
        return _Kind.CONDITION
    if node.type in _LISTS or node.type == "argument_list":
        return None
    if parent.type in _LISTS:
        return _Kind.VALUE
    if parent.type in _DECLARATORS and node == parent.child_by_field_name("value"):
        return None if _must_be_constant(parent) else _Kind.VALUE
    return None


def _must_be_constant(declarator: Node) -> bool:
    """Whether it declares what may be the size of an array, or the label of a case."""
    if not re.search(rb"\bconst|\bfinal\b", text_of(declarator.parent)):
        return False
    use = rb"(?:case\s+|[\w\]]\s*\[[^\]]*)\b%b\b" % re.escape(text_of(declarator.children[0]))
    return bool(re.search(use, text_of([*ancestors(declarator)][-1])))


def _condition_of(node: Node) -> Node | None:
    condition = node.child_by_field_name("condition") if node.type in _BRANCHING else None
    has_brackets = condition and node.type != "for_statement"
    return condition.named_children[0] if condition and has_brackets else condition


def _switched(code: bytes, texts: dict[int, dict[_Place, bytes]], variant: bytes) -> bytes:
    choices: dict[_Place, list[bytes]] = defaultdict(list)
    for number, found in texts.items():
        for place, text in found.items():
            choices[place].append(
                _OWN_TEXT % (number, place.kind.value[1] % (variant, number, text))
            )
    # Where several meet, inner places end first, then gaps are filled, then outer places begin.
    marks = []
    for place, own_texts in choices.items():
        (start, end, kind), (before, after) = place, place.kind.value[2].split(b"%b")
        opening = b"".join([kind.value[0], *own_texts, before])
        marks += [((start, 1, kind is not _Kind.GAP, -end), opening), ((end, 0, 0, -start), after)]
    return changed(code, (Change(order[0], order[0], text) for order, text in sorted(marks)))


def _with_steps(text: bytes, grammar: str, spelling: Spelling) -> bytes:
    """A step is a turn of a loop, or a call of one of the program's functions."""
    changes, step = [], spelling.step
    for node in descendants(parse(text, grammar)):
        counts = node.type in LOOPS or node.type in _FUNCTIONS
        if counts and (body := node.child_by_field_name("body")):
            start, end = body.byte_range
            if text[start : start + 1] != b"{":
                changes += [Change(start, start, b"{" + step), Change(end, end, b"}")]
            elif b"constexpr" not in text[node.start_byte : start]:
                is_void = node.type in LOOPS or text_of(node.child_by_field_name("type")) == b"void"
                before, after = (b"", b"") if is_void else spelling.around_body
                changes += [
                    Change(start, start + 1, b"{" + step + before),
                    Change(end - 1, end, after + b"}"),
                ]
    return changed(text, changes)


def _blamed(text: bytes, grammar: str, errors: str, edits: Sequence[Changes]) -> Iterator[int]:
    """The variants that the errors are in. If none is, those that may have caused them."""
    owners: dict[int, int] = {}
    line = done = 0
    for own in _OWN_TEXT_PATTERN.finditer(text):
        line += text.count(b"\n", done, done := own.start())
        owners |= dict.fromkeys(range(line, line + own[0].count(b"\n") + 1), int(own[1]))
    found = re.findall(r"(?m):(\d+)(?::\d+)?: +(?:error|required from here)", errors)
    lines = {int(number) - 1 for number in found}
    if lines & owners.keys():
        yield from (owners[line] for line in lines & owners.keys())
        return
    functions = [node for node in descendants(parse(text, grammar)) if node.type in _FUNCTIONS]
    for line in lines:
        function = _around(functions, line)
        near = {owner for at, owner in owners.items() if _around(functions, at) == function}
        # Java's rules of flow, such as that a method returns, are broken by whole statements.
        yield from {number for number in near if _moves_statements(edits[number])} or near


def _around(functions: Iterable[Node], line: int) -> Node | None:
    return next((f for f in functions if f.start_point[0] <= line <= f.end_point[0]), None)


def _moves_statements(edit: Changes) -> bool:
    return any(not text.strip() or re.search(rb"[;}]|break|continue", text) for *_, text in edit)
