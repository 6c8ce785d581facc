n, m = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]


def around(x, y):
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


year = 0
while True:
    year += 1
    for i in range(1, n - 1):
        for j in range(1, m - 1):
            water = [sea[x][y] for x, y in around(i, j)].count(0)
            sea[i][j] = max(0, sea[i][j] - water)
    left = {(i, j) for i in range(n) for j in range(m) if sea[i][j]}
    if not left:
        print(0)
        break
    stack = [left.pop()]
    while stack:
        found = left.intersection(around(*stack.pop()))
        left -= found
        stack += found
    if left:
        print(year)
        break
