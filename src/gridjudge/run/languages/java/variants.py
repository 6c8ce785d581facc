"""Variants of a Java program, all in one build."""

from gridjudge.run.instrumented import Instrumented
from gridjudge.run.switch import OUT_OF_STEPS_CODE, Spelling, Switch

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
_AFTER = b"""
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


def _instrumented(name: str, text: bytes) -> Instrumented:
    return Instrumented(
        text + _AFTER % OUT_OF_STEPS_CODE, flags=_JVM_FLAGS, build_flags=_JAVAC_FLAGS
    )


# A method may have 64 kB of code, and classes are loaded afresh for every run.
SWITCH = Switch(700, 2000, _instrumented, Spelling(_VARIANT, _STEP, _AROUND_BODY))
