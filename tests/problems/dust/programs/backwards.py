from collections import deque

R, C, T = map(int, input().split())
board = [int(v) for _ in range(R) for v in input().split()]
first = board.index(-1)
second = first + C
near = [
    [j for j in (i - C, i + C) if 0 <= j < R * C and board[j] != -1]
    + [j for j in (i - 1, i + 1) if j // C == i // C and board[j] != -1]
    for i in range(R * C)
]
rings = [
    [*range(first + 1, first + C - 1), *range(first + C - 1, C, -C)],
    [*range(second + 1, second + C - 1), *range(second + C - 1, R * C - 1, C)],
]
rings[0] += [*range(C - 1, 0, -1), *range(0, first, C)]
rings[1] += [*range(R * C - 1, R * C - C, -1), *range(R * C - C, second, -C)]

for _ in range(T):
    for i, share in enumerate([max(v, 0) // 5 for v in board]):
        for j in near[i]:
            board[i] -= share
            board[j] += share
    for ring in rings:
        values = deque(board[i] for i in ring)
        values.popleft()
        values.append(0)
        for i, v in zip(ring, values, strict=True):
            board[i] = v
print(sum(board) + 2)
