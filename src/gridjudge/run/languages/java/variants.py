"""Variants of a Java program, all in one build."""

from collections.abc import Sequence

from gridjudge.run.program import Program
from gridjudge.run.schemata import Switch, build_all
from gridjudge.run.variants import OUT_OF_STEPS_CODE, Built, Changes

# A method may have 64 kB of code, and classes are loaded afresh for every run.
PER_BUILD, MIN_STEPS = 700, 2000

_VARIANT, _STEP = b"GridjudgeVariant.NUMBER", b"GridjudgeVariant.step();"
_AROUND_BODY = b"if (true) {", b"} throw new java.lang.Error();"
# All the errors at once; and no work on classes that are used for one short run.
_JAVAC_FLAGS = "-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW", "-nowarn", "-g:none"
_JVM_FLAGS = (
    "-XX:TieredStopAtLevel=1",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
)
# It is loaded by the first step, which `main` takes before it reads anything.
_AFTER = (
    b"""
final class GridjudgeVariant {
    static final int NUMBER = (int) read();
    static long steps = read();

    static long read() {
        java.lang.StringBuilder word = new java.lang.StringBuilder();
        try {
            for (int c; (c = java.lang.System.in.read()) > ' '; ) word.append((char) c);
        } catch (java.io.IOException error) {
            throw new java.lang.Error(error);
        }
        return java.lang.Long.parseLong(word.toString());
    }

    static void step() {
        if (--steps < 0) java.lang.System.exit(%d);
    }
}
"""
    % OUT_OF_STEPS_CODE
)


def build(program: Program, code: bytes, edits: Sequence[Changes]) -> Built:
    language = program.language
    flags = language.flags + _JVM_FLAGS
    tuned = program._replace(
        language=language._replace(build=language.build + _JAVAC_FLAGS, flags=flags)
    )
    switch = Switch(_VARIANT, _STEP, _AROUND_BODY, lambda text: tuned.with_code(text + _AFTER))
    return build_all(code, program.grammar, edits, switch)
