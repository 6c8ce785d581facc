n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
ice = [(i, j) for i in range(n) for j in range(m) if grid[i][j]]
moves = ((0, 1), (1, 0), (0, -1), (-1, 0))


def is_split():
    seen, stack = {ice[0]}, [ice[0]]
    while stack:
        x, y = stack.pop()
        for dx, dy in moves:
            if grid[x + dx][y + dy] and (x + dx, y + dy) not in seen:
                seen.add((x + dx, y + dy))
                stack.append((x + dx, y + dy))
    return len(seen) < len(ice)


year = 0
while ice and not is_split():
    water = {(x, y): sum(grid[x + dx][y + dy] == 0 for dx, dy in moves) for x, y in ice}
    for x, y in ice:
        grid[x][y] = max(0, grid[x][y] - water[x, y])
        if grid[x][y] == 0:
            ice.remove((x, y))
    year += 1
print(year if ice else 0)
