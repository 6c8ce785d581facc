"""Ramps, as the statement tells it.

Each step in a road dictates where its ramp must lie. So there is nothing to choose: list the
ramps, and check that each one can be laid.
"""

from collections.abc import Sequence
from itertools import pairwise

from gridjudge.grid.geometry import transposed

Road = Sequence[int]


def roads(grid: list[list[int]]) -> list[list[int]]:
    """The rows, then the columns."""
    return grid + transposed(grid)


def steps(road: Road) -> list[int]:
    """The cells whose height differs from that of the cell before."""
    return [cell for cell in range(1, len(road)) if road[cell] != road[cell - 1]]


def is_gentle(step: int, road: Road) -> bool:
    return abs(road[step] - road[step - 1]) == 1


def ramp_for(step: int, road: Road, length: int) -> range:
    """The cells that the ramp covers: those next to the step, on its lower side."""
    climbs = road[step] > road[step - 1]
    return range(step - length, step) if climbs else range(step, step + length)


def is_on_road(ramp: range, road: Road) -> bool:
    return ramp.start >= 0 and ramp.stop <= len(road)


def is_level(ramp: range, road: Road) -> bool:
    return all(road[cell] == road[ramp.start] for cell in ramp)


def passable(road: Road, length: int) -> bool:
    ramps = [ramp_for(step, road, length) for step in steps(road)]
    return (
        all(is_gentle(step, road) for step in steps(road))
        and all(is_on_road(ramp, road) and is_level(ramp, road) for ramp in ramps)
        and all(first.stop <= second.start for first, second in pairwise(ramps))
    )


def passable_roads(grid: list[list[int]], length: int) -> int:
    return sum(passable(road, length) for road in roads(grid))
