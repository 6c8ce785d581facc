"""Processes that are kept between uses, one for each thread that needs one at the same time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, Protocol, TypeVar


class Closable(Protocol):
    def close(self) -> None: ...


Member = TypeVar("Member", bound=Closable)


class Pool(Generic[Member]):
    def __init__(self, create: Callable[[], Member]) -> None:
        self._create = create
        self._idle: list[Member] = []

    @contextmanager
    def borrow(self) -> Iterator[Member]:
        """After an exception the member's state is unknown, so it is closed and not kept."""
        try:
            member = self._idle.pop()
        except IndexError:
            member = self._create()
        try:
            yield member
        except BaseException:
            member.close()
            raise
        self._idle.append(member)

    def close(self) -> None:
        """End the idle members. The pool can be used again."""
        idle, self._idle = self._idle, []
        for member in idle:
            member.close()
