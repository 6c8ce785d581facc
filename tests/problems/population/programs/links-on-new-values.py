n, low, high = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def move_from(r, c):
    stack, union = [(r, c)], {(r, c)}
    while stack:
        r, c = stack.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if nr in (-1, n) or nc in (-1, n) or (nr, nc) in union:
                continue
            if low <= abs(board[r][c] - board[nr][nc]) <= high:
                union.add((nr, nc))
                stack.append((nr, nc))
    mean = sum(board[r][c] for r, c in union) // len(union)
    for r, c in union:
        board[r][c] = mean
    return len(union) > 1


days = 0
while sum(move_from(r, c) for r in range(n) for c in range(n)):
    days += 1
print(days)
