# Iceberg, correct. The tests plant their faults by replacing a piece of it.
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill(r, c, seen):
    if grid[r][c] <= 0 or seen[r][c]:
        return 0
    seen[r][c] = 1
    for dr, dc in SIDES:
        fill(r + dr, c + dc, seen)
    return 1


def pieces():
    seen = [[0] * m for _ in range(n)]
    return sum(fill(r, c, seen) for r in range(n) for c in range(m))


year = 0
while pieces() == 1 and year < 50:
    old = [row[:] for row in grid]
    for r in range(n):
        for c in range(m):
            if grid[r][c] > 0:
                grid[r][c] -= sum(old[r + dr][c + dc] == 0 for dr, dc in SIDES)
                grid[r][c] = max(grid[r][c], 0)
    year += 1
print(year if pieces() else 0)
