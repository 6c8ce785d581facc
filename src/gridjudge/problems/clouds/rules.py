"""The rain spell, as the statement tells it.

Each step is finished everywhere before the next begins. The cells that it rains on are called wet.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, Direction

# Clockwise from the left, numbered from 1.
DIRECTIONS = dict(
    enumerate([(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)], 1)
)
DIAGONALS = ((-1, -1), (-1, 1), (1, 1), (1, -1))
CLOUD = 2  # the water that a cloud takes

Water = list[list[int]]


class Weather(NamedTuple):
    """How things stand after a command."""

    water: Water
    wet: list[Cell]
    clouds: list[Cell]


def first_clouds(size: int) -> list[Cell]:
    return [(row, column) for row in (size - 2, size - 1) for column in (0, 1)]


def drifted(clouds: list[Cell], direction: Direction, distance: int, size: int) -> list[Cell]:
    """A cloud that leaves the grid comes back in at the opposite edge."""
    down, right = direction[0] * distance, direction[1] * distance
    return [((row + down) % size, (column + right) % size) for row, column in clouds]


def rain(water: Water, wet: list[Cell]) -> None:
    for row, column in wet:
        water[row][column] += 1


def copy_water(water: Water, wet: list[Cell]) -> None:
    """Diagonals stop at the edge. Every wet cell holds water by now, so any order will do."""
    size = len(water)
    for row, column in wet:
        for down, right in DIAGONALS:
            r, c = row + down, column + right
            if 0 <= r < size and 0 <= c < size and water[r][c] > 0:
                water[row][column] += 1


def evaporate(water: Water, wet: list[Cell]) -> list[Cell]:
    """Returns the new clouds."""
    barred = set(wet)  # Searching the list for every cell would be far too slow.
    deep = [(r, c) for r, row in enumerate(water) for c, held in enumerate(row) if held >= CLOUD]
    clouds = [cell for cell in deep if cell not in barred]
    for row, column in clouds:
        water[row][column] -= CLOUD
    return clouds


def spell(water: Water, commands: Iterable[tuple[int, ...]]) -> Iterator[Weather]:
    """The start, then the weather after each command."""
    clouds = first_clouds(len(water))
    yield Weather(water, [], clouds)
    for direction, distance in commands:
        water = [row.copy() for row in water]
        wet = drifted(clouds, DIRECTIONS[direction], distance, len(water))
        rain(water, wet)
        copy_water(water, wet)
        clouds = evaporate(water, wet)
        yield Weather(water, wet, clouds)


def total(water: Water) -> int:
    return sum(map(sum, water))


def water_left(water: Water, commands: Iterable[tuple[int, ...]]) -> int:
    (last,) = deque(spell(water, commands), maxlen=1)
    return total(last.water)
