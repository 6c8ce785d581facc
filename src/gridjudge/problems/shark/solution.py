# For each meal, search breadth first from the shark, and take the fish with the least
# (distance, row, column). No order of the directions can settle those ties by itself.
# Fewer than N^2 meals, each with a search of at most N^2 cells: O(N^4).
from collections import deque

WATER, SHARK = 0, 9
START_SIZE = 2


def prey_in_reach(
    sea: list[list[int]], shark: tuple[int, int], size: int
) -> list[tuple[int, int, int]]:
    """The distance, row and column of each fish that the shark can get to and eat."""
    side = len(sea)
    seen = {shark}
    queue = deque([(0, *shark)])
    prey = []
    while queue:
        distance, row, column = queue.popleft()
        if WATER < sea[row][column] < size:
            prey.append((distance, row, column))
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            # A fish of the shark's own size is no food, but no obstacle either.
            if 0 <= r < side and 0 <= c < side and (r, c) not in seen and sea[r][c] <= size:
                seen.add((r, c))
                queue.append((distance + 1, r, c))
    return prey


def seconds_of_hunting(sea: list[list[int]]) -> int:
    row, column = next((r, cells.index(SHARK)) for r, cells in enumerate(sea) if SHARK in cells)
    sea[row][column] = WATER  # A 9 that stayed would block the way like a large fish.
    size, meals, seconds = START_SIZE, 0, 0
    while prey := prey_in_reach(sea, (row, column), size):
        distance, row, column = min(prey)
        seconds += distance
        sea[row][column] = WATER
        meals += 1
        if meals == size:
            size += 1
            meals = 0
    return seconds


def main() -> None:
    side = int(input())
    sea = [list(map(int, input().split())) for _ in range(side)]
    print(seconds_of_hunting(sea))


if __name__ == "__main__":
    main()
