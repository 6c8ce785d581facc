n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]

left = [(-2, 0, 2), (-1, -1, 10), (-1, 0, 7), (-1, 1, 1), (0, -2, 5)]
left += [(1, -1, 10), (1, 0, 7), (1, 1, 1), (2, 0, 2), (0, -1, 0)]
tables = [left]
for _ in range(3):
    tables.append([(-dy, dx, percent) for dx, dy, percent in tables[-1]])


def blown_out():
    x = y = n // 2
    out = 0
    for run in range(2 * n - 1):
        table = tables[run % 4]
        for _ in range(min(run // 2 + 1, n - 1)):
            x, y = x + table[-1][0], y + table[-1][1]
            total = rest = sand[x][y]
            sand[x][y] = 0
            for dx, dy, percent in table:
                amount = total * percent // 100 if percent else rest
                rest -= amount
                if 0 <= x + dx < n and 0 <= y + dy < n:
                    sand[x + dx][y + dy] += amount
                else:
                    out += amount
    return out


print(blown_out())
