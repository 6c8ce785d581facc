n, m = map(int, input().split())
ice = {(i, j): int(h) for i in range(n) for j, h in enumerate(input().split()) if h != "0"}


def dfs(x, y):
    after[x, y] = ice[x, y]
    for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if near not in ice:
            after[x, y] -= 1
        elif near not in after:
            dfs(*near)


year = 0
while ice:
    after = {}
    dfs(*next(iter(ice)))
    if len(after) < len(ice):
        break
    ice = {cell: height for cell, height in after.items() if height > 0}
    year += 1
print(year if ice else 0)
