# Try every water level. At each, start a breadth-first search from every dry cell that no search
# has reached yet: the number of searches is the number of safe areas.
# At most 100 levels of N^2 cells each, which is a million in all.
from collections import deque


def visit_area(unvisited: list[list[bool]], start_row: int, start_column: int) -> None:
    """Not recursive: an area of 10,000 cells is too deep for Python's default limit."""
    side = len(unvisited)
    unvisited[start_row][start_column] = False
    queue = deque([(start_row, start_column)])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < side and 0 <= c < side and unvisited[r][c]:
                unvisited[r][c] = False
                queue.append((r, c))


def count_areas(land: list[list[int]], level: int) -> int:
    # The dry cells that no search has reached. Each level starts afresh.
    unvisited = [[height > level for height in row] for row in land]
    areas = 0
    for row in range(len(land)):
        for column in range(len(land)):
            if unvisited[row][column]:
                areas += 1
                visit_area(unvisited, row, column)
    return areas


def main() -> None:
    side = int(input())
    land = [list(map(int, input().split())) for _ in range(side)]
    highest = max(map(max, land))
    # Level 0 covers nothing, and is the best for a flat map. The count may fall and then rise
    # again, so there is no stopping early.
    print(max(count_areas(land, level) for level in range(highest)))


if __name__ == "__main__":
    main()
