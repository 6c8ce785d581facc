"""Giving up one part of an explanation, and keeping the rest."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from gridjudge.errors import GridjudgeError
from gridjudge.run.cancellation import Cancelled, cancel_when, raise_if_cancelled


@contextmanager
def best_effort(seconds: float) -> Iterator[None]:
    """Leave the block quietly after so long, or if a tool fails. A cancelled job still raises."""
    deadline = monotonic() + seconds
    with suppress(Cancelled, GridjudgeError), cancel_when(lambda: monotonic() > deadline):
        yield
    raise_if_cancelled()
