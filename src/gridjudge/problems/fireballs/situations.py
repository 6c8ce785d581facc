"""What can happen in a flight of fireballs."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import step
from gridjudge.model.situation import Situations
from gridjudge.problems.fireballs import flight_of
from gridjudge.problems.fireballs.rules import DIRECTIONS, Fireball, rounds, split


class Run(NamedTuple):
    size: int
    reached: set[int]  # the rows and columns that moves would end on, if nothing wrapped
    meetings: list[list[Fireball]]
    early_meetings: list[list[Fireball]]  # before round K, so that their pieces would move


def run_of(case: Case) -> Run:
    size, sky, count = flight_of(case)
    run = Run(size, set(), [], [])
    for number, (landed, after) in enumerate(rounds(size, sky, count), 1):
        for cell, balls in sky.items():
            run.reached.update(*(step(cell, DIRECTIONS[b.direction], b.speed) for b in balls))
        meetings, sky = [met for met in landed.values() if len(met) > 1], after
        run.meetings.extend(meetings)
        run.early_meetings.extend(meetings if number < count else ())
    return run


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("fireballs meet", "파이어볼이 서로 만나는")
def meet(run: Run) -> bool:
    return bool(run.meetings)


@when("a fireball crosses the top or the left edge", "파이어볼이 위쪽이나 왼쪽 끝을 넘어가는")
def wraps_back(run: Run) -> bool:
    return any(line < 0 for line in run.reached)


@when(
    "a fireball crosses the bottom or the right edge", "파이어볼이 아래쪽이나 오른쪽 끝을 넘어가는"
)
def wraps_forward(run: Run) -> bool:
    return any(line >= run.size for line in run.reached)


@when(
    "a fireball crosses the same edge twice in a move",
    "파이어볼이 한 번에 같은 끝을 두 번 넘어가는",
)
def wraps_twice(run: Run) -> bool:
    return any(not -run.size <= line < 2 * run.size for line in run.reached)


@when("three or more fireballs meet in a cell", "파이어볼이 한 칸에 셋 이상 모이는")
def three_meet(run: Run) -> bool:
    return any(len(met) > 2 for met in run.meetings)


@when("the pieces of a split fly in the next round", "나뉜 조각이 다음 라운드에 날아가는")
def pieces_fly(run: Run) -> bool:
    return any(map(split, run.early_meetings))


@when(
    "pieces of mass 0 vanish before the last round", "질량이 0인 조각이 마지막 라운드 전에 사라지는"
)
def pieces_vanish(run: Run) -> bool:
    return not all(map(split, run.early_meetings))


@when("an odd and an even direction meet", "방향이 홀수인 파이어볼과 짝수인 파이어볼이 만나는")
def parities_mixed(run: Run) -> bool:
    return any(len({ball.direction % 2 for ball in met}) > 1 for met in run.meetings)


@when("fireballs whose directions are all odd meet", "방향이 홀수인 파이어볼끼리만 한 칸에 모이는")
def all_odd(run: Run) -> bool:
    return any(all(ball.direction % 2 for ball in met) for met in run.meetings)


@when("a fireball of speed N or more meets another", "속력이 N 이상인 파이어볼이 다른 것과 만나는")
def fast_one_meets(run: Run) -> bool:
    return any(ball.speed >= run.size for met in run.meetings for ball in met)
