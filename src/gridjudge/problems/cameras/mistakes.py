"""How solutions of Surveillance go wrong."""

from collections.abc import Container, Iterable
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, DOWN, LEFT, RIGHT, UP, Cell, Direction, by_cell
from gridjudge.model.mistake import Mistake
from gridjudge.problems.cameras import kernel
from gridjudge.problems.cameras.rules import FLOOR, RAYS, WALL, Office, views

Compass = tuple[Direction, ...]

# Some answers depend on the order in which the aims are tried. Programs list the directions round
# the compass, and take a camera's rays at these offsets from each in turn.
COMPASSES: tuple[Compass, ...] = (CLOCKWISE, (RIGHT, DOWN, LEFT, UP), (RIGHT, UP, LEFT, DOWN))
OFFSETS = {1: (0,), 2: (0, 2), 3: (0, 1), 4: (0, 1, 2), 5: (0, 1, 2, 3)}
# What a best-so-far commonly starts as, and still is if no assignment is ever scored.
INITIAL_BESTS = (0, 64, 100, 10**9, 987654321, 2**31 - 1)


def _office(case: Case) -> Office:
    return by_cell(case.grid.lists())


def _blind(case: Case, watched: int) -> int:
    return case.grid.cells.tolist().count(FLOOR) - watched.bit_count()


def _views_round(compass: Compass, case: Case) -> list[list[int]]:
    office = _office(case)
    return [
        [
            kernel.view(sights, [compass[(turn + offset) % 4] for offset in OFFSETS[office[cell]]])
            for turn in range(len(kernel.distinct_aims(office[cell])))
        ]
        for cell, sights in kernel.sights_in(office).items()
    ]


def _bits(case: Case, cells: Iterable[Cell]) -> int:
    return sum(1 << row * case.grid.columns + column for row, column in cells)


def _floor(case: Case) -> int:
    return sum(1 << index for index, kind in enumerate(case.grid.cells) if kind == FLOOR)


def is_stopped_by(obstacles: Container[int], case: Case) -> int:
    office, floor = _office(case), _floor(case)
    as_seen = {cell: WALL if kind in obstacles else FLOOR for cell, kind in office.items()}
    cameras = [
        [_bits(case, seen) & floor for seen in views(as_seen | {cell: kind}, cell)]
        for cell, kind in office.items()
        if kind in RAYS
    ]
    return _blind(case, kernel.most_watched(cameras))


def erases_shared_cells(compass: Compass, case: Case) -> int:
    cameras, best = _views_round(compass, case), 0

    def search(depth: int, watched: int) -> int:
        """Returns the marks that are left on the grid afterwards."""
        nonlocal best
        if depth == len(cameras):
            best = max(best, watched.bit_count())
            return watched
        for seen in cameras[depth]:
            watched = search(depth + 1, watched | seen) & ~seen
        return watched

    search(0, 0)
    return _blind(case, 0) - best


def omits_aim(kind: int, turn: int, case: Case) -> int:
    office = _office(case)
    cameras = kernel.views_in(office)
    for cell, choices in cameras.items():
        if office[cell] == kind:
            del choices[turn]
    return _blind(case, kernel.most_watched(list(cameras.values())))


def takes_most_new_cells(compass: Compass, case: Case) -> int:
    watched = 0
    for choices in _views_round(compass, case):
        watched = max([watched | seen for seen in choices], key=int.bit_count)
    return _blind(case, watched)


def takes_widest_view(compass: Compass, case: Case) -> int:
    watched = 0
    for choices in _views_round(compass, case):
        watched |= max(choices, key=int.bit_count)
    return _blind(case, watched)


def paints_over_cameras(case: Case) -> int:
    """A camera that an earlier one has marked is no longer a camera when its turn comes."""
    office, floor = _office(case), _floor(case)
    states = {0}
    for cell, kind in office.items():
        if kind in RAYS:
            own, choices = _bits(case, [cell]), {_bits(case, seen) for seen in views(office, cell)}
            states = {each | seen for each in states for seen in ({0} if each & own else choices)}
    return min((floor & ~marked).bit_count() for marked in states)


def without_cameras(printed: int | None, case: Case) -> int | None:
    if any(kind in RAYS for kind in case.grid.cells):
        return kernel.fewest_blind_spots(case.grid.lists())
    return printed


MISTAKES = (
    Mistake(
        "cameras-block-rays",
        "Rays stop at other cameras, but only a wall should stop them. Look at the condition "
        "that ends a ray.",
        "시선이 다른 카메라에서 멈춥니다. 시선을 막는 것은 벽뿐입니다. 한 방향으로 나아가는 "
        "반복문이 언제 끝나는지 살펴보세요.",
        (partial(is_stopped_by, (*RAYS, WALL)),),
    ),
    Mistake(
        "undo-erases-others",
        "Taking back one camera's view also clears cells that an earlier camera still "
        "watches. Look at what your undo does where two views cross.",
        "카메라 하나의 감시 표시를 지울 때, 앞선 카메라가 아직 보고 있는 칸까지 지웁니다. 두 "
        "시선이 겹치는 칸을 어떻게 되돌리는지 살펴보세요.",
        tuple(partial(erases_shared_cells, compass) for compass in COMPASSES),
    ),
    Mistake(
        "missing-rotation",
        "A camera of type 3 or 4 can face four ways, and one of them is never tried. Look at "
        "your table of directions, and at the turn that wraps round from last to first.",
        "3번이나 4번 카메라를 놓는 네 가지 방향 중 하나를 시도하지 않습니다. 방향 표와, 마지막 "
        "방향에서 첫 방향으로 넘어가는 경우를 살펴보세요.",
        tuple(partial(omits_aim, kind, turn) for kind in (3, 4) for turn in range(4)),
    ),
    Mistake(
        "greedy-aim",
        "Each camera takes the direction that looks best at the time, but views overlap, so "
        "those need not be best together. Look at whether you try every combination.",
        "카메라마다 당장 가장 많이 보는 방향을 고릅니다. 시선은 서로 겹치므로 각자의 최선이 "
        "전체의 최선은 아닙니다. 모든 조합을 시도하는지 살펴보세요.",
        tuple(
            partial(greedy, compass)
            for greedy in (takes_most_new_cells, takes_widest_view)
            for compass in COMPASSES
        ),
    ),
    Mistake(
        "cameras-overwritten",
        "The mark for a watched cell is written over other cameras, which then see nothing. "
        "Look at which cells a ray marks, and where you read a camera's type from.",
        "감시 표시가 다른 카메라를 덮어써서 그 카메라가 아무것도 보지 못합니다. 어떤 칸에 "
        "표시하는지, 카메라 종류를 어디에서 읽는지 살펴보세요.",
        (paints_over_cameras,),
    ),
    Mistake(
        "rays-pass-walls",
        "Rays go on through walls. Look at whether a wall ends the ray or is only skipped, "
        "and whether you mark a cell before you test it.",
        "시선이 벽을 뚫고 지나갑니다. 벽에서 멈추지 않고 건너뛰기만 하는지, 벽인지 확인하기 "
        "전에 표시부터 하는지 살펴보세요.",
        (partial(is_stopped_by, ()),),
    ),
    Mistake(
        "no-cameras-unhandled",
        "An office without any camera is not handled. Look at whether the blind spots are "
        "ever counted when your list of cameras is empty.",
        "카메라가 한 대도 없는 경우를 처리하지 않았습니다. 카메라 목록이 비어 있어도 "
        "사각지대를 세는지 살펴보세요.",
        tuple(partial(without_cameras, printed) for printed in (None, *INITIAL_BESTS)),
    ),
)
