n, m = map(int, input().split())
a = [input().split() for _ in range(n)]
floor = frozenset((i, j) for i in range(n) for j in range(m) if a[i][j] == "0")

states = {floor}
for i in range(n):
    for j in range(m):
        up = {(r, j) for r in range(i) if a[r][j] != "6"}
        down = {(r, j) for r in range(i, n) if a[r][j] != "6"}
        left = {(i, c) for c in range(j) if a[i][c] != "6"}
        right = {(i, c) for c in range(j, m) if a[i][c] != "6"}
        cross = up | down | left | right
        options = {
            "1": [up, down, left, right],
            "2": [up | down, left | right],
            "3": [up | left, up | right, down | left, down | right],
            "4": [cross - up, cross - down, cross - left, cross - right],
            "5": [cross],
        }.get(a[i][j])
        if options:
            states = {state - option for state in states for option in options}
print(min(map(len, states)))
