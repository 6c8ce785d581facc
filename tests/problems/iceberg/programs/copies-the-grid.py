from copy import deepcopy

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def sink(grid, x, y):
    stack = [(x, y)]
    while stack:
        x, y = stack.pop()
        if grid[x][y]:
            grid[x][y] = 0
            stack += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def lowered(grid, x, y, loss):
    grid = deepcopy(grid)
    grid[x][y] = max(0, grid[x][y] - loss)
    return grid


year, pieces = 0, 1
while pieces == 1:
    old = board
    for i in range(1, n - 1):
        for j in range(1, m - 1):
            sea = [old[i - 1][j], old[i + 1][j], old[i][j - 1], old[i][j + 1]].count(0)
            if old[i][j]:
                board = lowered(board, i, j, sea)
    scratch, pieces = deepcopy(board), 0
    for i in range(n):
        for j in range(m):
            if scratch[i][j]:
                sink(scratch, i, j)
                pieces += 1
    year += 1
print(year if pieces else 0)
