def nearest(start, size):
    layer, seen, steps = {start}, {start}, 0
    while layer:
        steps += 1
        near = {p for r, c in layer for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        layer = {p for p in near - seen if p in space and space[p] < size}
        seen |= layer
        for p in sorted(layer):
            if space[p]:
                return p, steps
    return None


space = {(r, c): int(v) for r in range(int(input())) for c, v in enumerate(input().split())}
pos = max(space, key=space.get)
space[pos] = total = count = 0
size = 2
while found := nearest(pos, size):
    pos = found[0]
    total += found[1]
    space[pos] = 0
    count += 1
    if count == size:
        size += 1
        count = 0
print(total)
