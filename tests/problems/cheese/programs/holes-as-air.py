R, C = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(R)]
history = []
while edge := [
    (i, j)
    for i in range(R)
    for j in range(C)
    if a[i][j] and 0 in (a[i - 1][j], a[i + 1][j], a[i][j - 1], a[i][j + 1])
]:
    for i, j in edge:
        a[i][j] = 0
    history.append(len(edge))
print(len(history), history[-1], sep="\n")
