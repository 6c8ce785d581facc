"""What can happen while the commands are carried out."""

from itertools import pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.model.situation import Situations
from gridjudge.problems.gears import game_of
from gridjudge.problems.gears.rules import ANTICLOCKWISE, TOP, Gear, links, states, turns


class Move(NamedTuple):
    before: list[Gear]
    after: list[Gear]
    direction: int
    turns: list[int]
    left: int  # how many gears turn on that side of the named one
    right: int


Run = list[Move]


def run_of(case: Case) -> Run:
    gears, commands = game_of(case)
    run = []
    for (before, after), command in zip(pairwise(states(gears, commands)), commands, strict=True):
        (named, direction), ways = command, turns(before, command)
        left, right = sum(map(abs, ways[:named])), sum(map(abs, ways[named + 1 :]))
        run.append(Move(before, after, direction, ways, left, right))
    return run


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("a gear drags its neighbour", "톱니바퀴가 옆 톱니바퀴를 돌리는")
def drags(run: Run) -> bool:
    return any(move.left or move.right for move in run)


@when("there is more than one command", "명령이 둘 이상인")
def several_commands(run: Run) -> bool:
    return len(run) > 1


@when("a command says anticlockwise", "반시계 방향으로 돌리는 명령이 있는")
def anticlockwise(run: Run) -> bool:
    return any(move.direction == ANTICLOCKWISE for move in run)


@when("a turn spreads to the left", "회전이 왼쪽으로 전해지는")
def spreads_left(run: Run) -> bool:
    return any(move.left for move in run)


@when("a turn spreads to the right", "회전이 오른쪽으로 전해지는")
def spreads_right(run: Run) -> bool:
    return any(move.right for move in run)


@when("one command's turn spreads to both sides", "한 명령의 회전이 양쪽으로 전해지는")
def spreads_both_ways(run: Run) -> bool:
    return any(move.left and move.right for move in run)


@when("a gear that is dragged drags another", "따라 도는 톱니바퀴가 또 다른 톱니바퀴를 돌리는")
def passed_on(run: Run) -> bool:
    return any(max(move.left, move.right) > 1 for move in run)


@when("one command turns all four gears", "한 명령에 네 톱니바퀴가 모두 도는")
def all_turn(run: Run) -> bool:
    return any(all(move.turns) for move in run)


@when(
    "two gears stand still although their facing poles differ",
    "맞닿은 극이 다른데도 두 톱니바퀴가 모두 멈춰 있는",
)
def linked_but_still(run: Run) -> bool:
    pairs = (zip(links(move.before), move.turns, strict=False) for move in run)
    return any(linked and not turn for move in pairs for linked, turn in move)


@when(
    "a command changes whether two facing poles differ",
    "명령 전후로 맞닿은 두 극이 같은지 다른지가 바뀌는",
)
def link_changes(run: Run) -> bool:
    return any(links(move.before) != links(move.after) for move in run)


@when("a gear's line in the input begins with 0", "입력에 0으로 시작하는 톱니바퀴가 있는")
def leading_zero(run: Run) -> bool:
    return any(gear[TOP] == 0 for gear in run[0].before)
