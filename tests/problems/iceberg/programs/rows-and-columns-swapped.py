N, M = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
dx, dy = [1, -1, 0, 0], [0, 0, 1, -1]


def count_pieces():
    visited, count = set(), 0
    for start in [(i, j) for i in range(N) for j in range(M) if arr[i][j]]:
        if start not in visited:
            count += 1
            visited.add(start)
            stack = [start]
            while stack:
                x, y = stack.pop()
                for k in range(4):
                    nx, ny = x + dx[k], y + dy[k]
                    if 0 <= nx < M and 0 <= ny < N and arr[nx][ny] and (nx, ny) not in visited:
                        visited.add((nx, ny))
                        stack.append((nx, ny))
    return count


year, count = 0, 1
while count == 1:
    old = [row[:] for row in arr]
    for i in range(N):
        for j in range(M):
            for k in range(4):
                if arr[i][j] and old[i + dx[k]][j + dy[k]] == 0:
                    arr[i][j] -= 1
    year += 1
    count = count_pieces()
print(year if count else 0)
