from collections import deque

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
hours = last = 0
while any(1 in row for row in board):
    visited = [[False] * m for _ in range(n)]
    queue, melting = deque([(0, 0)]), []
    while queue:
        x, y = queue.popleft()
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny]:
                visited[nx][ny] = True
                (melting if board[nx][ny] else queue).append((nx, ny))
    for x, y in melting:
        board[x][y] = 0
    hours, last = hours + 1, len(melting)
print(hours)
print(last)
