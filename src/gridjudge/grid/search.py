"""Breadth-first search, in the four forms that the problems need."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import TypeVar

from gridjudge.grid.geometry import Cell, sides

State = TypeVar("State", bound=Hashable)


def distances(
    starts: Iterable[State], moves: Callable[[State], Iterable[State]]
) -> dict[State, int]:
    """The fewest moves from any of `starts` to each state in reach, nearest first."""
    distance = dict.fromkeys(starts, 0)
    queue = list(distance)
    for state in queue:  # The loop also visits what is appended as it runs.
        for following in moves(state):
            if following not in distance:
                distance[following] = distance[state] + 1
                queue.append(following)
    return distance


def waves(
    starts: Iterable[State], moves: Callable[[State], Iterable[State]]
) -> Iterator[list[State]]:
    """`starts`, then the states one move away, then two, and so on, as far as is asked for."""
    wave = list(starts)
    seen = set(wave)
    while wave:
        yield wave
        previous, wave = wave, []
        for state in previous:
            for following in moves(state):
                if following not in seen:
                    seen.add(following)
                    wave.append(following)


def groups(cells: Iterable[Cell], moves: Callable[[Cell], Iterable[Cell]]) -> list[list[Cell]]:
    """`cells`, sorted into groups within which `moves` lead from any cell to any other."""
    found: list[list[Cell]] = []
    seen: set[Cell] = set()
    for cell in cells:
        if cell not in seen:
            found.append(list(distances([cell], moves)))
            seen.update(found[-1])
    return found


def within(cells: Collection[Cell]) -> Callable[[Cell], list[Cell]]:
    """The moves of something that steps side to side and never leaves `cells`."""
    return lambda cell: [side for side in sides(cell) if side in cells]


def pieces(cells: Collection[Cell]) -> list[list[Cell]]:
    """`cells`, sorted into pieces that hang together by their sides."""
    return groups(cells, within(cells))
