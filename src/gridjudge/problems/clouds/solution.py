# Carry out each command in four passes: move, rain, copy water, make clouds. The wet cells are a
# set, because searching a list of clouds for every cell would cost N^4 a command. O(M * N^2).
import sys

# Clockwise from the left. The input numbers them from 1.
DIRECTIONS = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))
DIAGONALS = ((-1, -1), (-1, 1), (1, 1), (1, -1))
CLOUD = 2  # the water that a cloud takes

Cell = tuple[int, int]
Grid = list[list[int]]


def drifted(clouds: list[Cell], direction: int, distance: int, size: int) -> set[Cell]:
    down, right = DIRECTIONS[direction - 1]
    # Python's % is never negative here, so it wraps in both directions.
    return {((r + down * distance) % size, (c + right * distance) % size) for r, c in clouds}


def diagonals_with_water(water: Grid, row: int, column: int) -> int:
    size = len(water)
    count = 0
    for down, right in DIAGONALS:
        r, c = row + down, column + right
        # Diagonals do not wrap, and an index of -1 would do just that.
        if 0 <= r < size and 0 <= c < size and water[r][c] > 0:
            count += 1
    return count


def rain(water: Grid, wet: set[Cell]) -> None:
    for row, column in wet:
        water[row][column] += 1
    # Only now: a diagonal may have been empty until its own cloud rained.
    for row, column in wet:
        water[row][column] += diagonals_with_water(water, row, column)


def make_clouds(water: Grid, wet: set[Cell]) -> list[Cell]:
    clouds = []
    for row in range(len(water)):
        for column in range(len(water)):
            if water[row][column] >= CLOUD and (row, column) not in wet:
                water[row][column] -= CLOUD
                clouds.append((row, column))
    return clouds


def main() -> None:
    read = sys.stdin.readline
    size, commands = map(int, read().split())
    water = [list(map(int, read().split())) for _ in range(size)]
    clouds = [(size - 2, 0), (size - 2, 1), (size - 1, 0), (size - 1, 1)]
    for _ in range(commands):
        direction, distance = map(int, read().split())
        wet = drifted(clouds, direction, distance, size)
        rain(water, wet)
        clouds = make_clouds(water, wet)
    print(sum(map(sum, water)))


if __name__ == "__main__":
    main()
