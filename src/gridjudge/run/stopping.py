"""Ending every program and compiler at once, whichever thread started it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gridjudge.run.jobs import Stopped

_lock = threading.RLock()
_running: set[Callable[[], None]] = set()
_stops = 0
_call = threading.local()


def stop_all() -> None:
    """End all that is running. Calls in flight raise `Stopped`; later calls work as usual."""
    global _stops
    with _lock:
        _stops += 1
        for stop in list(_running):
            stop()


@contextmanager
def stoppable() -> Iterator[None]:
    """Marks a public call, so that a stop is noticed even between two of its processes."""
    if hasattr(_call, "stops"):
        yield
        return
    _call.stops = _stops
    try:
        yield
    finally:
        del _call.stops


def raise_if_stopped() -> None:
    if getattr(_call, "stops", _stops) != _stops:
        raise Stopped


def register(stop: Callable[[], None]) -> None:
    with _lock:
        _running.add(stop)
    raise_if_stopped()


def unregister(stop: Callable[[], None]) -> None:
    with _lock:
        _running.discard(stop)
