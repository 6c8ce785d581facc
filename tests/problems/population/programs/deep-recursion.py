n, low, high = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]


def dfs(x, y, union):
    seen[x][y] = True
    union.append((x, y))
    for a, b in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        fresh = 0 <= a < n and 0 <= b < n and not seen[a][b]
        if fresh and low <= abs(land[a][b] - land[x][y]) <= high:
            dfs(a, b, union)
    return union


days = 0
while True:
    seen = [[False] * n for _ in range(n)]
    unions = [dfs(x, y, []) for x in range(n) for y in range(n) if not seen[x][y]]
    if len(unions) == n * n:
        break
    for union in unions:
        mean = sum(land[x][y] for x, y in union) // len(union)
        for x, y in union:
            land[x][y] = mean
    days += 1
print(days)
