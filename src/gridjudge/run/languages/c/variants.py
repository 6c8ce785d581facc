"""Variants of a C or C++ program, all in one build."""

from collections.abc import Sequence

from gridjudge.run.languages.c.precompiled import with_prelude
from gridjudge.run.program import Program
from gridjudge.run.schemata import Switch, build_all
from gridjudge.run.variants import OUT_OF_STEPS_CODE, Built, Changes

PER_BUILD, MIN_STEPS = 1200, 20_000

_FLAGS = "-O0", "-w"
_STEP = b"if (--gridjudge_steps < 0) gridjudge_stop();"
_BEFORE = b"static long gridjudge_variant, gridjudge_steps; static void gridjudge_stop(void);"
# The header is read before any of the program's variables is set, and with no buffer, so that
# the input after it is there for `scanf` and for `cin` alike.
_AFTER = (
    b"""
#undef int
#include <stdio.h>
static void gridjudge_stop(void) { __builtin_exit(%d); }
__attribute__((constructor(101))) static void gridjudge_start(void) {
    setvbuf(stdin, 0, _IONBF, 0);
    scanf("%%ld %%ld%%*c", &gridjudge_variant, &gridjudge_steps);
}
"""
    % OUT_OF_STEPS_CODE
)


def build(program: Program, code: bytes, edits: Sequence[Changes]) -> Built:
    def compiled(text: bytes) -> Program:
        return program.with_code(
            with_prelude(program.copy.name, text, _BEFORE) + _AFTER, flags=_FLAGS
        )

    return build_all(
        code, program.grammar, edits, Switch(b"gridjudge_variant", _STEP, (b"", b""), compiled)
    )
