N = int(input())
grid = [list(map(int, input().split())) for _ in range(N)]
cells = [(r, c) for r in range(N) for c in range(N)]
(here,) = [(r, c) for r, c in cells if grid[r][c] == 9]
grid[here[0]][here[1]] = 0
level, exp, clock = 2, 0, 0
while targets := [(r, c) for r, c in cells if 0 < grid[r][c] < level]:
    dist, queue = {here: 0}, [here]
    for r, c in queue:
        for a, b in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= a < N and 0 <= b < N and grid[a][b] <= level and (a, b) not in dist:
                dist[a, b] = dist[r, c] + 1
                queue.append((a, b))
    here = min((cell for cell in targets if cell in dist), key=dist.get)
    clock += dist[here]
    grid[here[0]][here[1]] = 0
    exp += 1
    if exp == level:
        level, exp = level + 1, 0
print(clock)
