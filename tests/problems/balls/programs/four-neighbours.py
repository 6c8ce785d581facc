r, c = map(int, input().split())
value = {(i, j): int(v) for i in range(r) for j, v in enumerate(input().split())}
balls = dict.fromkeys(value, 1)
for i, j in sorted(value, key=value.get, reverse=True):
    near = [p for p in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)) if p in value]
    if near and value[best := min(near, key=value.get)] < value[i, j]:
        balls[best] += balls[i, j]
        balls[i, j] = 0
for i in range(r):
    print(*(balls[i, j] for j in range(c)))
