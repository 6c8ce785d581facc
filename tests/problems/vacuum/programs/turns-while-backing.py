n, m = map(int, input().split())
start = map(int, input().split())
room = [input().split() for _ in range(n)]
ways = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def clean(r, c, d):
    room[r][c] = "clean"
    for turn in range(1, 5):
        dr, dc = ways[d - turn]
        if room[r + dr][c + dc] == "0":
            clean(r + dr, c + dc, (d - turn) % 4)
            return
    if room[r - dr][c - dc] != "1":
        clean(r - dr, c - dc, (d + 2) % 4)


clean(*start)
print(sum(row.count("clean") for row in room))
