from collections import deque

N, L, R = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]


def spread(i, j, visited):
    q, members = deque([(i, j)]), [(i, j)]
    visited.add((i, j))
    while q:
        x, y = q.popleft()
        for nx, ny in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)):
            inside = 0 <= nx < N and 0 <= ny < N
            if inside and (nx, ny) not in visited and L <= abs(A[nx][ny] - A[i][j]) <= R:
                visited.add((nx, ny))
                q.append((nx, ny))
                members.append((nx, ny))
    total = sum(A[x][y] for x, y in members)
    for x, y in members:
        A[x][y] = total // len(members)
    return len(members)


answer = 0
while True:
    visited = set()
    sizes = [spread(i, j, visited) for i in range(N) for j in range(N) if (i, j) not in visited]
    if max(sizes) == 1:
        break
    answer += 1
print(answer)
