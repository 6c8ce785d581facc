"""Robot vacuum, a move a step."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, Cell, step
from gridjudge.model.story import (
    Actor,
    Convention,
    Mark,
    Regions,
    Route,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    Tracking,
)
from gridjudge.problems.vacuum import FLOOR, WALL, robot_and_floor
from gridjudge.problems.vacuum.rules import Robot, tour
from gridjudge.text import Text, counted

CLEAN = 2
TRAIL = 12

# By the number of left turns that it takes to face the dirt, less one.
DRIVES = (
    Text("one left turn finds dirt", "왼쪽으로 한 번 돌아 전진합니다"),
    Text("two left turns find dirt", "왼쪽으로 두 번 돌아 전진합니다"),
    Text("three left turns find dirt", "왼쪽으로 세 번 돌아 전진합니다"),
    Text("only the cell ahead is dirty", "한 바퀴 돌아 보던 방향으로 전진합니다"),
)
BACKS_UP = Text("no dirt is near, so it backs up", "주변에 청소할 칸이 없어 후진합니다")


def steps(case: Case) -> Iterator[Step]:
    robot, floor = robot_and_floor(case)
    clean, trail = {robot.cell}, deque([robot.cell], TRAIL)
    caption = Text("The start: it cleans the cell that it is on.", "처음: 놓인 칸을 청소합니다.")
    yield Step({robot.cell: CLEAN}, partial(Scene, caption, _marks(robot, trail)))
    for move, (before, after) in enumerate(pairwise(tour(robot, floor)), 1):
        robot, drove = after, after.cell not in clean
        clean.add(robot.cell)
        trail.append(robot.cell)
        turns = CLOCKWISE.index(before.heading) - CLOCKWISE.index(robot.heading)
        action = DRIVES[(turns - 1) % 4] if drove else BACKS_UP
        changes = {robot.cell: CLEAN} if drove else {}
        yield Step(changes, partial(_moved, move, action, len(clean), robot, trail))
    yield Step({}, partial(_halted, len(clean), robot, trail))


def _moved(move: int, action: Text, cleaned: int, robot: Robot, trail: deque[Cell]) -> Scene:
    caption = Text(
        "Move {move:,}: {action}. {cells} cleaned.",
        "{move:,}번째 이동: {action}. 지금까지 {cleaned:,}칸을 청소했습니다.",
    ).format(move=move, action=action, cleaned=cleaned, cells=counted(cleaned, "cell"))
    return Scene(caption, _marks(robot, trail))


def _halted(cleaned: int, robot: Robot, trail: deque[Cell]) -> Scene:
    caption = Text(
        f"No dirt is near and a wall is behind, so it halts. The answer is {cleaned}.",
        f"주변에 청소할 칸이 없고 뒤가 벽이라 멈춥니다. 답은 {cleaned}입니다.",
    )
    behind = step(robot.cell, robot.heading, -1)
    wall = Regions([[behind]], Text("the wall behind it", "뒤를 막은 벽"), Tone.RED)
    return Scene(caption, [wall, *_marks(robot, trail)])


def _marks(robot: Robot, trail: deque[Cell]) -> list[Mark]:
    actor = Actor(robot.cell, "R", Text("the robot", "로봇"), Tone.BLUE, robot.heading)
    route = Route(list(trail), Text("its latest moves", "최근에 지나온 길"), Tone.BLUE)
    return [route, actor] if len(trail) > 1 else [actor]


MARKED_ON_MAP = Convention(lambda value: (value if value in (FLOOR, WALL) else CLEAN,))
MARKED_APART = Convention(
    lambda value: (CLEAN, WALL) if value else (FLOOR, WALL),
    Text("Walls are not compared.", "벽은 비교하지 않았습니다."),
)

STORY = Story(
    steps,
    tiles={
        FLOOR: Tile(Text("dirty", "청소하지 않은 칸"), Tone.YELLOW, "*"),
        WALL: Tile(Text("wall", "벽"), Tone.WALL, "#"),
        CLEAN: Tile(Text("clean", "청소한 칸"), Tone.EMPTY, "."),
    },
    tracking=Tracking(
        Text("After forward move {step}", "{step}번째로 전진한 뒤"),
        (MARKED_ON_MAP, MARKED_APART),
        by_changes=True,
    ),
)
