# Follow the robot move by move in one loop: it has a single route, so there is nothing to search.
# Each move takes constant time, and the robot drives forwards onto a cell at most once.

DIRTY, WALL, CLEAN = 0, 1, 2  # A clean cell is not a wall: the robot can back onto it.
# Up, right, down, left, as the input numbers them.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]


def turn_left(heading: int) -> int:
    return (heading + 3) % 4


def cells_cleaned(room: list[list[int]], row: int, column: int, heading: int) -> int:
    cleaned = 0
    # The border is all wall, so no move leaves the room. Backing into a wall ends the loop.
    while room[row][column] != WALL:
        if room[row][column] == DIRTY:
            room[row][column] = CLEAN
            cleaned += 1
        for _ in range(4):
            heading = turn_left(heading)  # It turns before it looks, so ahead comes last.
            if room[row + DR[heading]][column + DC[heading]] == DIRTY:
                row, column = row + DR[heading], column + DC[heading]
                break
        else:  # No dirt is near, and four turns have left it facing as before.
            row, column = row - DR[heading], column - DC[heading]
    return cleaned


def main() -> None:
    rows, _ = map(int, input().split())
    row, column, heading = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]
    print(cells_cleaned(room, row, column, heading))


if __name__ == "__main__":
    main()
