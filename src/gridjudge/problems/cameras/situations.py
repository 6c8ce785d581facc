"""What can happen in an office."""

from itertools import combinations
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, by_cell
from gridjudge.model.situation import Situations
from gridjudge.problems.cameras.kernel import most_watched, views_in
from gridjudge.problems.cameras.rules import FLOOR, RAYS, Office, ray


class Run(NamedTuple):
    office: Office
    cameras: list[list[int]]  # the views of each, with a bit for each floor cell
    watched: int  # how many floor cells, at best


def run_of(case: Case) -> Run:
    office = by_cell(case.grid.lists())
    cameras = list(views_in(office).values())
    return Run(office, cameras, most_watched(cameras).bit_count())


def _rays(office: Office) -> list[list[int]]:
    """What lies in each direction from each camera, nearest first."""
    cameras = (cell for cell in office if office[cell] in RAYS)
    return [[office[at] for at in ray(office, cell, way)] for cell in cameras for way in CLOCKWISE]


def _widest(views: list[int]) -> list[int]:
    return [view for view in views if view.bit_count() == max(map(int.bit_count, views))]


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("there is no camera", "카메라가 없는")
def no_camera(run: Run) -> bool:
    return not run.cameras


@when("there are several cameras", "카메라가 여러 대인")
def several_cameras(run: Run) -> bool:
    return len(run.cameras) > 1


@when("there is a camera of type 1", "1번 카메라가 있는")
def type_1(run: Run) -> bool:
    return 1 in run.office.values()


@when("there is a camera of type 2", "2번 카메라가 있는")
def type_2(run: Run) -> bool:
    return 2 in run.office.values()


@when("there is a camera of type 3", "3번 카메라가 있는")
def type_3(run: Run) -> bool:
    return 3 in run.office.values()


@when("there is a camera of type 4", "4번 카메라가 있는")
def type_4(run: Run) -> bool:
    return 4 in run.office.values()


@when("there is a camera of type 5", "5번 카메라가 있는")
def type_5(run: Run) -> bool:
    return 5 in run.office.values()


@when("no blind spot need be left", "사각지대를 모두 없앨 수 있는")
def all_watched(run: Run) -> bool:
    return run.watched == list(run.office.values()).count(FLOOR)


@when("a camera can see another camera", "카메라의 시선에 다른 카메라가 들어올 수 있는")
def sees_camera(run: Run) -> bool:
    return any(cell in RAYS for cells in _rays(run.office) for cell in cells)


@when(
    "a camera can see floor through another camera", "카메라가 다른 카메라 너머의 빈칸을 볼 수 있는"
)
def sees_through_camera(run: Run) -> bool:
    pairs = (pair for cells in _rays(run.office) for pair in combinations(cells, 2))
    return any(near in RAYS and far == FLOOR for near, far in pairs)


@when("two cameras can watch the same floor cell", "두 카메라가 같은 빈칸을 볼 수 있는")
def views_overlap(run: Run) -> bool:
    pairs = combinations(run.cameras, 2)
    return any(one & other for ones, others in pairs for one in ones for other in others)


@when(
    "the best result needs a camera to watch less than it could",
    "어떤 카메라는 가장 많이 보는 방향을 포기해야 최선이 되는",
)
def widest_is_not_best(run: Run) -> bool:
    return most_watched(list(map(_widest, run.cameras))).bit_count() < run.watched
