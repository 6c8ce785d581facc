from collections import deque


def bfs(r, c):
    q = deque([(r, c)])
    while q:
        r, c = q.popleft()
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < N and 0 <= nc < M and graph[nr][nc] == 0:
                graph[nr][nc] = graph[r][c] + 1
                q.append((nr, nc))


M, N = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(N)]
for i in range(N):
    for j in range(M):
        if graph[i][j] == 1:
            bfs(i, j)
flat = [value for row in graph for value in row]
print(-1 if 0 in flat else max(flat) - 1)
