"""Variants of a Python program, which `variant_loader.py` runs. A step is a line."""

from pathlib import Path

from gridjudge.run.instrumented import Instrumented
from gridjudge.run.switch import Switch


def _instrumented(name: str, text: bytes) -> Instrumented:
    return Instrumented(Path(__file__).with_name("variant_loader.py").read_bytes())


SWITCH = Switch(400, 1000, _instrumented)
