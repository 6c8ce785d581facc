"""Python and PyPy with the probes of `run/profile.py`, which `profiler.py` puts in as it runs."""

from pathlib import Path

from gridjudge.run.family import Family
from gridjudge.run.instrumented import Instrumented


def profiled(family: Family, name: str, code: bytes) -> Instrumented:
    return Instrumented(code, script=Path(__file__).with_name("profiler.py"))
