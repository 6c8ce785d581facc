"""Start taxi, as the statement tells it.

Passengers are kept apart from the map, since a cell may be a pickup and several destinations.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, sides
from gridjudge.grid.search import waves

STREET, WALL = 0, 1
FAILURE = -1
NO_WAY = 10**18  # a distance for which no tank is full enough

Streets = dict[Cell, list[Cell]]  # each cell of street, with those next to it


class Day(NamedTuple):
    streets: Streets
    taxi: Cell
    passengers: dict[Cell, Cell]  # each pickup, with its destination
    fuel: int


class Drive(NamedTuple):
    start: Cell
    distance: int
    end: Cell
    rivals: list[Cell]  # the other goals that were as near


class Ride(NamedTuple):
    fuel: int  # before it
    approach: Drive  # to the pickup
    trip: Drive  # from there to the destination


def linked(cells: Collection[Cell]) -> Streets:
    return {cell: [side for side in sides(cell) if side in cells] for cell in cells}


def to_nearest(goals: Collection[Cell], start: Cell, streets: Streets) -> Drive:
    """A tie is settled within a whole wave: cells sort by row, and then by column."""
    for distance, wave in enumerate(waves([start], streets.__getitem__)):
        if found := [cell for cell in wave if cell in goals]:
            first, *rivals = sorted(found)
            return Drive(start, distance, first, rivals)
    return Drive(start, NO_WAY, min(goals), [])


def on_arrival(ride: Ride) -> int:
    """The fuel at the destination; below 0 if the taxi cannot get there."""
    return ride.fuel - ride.approach.distance - ride.trip.distance


def refilled(ride: Ride) -> int:
    """An empty tank on arrival will do. Only the trip is paid back, twice over."""
    return on_arrival(ride) + 2 * ride.trip.distance if on_arrival(ride) >= 0 else FAILURE


def rides(day: Day) -> Iterator[Ride]:
    """Each ride in order, until nobody waits or one has failed."""
    taxi, waiting, fuel = day.taxi, day.passengers.copy(), day.fuel
    while waiting and fuel != FAILURE:
        approach = to_nearest(waiting, taxi, day.streets)
        trip = to_nearest([waiting.pop(approach.end)], approach.end, day.streets)
        ride = Ride(fuel, approach, trip)
        yield ride
        taxi, fuel = trip.end, refilled(ride)


def fuel_left(day: Day) -> int:
    *_, last = rides(day)
    return refilled(last)
