STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
seen = set()


def pieces(year):
    count = 0
    for r in range(n):
        for c in range(m):
            if ice[r][c] and (year, r, c) not in seen:
                count += 1
                stack = [(r, c)]
                while stack:
                    y, x = stack.pop()
                    if ice[y][x] and (year, y, x) not in seen:
                        seen.add((year, y, x))
                        stack += [(y + dy, x + dx) for dy, dx in STEPS]
    return count


for case in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    ice = [list(map(int, input().split())) for _ in range(n)]
    seen.clear()
    year = 0
    while (count := pieces(year)) == 1:
        before = [row[:] for row in ice]
        for r in range(n):
            for c in range(m):
                if ice[r][c]:
                    sea = sum(before[r + dy][c + dx] == 0 for dy, dx in STEPS)
                    ice[r][c] = max(0, ice[r][c] - sea)
        year += 1
    if count == 0:
        print(f"#{case} 0")
    else:
        print(f"#{case} {year}")
