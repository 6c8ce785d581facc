r, c, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(r)]
p = [row[0] for row in a].index(-1)

upper = [(p, j) for j in range(1, c)] + [(i, c - 1) for i in range(p - 1, 0, -1)]
upper += [(0, j) for j in range(c - 1, 0, -1)] + [(i, 0) for i in range(p)]
lower = [(p + 1, j) for j in range(1, c)] + [(i, c - 1) for i in range(p + 2, r - 1)]
lower += [(r - 1, j) for j in range(c - 1, 0, -1)] + [(i, 0) for i in range(r - 1, p + 1, -1)]

for _ in range(t):
    for i in range(r):
        for j in range(c):
            if a[i][j] > 0:
                amount = a[i][j] // 5
                for y, x in ((i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)):
                    if 0 <= y < r and 0 <= x < c and a[y][x] != -1:
                        a[y][x] += amount
                        a[i][j] -= amount
    for path in (upper, lower):
        previous = 0
        for i, j in path:
            a[i][j], previous = previous, a[i][j]
print(sum(v for row in a for v in row if v > 0))
