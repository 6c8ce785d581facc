import sys
from collections import deque


def main():
    m, n = map(int, sys.stdin.readline().split())
    box = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    queue = deque((i, j) for i in range(n) for j in range(m) if box[i][j] == 1)
    while queue:
        x, y = queue.popleft()
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < n and 0 <= ny < m and box[nx][ny] == 0:
                box[nx][ny] = box[x][y] + 1
                queue.append((nx, ny))
    print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)


main()
