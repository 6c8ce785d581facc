"""How solutions of the rain spell go wrong."""

from collections.abc import Callable
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.mistake import Mistake
from gridjudge.problems.clouds import rules
from gridjudge.problems.clouds.rules import DIAGONALS, DIRECTIONS, Water


def _rain_and_copy(water: Water, wet: list[Cell]) -> None:
    rules.rain(water, wet)
    rules.copy_water(water, wet)


def _cast(
    case: Case,
    *,
    pour: Callable[[Water, list[Cell]], None] = _rain_and_copy,
    bars: str = "wet",
    bottom_first: bool = False,
) -> int:
    water, size = case.grid.lists(), case.grid.rows
    clouds, ever_wet = sorted(rules.first_clouds(size), reverse=bottom_first), set[Cell]()
    for direction, distance in case.records:
        wet = rules.drifted(clouds, DIRECTIONS[direction], distance, size)
        pour(water, wet)
        ever_wet.update(wet)
        barred = {"wet": wet, "none": [], "left": clouds, "ever wet": list(ever_wet)}
        clouds = rules.evaporate(water, barred[bars])
    return rules.total(water)


def wraps(water: Water, wet: list[Cell], *, far_edges: bool) -> None:
    """Without `far_edges`, only an index of -1 wraps, as it does by itself in Python."""
    size = len(water)
    rules.rain(water, wet)
    for row, column in wet:
        for r, c in ((row + down, column + right) for down, right in DIAGONALS):
            if (far_edges or max(r, c) < size) and water[r % size][c % size] > 0:
                water[row][column] += 1


def one_pass(water: Water, wet: list[Cell]) -> None:
    for cell in wet:
        _rain_and_copy(water, [cell])


MISTAKES = (
    Mistake(
        "diagonals-wrap",
        "Diagonal neighbours are counted across the edge of the grid, where only clouds may go. "
        "Look at how you test a neighbour's row and column, for -1 too.",
        "격자의 경계 너머까지 대각선 이웃으로 셉니다. 경계를 넘는 것은 구름뿐입니다. 이웃의 행과 "
        "열을 어떻게 검사하는지, -1도 걸러 내는지 살펴보세요.",
        tuple(partial(_cast, pour=partial(wraps, far_edges=each)) for each in (True, False)),
    ),
    Mistake(
        "counts-before-all-rain",
        "A cell counts its diagonals before the other clouds have rained, and so misses one that "
        "the rain fills. Look at whether raining and counting share a loop.",
        "다른 구름이 비를 내리기 전에 대각선을 세어서, 이번 비로 물이 생기는 칸을 놓칩니다. 비 "
        "내리기와 대각선 세기를 한 반복문에서 하고 있지 않은지 살펴보세요.",
        (
            *(partial(_cast, pour=one_pass, bottom_first=each) for each in (False, True)),
            partial(_cast, pour=lambda water, wet: one_pass(water, sorted(wet))),
        ),
    ),
    Mistake(
        "wrong-cells-barred",
        "The wrong cells, or none, are kept from forming a cloud. It should be those that it "
        "rained on in this command; look at which cells you mark, and when you clear the marks.",
        "구름이 생길 수 없는 칸은 이번 명령에서 비가 내린 칸인데, 이와 다르게 처리합니다. 어느 "
        "칸에 표시하는지, 그 표시를 언제 확인하고 지우는지 살펴보세요.",
        tuple(partial(_cast, bars=each) for each in ("none", "left", "ever wet")),
    ),
)
