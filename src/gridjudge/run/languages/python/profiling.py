"""Python and PyPy with the probes of `run/profile.py`, which `profiler.py` puts in as it runs."""

from pathlib import Path

from gridjudge.run.program import Program


def profiled(program: Program) -> Program | None:
    return program.under_script(Path(__file__).with_name("profiler.py"))
