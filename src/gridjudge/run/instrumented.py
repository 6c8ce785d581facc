"""A program with our checks or probes in it, as a language describes it for building."""

from pathlib import Path
from typing import NamedTuple

from gridjudge.run.family import Command, Files


class Instrumented(NamedTuple):
    code: bytes
    # More files for the build, and those of them that the compiler must be told to link.
    files: Files | None = None
    linked: Command = ()
    flags: Command = ()
    # A script that runs the program, and instruments it by itself.
    script: Path | None = None
    # For a host that compiles it, in a language whose `flags` are its runtime's.
    build_flags: Command = ()
