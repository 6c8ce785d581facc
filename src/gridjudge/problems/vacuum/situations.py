"""What can happen on the robot's tour."""

from itertools import pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, LEFT, RIGHT, Cell, Direction, opposite, sides, step
from gridjudge.model.situation import Situations
from gridjudge.problems.vacuum import robot_and_floor
from gridjudge.problems.vacuum.rules import Robot, tour


class Move(NamedTuple):
    before: Robot
    after: Robot
    dirt: set[Direction]  # where it lies, beside the robot


class Run(NamedTuple):
    start: Robot
    moves: list[Move]
    dirty: set[Cell]  # at the end


def run_of(case: Case) -> Run:
    start, floor = robot_and_floor(case)
    dirty, moves = floor - {start.cell}, []
    for before, after in pairwise(tour(start, floor)):
        dirt = {way for way in CLOCKWISE if step(before.cell, way) in dirty}
        moves.append(Move(before, after, dirt))
        dirty.discard(after.cell)
    return Run(start, moves, dirty)


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("the robot moves at all", "로봇이 한 번이라도 움직이는")
def moves(run: Run) -> bool:
    return bool(run.moves)


@when("the robot starts facing left or right", "로봇이 처음에 동쪽이나 서쪽을 보는")
def starts_sideways(run: Run) -> bool:
    return run.start.heading in (LEFT, RIGHT)


@when("the robot starts with r ≠ c", "로봇의 시작 위치가 r ≠ c인")
def starts_off_diagonal(run: Run) -> bool:
    return run.start.cell[0] != run.start.cell[1]


@when(
    "the robot turns away from dirt straight ahead",
    "앞 칸이 청소되지 않았는데도 로봇이 다른 쪽으로 가는",
)
def turns_from_dirt(run: Run) -> bool:
    return any(old.heading in dirt and new.heading != old.heading for old, new, dirt in run.moves)


@when(
    "the robot turns four times and drives straight on",
    "로봇이 네 번 돌고 나서 원래 방향으로 전진하는",
)
def full_turn(run: Run) -> bool:
    return any(dirt == {robot.heading} for robot, _, dirt in run.moves)


@when(
    "the robot has dirt on both its left and its right",
    "로봇의 왼쪽과 오른쪽이 모두 청소되지 않은 칸인",
)
def dirt_on_both_sides(run: Run) -> bool:
    return any(len(dirt - {way, opposite(way)}) == 2 for (_, way), _, dirt in run.moves)


@when("the robot turns to the dirt behind it", "로봇이 뒤로 돌아서 전진하는")
def turns_round(run: Run) -> bool:
    return any(move.after.heading == opposite(move.before.heading) for move in run.moves)


@when("the robot backs up", "로봇이 후진하는")
def backs_up(run: Run) -> bool:
    return any(not move.dirt for move in run.moves)


@when("the robot cleans again after backing up", "로봇이 후진한 뒤에 다시 청소하는")
def cleans_after_backing(run: Run) -> bool:
    return any(second.dirt and not first.dirt for first, second in pairwise(run.moves))


@when(
    "the robot cleans again after backing up twice in a row",
    "로봇이 두 번 잇달아 후진한 뒤에 다시 청소하는",
)
def cleans_after_backing_twice(run: Run) -> bool:
    backing = [not move.dirt for move in run.moves]
    return any(backing[at : at + 3] == [True, True, False] for at in range(len(backing)))


@when("the robot backs onto its starting cell", "로봇이 후진해서 시작한 칸으로 돌아오는")
def backs_onto_start(run: Run) -> bool:
    return any(move.after.cell == run.start.cell for move in run.moves)


@when(
    "the robot halts with dirt left beside its path",
    "지나온 칸 옆에 청소하지 않은 칸을 남기고 로봇이 멈추는",
)
def leaves_dirt(run: Run) -> bool:
    return any(run.dirty.intersection(sides(move.before.cell)) for move in run.moves)
