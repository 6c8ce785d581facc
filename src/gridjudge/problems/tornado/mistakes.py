"""How solutions of Tornado go wrong."""

from collections.abc import Callable
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import (
    CLOCKWISE,
    DOWN,
    LEFT,
    UP,
    Cell,
    Direction,
    by_cell,
    opposite,
    step,
    turn_right,
)
from gridjudge.model.mistake import Mistake
from gridjudge.problems.tornado.rules import PATTERN, Sand, scatter, spiral

Scatter = Callable[[int, Cell, Direction], Sand]

# Shares of a shrinking amount depend on their order. Tables go by percent, or across the picture.
ORDERS = (
    sorted(PATTERN, key=PATTERN.__getitem__),
    sorted(PATTERN, key=PATTERN.__getitem__, reverse=True),
    sorted(PATTERN, key=lambda offset: (offset[1], -offset[0])),
    list(PATTERN),
)


def _lost(case: Case, scatter: Scatter = scatter, moves_missed: int = 0) -> int:
    sand, lost = by_cell(case.grid.lists()), 0
    moves = list(spiral(case.grid.rows))
    for cell, heading in moves[: len(moves) - moves_missed]:
        lifted, sand[cell] = sand[cell], 0
        for target, amount in scatter(lifted, cell, heading).items() if lifted else ():
            if target in sand:
                sand[target] += amount
            else:
                lost += amount
    return lost


def sends_55_percent(amount: int, cell: Cell, heading: Direction) -> Sand:
    return scatter(amount, cell, heading) | {step(cell, heading): amount * 55 // 100}


def shares_what_is_left(order: list[Cell], amount: int, cell: Cell, heading: Direction) -> Sand:
    landing = {}
    for ahead, aside in order:
        share = amount * PATTERN[ahead, aside] // 100
        landing[step(step(cell, heading, ahead), turn_right(heading), aside)] = share
        amount -= share
    return landing | {step(cell, heading): amount}


def turns_pattern(facing: dict[Direction, Direction], case: Case) -> int:
    """For the headings in `facing`, the whole pattern points another way."""
    return _lost(case, lambda amount, cell, way: scatter(amount, cell, facing.get(way, way)))


def flips_shares(headings: list[Direction], amount: int, cell: Cell, heading: Direction) -> Sand:
    """The percentages point backwards, though the remainder still goes ahead."""
    if heading not in headings:
        return scatter(amount, cell, heading)
    landing = scatter(amount, cell, opposite(heading))
    landing[step(cell, heading)] = landing.pop(step(cell, heading, -1))
    return landing


def misses_last_run(case: Case) -> int:
    return _lost(case, moves_missed=case.grid.rows - 1)


def forgets_remainder(case: Case) -> int:
    def scatter_on_grid(amount: int, cell: Cell, heading: Direction) -> Sand:
        landing, ahead = scatter(amount, cell, heading), step(cell, heading)
        return landing if min(ahead) >= 0 and max(ahead) < case.grid.rows else landing | {ahead: 0}

    return _lost(case, scatter_on_grid)


def wraps_negative_indices(case: Case) -> int:
    side = case.grid.rows

    def scatter_wrapping(amount: int, cell: Cell, heading: Direction) -> Sand:
        landing: Sand = {}
        for (row, column), share in scatter(amount, cell, heading).items():
            target = (row + side * (row < 0), column + side * (column < 0))
            landing[target] = landing.get(target, 0) + share
        return landing

    return _lost(case, scatter_wrapping)


MISTAKES = (
    Mistake(
        "fixed-55-percent",
        "The cell ahead gets 55% of the sand instead of all that is left. Each share is "
        "rounded down, so more than 55% is usually left. Look at how you work out that amount.",
        "바로 앞 칸에 남은 모래 전부가 아니라 55%를 보냅니다. 비율마다 소수점 아래를 버리므로 "
        "남는 양은 대개 55%보다 많습니다. 그 양을 어떻게 구하는지 살펴보세요.",
        (partial(_lost, scatter=sends_55_percent),),
    ),
    Mistake(
        "shrinking-amount",
        "Each percentage is taken of what the earlier shares have left, not of the sand that "
        "the cell had. Look at whether you subtract from the amount that you still multiply.",
        "비율을 처음 모래 양이 아니라 앞에서 덜어 내고 남은 양에 곱합니다. 비율을 곱할 값에서 "
        "날린 모래를 바로 빼고 있지 않은지 살펴보세요.",
        tuple(partial(_lost, scatter=partial(shares_what_is_left, order)) for order in ORDERS),
    ),
    Mistake(
        "pattern-turned-wrongly",
        "For at least one heading the pattern does not point the way the tornado moves. Look "
        "at the signs in your table for each direction, or at how you rotate it.",
        "모래가 흩어지는 모양이 토네이도의 진행 방향과 맞지 않는 때가 있습니다. 방향별 표의 "
        "부호나 표를 회전하는 부분을 살펴보세요.",
        (
            *(partial(turns_pattern, {heading: opposite(heading)}) for heading in CLOCKWISE),
            *(partial(_lost, scatter=partial(flips_shares, [heading])) for heading in CLOCKWISE),
            partial(turns_pattern, {UP: DOWN, DOWN: UP}),
            partial(_lost, scatter=partial(flips_shares, [UP, DOWN])),
            partial(turns_pattern, dict.fromkeys(CLOCKWISE, LEFT)),
        ),
    ),
    Mistake(
        "stops-early",
        "The tornado stops before it has scattered the sand of the top left cell. Look at "
        "where your loop ends: the top row is a run of its own, and its last move counts too.",
        "왼쪽 위 칸의 모래를 흩날리기 전에 토네이도가 멈춥니다. 맨 윗행을 끝까지 지나는지, "
        "마지막 이동에서도 모래를 날리는지 종료 조건을 살펴보세요.",
        (partial(_lost, moves_missed=1), misses_last_run),
    ),
    Mistake(
        "remainder-not-counted",
        "When the cell ahead is off the grid, the sand that goes there is not added to the "
        "answer. Look at whether the remainder gets the same bounds check as the shares.",
        "바로 앞 칸이 격자 밖일 때 그리로 가는 모래를 답에 더하지 않습니다. 남은 모래도 다른 "
        "모래와 똑같이 범위를 확인해 처리하는지 살펴보세요.",
        (forgets_remainder,),
    ),
    Mistake(
        "negative-index",
        "Sand that leaves by the top or the left comes back on the far side: a negative index "
        "counts from the end, and raises no error. Look at your bounds check.",
        "위나 왼쪽으로 나간 모래가 반대편으로 다시 들어옵니다. 음수 인덱스는 오류 없이 "
        "뒤에서부터 센 칸을 가리킵니다. 범위를 확인하는 조건을 살펴보세요.",
        (wraps_negative_indices,),
    ),
)
