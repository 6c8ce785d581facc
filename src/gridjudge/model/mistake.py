"""What a problem's `mistakes.py` declares, and the models that several problems share."""

from collections.abc import Callable, Container
from typing import NamedTuple, cast

from gridjudge.grid.case import Answer, Case
from gridjudge.text import Text

# What a program with the mistake prints for a valid case; None if it crashes or never ends.
Model = Callable[[Case], Answer | None]


class Mistake(NamedTuple):
    """One cause, with a model for each way in which learners make it.

    `en` and `ko` say what happens and what to look for, without handing over a solution.
    """

    id: str
    en: str
    ko: str
    models: tuple[Model, ...]

    @property
    def explanation(self) -> Text:
        return Text(self.en, self.ko)


def off_by(extra: int, right: Model, *, unless: Container[int] = ()) -> Model:
    """Prints the `right` number plus `extra`, `unless` that number is one with its own meaning."""

    def model(case: Case) -> int:
        number = cast(int, right(case))
        return number if number in unless else number + extra

    return model


def mishandles(special: int, right: Model, printed: int | None) -> Model:
    """Prints `printed` where the `right` answer is `special`, and is right everywhere else."""
    return lambda case: printed if (answer := right(case)) == special else answer
