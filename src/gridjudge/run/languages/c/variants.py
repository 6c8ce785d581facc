"""Variants of a C or C++ program, all in one build."""

from gridjudge.run.instrumented import Instrumented
from gridjudge.run.languages.c.precompiled import with_prelude
from gridjudge.run.switch import OUT_OF_STEPS_CODE, Spelling, Switch

_FLAGS = "-O0", "-w"
_STEP = b"if (--gridjudge_steps < 0) gridjudge_stop();"
_BEFORE = b"static long gridjudge_variant, gridjudge_steps; static void gridjudge_stop(void);"
# The header is read before any of the program's variables is set, and with no buffer, so that
# the input after it is there for `scanf` and for `cin` alike.
_AFTER = b"""
#undef int
#include <stdio.h>
static void gridjudge_stop(void) { __builtin_exit(%d); }
__attribute__((constructor(101))) static void gridjudge_start(void) {
    setvbuf(stdin, 0, _IONBF, 0);
    scanf("%%ld %%ld%%*c", &gridjudge_variant, &gridjudge_steps);
}
"""


def _instrumented(name: str, text: bytes) -> Instrumented:
    return Instrumented(
        with_prelude(name, text, _BEFORE) + _AFTER % OUT_OF_STEPS_CODE, flags=_FLAGS
    )


SWITCH = Switch(1200, 20_000, _instrumented, Spelling(b"gridjudge_variant", _STEP))
