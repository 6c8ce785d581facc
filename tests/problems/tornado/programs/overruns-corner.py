n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
shares = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7)]
shares += [(0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1), (1, 0, None)]

y = x = n // 2
dy, dx, lost = 0, -1, 0
for length in range(1, n + 1):
    for _ in range(2):
        for _ in range(length):
            y, x = y + dy, x + dx
            whole = left = grid[y][x]
            grid[y][x] = 0
            for front, side, percent in shares:
                part = whole * percent // 100 if percent else left
                left -= part
                ny, nx = y + front * dy + side * dx, x + front * dx + side * dy
                if 0 <= ny < n and 0 <= nx < n:
                    grid[ny][nx] += part
                else:
                    lost += part
        dy, dx = -dx, dy
print(lost)
