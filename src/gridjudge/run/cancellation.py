"""Cancelling one job, and no other.

A job's work runs inside `cancel_on(event)`. Whatever waits or loops for long calls
`raise_if_cancelled`, and the exception ends the job's processes as it leaves their `with` blocks.
A thread that works for the job must be started in a copy of the job's context.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from threading import Event
from time import monotonic

POLL_SECONDS = 0.02

_Condition = Callable[[], bool]
_conditions: ContextVar[tuple[_Condition, ...]] = ContextVar("cancellation", default=())


class Cancelled(Exception):
    """The job, or this part of it, is not wanted any more."""


def cancel_on(event: Event | None) -> AbstractContextManager[None]:
    """Cancel the block once `event` is set, or once a block around it is cancelled."""
    return cancel_when(event.is_set if event else lambda: False)


def cancel_when(condition: _Condition) -> AbstractContextManager[None]:
    return _with_conditions(*_conditions.get(), condition)


@contextmanager
def giving_up_when(condition: _Condition) -> Iterator[None]:
    """As `cancel_when`, but what follows the block goes on, unless that is cancelled too."""
    with suppress(Cancelled), cancel_when(condition):
        yield
        return
    raise_if_cancelled()


def grace_period(seconds: float) -> AbstractContextManager[None]:
    """Let the block run for so long, although the job is cancelled."""
    deadline = monotonic() + seconds
    return _with_conditions(lambda: monotonic() > deadline)


def raise_if_cancelled() -> None:
    if any(condition() for condition in _conditions.get()):
        raise Cancelled


def wait_until(ready: Callable[[float], object]) -> None:
    """`ready(seconds)` waits up to that long for something, and says whether it happened."""
    while not ready(POLL_SECONDS):
        raise_if_cancelled()


@contextmanager
def _with_conditions(*conditions: _Condition) -> Iterator[None]:
    token = _conditions.set(conditions)
    try:
        yield
    finally:
        _conditions.reset(token)
