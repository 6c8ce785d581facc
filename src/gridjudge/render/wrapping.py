"""Breaking a sequence into lines, whether of characters or of pixels."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def wrap(items: Iterable[T], width_of: Callable[[list[T]], float], width: float) -> list[list[T]]:
    """As many items on each line as fit, and at least one."""
    lines: list[list[T]] = []
    for item in items:
        if lines and width_of([*lines[-1], item]) <= width:
            lines[-1].append(item)
        else:
            lines.append([item])
    return lines
