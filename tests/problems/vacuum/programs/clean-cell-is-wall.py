n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

count = 0
while True:
    if room[r][c] == 0:
        room[r][c] = 1
        count += 1
    for _ in range(4):
        d = (d + 3) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            r += dr[d]
            c += dc[d]
            break
    else:
        r -= dr[d]
        c -= dc[d]
        if room[r][c] == 1:
            break
print(count)
