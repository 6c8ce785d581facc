from collections import deque

n, m = map(int, input().split())
ice = {(i, j): int(h) for i in range(n) for j, h in enumerate(input().split()) if h != "0"}
year = 0
while ice:
    sides = {(x, y): ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) for x, y in ice}
    queue, visited = deque([min(ice)]), {}
    while queue:
        x, y = queue.popleft()
        near = [p for p in sides[x, y] if p in ice]
        visited[x, y] = ice[x, y] - 4 + len(near)
        queue.extend(p for p in near if p not in visited)
    if len(visited) < len(ice):
        break
    ice = {cell: height for cell, height in visited.items() if height > 0}
    year += 1
print(year if ice else 0)
