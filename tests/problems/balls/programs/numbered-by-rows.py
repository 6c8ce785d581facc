R, C = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(R)]
parent = list(range(R * C))


def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]


for i in range(R):
    for j in range(C):
        rows, columns = range(max(0, i - 1), min(R, i + 2)), range(max(0, j - 1), min(C, j + 2))
        _, x, y = min((A[x][y], x, y) for x in rows for y in columns)
        parent[i * R + j] = x * R + y
count = [0] * (R * C)
for i in range(R):
    for j in range(C):
        count[find(i * R + j)] += 1
for i in range(R):
    print(*[count[i * R + j] for j in range(C)])
