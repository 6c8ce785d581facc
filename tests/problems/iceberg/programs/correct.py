from collections import deque

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def bfs(sx, sy):
    queue = deque([(sx, sy)])
    visited[sx][sy] = True
    while queue:
        x, y = queue.popleft()
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nx, ny = x + dx, y + dy
            if board[nx][ny] == 0:
                loss[x][y] += 1
            elif not visited[nx][ny]:
                visited[nx][ny] = True
                queue.append((nx, ny))


year = 0
while True:
    visited = [[False] * m for _ in range(n)]
    loss = [[0] * m for _ in range(n)]
    pieces = 0
    for i in range(n):
        for j in range(m):
            if board[i][j] > 0 and not visited[i][j]:
                bfs(i, j)
                pieces += 1
    if pieces != 1:
        break
    for i in range(n):
        for j in range(m):
            board[i][j] = max(0, board[i][j] - loss[i][j])
    year += 1
print(year if pieces else 0)
