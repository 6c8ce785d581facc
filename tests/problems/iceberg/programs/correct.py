from collections import deque

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def bfs(sx, sy, visited, losses):
    queue = deque([(sx, sy)])
    visited[sx][sy] = True
    while queue:
        x, y = queue.popleft()
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nx, ny = x + dx, y + dy
            if board[nx][ny] == 0:
                losses.append((x, y))
            elif not visited[nx][ny]:
                visited[nx][ny] = True
                queue.append((nx, ny))


def count_pieces(losses):
    visited = [[False] * m for _ in range(n)]
    pieces = 0
    for i in range(n):
        for j in range(m):
            if board[i][j] > 0 and not visited[i][j]:
                bfs(i, j, visited, losses)
                pieces += 1
    return pieces


year = 0
while True:
    losses = []
    pieces = count_pieces(losses)
    if pieces != 1:
        break
    for i, j in losses:
        board[i][j] = max(0, board[i][j] - 1)
    year += 1
print(year if pieces else 0)
