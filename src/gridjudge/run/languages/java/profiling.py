"""Java with the probes of `run/profile.py`, which `Probes.java` implements."""

from pathlib import Path

from gridjudge.run.family import Family
from gridjudge.run.instrumented import Instrumented
from gridjudge.run.probes import Dialect, probes
from gridjudge.run.syntax import changed, parse

_DIALECT = Dialect(
    "gridjudge.Probes.",
    lambda node: node.type == "method_declaration",
    " int gridjudge$line = gridjudge.Probes.call({number}, {first}, {last}); try {{ ",
    " }} finally {{ gridjudge.Probes.leave({number}, gridjudge$line); }} ",
)


def profiled(family: Family, name: str, code: bytes) -> Instrumented:
    """The probes have a package of their own, where no class of the program's hides another."""
    probed = changed(code, probes(parse(code, "java"), _DIALECT))
    source = Path(__file__).with_name("Probes.java").read_bytes()
    return Instrumented(probed, {"gridjudge/Probes.java": source})
