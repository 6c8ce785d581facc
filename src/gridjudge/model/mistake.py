"""What a problem's `mistakes.py` declares."""

from collections.abc import Callable
from typing import NamedTuple

from gridjudge.grid.case import Answer, Case
from gridjudge.text import Text

# What a program with the mistake prints for a valid case; None if it crashes or never ends.
Model = Callable[[Case], Answer | None]


class Mistake(NamedTuple):
    """One cause, with a model for each way in which learners make it.

    The explanation says what happens and what to look for, without handing over a solution.
    """

    id: str
    explanation: Text
    models: tuple[Model, ...]
