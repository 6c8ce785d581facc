"""How solutions of 2048 go wrong."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import islice

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE
from gridjudge.grid.search import waves
from gridjudge.model.mistake import Mistake, miscounted
from gridjudge.problems.merge import board_of, rules
from gridjudge.problems.merge.rules import EMPTY, MAX_MOVES, Board, Row, mirrored


def pushes(push: Callable[[Row], list[int]]) -> Callable[[Case], int]:
    """The search is right, but `push` gives the tiles of a row after a move to the left."""

    @lru_cache(maxsize=1 << 14)
    def pushed(row: Row) -> Row:
        return (*push(row), *[EMPTY] * len(row))[: len(row)]

    def moves(board: Board) -> list[Board]:
        return [mirrored(tuple(map(pushed, mirrored(board, way))), way) for way in CLOCKWISE]

    def model(case: Case) -> int:
        searched = islice(waves([board_of(case)], moves), MAX_MOVES + 1)
        return max(rules.largest_tile(board) for wave in searched for board in wave)

    return model


def merges_again(row: Row, *, backwards: bool) -> list[int]:
    """A new tile takes in the next one; `backwards`, it also runs on into the one before it."""
    packed: list[int] = []
    for tile in filter(None, row):
        while packed and packed[-1] == tile:
            tile += packed.pop()
            if not backwards:
                break
        packed.append(tile)
    return packed


def merges_far_pair(row: Row) -> list[int]:
    return [tile for tile in reversed(rules.pushed_left(row[::-1])) if tile != EMPTY]


def makes_moves(moves: int, case: Case) -> int:
    return rules.best_tile(board_of(case), moves)


MISTAKES = (
    Mistake(
        "merges-twice",
        "A tile that a move has just made merges again in the same move. Look at how you tell a "
        "new tile from one that may still merge.",
        "합쳐져서 생긴 블록이 같은 이동에서 또 합쳐집니다. 방금 합쳐진 블록과 아직 합칠 수 있는 "
        "블록을 어떻게 구별하는지 살펴보세요.",
        tuple(pushes(partial(merges_again, backwards=each)) for each in (False, True)),
    ),
    Mistake(
        "far-pair-merges",
        "Of three equal tiles in a line, the two further from the wall merge. Merging starts at "
        "the wall that the tiles move towards; look at the end from which you scan a line.",
        "같은 블록 세 개가 나란히 있을 때 벽에서 먼 두 개가 합쳐집니다. 미는 방향의 벽 쪽부터 "
        "합쳐져야 합니다. 줄을 어느 쪽 끝부터 훑는지 살펴보세요.",
        (pushes(merges_far_pair),),
    ),
    miscounted(
        "moves-miscounted",
        "The search goes four or six moves deep, not five.",
        "다섯 번이 아니라 네 번 또는 여섯 번까지 이동해 봅니다.",
        partial(makes_moves, MAX_MOVES - 1),
        partial(makes_moves, MAX_MOVES + 1),
    ),
)
