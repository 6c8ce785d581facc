from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
x, y = next((i, j) for i in range(n) for j in range(n) if sea[i][j] == 9)
sea[x][y] = 0
size, eaten, time = 2, 0, 0
while True:
    dist = [[-1] * n for _ in range(n)]
    dist[x][y] = 0
    queue, fish = deque([(x, y)]), []
    while queue:
        i, j = queue.popleft()
        if 0 < sea[i][j] < size:
            fish.append((dist[i][j], i, j))
        for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if 0 <= a < n and 0 <= b < n and dist[a][b] < 0 and sea[a][b] <= size:
                dist[a][b] = dist[i][j] + 1
                queue.append((a, b))
    if not fish:
        break
    moves, x, y = min(fish)
    time += moves
    sea[x][y] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(time)
