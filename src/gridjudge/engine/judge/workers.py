"""Work on several cores, with the results in order, so that they do not depend on timing.

Threads are enough: the work is done by the learner's processes.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from threading import Event
from typing import Any, Self, TypeVar

from gridjudge.run.cancellation import cancel_on

Item = TypeVar("Item")
Made = TypeVar("Made")


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Workers:
    """With one job everything runs in the caller's thread."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._abandoned = Event()
        self._pool = ThreadPoolExecutor(jobs)
        self._unfinished: set[Future[Any]] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self.abandon(patience=0 if kind else 0.3)
        self._pool.shutdown()

    def map(
        self, work: Callable[[Item], Made], items: Iterable[Item], ahead: int = 0
    ) -> Iterator[Made]:
        """Like the built-in `map`, and nearly as lazy: it keeps only a few items `ahead`."""
        if self.jobs == 1:
            yield from map(work, items)
            return
        started: deque[Future[Made]] = deque()
        for item in items:
            started.append(self._submit(work, item))
            if len(started) > (ahead or 2 * self.jobs):
                yield started.popleft().result()
        while started:
            yield started.popleft().result()

    def abandon(self, patience: float = 0.3) -> None:
        """Drop the work that nobody waits for any more, ending its programs if they linger."""
        running = [future for future in self._unfinished.copy() if not future.cancel()]
        if wait(running, patience).not_done:
            self._abandoned.set()
            wait(running)

    def _submit(self, work: Callable[[Item], Made], item: Item) -> Future[Made]:
        with cancel_on(self._abandoned):
            future = self._pool.submit(copy_context().run, work, item)
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        return future
