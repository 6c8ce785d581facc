from itertools import combinations

N, M = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(N)]


def dfs(g, y, x):
    for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
        if 0 <= ny < N and 0 <= nx < M and g[ny][nx] == 0:
            g[ny][nx] = 2
            dfs(g, ny, nx)


cells = [(y, x) for y in range(N) for x in range(M)]
answer = 0
for picked in combinations([(y, x) for y, x in cells if graph[y][x] == 0], 3):
    temp = graph.copy()
    for y, x in picked:
        temp[y][x] = 1
    for y, x in cells:
        if temp[y][x] == 2:
            dfs(temp, y, x)
    answer = max(answer, sum(row.count(0) for row in temp))
print(answer)
