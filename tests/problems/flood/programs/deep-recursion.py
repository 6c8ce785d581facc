def dfs(x, y):
    seen.add((x, y))
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= a < n and 0 <= b < n and land[a][b] > rain and (a, b) not in seen:
            dfs(a, b)


n = int(input())
land = [list(map(int, input().split())) for _ in range(n)]
answer = 0
for rain in range(max(map(max, land))):
    seen, count = set(), 0
    for i in range(n):
        for j in range(n):
            if land[i][j] > rain and (i, j) not in seen:
                dfs(i, j)
                count += 1
    answer = max(answer, count)
print(answer)
