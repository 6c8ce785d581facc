"""Java with the probes of `run/profile.py`, which `Probes.java` implements."""

from pathlib import Path

from gridjudge.run.probes import Dialect, probes
from gridjudge.run.program import Program
from gridjudge.run.syntax import changed, parse

_DIALECT = Dialect(
    "gridjudge.Probes.",
    lambda node: node.type == "method_declaration",
    " int gridjudge$line = gridjudge.Probes.call({number}, {first}, {last}); try {{ ",
    " }} finally {{ gridjudge.Probes.leave({number}, gridjudge$line); }} ",
)


def profiled(program: Program) -> Program:
    """The probes have a package of their own, where no class of the program's hides another."""
    code = changed(program.code, probes(parse(program.code, "java"), _DIALECT))
    source = Path(__file__).with_name("Probes.java").read_bytes()
    return program.with_code(code, {"gridjudge/Probes.java": source})
