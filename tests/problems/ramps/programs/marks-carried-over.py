N, L = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(N)]
ramp = [[False] * N for _ in range(N)]


def check(cells):
    line = [height[r][c] for r, c in cells]
    for i in range(N - 1):
        diff = line[i + 1] - line[i]
        if abs(diff) > 1:
            return False
        if diff:
            under = range(i, i - L, -1) if diff == 1 else range(i + 1, i + 1 + L)
            for k in under:
                if not 0 <= k < N or line[k] != line[under[0]] or ramp[cells[k][0]][cells[k][1]]:
                    return False
                ramp[cells[k][0]][cells[k][1]] = True
    return True


count = sum(check([(r, c) for c in range(N)]) for r in range(N))
count += sum(check([(r, c) for r in range(N)]) for c in range(N))
print(count)
