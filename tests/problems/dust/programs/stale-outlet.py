n, m, t = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
hi, lo = (i for i in range(n) if g[i][0] < 0)


def diffuse(i, j):
    if g[i][j] < 0:
        return -1
    around = [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
    others = [g[y][x] for y, x in around if 0 <= y < n and 0 <= x < m and g[y][x] >= 0]
    return g[i][j] + sum(v // 5 - g[i][j] // 5 for v in others)


for _ in range(t):
    g = [[diffuse(i, j) for j in range(m)] for i in range(n)]
    for half in (g[hi::-1], g[lo:]):
        for k in range(1, len(half) - 1):
            half[k][0] = half[k + 1][0]
        half[-1][:-1] = half[-1][1:]
        for k in range(len(half) - 1, 0, -1):
            half[k][-1] = half[k - 1][-1]
        half[0][2:] = half[0][1:-1]
print(sum(map(sum, g)) + 2)
