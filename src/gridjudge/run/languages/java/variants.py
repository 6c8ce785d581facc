"""Variants of a Java program, all in one build, which `hosts/JavaVariants.java` makes and runs."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.run.family import HostKind
from gridjudge.run.instrumented import Instrumented
from gridjudge.run.languages.java import hosted
from gridjudge.run.schemata import braces
from gridjudge.run.schemata.switch import Switch
from gridjudge.run.syntax import Change, changed, find, text_of

_STEP, _AROUND_BODY = b"Gridjudge.step();", (b"if (true) {", b"} throw new java.lang.Error();")
_JAVAC_FLAGS = (
    *("-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline", "-nowarn", "-g:none"),
    *("-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW"),  # All the errors at once.
)
_JVM_FLAGS = (
    "-XX:TieredStopAtLevel=1",
    "-XX:-DontCompileHugeMethods",
    "-XX:-StackTraceInThrowable",
    "-Duser.language=en",
)
_DEFAULTS = {b"boolean": b"false"} | dict.fromkeys(
    b"int long short byte char double float".split(), b"0"
)
# The host sets these fields. It is in the program's own file, since that may have a package.
_RUNTIME = b"""
final class Gridjudge {
    static final int[] choices = new int[1 << 14];
    static int choice, status;
    static long steps;

    static boolean switched(int place) { return (choice = choices[place]) != 0; }
    static void step() { if (--steps < 0) throw new java.lang.Error(); }
    static void exit(int code) { status = code; throw new java.lang.Error(); }
}
"""


def _instrumented(name: str, grammar: str, text: bytes) -> Instrumented:
    text = re.sub(rb"\bSystem\s*\.\s*exit\b", b"Gridjudge.exit", text)
    text = changed(text, braces.steps(text, grammar, _STEP, _AROUND_BODY))
    text = changed(text, _first_values(text, grammar))
    text = changed(text, _resets(text, grammar))
    return Instrumented(text + _RUNTIME, build_flags=_JAVAC_FLAGS)


def _first_values(text: bytes, grammar: str) -> Iterator[Change]:
    """Java wants a local variable to be assigned on every path, and a switch adds paths."""
    for declaration in find(text, grammar, {"local_variable_declaration"}):
        kind = text_of(declaration.child_by_field_name("type"))
        for declarator in declaration.children_by_field_name("declarator"):
            if not declarator.child_by_field_name("value") and b"final" not in _words(declaration):
                value = b"null" if declarator.child_count > 1 else _DEFAULTS.get(kind, b"null")
                yield Change(declarator.end_byte, declarator.end_byte, b" = " + value)


def _resets(text: bytes, grammar: str) -> Iterator[Change]:
    """What a class does as it is loaded becomes methods, which the host calls before each run."""
    for node in find(text, grammar, {"field_declaration", "static_initializer"}):
        if node.type == "static_initializer":
            yield Change(*node.children[0].byte_range, _reset_method(node))
        elif b"static" in _words(node) and not _is_constant(node):
            kind = text_of(node.child_by_field_name("type"))
            declarators = node.children_by_field_name("declarator")
            yield Change(*node.byte_range, b"".join(_field(kind, each) for each in declarators))


def _field(kind: bytes, declarator: Node) -> bytes:
    name = text_of(declarator.children[0])
    kind += text_of(declarator.child_by_field_name("dimensions"))
    value = text_of(declarator.child_by_field_name("value")) or _DEFAULTS.get(kind, b"null")
    reset = b"{ %b gridjudge = %b; %b = gridjudge; }" % (kind, value, name)
    return b"static %b %b; %b %b" % (kind, name, _reset_method(declarator), reset)


def _reset_method(node: Node) -> bytes:
    """Their names are in the order of the source."""
    return b"static void gridjudgeReset%09d()" % node.start_byte


def _is_constant(field: Node) -> bool:
    is_simple = text_of(field.child_by_field_name("type")) in (*_DEFAULTS, b"String")
    return is_simple and b"final" in _words(field) and not re.search(rb"[(\[]", text_of(field))


def _words(declaration: Node) -> list[bytes]:
    first = declaration.children[0]
    return text_of(first).split() if first.type == "modifiers" else []


_HOST = HostKind(lambda command, *_: hosted(command, "JavaVariants", _JVM_FLAGS))
_SPELLING = braces.spelling(b"Gridjudge.switched(%(place)d)", b"Gridjudge.choice < %(number)d")
# A method may have 64 kB of code.
SWITCH = Switch(
    _SPELLING,
    _instrumented,
    per_build=1500,
    speed=5000,
    min_steps=8000,
    host=_HOST,
    host_compiles=True,
)
