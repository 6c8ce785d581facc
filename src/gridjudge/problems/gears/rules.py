"""Gears, as the statement tells it.

A command is carried out in two parts: decide how every gear will turn, and only then turn them.
Gears count from 0 here.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

Gear = list[int]  # its poles, clockwise from the top
Command = tuple[int, int]  # a gear and a direction

TOP, RIGHT, LEFT = 0, 2, 6
CLOCKWISE, STILL, ANTICLOCKWISE = 1, 0, -1


def turned(gear: Gear, direction: int) -> Gear:
    """Clockwise, the last tooth comes to the top; anticlockwise, the second does."""
    return gear[-direction:] + gear[:-direction]


def links(gears: list[Gear]) -> list[bool]:
    """For each gear but the last: whether it is linked to the next."""
    return [left[RIGHT] != right[LEFT] for left, right in pairwise(gears)]


def turns(gears: list[Gear], command: Command) -> list[int]:
    """Each gear's direction. One that stands still passes on 0, so none beyond it turns."""
    (named, direction), linked = command, links(gears)
    directions = [STILL] * len(gears)
    directions[named] = direction
    for gear in range(named + 1, len(gears)):
        if linked[gear - 1]:
            directions[gear] = -directions[gear - 1]
    for gear in reversed(range(named)):
        if linked[gear]:
            directions[gear] = -directions[gear + 1]
    return directions


def obey(gears: list[Gear], command: Command) -> list[Gear]:
    return list(map(turned, gears, turns(gears, command)))


def states(gears: list[Gear], commands: Iterable[Command]) -> Iterator[list[Gear]]:
    """The gears at the start, and after each command."""
    return accumulate(commands, obey, initial=gears)


def score(gears: list[Gear]) -> int:
    return sum(gear[TOP] * 2**place for place, gear in enumerate(gears))


def final_score(gears: list[Gear], commands: Iterable[Command]) -> int:
    *_, last = states(gears, commands)
    return score(last)
