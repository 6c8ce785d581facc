"""Cheese, as the statement tells it.

Outside air stays outside air, and whatever it touched an hour ago has melted. So the air need not
be found afresh every hour: it only flows on from the cells that have just melted, into any hole
that they have opened. Each cell is then searched once in the whole run.
"""

from collections.abc import Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, cells_with, sides
from gridjudge.grid.search import distances, within

EMPTY, CHEESE = 0, 1
CORNER = (0, 0)


class Hour(NamedTuple):
    fresh_air: set[Cell]  # the cells that are outside air for the first time
    melting: set[Cell]


def hours(board: list[list[int]]) -> Iterator[Hour]:
    """Each hour until the cheese is gone. The border is empty, so the air can start in a corner."""
    cheese, airless = cells_with(CHEESE, board), cells_with(EMPTY, board)
    openings = {CORNER}
    while cheese:
        fresh_air = set(distances(openings, within(airless)))
        melting = {side for cell in fresh_air for side in sides(cell) if side in cheese}
        yield Hour(fresh_air, melting)
        airless -= fresh_air
        cheese -= melting
        openings = melting


def last_hour(board: list[list[int]]) -> tuple[int, int]:
    """The hour in which the last cheese melts, and how many cells that is."""
    melted = [len(hour.melting) for hour in hours(board)]
    return len(melted), melted[-1] if melted else 0
