"""C and C++ with the probes of `run/profile.py`, which `probes.c` implements."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.run.family import Family
from gridjudge.run.instrumented import Instrumented
from gridjudge.run.languages.c.precompiled import with_prelude
from gridjudge.run.probes import Dialect, probes
from gridjudge.run.syntax import changed, descendants, parse, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_PROBES = "gridjudge_probes.c"
_PRELUDE = b"""
typedef struct { int function, line; } gridjudge_Call;
void gridjudge_enter(int loop, int first, int last, int open_ended);
void gridjudge_turn(int loop);
gridjudge_Call gridjudge_call(int function, int first, int last);
void gridjudge_return(gridjudge_Call *call);
extern volatile int gridjudge_line;
#define gridjudge_at(line) gridjudge_line = line
"""
_LOOP_MACRO = r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\(.*?\)[ \t]*(?:for|while)[ \t]*\(.*\)[ \t]*$"
_ARGUMENTS = r"\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\)"


def _is_function(node: Node) -> bool:
    """A macro that the parser does not know may look like one, but has no type before it."""
    if node.type != "function_definition" or not node.child_by_field_name("type"):
        return False
    body = node.child_by_field_name("body")
    return bool(body and body.type == "compound_statement")


_DIALECT = Dialect(
    "gridjudge_",
    _is_function,
    " gridjudge_Call gridjudge_this_call __attribute__((cleanup(gridjudge_return)))"
    " = gridjudge_call({number}, {first}, {last}); ",
    "",
)


def profiled(family: Family, name: str, code: bytes) -> Instrumented:
    root = parse(_with_plain_loops(family, code), family.grammar(name))
    constant = [node.byte_range for node in descendants(root) if _is_constant(node)]
    changes = probes(root, _DIALECT)
    allowed = (each for each in changes if not any(a < each.start < b for a, b in constant))
    source = _PRELUDE + Path(__file__).with_name("probes.c").read_bytes()
    probed = with_prelude(name, changed(code, allowed), _PRELUDE)
    return Instrumented(probed, {_PROBES: source}, linked=(_PROBES,))


def _is_constant(node: Node) -> bool:
    """The compiler may have to run such a function, and cannot run a probe."""
    words = map(text_of, node.children) if node.type == "function_definition" else ()
    return any(word in (b"constexpr", b"consteval") for word in words)


def _with_plain_loops(family: Family, code: bytes) -> bytes:
    """For the parser alone: each `rep(i, n)` as a `for` of the same length."""
    text = code.decode("latin-1")
    for name in re.findall(_LOOP_MACRO, family.code_only(text)):
        text = re.sub(rf"\b{name}[ \t]*{_ARGUMENTS}", _as_for, text)
    return text.encode("latin-1")


def _as_for(use: re.Match[str]) -> str:
    line = use.string[use.string.rfind("\n", 0, use.start()) + 1 : use.start()]
    if line.lstrip().startswith("#"):
        return use[0]
    heads = ("for(;1;)", "for(;;)", "if(1)")
    return next((head for head in heads if len(head) <= len(use[0])), use[0]).ljust(len(use[0]))
