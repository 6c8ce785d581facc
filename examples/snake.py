from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]  # 1 is an apple, 2 is the snake
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = dict(input().split() for _ in range(int(input())))

body = deque([(0, 0)])
board[0][0] = 2
r, c, dr, dc, second = 0, 0, 0, 1, 0
while True:
    second += 1
    r, c = r + dr, c + dc
    if not (0 <= r < n and 0 <= c < n) or board[r][c] == 2:
        break
    if board[r][c] != 2:
        tail_r, tail_c = body.popleft()
        board[tail_r][tail_c] = 0
    board[r][c] = 2
    body.append((r, c))
    if str(second) in turns:
        dr, dc = (dc, -dr) if turns[str(second)] == "D" else (-dc, dr)
print(second)
