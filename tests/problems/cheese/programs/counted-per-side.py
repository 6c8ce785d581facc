def touched():
    air, stack, found = {(0, 0)}, [(0, 0)], []
    while stack:
        y, x = stack.pop()
        for v, u in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if not (0 <= v < h and 0 <= u < w) or (v, u) in air:
                continue
            if plate[v][u] == "1":
                found.append((v, u))
            else:
                air.add((v, u))
                stack.append((v, u))
    return found


h, w = map(int, input().split())
plate = [input().split() for _ in range(h)]
time = count = 0
while cells := touched():
    time, count = time + 1, len(cells)
    for y, x in cells:
        plate[y][x] = "0"
print(time)
print(count)
