n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
top = bottom = east = west = north = south = 0

for d in map(int, input().split()):
    x += dx[d]
    y += dy[d]
    if not (0 <= x < n and 0 <= y < m):
        continue
    if d == 1:
        top, east, bottom, west = west, top, east, bottom
    elif d == 2:
        top, west, bottom, east = east, top, west, bottom
    elif d == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, south, bottom, north = north, top, south, bottom
    if board[x][y] == 0:
        board[x][y] = bottom
    else:
        bottom = board[x][y]
        board[x][y] = 0
    print(top)
