n, m = map(int, input().split())
ice = {(i, j): int(h) for i in range(n) for j, h in enumerate(input().split()) if h != "0"}
year = 0
while True:
    queue = [min(ice)]
    seen, after = set(queue), {}
    for x, y in queue:
        height = ice[x, y]
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near not in ice:
                height -= 1
            elif near not in seen:
                seen.add(near)
                queue.append(near)
        if height > 0:
            after[x, y] = height
    if len(seen) < len(ice):
        break
    ice = after
    year += 1
print(year)
