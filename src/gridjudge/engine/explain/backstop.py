"""Giving up one part of an explanation, and keeping the rest."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from gridjudge.errors import GridjudgeError
from gridjudge.run.cancellation import giving_up_when


@contextmanager
def best_effort(seconds: float) -> Iterator[None]:
    """Leave the block quietly after so long, or if a tool fails. A cancelled job still raises."""
    deadline = monotonic() + seconds
    with giving_up_when(lambda: monotonic() > deadline), suppress(GridjudgeError):
        yield
