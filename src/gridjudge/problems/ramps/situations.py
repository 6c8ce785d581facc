"""What can happen on the roads. Rows are read from the left, and columns from the top."""

from itertools import pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.model.situation import Situations
from gridjudge.problems.ramps import rules


class Road(NamedTuple):
    heights: list[int]
    ramps: list[range]
    obstacles: set[str]  # every reason why it is not passable


def _road(heights: list[int], length: int) -> Road:
    steps = rules.steps(heights)
    ramps = [rules.ramp_for(step, heights, length) for step in steps]
    on_road = [ramp for ramp in ramps if rules.is_on_road(ramp, heights)]
    found = {
        "steep": not all(rules.is_gentle(step, heights) for step in steps),
        "start": any(ramp.start < 0 for ramp in ramps),
        "end": any(ramp.stop > len(heights) for ramp in ramps),
        "uneven": not all(rules.is_level(ramp, heights) for ramp in on_road),
        "overlap": any(first.stop > second.start for first, second in pairwise(ramps)),
    }
    return Road(heights, ramps, {obstacle for obstacle in found if found[obstacle]})


def run_of(case: Case) -> list[Road]:
    return [_road(heights, case.numbers["L"]) for heights in rules.roads(case.grid.lists())]


def _passable(roads: list[Road]) -> list[Road]:
    return [road for road in roads if not road.obstacles]


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("a passable road has a step up", "지나갈 수 있는 길에 오르막이 있는")
def ramp_up(roads: list[Road]) -> bool:
    return any(a < b for road in _passable(roads) for a, b in pairwise(road.heights))


@when("a passable road has a step down", "지나갈 수 있는 길에 내리막이 있는")
def ramp_down(roads: list[Road]) -> bool:
    return any(a > b for road in _passable(roads) for a, b in pairwise(road.heights))


@when(
    "a ramp covers the first cell of a passable road", "지나갈 수 있는 길의 첫 칸에 경사로가 놓이는"
)
def ramp_at_start(roads: list[Road]) -> bool:
    return any(ramp.start == 0 for road in _passable(roads) for ramp in road.ramps)


@when(
    "a ramp covers the last cell of a passable road",
    "지나갈 수 있는 길의 마지막 칸에 경사로가 놓이는",
)
def ramp_at_end(roads: list[Road]) -> bool:
    return any(ramp.stop == len(road.heights) for road in _passable(roads) for ramp in road.ramps)


@when(
    "two ramps of a passable road lie end to end",
    "지나갈 수 있는 길에 경사로 두 개가 맞붙어 놓이는",
)
def ramps_touch(roads: list[Road]) -> bool:
    return any(a.stop == b.start for road in _passable(roads) for a, b in pairwise(road.ramps))


@when(
    "a passable row and a passable column need a ramp on the same cell",
    "지나갈 수 있는 행과 열이 같은 칸에 경사로를 놓는",
)
def ramps_cross(roads: list[Road]) -> bool:
    under = [set() if road.obstacles else set().union(*road.ramps) for road in roads]
    side = len(roads) // 2
    return any(row in under[side + column] for row in range(side) for column in under[row])


@when(
    "a road is blocked only by a step of 2 or more",
    "높이 차이가 2 이상이라는 이유만으로 못 지나가는 길이 있는",
)
def too_steep(roads: list[Road]) -> bool:
    return any(road.obstacles == {"steep"} for road in roads)


@when(
    "a road is blocked only by a ramp that would stick out at its start",
    "경사로가 길의 시작을 벗어난다는 이유만으로 못 지나가는 길이 있는",
)
def off_the_start(roads: list[Road]) -> bool:
    return any(road.obstacles == {"start"} for road in roads)


@when(
    "a road is blocked only by a ramp that would stick out at its end",
    "경사로가 길의 끝을 벗어난다는 이유만으로 못 지나가는 길이 있는",
)
def off_the_end(roads: list[Road]) -> bool:
    return any(road.obstacles == {"end"} for road in roads)


@when(
    "a road is blocked only by two ramps that would overlap",
    "경사로가 겹친다는 이유만으로 못 지나가는 길이 있는",
)
def ramps_overlap(roads: list[Road]) -> bool:
    return any(road.obstacles == {"overlap"} for road in roads)


@when(
    "a ramp would lie on uneven cells of a road whose steps are all 1",
    "단차가 모두 1인 길에서 경사로를 놓을 칸의 높이가 고르지 않은",
)
def uneven_ground(roads: list[Road]) -> bool:
    return any("uneven" in road.obstacles and "steep" not in road.obstacles for road in roads)
