# Year by year: search the ice from one cell, and melt it if that search reached all of it.
# The cells of ice are kept in a list, so a year costs as much as the ice that is left.
from collections import deque

SEA = 0

Cell = tuple[int, int]
Grid = list[list[int]]


def is_one_piece(height: Grid, ice: list[Cell]) -> bool:
    unseen = [row[:] for row in height]
    row, column = ice[0]
    unseen[row][column] = SEA
    queue, reached = deque([ice[0]]), 0
    while queue:
        row, column = queue.popleft()
        reached += 1
        # The border is all sea, so a cell of ice has four neighbours on the map.
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if unseen[r][c] != SEA:
                unseen[r][c] = SEA  # Mark it now, or it is queued again from another side.
                queue.append((r, c))
    return reached == len(ice)


def sides_on_sea(height: Grid, r: int, c: int) -> int:
    return (height[r - 1][c], height[r + 1][c], height[r][c - 1], height[r][c + 1]).count(SEA)


def melt(height: Grid, ice: list[Cell]) -> list[Cell]:
    """Lets a year pass, and returns the cells that are still ice."""
    # Every loss comes first: a cell that melts this year is not yet sea to its neighbours.
    losses = [sides_on_sea(height, r, c) for r, c in ice]
    for (r, c), loss in zip(ice, losses):
        if loss:
            height[r][c] = max(SEA, height[r][c] - loss)
    return [(r, c) for r, c in ice if height[r][c] > SEA]


def year_of_split(height: Grid) -> int:
    ice = [(r, c) for r, row in enumerate(height) for c, here in enumerate(row) if here > SEA]
    year = 0
    while ice:
        if not is_one_piece(height, ice):
            return year
        ice = melt(height, ice)
        year += 1
    return 0  # It has melted away without splitting.


def main() -> None:
    rows, _ = map(int, input().split())
    height = [list(map(int, input().split())) for _ in range(rows)]
    print(year_of_split(height))


if __name__ == "__main__":
    main()
