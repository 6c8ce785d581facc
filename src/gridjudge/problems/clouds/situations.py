"""What can happen under the rain spell."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, Direction, step
from gridjudge.model.situation import Situations
from gridjudge.problems.clouds.rules import CLOUD, DIAGONALS, DIRECTIONS, Weather, spell


class Command(NamedTuple):
    direction: Direction
    distance: int
    before: Weather
    after: Weather


Run = list[Command]


def run_of(case: Case) -> Run:
    changes = zip(case.records, pairwise(spell(case.grid.lists(), case.records)), strict=True)
    return [Command(DIRECTIONS[d], s, before, after) for (d, s), (before, after) in changes]


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("a new cloud forms", "구름이 새로 생기는")
def cloud_forms(run: Run) -> bool:
    return any(each.after.clouds for each in run)


@when("a cloud crosses the top or the left edge", "구름이 위쪽이나 왼쪽 경계를 넘는")
def crosses_near_edge(run: Run) -> bool:
    return any(min(cell) < 0 for cell in _unwrapped(run))


@when("a cloud crosses the bottom or the right edge", "구름이 아래쪽이나 오른쪽 경계를 넘는")
def crosses_far_edge(run: Run) -> bool:
    return any(max(cell) >= _size(run) for cell in _unwrapped(run))


@when("a cloud moves more than N cells at once", "구름이 한 번에 N칸보다 멀리 움직이는")
def goes_round(run: Run) -> bool:
    return any(each.before.clouds and each.distance > _size(run) for each in run)


@when("a cloud moves diagonally", "구름이 대각선으로 움직이는")
def moves_diagonally(run: Run) -> bool:
    return any(each.before.clouds and each.direction in DIAGONALS for each in run)


@when("a command finds no cloud to move", "움직일 구름이 없는 명령이 있는")
def clear_sky(run: Run) -> bool:
    return any(not each.before.clouds for each in run)


@when("it rains on a cell at the edge", "가장자리 칸에 비가 내리는")
def rain_at_edge(run: Run) -> bool:
    return any({0, _size(run) - 1} & set(cell) for each in run for cell in each.after.wet)


@when(
    "it rains on an empty cell and on a diagonal neighbour of it at once",
    "물이 없던 칸과 그 대각선 이웃에 함께 비가 내리는",
)
def rain_fills_diagonal(run: Run) -> bool:
    for _, _, before, after in run:
        wet, filled = set(after.wet), [(r, c) for r, c in after.wet if before.water[r][c] == 0]
        if any(step(cell, diagonal) in wet for cell in filled for diagonal in DIAGONALS):
            return True
    return False


@when(
    "a cell forms no cloud only because it was rained on",
    "물은 2 이상인데 비가 내린 칸이라 구름이 생기지 않는",
)
def wet_cell_barred(run: Run) -> bool:
    return any(each.after.water[r][c] >= CLOUD for each in run for r, c in each.after.wet)


@when(
    "a cloud forms on a cell that a cloud has just left", "구름이 방금 떠난 칸에 새 구름이 생기는"
)
def forms_where_one_left(run: Run) -> bool:
    return any(set(each.before.clouds) & set(each.after.clouds) for each in run)


@when(
    "a cloud forms where it rained in the command before",
    "바로 앞 명령에서 비가 내린 칸에 구름이 생기는",
)
def forms_after_rain(run: Run) -> bool:
    return any(set(each.before.wet) & set(each.after.clouds) for each in run)


def _size(run: Run) -> int:
    return len(run[0].before.water)


def _unwrapped(run: Run) -> Iterator[Cell]:
    """Where each move would take each cloud on a grid without edges."""
    return (
        step(cell, each.direction, each.distance) for each in run for cell in each.before.clouds
    )
