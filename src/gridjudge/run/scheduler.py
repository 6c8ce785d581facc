"""Taking turns on the machine. Every job in this process shares the one queue.

Busy neighbours slow a program down, even by CPU time, so a run that may end in TLE asks to be
alone. Runs start in the order in which they ask, so neither kind starves the other.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from threading import Condition

from gridjudge.run.cancellation import raise_if_cancelled, wait_until

_changed = Condition()
# Each run that waits or is under way, oldest first, and whether it must be alone.
_queue: dict[object, bool] = {}


@contextmanager
def turn(*, alone: bool = False) -> Iterator[None]:
    """Wait until a program or a compiler may run. Turns do not nest."""
    raise_if_cancelled()
    ticket = object()

    def may_start() -> bool:
        ahead = takewhile(lambda other: other is not ticket, _queue)
        return not any(alone or _queue[other] for other in ahead)

    try:
        with _changed:
            _queue[ticket] = alone
            wait_until(lambda seconds: _changed.wait_for(may_start, seconds))
        yield
    finally:
        with _changed:
            _queue.pop(ticket, None)
            _changed.notify_all()
