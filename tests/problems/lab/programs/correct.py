from collections import deque
from itertools import combinations

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
empty = [(i, j) for i in range(n) for j in range(m) if board[i][j] == 0]
virus = [(i, j) for i in range(n) for j in range(m) if board[i][j] == 2]


def safe_cells(walls):
    lab = [row[:] for row in board]
    for i, j in walls:
        lab[i][j] = 1
    left = len(empty) - 3
    queue = deque(virus)
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < m and lab[nx][ny] == 0:
                lab[nx][ny] = 2
                left -= 1
                queue.append((nx, ny))
    return left


print(max(map(safe_cells, combinations(empty, 3))))
