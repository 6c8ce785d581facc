"""How solutions of Gears go wrong."""

from collections.abc import Callable
from functools import partial, reduce

from gridjudge.grid.case import Case
from gridjudge.model.mistake import Mistake, Model
from gridjudge.problems.gears import GEARS, game_of
from gridjudge.problems.gears.rules import STILL, Command, Gear, links, score, turned, turns

# A wrong way to find each gear's direction.
Plan = Callable[[list[Gear], Command], list[int]]


def _following(plan: Plan) -> Model:
    def obey(gears: list[Gear], command: Command) -> list[Gear]:
        return list(map(turned, gears, plan(gears, command)))

    def model(case: Case) -> int:
        gears, commands = game_of(case)
        return score(reduce(obey, commands, gears))

    return model


def _outwards(named: int) -> list[tuple[int, int]]:
    """Each other gear, with its neighbour on the side of the named one; the left side first."""
    leftwards = [(gear, gear + 1) for gear in reversed(range(named))]
    return leftwards + [(gear, gear - 1) for gear in range(named + 1, GEARS)]


def compares_late(named_waits: bool, gears: list[Gear], command: Command) -> list[int]:
    """Each gear turns as soon as it is reached, except perhaps the named one."""
    (named, direction), now = command, gears.copy()
    directions = [direction if gear == named else STILL for gear in range(GEARS)]
    now[named] = turned(gears[named], STILL if named_waits else direction)
    for gear, inner in _outwards(named):
        if links(now)[min(gear, inner)]:
            directions[gear] = -directions[inner]
            now[gear] = turned(gears[gear], directions[gear])
    return directions


def never_stops(flips_always: bool, gears: list[Gear], command: Command) -> list[int]:
    """The direction flips at every gear, or only at those that turn."""
    (named, direction), linked = command, links(gears)
    directions, carried = turns(gears, command), [direction] * GEARS
    for gear, inner in _outwards(named):
        is_linked = linked[min(gear, inner)]
        carried[gear] = -carried[inner] if is_linked or flips_always else carried[inner]
        directions[gear] = carried[gear] if is_linked else STILL
    return directions


def all_against_named(gears: list[Gear], command: Command) -> list[int]:
    named, direction = command
    right = enumerate(turns(gears, command))
    return [turn if gear == named else -direction * abs(turn) for gear, turn in right]


def keeps_direction(first_side: int, gears: list[Gear], command: Command) -> list[int]:
    """The second side starts from the direction in which the first (-1: the left) ended."""
    right = turns(gears, command)
    sides = [(gear - command[0]) * first_side for gear in range(GEARS)]
    flips = sum(1 for side, turn in zip(sides, right, strict=True) if side > 0 and turn)
    return [
        -turn if side < 0 and flips % 2 else turn for side, turn in zip(sides, right, strict=True)
    ]


MISTAKES = (
    Mistake(
        "compared-after-turning",
        "A gear is compared with its neighbour after it has turned. The poles that count are those "
        "from before the command; look at the order of comparing and turning.",
        "톱니바퀴를 돌린 뒤에 옆 톱니바퀴와 비교합니다. 비교할 것은 명령을 수행하기 전의 "
        "극입니다. 비교와 회전의 순서를 살펴보세요.",
        tuple(_following(partial(compares_late, waits)) for waits in (False, True)),
    ),
    Mistake(
        "turn-jumps-a-gap",
        "A gear turns although its neighbour on the side of the named gear stands still. Look at "
        "what your loop does when it meets two equal poles.",
        "명령받은 톱니바퀴 쪽의 이웃이 멈춰 있는데도 톱니바퀴가 돕니다. 맞닿은 극이 같을 때 "
        "반복문이 어떻게 하는지 살펴보세요.",
        tuple(_following(partial(never_stops, always)) for always in (True, False)),
    ),
    Mistake(
        "directions-do-not-alternate",
        "A gear sometimes turns the same way as the neighbour that drags it. Look at where "
        "you flip the direction, and at which direction each side starts from.",
        "톱니바퀴가 자기를 돌린 이웃과 같은 방향으로 돌 때가 있습니다. "
        "방향을 어디서 뒤집는지, 왼쪽과 오른쪽이 각각 어느 방향에서 시작하는지 살펴보세요.",
        (
            _following(all_against_named),
            *(_following(partial(keeps_direction, side)) for side in (-1, 1)),
        ),
    ),
)
