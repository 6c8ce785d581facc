"""How solutions of Robot vacuum go wrong."""

from collections.abc import Callable
from functools import partial

from gridjudge.grid.case import Answer, Case
from gridjudge.grid.geometry import Cell, opposite, turn_right
from gridjudge.grid.search import distances, within
from gridjudge.model.mistake import Mistake, Model
from gridjudge.problems.vacuum import PROBLEM, robot_and_floor
from gridjudge.problems.vacuum.rules import Robot, back_up, cells_cleaned, drive, tour

Move = Callable[[Robot, set[Cell]], Robot | None]


def _cleaned(case: Case, *, drive: Move = drive, back_up: Move = back_up) -> int | None:
    robot, floor = robot_and_floor(case)
    dirty, since_cleaning = floor - {robot.cell}, set[Robot]()
    while following := drive(robot, dirty) or back_up(robot, floor):
        robot = following
        if robot.cell in dirty:
            dirty.remove(robot.cell)
            since_cleaning.clear()
        elif robot in since_cleaning:
            return None
        since_cleaning.add(robot)
    return len(floor) - len(dirty)


def turns_clockwise(case: Case) -> int:
    """A robot that turns right in a room does what a true one does in its mirror image."""
    ((row, column), (down, right)), floor = robot_and_floor(case)
    return cells_cleaned(Robot((row, -column), (down, -right)), {(r, -c) for r, c in floor})


def _numbered(headings: tuple[int, int, int, int], model: Model, case: Case) -> Answer | None:
    return model(case.with_numbers(d=headings[case.numbers["d"]]))


def looks_ahead_first(robot: Robot, dirty: set[Cell]) -> Robot | None:
    return drive(Robot(robot.cell, turn_right(robot.heading)), dirty)


def turns_round_to_back_up(robot: Robot, floor: set[Cell]) -> Robot | None:
    moved = back_up(robot, floor)
    return Robot(moved.cell, opposite(moved.heading)) if moved else None


def counts_every_visit(case: Case) -> int:
    return sum(1 for _ in tour(*robot_and_floor(case)))


def cleans_all_in_reach(case: Case) -> int:
    robot, floor = robot_and_floor(case)
    return len(distances([robot.cell], within(floor)))


MISTAKES = (
    Mistake(
        "turns-clockwise",
        "The robot turns right when it looks for dirt. Headings are numbered clockwise, but it "
        "turns the other way; look at how you change d.",
        "청소할 칸을 찾을 때 오른쪽으로 돕니다. 방향 번호는 시계 방향으로 커지지만 로봇은 그 "
        "반대로 돕니다. d를 바꾸는 식을 살펴보세요.",
        (turns_clockwise,),
    ),
    Mistake(
        "headings-misnumbered",
        "Your table of directions does not match the input, where d is 0 for up, 1 for right, "
        "2 for down and 3 for left.",
        "방향 배열이 입력의 번호와 맞지 않습니다. d는 0이 북, 1이 동, 2가 남, 3이 서입니다.",
        (
            partial(_numbered, (0, 3, 2, 1), PROBLEM.answer),
            partial(_numbered, (0, 3, 2, 1), turns_clockwise),
            partial(_numbered, (2, 1, 0, 3), turns_clockwise),
            partial(_numbered, (1, 2, 3, 0), PROBLEM.answer),
        ),
    ),
    Mistake(
        "looks-ahead-first",
        "The robot drives straight on when the cell ahead is dirty. It should turn before it "
        "looks; see which of the two your loop does first.",
        "앞 칸이 청소되지 않았으면 돌지 않고 바로 전진합니다. 로봇은 먼저 돌고 나서 앞을 "
        "봅니다. 반복문에서 어느 쪽을 먼저 하는지 살펴보세요.",
        (partial(_cleaned, drive=looks_ahead_first),),
    ),
    Mistake(
        "clean-cell-is-wall",
        "The robot never backs up, because a cleaned cell stops it as a wall does. Look at how "
        "you mark cleaned cells, and at what you test behind the robot.",
        "청소한 칸을 벽처럼 여겨서 후진하지 못합니다. 청소한 칸을 표시하는 값과 뒤쪽 칸을 "
        "검사하는 조건을 살펴보세요.",
        (partial(_cleaned, back_up=lambda robot, floor: None),),
    ),
    Mistake(
        "turns-while-backing",
        "The robot turns round when it backs up, and can then go to and fro for ever. Look at "
        "its heading after that move.",
        "후진하면서 바라보는 방향까지 뒤집어서, 두 칸 사이를 끝없이 오가기도 합니다. 후진한 "
        "뒤의 방향을 살펴보세요.",
        (partial(_cleaned, back_up=turns_round_to_back_up),),
    ),
    Mistake(
        "counts-cells-again",
        "A cell is counted again when the robot backs onto it. Look at when your count goes up.",
        "후진해서 돌아온 칸을 또 셉니다. 청소한 칸의 수를 언제 올리는지 살펴보세요.",
        (counts_every_visit,),
    ),
    Mistake(
        "goes-on-after-halt",
        "Every cell within reach gets cleaned, as in a flood fill, but the robot follows one "
        "route and may leave dirt. Look at what happens after a recursive call returns.",
        "이어진 칸을 모두 청소해 버립니다. 로봇은 한 길로만 가므로 청소하지 못하는 칸이 남을 "
        "수 있습니다. 재귀 호출에서 돌아온 뒤에 무엇을 하는지 살펴보세요.",
        (cleans_all_in_reach,),
    ),
)
