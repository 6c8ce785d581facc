rows, cols = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(rows)]
cams = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] % 6]
zeros = {(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 0}
steps = [(1, 0), (0, 1), (-1, 0), (0, -1)] * 2
shape = [None, [0], [0, 2], [0, 1], [0, 1, 2], [0, 1, 2, 3]]


def turn(k, dark):
    for t in range(4):
        rest = set(dark)
        for s in shape[grid[cams[k][0]][cams[k][1]]]:
            r, c = cams[k]
            while 0 <= r < rows and 0 <= c < cols and grid[r][c] != 6:
                rest.discard((r, c))
                r, c = r + steps[t + s][0], c + steps[t + s][1]
        if k + 1 == len(cams):
            yield len(rest)
        else:
            yield from turn(k + 1, rest)


print(min(turn(0, zeros)))
