import sys
from collections import deque

read = sys.stdin.readline
n, low, high = map(int, read().split())
graph = [list(map(int, read().split())) for _ in range(n)]
dx, dy = [0, 0, 1, -1], [1, -1, 0, 0]

for day in range(2001):
    visited = [[0] * n for _ in range(n)]
    unions = []
    for i in range(n):
        for j in range(n):
            if visited[i][j]:
                continue
            queue, union = deque([(i, j)]), [(i, j)]
            while queue:
                x, y = queue.popleft()
                for k in range(4):
                    a, b = x + dx[k], y + dy[k]
                    fresh = 0 <= a < n and 0 <= b < n and not visited[a][b]
                    if fresh and low <= abs(graph[a][b] - graph[x][y]) <= high:
                        visited[a][b] = 1
                        queue.append((a, b))
                        union.append((a, b))
            if len(union) > 1:
                unions.append(union)
    if not unions:
        print(day)
        break
    for union in unions:
        mean = sum(graph[x][y] for x, y in union) // len(union)
        for x, y in union:
            graph[x][y] = mean
