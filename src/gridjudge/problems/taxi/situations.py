"""What can happen in a taxi's day."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.situation import Situations
from gridjudge.problems.taxi import day_of
from gridjudge.problems.taxi.rules import NO_WAY, Ride, on_arrival, rides


class Run(NamedTuple):
    passengers: dict[Cell, Cell]
    rides: list[Ride]  # Only the last may have failed.


def run_of(case: Case) -> Run:
    day = day_of(case)
    return Run(day.passengers, list(rides(day)))


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("the taxi delivers every passenger", "택시가 모든 승객을 데려다주는")
def succeeds(run: Run) -> bool:
    return on_arrival(run.rides[-1]) >= 0


@when("two or more passengers tie for nearest", "가장 가까운 승객이 둘 이상인")
def tie(run: Run) -> bool:
    return any(ride.approach.rivals for ride in run.rides)


@when("walls make a way longer", "벽 때문에 길을 돌아가야 하는")
def detour(run: Run) -> bool:
    drives = (drive for ride in run.rides for drive in (ride.approach, ride.trip))
    return any(_apart(drive.start, drive.end) < drive.distance < NO_WAY for drive in drives)


@when(
    "the topmost of the nearest passengers is not the leftmost",
    "가장 가까운 승객들 중 가장 위쪽 승객이 가장 왼쪽은 아닌",
)
def row_decides(run: Run) -> bool:
    approaches = (ride.approach for ride in run.rides)
    return any(rival[1] < drive.end[1] for drive in approaches for rival in drive.rivals)


@when("the next passenger waits on the taxi's own cell", "다음 승객이 택시와 같은 칸에 있는")
def passenger_at_hand(run: Run) -> bool:
    return any(ride.approach.distance == 0 for ride in run.rides)


@when("the taxi reaches a destination with an empty tank", "목적지에 닿는 순간 연료가 0이 되는")
def arrives_empty(run: Run) -> bool:
    return 0 in map(on_arrival, run.rides)


@when("the fuel runs out on the way", "가는 도중에 연료가 떨어지는")
def runs_dry(run: Run) -> bool:
    return not (succeeds(run) or pickup_cut_off(run) or destination_cut_off(run))


@when("walls cut the taxi off from all who still wait", "남은 승객에게 가는 길이 모두 막힌")
def pickup_cut_off(run: Run) -> bool:
    return run.rides[-1].approach.distance == NO_WAY


@when(
    "the taxi picks up somebody whose destination is cut off", "태운 승객의 목적지로 가는 길이 막힌"
)
def destination_cut_off(run: Run) -> bool:
    fuel, approach, trip = run.rides[-1]
    return approach.distance <= fuel and trip.distance == NO_WAY


@when("two passengers have the same destination", "목적지가 같은 승객들이 있는")
def shared_destination(run: Run) -> bool:
    return len(set(run.passengers.values())) < len(run.passengers)


@when("one passenger's destination is another's pickup", "한 승객의 목적지가 다른 승객의 출발지인")
def destination_on_pickup(run: Run) -> bool:
    return any(destination in run.passengers for destination in run.passengers.values())


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
