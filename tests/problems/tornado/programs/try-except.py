N = int(input())
desert = [list(map(int, input().split())) for _ in range(N)]
result = 0


def add(i, j, amount):
    global result
    try:
        desert[i][j] += amount
    except IndexError:
        result += amount
    return amount


i = j = N // 2
for leg in range(2 * N - 1):
    di, dj = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, N - 1)):
        i, j = i + di, j + dj
        v, desert[i][j] = desert[i][j], 0
        used = add(i + 2 * di, j + 2 * dj, v // 20)
        for si, sj in ((dj, di), (-dj, -di)):
            used += add(i + di + si, j + dj + sj, v // 10)
            used += add(i + si, j + sj, v * 7 // 100)
            used += add(i + 2 * si, j + 2 * sj, v // 50)
            used += add(i - di + si, j - dj + sj, v // 100)
        add(i + di, j + dj, v - used)
print(result)
