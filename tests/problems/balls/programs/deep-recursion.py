from collections import Counter
from functools import cache

r, c = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(r)]


@cache
def end(i, j):
    rows, columns = range(max(0, i - 1), min(r, i + 2)), range(max(0, j - 1), min(c, j + 2))
    _, x, y = min((board[x][y], x, y) for x in rows for y in columns)
    return (i, j) if (x, y) == (i, j) else end(x, y)


balls = Counter(end(i, j) for i in range(r) for j in range(c))
for i in range(r):
    print(*(balls[i, j] for j in range(c)))
