from collections import deque

m, n = map(int, input().split())
a = [input().split() for _ in range(n)]
dist = [[0 if cell == "1" else -1 for cell in row] for row in a]
q = deque((i, j) for i in range(n) for j in range(m) if dist[i][j] == 0)
while q:
    i, j = q.popleft()
    for x, y in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
        if 0 <= x < n and 0 <= y < m and a[x][y] == "0" and dist[x][y] < 0:
            dist[x][y] = dist[i][j] + 1
            q.append((x, y))
print(-1 if min(map(min, dist)) < 0 else max(map(max, dist)))
