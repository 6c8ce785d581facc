N = int(input())
arr = [list(map(int, input().split())) for _ in range(N)]
result = []
for k in range(N + 1):
    safe = [[v > k for v in row] + [False] for row in arr] + [[False] * N]
    result.append(0)
    for y in range(N):
        for x in range(N):
            result[-1] += safe[y][x]
            todo = [(y, x)]
            for r, c in todo:
                if safe[r][c]:
                    safe[r][c] = False
                    todo += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
print(max(result))
