cols, rows = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(rows)]
todo = [(y, x) for y in range(rows) for x in range(cols) if box[y][x] == 1]
latest = 0
for y, x in todo:
    for v, u in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        if v in range(rows) and u in range(cols) and not box[v][u]:
            latest = box[v][u] = box[y][x] + 1
            todo.append((v, u))
print(latest - 1 if all(map(all, box)) else -1)
