# Try all 4^5 sequences of moves by recursion. Only the push to the left is written out: turning the
# board first gives the other three, and the largest tile does not care which way up it is.
# 1,364 moves of N^2 cells each.
import sys

EMPTY = 0
MAX_MOVES = 5

Board = list[list[int]]


def pushed_left(row: list[int]) -> list[int]:
    packed: list[int] = []
    can_merge = False  # whether the last packed tile may still take another
    for tile in row:
        if tile == EMPTY:
            continue
        if can_merge and packed[-1] == tile:
            packed[-1] *= 2
            can_merge = False  # A tile merges only once in a move.
        else:
            packed.append(tile)
            can_merge = True
    return packed + [EMPTY] * (len(row) - len(packed))


def turned(board: Board) -> Board:
    """A quarter turn clockwise."""
    return [list(column) for column in zip(*reversed(board))]


def best_tile(board: Board, moves_left: int) -> int:
    # The largest tile never shrinks, so it is enough to look after the last move.
    if moves_left == 0:
        return max(max(row) for row in board)
    best = 0
    for _ in range(4):
        # A move makes a new board, so the next direction starts from the same tiles.
        after = [pushed_left(row) for row in board]
        best = max(best, best_tile(after, moves_left - 1))
        board = turned(board)
    return best


def main() -> None:
    read = sys.stdin.readline
    size = int(read())
    board = [list(map(int, read().split())) for _ in range(size)]
    print(best_tile(board, MAX_MOVES))


if __name__ == "__main__":
    main()
