N, L = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(N)]
columns = [[row[j] for row in rows] for j in range(N)]
answer = 0
for line in rows + columns:
    for i in range(1, N):
        if line[i] == line[i - 1]:
            continue
        if line[i] == line[i - 1] + 1 and i >= L and line[i - L : i] == [line[i - 1]] * L:
            continue
        if line[i] == line[i - 1] - 1 and line[i : i + L] == [line[i]] * L:
            continue
        break
    else:
        answer += 1
print(answer)
