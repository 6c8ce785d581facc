"""How solutions of Cheese go wrong."""

from collections.abc import Callable
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, around, cells_with, sides
from gridjudge.grid.search import Moves, distances, within
from gridjudge.model.mistake import Mistake, diagonals, miscounted
from gridjudge.problems.cheese.rules import CHEESE, CORNER, EMPTY, hours, last_hour

# From the cheese and the empty cells, the cells that melt in one hour.
Melt = Callable[[set[Cell], set[Cell]], set[Cell]]


def _run(melt: Melt, case: Case) -> list[int]:
    board = case.grid.lists()
    cheese, empty = cells_with(CHEESE, board), cells_with(EMPTY, board)
    melted = []
    while cheese:
        melting = melt(cheese, empty)
        cheese, empty = cheese - melting, empty | melting
        melted.append(len(melting))
    return [len(melted), melted[-1]]


def _outside(empty: set[Cell]) -> set[Cell]:
    return set(distances([CORNER], within(empty)))


def _touching(cheese: set[Cell], air: set[Cell]) -> set[Cell]:
    return {cell for cell in cheese if not air.isdisjoint(sides(cell))}


def _exposure(cell: Cell, air: set[Cell]) -> int:
    return len(air.intersection(sides(cell)))


def never_opens_holes(case: Case) -> list[int] | None:
    """Only melted cells join the air, so cheese that lies loose in a hole stays for ever."""
    board = case.grid.lists()
    cheese, air = cells_with(CHEESE, board), _outside(cells_with(EMPTY, board))
    melted = []
    while melting := _touching(cheese, air):
        cheese, air = cheese - melting, air | melting
        melted.append(len(melting))
    return None if cheese else [len(melted), melted[-1]]


def floods_into_melted(case: Case) -> list[int]:
    """Even a search that enters a melted cell only from its second side melts everything, since
    the first cell in reading order that it has not entered always has two such sides.
    """
    return [1, sum(case.grid.cells)]


def counts_nothing_in_first_hour(case: Case) -> list[int]:
    taken, cells = last_hour(case.grid.lists())
    return [taken, cells if taken > 1 else 0]


def looks_before_first_hour(case: Case) -> list[int] | None:
    taken, cells = last_hour(case.grid.lists())
    return [taken, cells] if taken > 1 else None


def counts_exposed_sides(case: Case) -> list[int]:
    run = list(hours(case.grid.lists()))
    return [len(run), sum(_exposure(cell, run[-1].fresh_air) for cell in run[-1].melting)]


def needs_two_sides(cheese: set[Cell], empty: set[Cell]) -> set[Cell]:
    air = _outside(empty)
    return {cell for cell in cheese if _exposure(cell, air) >= 2}


def leaks_at_corners(melts_by: Moves, cheese: set[Cell], empty: set[Cell]) -> set[Cell]:
    air = distances([CORNER], within(empty, around))
    return {cell for cell in cheese if any(near in air for near in melts_by(cell))}


def miscounts_hours(extra: int, case: Case) -> list[int]:
    taken, cells = last_hour(case.grid.lists())
    return [taken + extra, cells]


MISTAKES = (
    Mistake(
        "holes-as-air",
        "Cheese melts from sealed holes too, but only air that is connected to the border "
        "melts it. Look at how you tell one kind of 0 from the other.",
        "막힌 구멍에 닿은 치즈까지 녹습니다. 가장자리와 이어진 공기만 치즈를 녹입니다. "
        "바깥의 0과 구멍 속의 0을 어떻게 구별하는지 살펴보세요.",
        (partial(_run, _touching),),
    ),
    Mistake(
        "holes-never-open",
        "A hole stays harmless after the cheese that sealed it has melted. Look at whether "
        "the outside air is brought up to date every hour.",
        "구멍을 막던 치즈가 녹은 뒤에도 구멍으로 공기가 들어가지 않습니다. 바깥 공기를 매시간 "
        "새로 반영하는지 살펴보세요.",
        (never_opens_holes,),
    ),
    Mistake(
        "melt-during-flood",
        "The air flows on into cells that have melted in the same hour, so several layers go "
        "at once. Look at whether your search can enter a cell that it has just emptied.",
        "방금 녹은 칸으로 같은 시간에 공기가 들어가서 여러 겹이 한꺼번에 녹습니다. 탐색 도중에 "
        "0으로 바꾼 칸을 그 탐색이 다시 밟지 않는지 살펴보세요.",
        (floods_into_melted,),
    ),
    Mistake(
        "one-hour-unhandled",
        "The second number is missing or 0 when all the cheese melts in the first hour. Look "
        "at whether you count the cheese before any of it has melted.",
        "치즈가 한 시간 만에 다 녹으면 둘째 수를 구하지 못합니다. 녹이기 전의 치즈 칸 수도 "
        "세어 두는지 살펴보세요.",
        (counts_nothing_in_first_hour, looks_before_first_hour),
    ),
    Mistake(
        "counted-per-side",
        "A cell of cheese is counted once for every side that the air touches. Look at "
        "whether you mark it when you first meet it.",
        "치즈 한 칸을 공기에 닿은 변의 수만큼 거듭 셉니다. 치즈를 처음 만났을 때 방문 표시를 "
        "하는지 살펴보세요.",
        (counts_exposed_sides,),
    ),
    Mistake(
        "needs-two-sides",
        "Cheese melts only when two of its sides touch the air. That is the rule of another "
        "problem with the same title (2638); here one side is enough.",
        "두 변 이상이 공기에 닿아야 치즈가 녹습니다. 이는 제목이 같은 다른 문제(2638번)의 "
        "규칙이고, 이 문제에서는 한 변만 닿아도 녹습니다.",
        (partial(_run, needs_two_sides),),
    ),
    diagonals(
        "diagonal-air",
        *(partial(_run, partial(leaks_at_corners, near)) for near in (around, sides)),
    ),
    miscounted(
        "hour-off-by-one",
        "The number of hours is off by one.",
        "걸린 시간이 1 어긋납니다.",
        partial(miscounts_hours, 1),
        partial(miscounts_hours, -1),
    ),
)
