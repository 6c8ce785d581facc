n, low, high = map(int, input().split())
land = {(i, j): int(v) for i in range(n) for j, v in enumerate(input().split())}
days, moved = 0, True
while moved:
    days += 1
    moved = False
    todo = set(land)
    while todo:
        union = [todo.pop()]
        for i, j in union:
            for near in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if near in todo and low <= abs(land[near] - land[i, j]) <= high:
                    todo.remove(near)
                    union.append(near)
                    moved = True
        land.update(dict.fromkeys(union, sum(map(land.get, union)) // len(union)))
print(days)
