import sys

n, m, *cells = map(int, sys.stdin.read().split())


def search(start, seen):
    stack = [start]
    seen[start] = 1
    while stack:
        at = stack.pop()
        for to in (at - 1, at + 1, at - m, at + m):
            if cells[to] == 0:
                water.append(at)
            elif not seen[to]:
                seen[to] = 1
                stack.append(to)


year = 0
while any(cells):
    year += 1
    seen, water, count = [0] * (n * m), [], 0
    for at in range(n * m):
        if cells[at] and not seen[at]:
            search(at, seen)
            count += 1
    if count >= 2:
        print(year)
        sys.exit()
    for at in water:
        cells[at] = max(0, cells[at] - 1)
print(0)
