"""How solutions of The fishing king go wrong."""

from collections.abc import Callable
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.figures import all_cells
from gridjudge.model.mistake import Mistake, in_place
from gridjudge.problems.fishing import PROBLEM, game_of
from gridjudge.problems.fishing.rules import HEADINGS, Extent, Sea, moved


def reduces_speed_by(lap: Callable[[int, int], int], case: Case) -> int:
    """`lap` is given the length of the shark's own line, then that of a line across it."""
    rows, columns, _ = case.grid
    laps = lap(rows, columns), lap(columns, rows)
    slowed = ((r, c, s % laps[HEADINGS[d][0] == 0], d, z) for r, c, s, d, z in case.records)
    return PROBLEM.answer(case.with_records(slowed))


def _fish(swim: Callable[[Sea, Extent], Sea], case: Case) -> int:
    (sea, extent), total = game_of(case), 0
    for column in range(extent[1]):
        if cells := [cell for cell in sea if cell[1] == column]:
            total += sea.pop(min(cells)).size
        sea = swim(sea, extent)
    return total


def forgetting_turns(sea: Sea, extent: Extent) -> Sea:
    """The largest come last, and take the place of the others."""
    return {
        moved(cell, sea[cell], extent)[0]: sea[cell] for cell in sorted(sea, key=sea.__getitem__)
    }


def in_reading_order(sea: Sea, extent: Extent) -> Sea:
    for cell in all_cells(*extent):
        if cell in sea:
            _move_at_once(cell, sea, extent)
    return sea


def in_order_of_input(sea: Sea, extent: Extent) -> Sea:
    for cell, shark in list(sea.items()):
        if sea.get(cell) is shark:
            _move_at_once(cell, sea, extent)
    return sea


def _move_at_once(cell: Cell, sea: Sea, extent: Extent) -> None:
    """Each shark goes to the end of the dictionary, so after a round they are in order again."""
    end, shark = moved(cell, sea.pop(cell), extent)
    if shark >= sea.get(end, shark):
        sea.pop(end, None)
        sea[end] = shark


MISTAKES = (
    Mistake(
        "wrong-lap",
        "Speeds are reduced by the wrong number. Count the steps after which a shark is back on "
        "its cell and heading the same way, and look at which of R and C that depends on.",
        "속력을 엉뚱한 수로 나눈 나머지를 씁니다. 상어가 몇 칸을 가야 같은 칸, 같은 방향으로 "
        "돌아오는지 세어 보고, 그 수가 R과 C 중 어느 쪽에 달려 있는지 살펴보세요.",
        (
            partial(reduces_speed_by, lambda own, _: 2 * own),
            partial(reduces_speed_by, lambda own, _: own - 1),
            partial(reduces_speed_by, lambda _, across: 2 * (across - 1)),
        ),
    ),
    in_place(
        "sharks-move-in-place",
        "A shark that arrives meets one that has yet to leave, or moves twice in a second. Sharks "
        "meet only once all of them have moved.",
        "도착한 상어가 아직 떠나지 않은 상어와 만나거나, 1초에 두 번 움직입니다. 상어는 모두 "
        "이동을 마친 뒤에야 만납니다.",
        partial(_fish, in_reading_order),
        partial(_fish, in_order_of_input),
    ),
    Mistake(
        "turn-forgotten",
        "A shark that has turned round sets off in its first direction again the next second. Look "
        "at which direction you store after a move.",
        "방향을 바꾼 상어가 다음 초에는 다시 처음 방향으로 출발합니다. 이동을 마친 뒤 어느 방향을 "
        "저장하는지 살펴보세요.",
        (partial(_fish, forgetting_turns),),
    ),
)
