R, C, T = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]
top = next(i for i in range(R) if room[i][0] == -1)


def spread():
    new = [row[:] for row in room]
    for x in range(R):
        for y in range(C):
            if room[x][y] >= 5:
                share = room[x][y] // 5
                for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                    if 0 <= nx < R and 0 <= ny < C and room[nx][ny] != -1:
                        new[nx][ny] += share
                        new[x][y] -= share
    return new


def blow(x, turn):
    y, carried = 0, 0
    for dx, dy in ((0, 1), (turn, 0), (0, -1), (-turn, 0)):
        while 0 <= x + dx < R and 0 <= y + dy < C and room[x + dx][y + dy] != -1:
            x, y = x + dx, y + dy
            room[x][y], carried = carried, room[x][y]


for _ in range(T):
    room = spread()
    blow(top, -1)
    blow(top + 1, 1)
print(sum(map(sum, room)) + 2)
