# Search from the air, not from the cheese. A corner is always outside, so a breadth-first search
# from it finds exactly the outside air, and the cheese that it runs into is what melts.
# One search an hour, for at most 49 hours: O(RC * min(R, C)).
from collections import deque

EMPTY, CHEESE = 0, 1


def exposed_cheese(board: list[list[int]]) -> list[tuple[int, int]]:
    rows, columns = len(board), len(board[0])
    seen = [[False] * columns for _ in range(rows)]
    seen[0][0] = True
    air = deque([(0, 0)])
    exposed = []
    while air:
        row, column = air.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < rows and 0 <= c < columns and not seen[r][c]:
                seen[r][c] = True  # Cheese too, or it would count once for each exposed side.
                if board[r][c] == CHEESE:
                    exposed.append((r, c))
                else:
                    air.append((r, c))
    return exposed


def main() -> None:
    rows, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    hours = melted_last = 0
    while melting := exposed_cheese(board):
        # It melts only after the search, so that the air gets no further in the same hour.
        for row, column in melting:
            board[row][column] = EMPTY
        hours += 1
        melted_last = len(melting)
    print(hours)
    print(melted_last)


if __name__ == "__main__":
    main()
