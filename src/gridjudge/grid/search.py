"""Breadth-first search: distances, waves and connected pieces."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

from gridjudge.grid.geometry import Cell, sides

State = TypeVar("State", bound=Hashable)
Moves = Callable[[Cell], Iterable[Cell]]


def distances(
    starts: Iterable[State], moves: Callable[[State], Iterable[State]]
) -> dict[State, int]:
    """The fewest moves from any of `starts` to each reachable state, nearest first."""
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


def groups(cells: Iterable[Cell], moves: Moves) -> list[list[Cell]]:
    """`cells`, sorted into groups within which `moves` lead from any cell to any other."""
    found: list[list[Cell]] = []
    seen: set[Cell] = set()
    for cell in cells:
        if cell not in seen:
            found.append(list(distances([cell], moves)))
            seen.update(found[-1])
    return found


def within(cells: Collection[Cell], neighbours: Moves = sides) -> Moves:
    """The moves of something that steps to `neighbours` and never leaves `cells`."""
    return lambda cell: [near for near in neighbours(cell) if near in cells]


def pieces(cells: Collection[Cell], neighbours: Moves = sides) -> list[list[Cell]]:
    """`cells`, sorted into connected pieces."""
    return groups(cells, within(cells, neighbours))


def path_to(cell: Cell, distance: Mapping[Cell, int]) -> list[Cell]:
    """A shortest path from a start to `cell`, found by walking back through a search's result."""
    path = [cell]
    for moves in reversed(range(distance[cell])):
        path.append(next(side for side in sides(path[-1]) if distance.get(side) == moves))
    return path[::-1]
