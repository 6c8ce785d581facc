n, low, high = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
day = 0
while True:
    opened = set()
    for i in range(n):
        for j in range(n):
            for x, y in ((i + 1, j), (i, j + 1)):
                if x < n and y < n and low <= abs(a[i][j] - a[x][y]) <= high:
                    opened.add((i, j))
                    opened.add((x, y))
    if not opened:
        break
    while opened:
        group = [opened.pop()]
        for i, j in group:
            for near in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if near in opened:
                    opened.remove(near)
                    group.append(near)
        people = sum(a[i][j] for i, j in group) // len(group)
        for i, j in group:
            a[i][j] = people
    day += 1
print(day)
