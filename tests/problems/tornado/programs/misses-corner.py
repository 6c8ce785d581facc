size = int(input())
a = [list(map(int, input().split())) for _ in range(size)]
SPREAD = [(2, 0, 5)] + [
    (f, s * k, p) for k in (1, -1) for f, s, p in ((1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1))
]


def walk():
    r = c = size // 2
    dr, dc, length = 0, -1, 1
    while True:
        for _ in range(length):
            r, c = r + dr, c + dc
            if r == c == 0:
                return
            yield r, c, dr, dc
        length += dc == 0
        dr, dc = -dc, dr


gone = 0
for r, c, dr, dc in walk():
    parts = [(r + f * dr + s * dc, c + f * dc + s * dr, a[r][c] * p // 100) for f, s, p in SPREAD]
    parts.append((r + dr, c + dc, a[r][c] - sum(part[2] for part in parts)))
    a[r][c] = 0
    for y, x, amount in parts:
        if 0 <= y < size and 0 <= x < size:
            a[y][x] += amount
        else:
            gone += amount
print(gone)
