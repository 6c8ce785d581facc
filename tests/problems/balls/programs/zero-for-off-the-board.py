r, c = map(int, input().split())
board = [[0] * (c + 2), *([0, *map(int, input().split()), 0] for _ in range(r)), [0] * (c + 2)]
balls = [[1] * (c + 2) for _ in range(r + 2)]
cells = [(board[i][j], i, j) for i in range(1, r + 1) for j in range(1, c + 1)]
for lowest, i, j in sorted(cells, reverse=True):
    to = None
    for x in range(i - 1, i + 2):
        for y in range(j - 1, j + 2):
            if board[x][y] != 0 and board[x][y] < lowest:
                lowest, to = board[x][y], (x, y)
    if to:
        balls[to[0]][to[1]] += balls[i][j]
        balls[i][j] = 0
for row in balls[1:-1]:
    print(" ".join(map(str, row[1:-1])))
