"""Surveillance, as the statement tells it.

What a camera sees does not depend on the others, so its views are worked out once, as sets of
cells. The search hands each camera the cells that are still blind, and never marks the office:
there is nothing to undo.
"""

from collections.abc import Iterator

from gridjudge.grid.geometry import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    by_cell,
    cells_with,
    step,
    turn_right,
)

FLOOR, WALL = 0, 6
RAYS = {
    1: [RIGHT],
    2: [RIGHT, LEFT],
    3: [RIGHT, UP],
    4: [RIGHT, UP, LEFT],
    5: [RIGHT, UP, LEFT, DOWN],
}

Office = dict[Cell, int]
View = set[Cell]


def aims(kind: int) -> Iterator[list[Direction]]:
    """The directions of a camera's rays, after each of its four quarter turns."""
    directions = RAYS[kind]
    for _ in range(4):
        yield directions
        directions = [turn_right(direction) for direction in directions]


def ray(office: Office, camera: Cell, direction: Direction) -> Iterator[Cell]:
    """The cells in a line from a camera. Only a wall or the edge ends it."""
    cell = step(camera, direction)
    while office.get(cell, WALL) != WALL:
        yield cell
        cell = step(cell, direction)


def views(office: Office, camera: Cell) -> list[View]:
    return [
        {cell for direction in aim for cell in ray(office, camera, direction)}
        for aim in aims(office[camera])
    ]


def fewest_left(blind: set[Cell], cameras: list[list[View]]) -> int:
    """How few of the `blind` cells stay so, if each of `cameras` takes one of its views."""
    if not cameras:
        return len(blind)
    first, *others = cameras
    return min(fewest_left(blind - view, others) for view in first)


def fewest_blind_spots(grid: list[list[int]]) -> int:
    office, floor = by_cell(grid), cells_with(FLOOR, grid)
    return fewest_left(floor, [views(office, cell) for cell in office if office[cell] in RAYS])
