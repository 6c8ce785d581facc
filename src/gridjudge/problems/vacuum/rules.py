"""Robot vacuum, as the statement tells it.

Two sets describe the room: the floor, which the robot can back onto, and the part of it that is
still dirty, which it can drive onto. A clean cell is not a wall.
"""

from collections.abc import Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, Direction, step, turn_left


class Robot(NamedTuple):
    cell: Cell
    heading: Direction


def drive(robot: Robot, dirty: set[Cell]) -> Robot | None:
    """Onto the first dirty neighbour. It turns before it looks, so straight ahead comes last."""
    cell, heading = robot
    for _ in range(4):
        heading = turn_left(heading)
        if step(cell, heading) in dirty:
            return Robot(step(cell, heading), heading)
    return None


def back_up(robot: Robot, floor: set[Cell]) -> Robot | None:
    """One cell backwards without turning, unless a wall is there."""
    behind = step(robot.cell, robot.heading, -1)
    return Robot(behind, robot.heading) if behind in floor else None


def tour(start: Robot, floor: set[Cell]) -> Iterator[Robot]:
    """The robot at the start and after each move, until it can make none."""
    dirty = floor.copy()
    robot: Robot | None = start
    while robot:
        dirty.discard(robot.cell)
        yield robot
        robot = drive(robot, dirty) or back_up(robot, floor)


def cells_cleaned(start: Robot, floor: set[Cell]) -> int:
    return len({robot.cell for robot in tour(start, floor)})
