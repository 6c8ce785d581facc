# A ball ends wherever the ball on its next cell ends, and that cell holds a smaller number. So
# settle the cells from the smallest number up: no way is walked twice, and no recursion is needed.
# The sort dominates: O(RC log RC).
import sys

Cell = tuple[int, int]


def next_cell(board: list[list[int]], row: int, column: int) -> Cell:
    """The lowest cell of the 3x3 block. That is the cell itself if a ball rests there."""
    lowest, target = board[row][column], (row, column)
    for r in range(max(row - 1, 0), min(row + 2, len(board))):
        for c in range(max(column - 1, 0), min(column + 2, len(board[0]))):
            if board[r][c] < lowest:
                lowest, target = board[r][c], (r, c)
    return target


def balls_at_rest(board: list[list[int]]) -> list[list[int]]:
    rows, columns = len(board), len(board[0])
    # Each cell starts as its own resting place, which is right for those that a ball never leaves.
    rest = [[(r, c) for c in range(columns)] for r in range(rows)]
    cell_of = {board[r][c]: (r, c) for r in range(rows) for c in range(columns)}
    balls = [[0] * columns for _ in range(rows)]
    for number in sorted(cell_of):
        row, column = cell_of[number]
        next_row, next_column = next_cell(board, row, column)
        rest[row][column] = rest[next_row][next_column]
        rest_row, rest_column = rest[row][column]
        balls[rest_row][rest_column] += 1
    return balls


def main() -> None:
    rows, _ = map(int, sys.stdin.readline().split())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    for row in balls_at_rest(board):
        print(" ".join(map(str, row)))


if __name__ == "__main__":
    main()
