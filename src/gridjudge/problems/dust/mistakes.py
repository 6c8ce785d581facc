"""How solutions of Fine dust go wrong.

The models keep the room as programs do, with -1 in the purifier's cells, but as one flat list.
"""

from collections.abc import Callable
from functools import lru_cache, partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import sides
from gridjudge.model.mistake import Mistake, in_place, off_by
from gridjudge.problems.dust import PROBLEM
from gridjudge.problems.dust.rules import PURIFIER, loops_in

Flat = list[int]
Spread = Callable[[Flat, list[list[int]]], Flat]
# For each cell of a loop, the cell whose dust it receives; None stands for the purifier's air.
Sources = dict[int, int | None]
Wind = Callable[[list[int]], Sources]

UPPER, LOWER = 0, 1
EITHER_OR_BOTH = ((UPPER,), (LOWER,), (UPPER, LOWER))


@lru_cache(maxsize=64)
def _neighbours(rows: int, columns: int) -> list[list[int]]:
    return [
        [r * columns + c for r, c in sides((row, column)) if 0 <= r < rows and 0 <= c < columns]
        for row in range(rows)
        for column in range(columns)
    ]


def _spread_into(after: Flat, room: Flat, neighbours: list[list[int]]) -> Flat:
    for at, dust in enumerate(room):
        if dust >= 5:
            share = dust // 5
            for side in neighbours[at]:
                if room[side] != PURIFIER:
                    after[side] += share
                    after[at] -= share
    return after


def _spread(room: Flat, neighbours: list[list[int]]) -> Flat:
    return _spread_into(room.copy(), room, neighbours)


def _wind(loop: list[int]) -> Sources:
    return dict(zip(loop, [None, *loop], strict=False))


def _total(room: Flat) -> int:
    return sum(dust for dust in room if dust > 0)


def _dust_left(
    case: Case,
    spread: Spread = _spread,
    wind: Wind = _wind,
    where: tuple[int, ...] = (UPPER, LOWER),
    air: int = 0,
    total: Callable[[Flat], int] = _total,
) -> int:
    """The answer, if `wind` blows in the loops `where` and the right wind in any other."""
    rows, columns, cells = case.grid
    sources: Sources = {}
    for which, loop in enumerate(loops_in(case.grid.lists())):
        sources |= (wind if which in where else _wind)([r * columns + c for r, c in loop])
    room, neighbours = cells.tolist(), _neighbours(rows, columns)
    for _ in range(case.numbers["T"]):
        between = spread(room.copy(), neighbours)
        after = between.copy()
        for at, source in sources.items():
            after[at] = air if source is None else between[source]
        if after == room:
            break
        room = after
    return total(room)


def spread_in_place(room: Flat, neighbours: list[list[int]]) -> Flat:
    return _spread_into(room, room, neighbours)


def spread_and_lose(
    shares_given: Callable[[list[int]], int], room: Flat, neighbours: list[list[int]]
) -> Flat:
    """A cell loses `shares_given(its neighbours)` shares, however many of them take one."""
    after = _spread(room, neighbours)
    for at, dust in enumerate(room):
        if dust >= 5:
            taken = sum(room[side] != PURIFIER for side in neighbours[at])
            after[at] -= dust // 5 * (shares_given(neighbours[at]) - taken)
    return after


def slips_at_corners(
    corners: tuple[int, ...], past: int, back: int, where: tuple[int, ...], case: Case
) -> int:
    """The cell `past` steps after each of `corners` receives the dust from `back` steps before."""

    def wind(loop: list[int]) -> Sources:
        turns = [
            index
            for index in range(1, len(loop) - 1)
            if loop[index] - loop[index - 1] != loop[index + 1] - loop[index]
        ]
        slips = [turns[corner] + past for corner in corners]
        return _wind(loop) | {loop[index]: loop[index - back] for index in slips}

    return _dust_left(case, wind=wind, where=where)


def keeps_first_cell(where: tuple[int, ...], case: Case) -> int:
    return _dust_left(case, wind=lambda loop: _wind(loop) | {loop[0]: loop[0]}, where=where)


def blows_backwards(where: tuple[int, ...], case: Case) -> int:
    return _dust_left(case, wind=lambda loop: _wind(loop[::-1]), where=where)


