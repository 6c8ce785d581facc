"""Tomatoes, as the statement tells it.

Only a tomato that ripened yesterday can ripen another today: any older one has done so already.
The days are therefore the waves of one breadth-first search that starts from all the ripe
tomatoes together, and no tomato is looked at twice.
"""

from collections.abc import Iterator

from gridjudge.grid.geometry import Cell, cells_with
from gridjudge.grid.search import waves, within

VACANT, UNRIPE, RIPE = -1, 0, 1
NEVER = -1


def ripening(ripe: set[Cell], unripe: set[Cell]) -> Iterator[list[Cell]]:
    """The tomatoes that start ripe, then those that ripen on day 1, on day 2, and so on."""
    return waves(ripe, within(unripe))


def days_to_ripen(box: list[list[int]]) -> int:
    """The first day after which no tomato is unripe; NEVER if ripeness cannot reach them all."""
    ripe, unripe = cells_with(RIPE, box), cells_with(UNRIPE, box)
    waiting = len(ripe) + len(unripe)
    for day, ripened in enumerate(ripening(ripe, unripe)):
        waiting -= len(ripened)
        if waiting == 0:
            return day
    return NEVER if unripe else 0
