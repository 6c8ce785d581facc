# Round by round: find the unions with breadth-first searches, then give each its mean.
# A closed border can open only beside a cell that has changed, so each round searches only from
# the last round's unions. It costs at most one pass over the land, and mostly far less.

Cell = tuple[int, int]
Grid = list[list[int]]


def union_around(start: Cell, land: Grid, low: int, high: int, seen: set[Cell]) -> list[Cell]:
    side = len(land)
    seen.add(start)
    union = [start]
    for row, column in union:  # The list grows as it is walked, so it is the queue too.
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if not (0 <= r < side and 0 <= c < side) or (r, c) in seen:
                continue
            # Mark a cell only as it joins: behind a closed border it may still have an open one.
            if low <= abs(land[r][c] - land[row][column]) <= high:
                seen.add((r, c))
                union.append((r, c))
    return union


def find_unions(starts: list[Cell], land: Grid, low: int, high: int) -> list[list[Cell]]:
    seen: set[Cell] = set()
    found = [union_around(start, land, low, high, seen) for start in starts if start not in seen]
    return [union for union in found if len(union) > 1]


def even_out(union: list[Cell], land: Grid) -> None:
    mean = sum(land[r][c] for r, c in union) // len(union)
    for r, c in union:
        land[r][c] = mean


def rounds_of_moves(land: Grid, low: int, high: int) -> int:
    starts = [(r, c) for r in range(len(land)) for c in range(len(land))]
    rounds = 0
    while unions := find_unions(starts, land, low, high):
        for union in unions:
            even_out(union, land)
        starts = [cell for union in unions for cell in union]
        rounds += 1
    return rounds


def main() -> None:
    side, low, high = map(int, input().split())
    land = [list(map(int, input().split())) for _ in range(side)]
    print(rounds_of_moves(land, low, high))


if __name__ == "__main__":
    main()