MISTAKES = (
    in_place(
        "spread-in-place",
        "Cells spread one after another instead of all at once, so dust that has just arrived "
        "spreads again in the same second.",
        "먼지가 한꺼번에 퍼지지 않고 칸마다 차례로 퍼져서, 방금 넘어온 먼지가 같은 초에 또 "
        "퍼집니다.",
        partial(_dust_left, spread=spread_in_place),
    ),
    Mistake(
        "spread-into-purifier",
        "Dust spreads into the purifier and is lost there. Look at which neighbours you let "
        "take a share.",
        "먼지가 공기청정기 칸으로도 퍼져서 사라집니다. 먼지를 받을 이웃 칸을 고르는 조건을 "
        "살펴보세요.",
        (partial(_dust_left, spread=partial(spread_and_lose, len)),),
    ),
    Mistake(
        "always-four-shares",
        "A cell loses four shares even where fewer neighbours take one. Look at what is left "
        "in a cell beside a wall or the purifier.",
        "먼지를 받는 이웃이 넷보다 적어도 네 몫을 뺍니다. 벽이나 공기청정기 옆 칸에 얼마가 "
        "남는지 살펴보세요.",
        (partial(_dust_left, spread=partial(spread_and_lose, lambda _: 4)),),
    ),
    Mistake(
        "corner-slip",
        "Where the wind turns a corner, one cell's dust is lost and another's is doubled. Look "
        "at the order in which you shift the four sides, and at where each of them ends.",
        "바람이 꺾이는 모서리에서 한 칸의 먼지는 사라지고 다른 칸의 먼지는 복제됩니다. 네 변을 "
        "미는 순서와 각 반복문의 끝 범위를 살펴보세요.",
        (
            # A side stops one cell short, at its far end or its near end.
            *(
                partial(slips_at_corners, (corner,), past, 0, (which,))
                for which in (UPPER, LOWER)
                for corner in range(3)
                for past in (0, 1)
            ),
            # The sides are shifted in the wind's order, so each corner is overwritten too soon.
            partial(slips_at_corners, (0, 1, 2), 1, 2, (UPPER, LOWER)),
        ),
    ),
    Mistake(
        "no-clean-air",
        "The cell to the right of the purifier keeps its dust as well as passing it on. Look "
        "at what that cell holds after the wind has blown.",
        "공기청정기 오른쪽 칸의 먼지가 옆으로 밀려난 뒤에도 그대로 남습니다. 바람이 분 다음 그 "
        "칸에 무엇이 들어 있는지 살펴보세요.",
        tuple(partial(keeps_first_cell, where) for where in EITHER_OR_BOTH),
    ),
    Mistake(
        "marker-blown-out",
        "The purifier's -1 is shifted into the room as if it were dust. Look at what you copy "
        "into the cell to its right.",
        "공기청정기를 나타내는 -1이 먼지처럼 방 안으로 밀려 나옵니다. 공기청정기 오른쪽 칸에 "
        "무엇을 복사하는지 살펴보세요.",
        (
            partial(_dust_left, air=PURIFIER),
            partial(_dust_left, air=PURIFIER, total=lambda room: sum(room) + 2),
        ),
    ),
    Mistake(
        "loop-reversed",
        "The air goes the wrong way round a loop. In both it leaves the purifier to the right "
        "and returns by the first column. Look at which way your shifts copy.",
        "바람이 거꾸로 돕니다. 위아래 모두 공기청정기의 오른쪽으로 나가서 첫 열을 따라 "
        "돌아와야 합니다. 값을 어느 쪽으로 복사하는지 살펴보세요.",
        tuple(partial(blows_backwards, where) for where in EITHER_OR_BOTH),
    ),
    Mistake(
        "markers-summed",
        "Your answer is 2 too small: the purifier's two cells of -1 are added to the dust. "
        "Look at the final sum.",
        "답이 2만큼 작습니다. 공기청정기 두 칸의 -1까지 더했습니다. 마지막에 합을 구하는 "
        "부분을 살펴보세요.",
        (off_by(2 * PURIFIER, PROBLEM.answer),),
    ),
)
