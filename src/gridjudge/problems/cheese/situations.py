"""What can happen as the cheese melts."""

from itertools import pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, around, cells_with, sides
from gridjudge.grid.search import pieces
from gridjudge.model.situation import Situations
from gridjudge.problems.cheese.rules import CHEESE, EMPTY, Hour, hours


class Run(NamedTuple):
    cheese: set[Cell]  # at the start, like the next two
    air: set[Cell]
    holes: set[Cell]
    hours: list[Hour]


def run_of(case: Case) -> Run:
    board = case.grid.lists()
    melting = list(hours(board))
    air = melting[0].fresh_air
    return Run(cells_with(CHEESE, board), air, cells_with(EMPTY, board) - air, melting)


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("all the cheese melts in the first hour", "치즈가 한 시간 만에 다 녹는")
def gone_in_one_hour(run: Run) -> bool:
    return len(run.hours) == 1


@when("the cheese lasts three hours or more", "치즈가 다 녹는 데 세 시간 이상 걸리는")
def lasts_three_hours(run: Run) -> bool:
    return len(run.hours) >= 3


@when("a single cell melts in the last hour", "마지막 한 시간에 한 칸만 녹는")
def one_cell_last(run: Run) -> bool:
    return len(run.hours[-1].melting) == 1


@when("the cheese has a sealed hole", "치즈에 막힌 구멍이 있는")
def sealed_hole(run: Run) -> bool:
    return bool(run.holes)


@when("cheese melts from an opened hole alone", "뚫린 구멍의 공기에만 닿아서 녹는 치즈가 있는")
def melts_from_hole(run: Run) -> bool:
    pairs = pairwise(run.hours)
    return any(
        last.melting.isdisjoint(sides(cell)) for last, hour in pairs for cell in hour.melting
    )


@when(
    "a hole touches outside air at a corner at the start",
    "처음에 구멍이 바깥 공기와 꼭짓점으로 닿아 있는",
)
def hole_at_corner(run: Run) -> bool:
    return any(run.air.intersection(around(cell)) for cell in run.holes)


@when(
    "cheese touches outside air only at a corner at the start",
    "처음에 바깥 공기와 꼭짓점으로만 닿은 치즈가 있는",
)
def cheese_at_corner(run: Run) -> bool:
    return any(run.air.intersection(around(cell)) for cell in run.cheese - run.hours[0].melting)


@when("the cheese starts in several pieces", "치즈가 처음부터 여러 조각인")
def several_pieces(run: Run) -> bool:
    return len(pieces(run.cheese)) > 1


@when(
    "a cell has just one side on outside air at the start",
    "처음에 한 변만 바깥 공기에 닿은 치즈가 있는",
)
def one_side_exposed(run: Run) -> bool:
    return any(len(run.air.intersection(sides(cell))) == 1 for cell in run.cheese)
