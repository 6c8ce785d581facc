# Population moves, correct. The tests plant their faults by replacing a piece of it.
import copy


def union_at(land, start, low, high):
    cells = [start]
    for r, c in cells:
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            is_new = 0 <= y < len(land) and 0 <= x < len(land) and (y, x) not in cells
            if is_new and low <= abs(land[y][x] - land[r][c]) <= high:
                cells.append((y, x))
    return cells


def main():
    n, low, high = map(int, input().split())
    land = [[*map(int, input().split())] for _ in range(n)]
    for rounds in range(2001):  # noqa: B007
        new = [[0] * n for _ in range(n)]
        for r in range(n):
            for c in range(n):
                cells = union_at(land, (r, c), low, high)
                new[r][c] = sum(land[y][x] for y, x in cells) // len(cells)
        if new == land:
            break
        land = copy.deepcopy(new)
    return rounds


print(main())
