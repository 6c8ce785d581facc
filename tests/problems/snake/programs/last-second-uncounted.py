from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x = y = d = time = 0
snake = deque([(0, 0)])
while True:
    x += dx[d]
    y += dy[d]
    if not (0 <= x < n and 0 <= y < n) or (x, y) in snake:
        break
    time += 1
    snake.append((x, y))
    if board[x][y] == 1:
        board[x][y] = 0
    else:
        snake.popleft()
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4
print(time)
