"""Variants of a Python program: each one's source is sent with its input. A step is a line."""

from collections.abc import Sequence

from gridjudge.run.program import Program
from gridjudge.run.syntax import changed
from gridjudge.run.system import HOSTS
from gridjudge.run.variants import UNEDITED, Built, Changes

PER_BUILD, MIN_STEPS = 400, 1000


def build(program: Program, code: bytes, edits: Sequence[Changes]) -> Built:
    def header(variant: int, steps: int) -> bytes:
        source = code if variant == UNEDITED else changed(code, edits[variant])
        return b"%12d%12d%b" % (steps, len(source), source)

    loader = program.with_code((HOSTS / "python_variant.py").read_bytes())
    return Built(loader, list(range(len(edits))), header)
