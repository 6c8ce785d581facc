"""The fishing king, as the statement tells it.

A shark that bounces between two edges is going round and round one lap, so one remainder moves it,
however fast it is. Cells count from 0 here.
"""

from collections.abc import Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction

HEADINGS = {1: UP, 2: DOWN, 3: RIGHT, 4: LEFT}


class Shark(NamedTuple):
    size: int  # It comes first, so sharks compare by it.
    speed: int
    heading: Direction


Sea = dict[Cell, Shark]
Extent = tuple[int, int]  # rows and columns


def lap(shark: Shark, extent: Extent) -> int:
    """The steps there and back. Four cells make the lap 0 1 2 3 2 1: each end comes only once."""
    rows, columns = extent
    return 2 * ((rows if shark.heading in (UP, DOWN) else columns) - 1)


def moved(cell: Cell, shark: Shark, extent: Extent) -> tuple[Cell, Shark]:
    (row, column), (size, speed, (down, right)) = cell, shark
    steps = lap(shark, extent)
    place = (row + down * speed if down else column + right * speed) % steps
    if place > steps // 2:  # The second half of the lap is the way back.
        place, shark = steps - place, Shark(size, speed, (-down, -right))
    return (place, column) if down else (row, place), shark


def swim(sea: Sea, cells: set[Cell], extent: Extent) -> set[Cell]:
    """Move the sharks on `cells`, and return where they end. All leave before any arrives."""
    arrivals = [moved(cell, sea.pop(cell), extent) for cell in cells]
    for cell, shark in arrivals:
        if cell not in sea or sea[cell].size < shark.size:
            sea[cell] = shark
    return {cell for cell, _ in arrivals}


def visits(start: Sea, extent: Extent) -> Iterator[tuple[Sea, Cell | None]]:
    """For each column: the sea as the angler finds it, and the cell that he empties, if any."""
    sea, (rows, columns) = start.copy(), extent
    # A shark that swims only whole laps ends each move as it began, and can be left alone.
    moving = {cell for cell, shark in sea.items() if shark.speed % lap(shark, extent)}
    for column in range(columns):
        hooked = next(((row, column) for row in range(rows) if (row, column) in sea), None)
        yield sea.copy(), hooked
        if hooked:
            del sea[hooked]
            moving.discard(hooked)
        moving = swim(sea, moving, extent)


def total_catch(start: Sea, extent: Extent) -> int:
    return sum(sea[hooked].size for sea, hooked in visits(start, extent) if hooked)
