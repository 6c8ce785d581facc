# A shark that bounces along a line of L cells is really going round a lap of 2(L - 1) steps, so
# one remainder moves it, however fast it is. Each second the sharks swim into a new, empty sea,
# where only those that have moved can meet. O(C * (R + M)).
import sys

HEADINGS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}  # up, down, right, left

Shark = tuple[int, int, int]  # size, then cells a second downwards and rightwards
Sea = dict[tuple[int, int], Shark]


def bounce(position: int, velocity: int, length: int) -> tuple[int, int]:
    """The position and velocity a second later, on a line of cells 0..length - 1."""
    lap = 2 * (length - 1)
    position = (position + velocity) % lap
    if position < length:
        return position, velocity
    return lap - position, -velocity  # The second half of the lap is the way back.


def catch(sea: Sea, rows: int, column: int) -> int:
    for row in range(rows):
        if (row, column) in sea:
            size, _, _ = sea.pop((row, column))
            return size
    return 0


def swim(sea: Sea, rows: int, columns: int) -> Sea:
    arrived: Sea = {}
    for (row, column), (size, down, right) in sea.items():
        if down:
            row, down = bounce(row, down, rows)
        else:
            column, right = bounce(column, right, columns)
        rival = arrived.get((row, column))
        if rival is None or rival[0] < size:
            arrived[row, column] = (size, down, right)
    return arrived


def main() -> None:
    rows, columns, count = map(int, input().split())
    sea: Sea = {}
    for _ in range(count):
        row, column, speed, direction, size = map(int, sys.stdin.readline().split())
        down, right = HEADINGS[direction]
        sea[row - 1, column - 1] = (size, down * speed, right * speed)

    total = 0
    for column in range(columns):
        total += catch(sea, rows, column)
        sea = swim(sea, rows, columns)
    print(total)


if __name__ == "__main__":
    main()
