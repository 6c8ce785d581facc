"""2048, as the statement tells it.

Only the push to the left is written out; any other move is that one, seen in a mirror. Boards are
tuples, so no branch of the search can spoil another's, and a board is searched only once.
"""

from functools import lru_cache

from gridjudge.grid.geometry import CLOCKWISE, DOWN, RIGHT, UP, Direction

EMPTY = 0
MAX_MOVES = 5

Row = tuple[int, ...]
Board = tuple[Row, ...]
Plan = tuple[Direction, ...]


@lru_cache(maxsize=1 << 14)  # A search meets the same rows again and again.
def pushed_left(row: Row) -> Row:
    """Both tiles of a pair are used up, so the tile that they make cannot merge again."""
    waiting = [tile for tile in reversed(row) if tile != EMPTY]
    packed = []
    while waiting:
        tile = waiting.pop()
        if waiting and waiting[-1] == tile:
            tile += waiting.pop()
        packed.append(tile)
    return tuple(packed + [EMPTY] * (len(row) - len(packed)))


def mirrored(board: Board, direction: Direction) -> Board:
    """The board with the wall in this direction on its left. Mirroring it again undoes that."""
    if direction == UP:
        return tuple(zip(*board, strict=True))
    if direction == DOWN:
        return tuple(zip(*board[::-1], strict=True))[::-1]
    return tuple([row[::-1] for row in board]) if direction == RIGHT else board


def moved(board: Board, direction: Direction) -> Board:
    return mirrored(tuple(map(pushed_left, mirrored(board, direction))), direction)


def reachable(start: Board, moves: int = MAX_MOVES) -> dict[Board, Plan]:
    """Each board that so many moves can make, with a shortest plan for it; the nearest first."""
    plans: dict[Board, Plan] = {start: ()}
    queue = [(start, plans[start])]
    for board, plan in queue:  # The loop also visits what is appended as it runs.
        if len(plan) == moves:
            break
        for direction in CLOCKWISE:
            if (after := moved(board, direction)) not in plans:
                plans[after] = longer = (*plan, direction)
                queue.append((after, longer))
    return plans


def largest_tile(board: Board) -> int:
    return max(map(max, board))


def best_tile(start: Board, moves: int = MAX_MOVES) -> int:
    return max(map(largest_tile, reachable(start, moves)))
