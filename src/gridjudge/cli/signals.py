"""Letting a command remove its drafts when it is told to end."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def cleanup_before_termination() -> Iterator[None]:
    """A signal that would end the process first leaves the block, as an exception does."""
    received: list[int] = []

    def leave(number: int, _: object) -> None:
        received.append(number)
        if len(received) == 1:  # `timeout` sends two, and the second must not stop the cleanup.
            raise SystemExit(128 + number)

    is_main = threading.current_thread() is threading.main_thread()
    # One that is ignored, as under `nohup`, stays so.
    fatal = [each for each in _SIGNALS if is_main and signal.getsignal(each) is signal.SIG_DFL]
    try:
        for each in fatal:
            signal.signal(each, leave)
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
