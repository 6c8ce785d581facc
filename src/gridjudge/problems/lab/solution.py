# Try every choice of three free cells. For each, flood the lab from all the viruses at once and
# count what stays free: at most 37,820 floods of 64 cells.
from itertools import combinations

FREE, VIRUS = 0, 2
NEW_WALLS = 3

Cell = tuple[int, int]


def cells_with(kind: int, lab: list[list[int]]) -> list[Cell]:
    return [(r, c) for r, row in enumerate(lab) for c, here in enumerate(row) if here == kind]


def free_neighbours(cell: Cell, free: list[Cell]) -> list[Cell]:
    r, c = cell
    return [side for side in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if side in free]


def spread(viruses: list[Cell], safe: set[Cell], neighbours: dict[Cell, list[Cell]]) -> None:
    """Takes every cell that a virus reaches out of `safe`."""
    queue = viruses[:]
    for cell in queue:  # The list grows as it is walked.
        for side in neighbours[cell]:
            if side in safe:
                safe.remove(side)
                queue.append(side)


def most_safe_cells(lab: list[list[int]]) -> int:
    free, viruses = cells_with(FREE, lab), cells_with(VIRUS, lab)
    neighbours = {cell: free_neighbours(cell, free) for cell in free + viruses}
    best = 0
    for walls in combinations(free, NEW_WALLS):
        safe = set(free)  # A new set each time, so that no trial leaves a trace on the next.
        safe.difference_update(walls)
        spread(viruses, safe, neighbours)
        best = max(best, len(safe))
    return best


def main() -> None:
    rows, _ = map(int, input().split())
    lab = [list(map(int, input().split())) for _ in range(rows)]
    print(most_safe_cells(lab))


if __name__ == "__main__":
    main()
