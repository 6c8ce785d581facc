from collections import deque

n, low, high = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]


def bfs(sx, sy):
    queue = deque([(sx, sy)])
    visited[sx][sy] = True
    union = [(sx, sy)]
    while queue:
        x, y = queue.popleft()
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nx, ny = x + dx, y + dy
            if not (0 <= nx < n and 0 <= ny < n) or visited[nx][ny]:
                continue
            if low <= abs(land[nx][ny] - land[x][y]) <= high:
                visited[nx][ny] = True
                queue.append((nx, ny))
                union.append((nx, ny))
    return union


days = 0
while True:
    visited = [[False] * n for _ in range(n)]
    moved = False
    for i in range(n):
        for j in range(n):
            if not visited[i][j]:
                union = bfs(i, j)
                if len(union) > 1:
                    moved = True
                    mean = sum(land[x][y] for x, y in union) // len(union)
                    for x, y in union:
                        land[x][y] = mean
    if not moved:
        break
    days += 1
print(days)
