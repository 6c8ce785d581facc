import sys

sys.setrecursionlimit(10**6)
r, c = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(r)]
end = [[None] * c for _ in range(r)]


def roll(x, y):
    if end[x][y] is None:
        bx, by = x, y
        for nx in (x - 1, x, x + 1):
            for ny in (y - 1, y, y + 1):
                if 0 <= nx < r and 0 <= ny < c and board[nx][ny] < board[bx][by]:
                    bx, by = nx, ny
        end[x][y] = (x, y) if (bx, by) == (x, y) else roll(bx, by)
    return end[x][y]


balls = [[0] * c for _ in range(r)]
for i in range(r):
    for j in range(c):
        x, y = roll(i, j)
        balls[x][y] += 1
for row in balls:
    print(*row)
