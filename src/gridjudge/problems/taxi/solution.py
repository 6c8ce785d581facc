# One breadth-first search from the taxi finds the nearest passenger, and a second one measures the
# trip. A search goes a whole wave at a time, so that ties can be settled by row and column.
# Two searches for each passenger: O(M * N^2).
import sys
from collections.abc import Container
from typing import Optional

STREET = 0
FAILURE = -1
DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))

Cell = tuple[int, int]
Grid = list[list[int]]
Drive = Optional[tuple[int, Cell]]  # the distance and the end, or None if there is no way


def drive_to_nearest(city: Grid, start: Cell, goals: Container[Cell]) -> Drive:
    size = len(city)
    seen = [[False] * size for _ in range(size)]
    seen[start[0]][start[1]] = True
    wave, distance = [start], 0  # A passenger may be waiting on the taxi's own cell.
    while wave:
        found = [cell for cell in wave if cell in goals]
        if found:
            # No order of directions meets the topmost, leftmost goal first: compare them all.
            return distance, min(found)
        next_wave = []
        for row, column in wave:
            for down, right in DIRECTIONS:
                r, c = row + down, column + right
                if 0 <= r < size and 0 <= c < size and city[r][c] == STREET and not seen[r][c]:
                    seen[r][c] = True
                    next_wave.append((r, c))
        wave, distance = next_wave, distance + 1
    return None


def fuel_left(city: Grid, taxi: Cell, waiting: dict[Cell, Cell], fuel: int) -> int:
    while waiting:
        to_pickup = drive_to_nearest(city, taxi, waiting)
        if to_pickup is None:
            return FAILURE
        approach, pickup = to_pickup
        to_destination = drive_to_nearest(city, pickup, [waiting.pop(pickup)])
        if to_destination is None:
            return FAILURE
        trip, taxi = to_destination
        fuel -= approach + trip
        if fuel < 0:  # Arriving with an empty tank is a success.
            return FAILURE
        fuel += 2 * trip
    return fuel


def main() -> None:
    read = sys.stdin.readline
    size, passengers, fuel = map(int, read().split())
    city = [list(map(int, read().split())) for _ in range(size)]
    row, column = map(int, read().split())
    taxi = (row - 1, column - 1)
    # Destinations may coincide with each other and with pickups, so they stay off the map.
    waiting = {}
    for _ in range(passengers):
        row, column, to_row, to_column = map(int, read().split())
        waiting[row - 1, column - 1] = (to_row - 1, to_column - 1)
    print(fuel_left(city, taxi, waiting, fuel))


if __name__ == "__main__":
    main()
