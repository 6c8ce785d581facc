"""How solutions of Marble escape 2 go wrong."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, DOWN, LEFT, RIGHT, UP, Direction
from gridjudge.model.mistake import Mistake, Model
from gridjudge.problems.marbles import ALPHABET
from gridjudge.problems.marbles.rules import MAX_TILTS, Board, Marbles, read_board, roll, tilt

Tilt = Callable[[Marbles, Direction, Board], Marbles]

# What a search that loses states prints depends on the order in which it tries the directions.
USUAL_ORDERS = (
    (UP, DOWN, LEFT, RIGHT),
    (UP, RIGHT, DOWN, LEFT),
    (UP, LEFT, DOWN, RIGHT),
    (DOWN, UP, RIGHT, LEFT),
    (DOWN, RIGHT, UP, LEFT),
    (RIGHT, LEFT, DOWN, UP),
    (RIGHT, DOWN, LEFT, UP),
    (LEFT, RIGHT, UP, DOWN),
)


def _search(
    case: Case,
    *,
    tilt: Tilt = tilt,
    max_tilts: int = MAX_TILTS,
    order: Sequence[Direction] = CLOCKWISE,
    remembered: Callable[[Marbles], Hashable] = lambda marbles: marbles,
    blue_ends_search: bool = False,
    blue_ends_state: bool = False,
) -> int:
    """The usual breadth-first search, which with no options is right."""
    board, start = read_board(case.grid.strings(ALPHABET))
    queue, seen = [(start, 1)], {remembered(start)}
    for marbles, tilts in queue:
        for direction in order:
            after = tilt(marbles, direction, board)
            if after.blue == board.hole:
                if blue_ends_search:
                    return -1
                if blue_ends_state:
                    break
            elif after.red == board.hole:
                return tilts
            elif tilts < max_tilts and remembered(after) not in seen:
                seen.add(remembered(after))
                queue.append((after, tilts + 1))
    return -1


def _tilting(wrongly: Tilt) -> Model:
    return partial(_search, tilt=wrongly)


def stops_when_red_drops(marbles: Marbles, direction: Direction, board: Board) -> Marbles:
    red = roll(marbles.red, marbles.blue, direction, board)
    return Marbles(red, marbles.blue) if red == board.hole else tilt(marbles, direction, board)


def asks_about_red_first(marbles: Marbles, direction: Direction, board: Board) -> Marbles:
    after = tilt(marbles, direction, board)
    return Marbles(after.red, marbles.blue) if after.red == board.hole else after


def overlapping(marbles: Marbles, direction: Direction, board: Board) -> Marbles:
    return Marbles(*(roll(marble, board.hole, direction, board) for marble in marbles))


def swapping(marbles: Marbles, direction: Direction, board: Board) -> Marbles:
    after, alone = tilt(marbles, direction, board), overlapping(marbles, direction, board)
    return Marbles(after.blue, after.red) if alone.red == alone.blue else after


def only_if_red_moves(marbles: Marbles, direction: Direction, board: Board) -> Marbles:
    after = tilt(marbles, direction, board)
    return marbles if after.red == marbles.red else after


MISTAKES = (
    Mistake(
        "blue-drops-too",
        "A tilt that sinks both marbles counts as a win. Look at whether blue finishes its "
        "roll, and is asked about, before you declare success.",
        "두 구슬이 함께 빠지는 경우를 성공으로 칩니다. 성공이라고 판단하기 전에 파란 구슬을 "
        "끝까지 굴려서 확인하는지 살펴보세요.",
        (_tilting(stops_when_red_drops), _tilting(asks_about_red_first)),
    ),
    Mistake(
        "limit-off-by-one",
        "The limit of ten tilts is off by one: ten must be accepted and eleven must not. Look "
        "at whether you test the count before or after the tilt.",
        "10번 제한이 1 어긋납니다. 10번은 성공이고 11번은 실패입니다. 횟수를 기울이기 전에 "
        "검사하는지 기울인 뒤에 검사하는지 살펴보세요.",
        (partial(_search, max_tilts=MAX_TILTS + 1), partial(_search, max_tilts=MAX_TILTS - 1)),
    ),
    Mistake(
        "wrong-marble-backs-off",
        "When both marbles roll to the same cell, the wrong one steps back, so they pass "
        "through each other. Look at how you decide which was in front.",
        "두 구슬이 같은 칸에 멈췄을 때 엉뚱한 구슬을 뒤로 물려서 순서가 뒤바뀝니다. 어느 "
        "구슬이 앞에 있었는지 판단하는 부분을 살펴보세요.",
        (_tilting(swapping),),
    ),
    Mistake(
        "marbles-overlap",
        "The marbles can come to rest on the same cell. Look at what happens when they roll "
        "along one line towards the same wall.",
        "두 구슬이 같은 칸에 겹쳐서 멈춥니다. 한 줄에서 같은 벽을 향해 구를 때 어떻게 되는지 "
        "살펴보세요.",
        (_tilting(overlapping),),
    ),
    Mistake(
        "visited-by-red-alone",
        "A state counts as seen when red has been there before, wherever blue was. Look at "
        "what your visited table is indexed by.",
        "파란 구슬이 어디에 있든 빨간 구슬이 와 본 칸이면 이미 방문한 것으로 칩니다. 방문 "
        "배열의 인덱스를 살펴보세요.",
        tuple(
            partial(_search, order=order, remembered=lambda marbles: marbles.red)
            for order in USUAL_ORDERS
        ),
    ),
    Mistake(
        "red-must-move",
        "Tilts that leave red where it is are skipped, but moving blue alone can be the only "
        "way to win. Look at which tilts you throw away.",
        "빨간 구슬이 움직이지 않는 방향은 건너뛰는데, 파란 구슬만 옮겨야 풀리는 경우도 "
        "있습니다. 어떤 방향을 버리고 있는지 살펴보세요.",
        (_tilting(only_if_red_moves),),
    ),
    Mistake(
        "gives-up-when-blue-drops",
        "When one tilt sinks blue, other tilts that could still win are never tried. Look for "
        "a `return` or `break` where only that one tilt should be dropped.",
        "한 방향에서 파란 구슬이 빠지면 성공할 수 있는 다른 방향까지 포기합니다. 그 방향만 "
        "버려야 할 곳에서 `return`이나 `break`를 쓰지 않았는지 살펴보세요.",
        (
            *(partial(_search, order=order, blue_ends_search=True) for order in USUAL_ORDERS),
            *(partial(_search, order=order, blue_ends_state=True) for order in USUAL_ORDERS),
        ),
    ),
)
