"""Fine dust, as the statement tells it.

The room is a dictionary from cell to dust that leaves out the purifier, so `side in room` rules out
both the walls and the purifier. A loop of air is a list of cells, so corners need no care.
"""

from gridjudge.grid.geometry import Cell, by_cell, sides

PURIFIER = -1

Room = dict[Cell, int]
Loop = list[Cell]


def room_in(grid: list[list[int]]) -> Room:
    return {cell: dust for cell, dust in by_cell(grid).items() if dust != PURIFIER}


def loop(home: int, far: int, last_column: int) -> Loop:
    """Out along row `home`, over to row `far`, back along it, and home by the first column."""
    away = 1 if far > home else -1
    return [
        *((home, column) for column in range(1, last_column)),
        *((row, last_column) for row in range(home, far, away)),
        *((far, column) for column in range(last_column, 0, -1)),
        *((row, 0) for row in range(far, home, -away)),
    ]


def loops_in(grid: list[list[int]]) -> list[Loop]:
    upper, lower = (row for row, cells in enumerate(grid) if cells[0] == PURIFIER)
    last_row, last_column = len(grid) - 1, len(grid[0]) - 1
    return [loop(upper, 0, last_column), loop(lower, last_row, last_column)]


def spread(room: Room) -> Room:
    """Shares are read from the old room and moved in a new one, so all move at the same moment."""
    after = room.copy()
    for cell, dust in room.items():
        for side in sides(cell):
            if side in room:
                after[cell] -= dust // 5
                after[side] += dust // 5
    return after


def blow(room: Room, loops: list[Loop]) -> Room:
    """Clean air enters each loop, its dust moves on a cell, and the last cell's dust is gone."""
    after = room.copy()
    for cells in loops:
        arriving = [0] + [room[cell] for cell in cells[:-1]]
        after.update(zip(cells, arriving, strict=True))
    return after


def dust_left(grid: list[list[int]], seconds: int) -> int:
    room, loops = room_in(grid), loops_in(grid)
    for _ in range(seconds):
        room = blow(spread(room), loops)
    return sum(room.values())
