n, length = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def can_pass(road):
    used = [False] * n
    for i in range(n - 1):
        if road[i] == road[i + 1]:
            continue
        if abs(road[i] - road[i + 1]) > 1:
            return False
        start = i + 1 if road[i] > road[i + 1] else i + 1 - length
        for j in range(start, start + length):
            if j < 0 or j >= n or used[j] or road[j] != min(road[i], road[i + 1]):
                return False
            used[j] = True
    return True


print(sum(map(can_pass, board)) + sum(map(can_pass, zip(*board, strict=True))))
