"""Baby shark, as the statement tells it.

The sea is a dictionary from cell to the size of the fish there. The shark is kept apart from it,
so that its 9 can never be taken for a fish.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, by_cell, cells_with, sides
from gridjudge.grid.search import waves

WATER, SHARK = 0, 9

Sea = dict[Cell, int]


class Shark(NamedTuple):
    cell: Cell
    size: int = 2
    meals: int = 0  # since it last grew


class Prey(NamedTuple):
    """Tuples compare field by field, so the least is the nearest, then topmost, then leftmost."""

    distance: int
    cell: Cell


def sea_and_shark(grid: list[list[int]]) -> tuple[Sea, Shark]:
    (start,) = cells_with(SHARK, grid)
    return by_cell(grid) | {start: WATER}, Shark(start)


def swims(sea: Sea, size: int) -> Callable[[Cell], list[Cell]]:
    """The moves of a shark of this size: only a larger fish is in its way."""
    return lambda cell: [side for side in sides(cell) if side in sea and sea[side] <= size]


def nearest_prey(sea: Sea, shark: Shark) -> list[Prey]:
    """The smaller fish that are the fewest moves away: all of them, since ties must be settled."""
    for distance, wave in enumerate(waves([shark.cell], swims(sea, shark.size))):
        if found := [Prey(distance, cell) for cell in wave if WATER < sea[cell] < shark.size]:
            return found
    return []


def after_meal(shark: Shark, cell: Cell) -> Shark:
    """It grows by one when it has eaten as many fish as its size, and then counts afresh."""
    if shark.meals + 1 == shark.size:
        return Shark(cell, shark.size + 1, meals=0)
    return Shark(cell, shark.size, shark.meals + 1)


def hunt(sea: Sea, shark: Shark) -> Iterator[Prey]:
    """Each fish that the shark eats, in order, until none that it can eat is within reach."""
    sea = sea.copy()
    while choices := nearest_prey(sea, shark):
        prey = min(choices)
        yield prey
        sea[prey.cell] = WATER
        shark = after_meal(shark, prey.cell)


def seconds_of_hunting(grid: list[list[int]]) -> int:
    """A move takes a second, and eating takes no time."""
    return sum(prey.distance for prey in hunt(*sea_and_shark(grid)))
