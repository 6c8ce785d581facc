from collections import deque

n = int(input())
land = [list(map(int, input().split())) for _ in range(n)]


def count_areas(level):
    visited = [[False] * n for _ in range(n)]
    areas = 0
    for i in range(n):
        for j in range(n):
            if land[i][j] > level and not visited[i][j]:
                areas += 1
                visited[i][j] = True
                queue = deque([(i, j)])
                while queue:
                    x, y = queue.popleft()
                    for a, b in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                        if 0 <= a < n and 0 <= b < n and not visited[a][b] and land[a][b] > level:
                            visited[a][b] = True
                            queue.append((a, b))
    return areas


print(max(count_areas(level) for level in range(max(map(max, land)))))
