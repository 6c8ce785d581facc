"""How solutions of the fireballs go wrong."""

from functools import partial

from gridjudge.grid.case import Case
from gridjudge.model.mistake import Mistake
from gridjudge.problems.fireballs import PROBLEM, flight_of
from gridjudge.problems.fireballs.rules import Fireball, Split, mass_left, pieces, split


def reduces_speeds(case: Case) -> int:
    reduced = ((r, c, m, s % case.grid.rows, d) for r, c, m, s, d in case.records)
    return PROBLEM.answer(case.with_records(reduced))


def splits_by(wrong: Split, case: Case) -> int:
    return mass_left(*flight_of(case), wrong)


def parity_of_sum(met: list[Fireball]) -> list[Fireball]:
    first = sum(ball.direction for ball in met) % 2
    return [piece._replace(direction=first + 2 * at) for at, piece in enumerate(split(met))]


MISTAKES = (
    Mistake(
        "speed-reduced",
        "Speeds are kept modulo N. That moves a fireball to the right cell, but spoils the mean "
        "when it meets another. Look at which speed you store.",
        "속력을 N으로 나눈 나머지로 저장합니다. 도착하는 칸은 같지만 다른 파이어볼과 만났을 때 "
        "평균 속력이 달라집니다. 어떤 속력을 저장하는지 살펴보세요.",
        (reduces_speeds,),
    ),
    Mistake(
        "parity-of-sum",
        "The pieces' directions follow the parity of the sum of the directions, which can be "
        "wrong when three or more meet. Look at how you test for all even or all odd.",
        "조각의 방향을 방향의 합이 짝수인지로 정합니다. 셋 이상이 만나면 틀릴 수 있습니다. "
        "모두 짝수이거나 모두 홀수인지를 어떻게 검사하는지 살펴보세요.",
        (partial(splits_by, parity_of_sum),),
    ),
    Mistake(
        "weightless-kept",
        "Pieces of mass 0 fly on, and split the fireballs that they meet. Look at what you do "
        "when the masses add up to less than 5.",
        "질량이 0인 조각이 계속 날아다니며 다른 파이어볼을 쪼갭니다. 질량의 합이 5보다 작을 때 "
        "어떻게 하는지 살펴보세요.",
        (partial(splits_by, pieces),),
    ),
)
