n, length = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def walk(road):
    at, flat = 0, 1
    while at < n - 1:
        change = road[at + 1] - road[at]
        if change == 0:
            at, flat = at + 1, flat + 1
        elif change == 1 and flat >= length:
            at, flat = at + 1, 1
        elif change == -1 and at + length < n:
            at, flat = at + length, 0
        else:
            return 0
    return 1


print(sum(walk(board[i]) + walk([row[i] for row in board]) for i in range(n)))
