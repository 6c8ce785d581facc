"""What a job reports while it runs."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from gridjudge.text import Text


class Stage(StrEnum):
    BUILDING = "building"
    JUDGING = "judging"
    SEARCHING = "searching"
    SHRINKING = "shrinking"
    EXPLAINING = "explaining"


class Event(NamedTuple):
    stage: Stage
    # The inputs that have been run so far, while judging or searching.
    cases_run: int = 0
    # How large the smallest failing input is, while shrinking.
    size: Text | None = None


Listener = Callable[[Event], object]


def ignore(event: Event) -> None:
    """The listener of a job that nobody watches."""
