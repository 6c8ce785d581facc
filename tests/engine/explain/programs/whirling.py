# Tornado, correct, on a grid with a border of two. The tests plant their faults in it.
n = int(input())
edge = [[0] * (n + 4) for _ in range(2)]
sand = edge + [[0, 0, *map(int, input().split()), 0, 0] for _ in range(n)] + [r[:] for r in edge]
SHARES = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7), (0, 2, 2), (0, -2, 2)]
SHARES += [(-1, 1, 1), (-1, -1, 1)]

r = c = n // 2 + 2
down, right = 0, -1
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + down, c + right
        rest = sand[r][c]
        for ahead, aside, percent in SHARES:
            share = sand[r][c] * percent // 100
            sand[r + ahead * down + aside * right][c + ahead * right + aside * down] += share
            rest -= share
        sand[r + down][c + right] += rest
        sand[r][c] = 0
    down, right = -right, down
print(sum(map(sum, sand)) - sum(sum(row[2:-2]) for row in sand[2:-2]))
