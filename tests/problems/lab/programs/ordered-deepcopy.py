from collections import deque
from copy import deepcopy

n, m = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]


def bfs():
    temp = deepcopy(graph)
    queue = deque((i, j) for i in range(n) for j in range(m) if temp[i][j] == 2)
    while queue:
        x, y = queue.popleft()
        temp[x][y] = 2
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < n and 0 <= ny < m and temp[nx][ny] == 0:
                queue.append((nx, ny))
    return sum(row.count(0) for row in temp)


def make_wall(count):
    if count == 3:
        return bfs()
    best = 0
    for i in range(n):
        for j in range(m):
            if graph[i][j] == 0:
                graph[i][j] = 1
                best = max(best, make_wall(count + 1))
                graph[i][j] = 0
    return best


print(make_wall(0))
