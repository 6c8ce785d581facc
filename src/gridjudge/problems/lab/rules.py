"""Laboratory, as the statement tells it.

A lab has at most 62 free cells, so there are at most 37,820 ways to choose three: try them all.
No trial changes the lab, so there is nothing to copy and nothing to undo.
"""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, cells_with
from gridjudge.grid.search import distances, within

FREE, WALL, VIRUS = 0, 1, 2
NEW_WALLS = 3


class Lab(NamedTuple):
    free: list[Cell]
    viruses: list[Cell]


def lab_in(grid: list[list[int]]) -> Lab:
    return Lab(free=sorted(cells_with(FREE, grid)), viruses=sorted(cells_with(VIRUS, grid)))


def safe_cells(lab: Lab, walls: Collection[Cell]) -> set[Cell]:
    """What is still free when `walls` are built and every virus has spread as far as it can."""
    floor = set(lab.free).difference(walls)
    infected = distances(lab.viruses, within(floor))
    return floor.difference(infected)


def most_safe_cells(grid: list[list[int]]) -> int:
    lab = lab_in(grid)
    return max(len(safe_cells(lab, walls)) for walls in combinations(lab.free, NEW_WALLS))
