"""How solutions of Start taxi go wrong."""

from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, Direction, step
from gridjudge.grid.search import distances, within
from gridjudge.model.mistake import Mistake
from gridjudge.problems.taxi import day_of, rules
from gridjudge.problems.taxi.rules import FAILURE, NO_WAY


def takes_first_met(order: tuple[Direction, ...], case: Case) -> int:
    streets, taxi, waiting, fuel = day_of(case)
    moves = within(streets, lambda cell: [step(cell, direction) for direction in order])
    while waiting and fuel != FAILURE:
        met = next((cell for cell in distances([taxi], moves) if cell in waiting), min(waiting))
        fuel = rules.fuel_left(rules.Day(streets, taxi, {met: waiting[met]}, fuel))
        taxi = waiting.pop(met)
    return fuel


def fails_on_empty(case: Case) -> int:
    rides = list(rules.rides(day_of(case)))
    return rules.refilled(rides[-1]) if min(map(rules.on_arrival, rides)) > 0 else FAILURE


def drives_through_walls(no_way: int, case: Case) -> int:
    """A trip that has no way is `no_way` long."""
    streets, taxi, waiting, fuel = day_of(case)
    while waiting:
        approach = rules.to_nearest(waiting, taxi, streets)
        taxi = waiting.pop(approach.end)
        trip = rules.to_nearest([taxi], approach.end, streets).distance
        trip = no_way if trip == NO_WAY else trip
        if fuel < approach.distance + max(trip, 0):
            return FAILURE
        fuel += trip - approach.distance
    return fuel


MISTAKES = (
    Mistake(
        "ties-by-search-order",
        "Of equally near passengers, the taxi takes the one that the search meets first. No order "
        "of directions always meets the topmost, leftmost one first; look at where your search "
        "stops.",
        "거리가 같은 승객 중에서 탐색이 먼저 만난 승객을 태웁니다. 방향을 어떤 순서로 두어도 가장 "
        "위, 가장 왼쪽 승객을 늘 먼저 만나지는 못합니다. 탐색을 어디서 멈추는지 살펴보세요.",
        tuple(
            partial(takes_first_met, order)
            for order in ((UP, LEFT, RIGHT, DOWN), (UP, LEFT, DOWN, RIGHT), (UP, DOWN, LEFT, RIGHT))
        ),
    ),
    Mistake(
        "empty-tank-fails",
        "Reaching a destination with exactly 0 fuel is taken for a failure, but it is a success. "
        "Look at how you compare the fuel with the distance.",
        "목적지에 닿는 순간 연료가 정확히 0이면 성공인데 실패로 처리합니다. 연료와 거리를 "
        "비교하는 부분을 살펴보세요.",
        (fails_on_empty,),
    ),
    Mistake(
        "no-way-as-distance",
        "A passenger is delivered to a destination that walls cut off. Look at what your search "
        "gives for a cell that it never reaches, and at what you do with that number.",
        "벽에 막혀 갈 수 없는 목적지에도 승객을 내려 줍니다. 탐색이 닿지 못한 칸의 거리가 어떤 "
        "값이 되는지, 그 값을 어떻게 쓰는지 살펴보세요.",
        (partial(drives_through_walls, 0), partial(drives_through_walls, -1)),
    ),
)
