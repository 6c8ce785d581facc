from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == "R":
            red = (i, j)
        if board[i][j] == "B":
            blue = (i, j)


def move(x, y, dx, dy):
    cnt = 0
    while board[x + dx][y + dy] != "#" and board[x][y] != "O":
        x += dx
        y += dy
        cnt += 1
    return x, y, cnt


def bfs():
    q = deque([(*red, *blue, 0)])
    visited = {red}
    while q:
        rx, ry, bx, by, depth = q.popleft()
        if depth >= 10:
            break
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nrx, nry, rcnt = move(rx, ry, dx, dy)
            nbx, nby, bcnt = move(bx, by, dx, dy)
            if board[nbx][nby] == "O":
                continue
            if board[nrx][nry] == "O":
                return depth + 1
            if (nrx, nry) == (nbx, nby):
                if rcnt > bcnt:
                    nrx, nry = nrx - dx, nry - dy
                else:
                    nbx, nby = nbx - dx, nby - dy
            if (nrx, nry) not in visited:
                visited.add((nrx, nry))
                q.append((nrx, nry, nbx, nby, depth + 1))
    return -1


print(bfs())
