"""Laboratory 3, as the statement tells it.

A dormant virus is crossed like an empty cell, so the way from a virus to a cell is the same
whichever others are chosen. One search from each virus therefore serves all 252 choices at most:
under a choice, a cell falls to the nearest chosen virus.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, cells_with
from gridjudge.grid.search import distances, within

EMPTY, WALL, VIRUS = 0, 1, 2
NEVER = 10**9

Choice = tuple[Cell, ...]


class Lab(NamedTuple):
    empty: list[Cell]
    viruses: list[Cell]
    to_choose: int


Search = Callable[[Lab, list[Cell]], dict[Cell, int]]


def lab_in(grid: list[list[int]], to_choose: int) -> Lab:
    return Lab(sorted(cells_with(EMPTY, grid)), sorted(cells_with(VIRUS, grid)), to_choose)


def arrivals(lab: Lab, active: Collection[Cell]) -> dict[Cell, int]:
    """The second in which each cell gains an active virus, earliest first."""
    return distances(active, within({*lab.empty, *lab.viruses}))


def seconds_to(targets: Sequence[Cell], arrival: dict[Cell, int]) -> list[int]:
    return [arrival.get(cell, NEVER) for cell in targets]


def finishes(lab: Lab, targets: Sequence[Cell], search: Search = arrivals) -> dict[Choice, int]:
    """For each choice, the second in which the last of `targets` is reached."""
    seconds = {virus: seconds_to(targets, search(lab, [virus])) for virus in lab.viruses}
    return {
        choice: max(map(min, zip(*(seconds[virus] for virus in choice), strict=True)), default=0)
        for choice in combinations(lab.viruses, lab.to_choose)
    }


def earliest(seconds: Collection[int]) -> int:
    return -1 if min(seconds) == NEVER else min(seconds)


def earliest_finish(lab: Lab) -> int:
    """Only the empty cells must be reached: a dormant virus may sleep on."""
    return earliest(finishes(lab, lab.empty).values())
