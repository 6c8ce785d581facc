n, m = map(int, input().split())
office = [list(map(int, input().split())) for _ in range(n)]
cameras = [(i, j) for i in range(n) for j in range(m) if 1 <= office[i][j] <= 5]
dx, dy = [-1, 0, 1, 0], [0, 1, 0, -1]
modes = {
    1: [[0], [1], [2], [3]],
    2: [[0, 2], [1, 3]],
    3: [[0, 1], [1, 2], [2, 3], [3, 0]],
    4: [[0, 1, 2], [1, 2, 3], [2, 3, 0], [3, 0, 1]],
    5: [[0, 1, 2, 3]],
}


def search(depth, board):
    if depth == len(cameras):
        return sum(row.count(0) for row in board)
    x, y = cameras[depth]
    best = n * m
    for mode in modes[office[x][y]]:
        copy = [row[:] for row in board]
        for d in mode:
            nx, ny = x + dx[d], y + dy[d]
            while 0 <= nx < n and 0 <= ny < m and office[nx][ny] != 6:
                copy[nx][ny] = -1
                nx, ny = nx + dx[d], ny + dy[d]
        best = min(best, search(depth + 1, copy))
    return best


print(search(0, office))
