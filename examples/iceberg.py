"""A solution of Iceberg that passes the examples and is wrong. Can you see why?

gridjudge hunt iceberg examples/iceberg.py
"""

from collections import deque

n, m = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def count_pieces():
    seen = [[False] * m for _ in range(n)]
    pieces = 0
    for r in range(n):
        for c in range(m):
            if sea[r][c] and not seen[r][c]:
                pieces += 1
                seen[r][c] = True
                queue = deque([(r, c)])
                while queue:
                    y, x = queue.popleft()
                    for dy, dx in SIDES:
                        if sea[y + dy][x + dx] and not seen[y + dy][x + dx]:
                            seen[y + dy][x + dx] = True
                            queue.append((y + dy, x + dx))
    return pieces


year = 0
while (pieces := count_pieces()) == 1:
    year += 1
    for r in range(n):
        for c in range(m):
            if sea[r][c]:
                water = sum(sea[r + dr][c + dc] == 0 for dr, dc in SIDES)
                sea[r][c] = max(0, sea[r][c] - water)
print(year if pieces else 0)
